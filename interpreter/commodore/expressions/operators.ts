import type { Builders, Expression } from '../nodes.js';
import { add, divide, negate, power, subtract, toSigned16 } from '../numbers/index.js';
import type { Runtime } from '../runtime.js';
import { Cost } from '../timing/costs.js';
import { powerCost, productCost, quotientCost, truncationCost } from '../timing/work.js';
import type { Descriptor } from '../variables/strings.js';
import { asNumber, asString, mismatch } from './conversions.js';
import { Operand } from './operand.js';
import { type Infix, Precedence, type Prefix } from './precedence.js';

export function sum(left: number, right: number, { clock }: Runtime): number {
  if (left !== 0 && right !== 0) clock.work += Cost.anySum;
  return add(left, right);
}

export function difference(left: number, right: number, { clock }: Runtime): number {
  if (left !== 0 && right !== 0) clock.work += Cost.anySum;
  return subtract(left, right);
}

export function product(left: number, right: number, { clock, arithmetic }: Runtime): number {
  clock.work += productCost(left, right);
  return arithmetic.multiply(left, right);
}

export function quotient(left: number, right: number, { clock }: Runtime): number {
  const result = divide(left, right);
  clock.work += quotientCost(result);
  return result;
}

function toPower(left: number, right: number, { clock, arithmetic }: Runtime): number {
  clock.work += powerCost(left, right);
  return power(left, right, arithmetic.multiply);
}

export function bitsOf(value: number, { clock }: Runtime): number {
  const bits = toSigned16(value);
  clock.work += truncationCost(bits) + (bits < 0 ? Cost.negation : 0);
  return bits;
}

export abstract class Binary implements Expression {
  readonly left: Operand;
  readonly right: Operand;

  constructor(left: Expression, right: Expression) {
    this.left = new Operand(left);
    this.right = new Operand(right);
  }

  abstract evaluate(runtime: Runtime): number;
}

export class Add extends Binary {
  evaluate(runtime: Runtime): number {
    return sum(this.left.stacked(runtime), this.right.evaluate(runtime), runtime);
  }
}

export class Subtract extends Binary {
  evaluate(runtime: Runtime): number {
    return difference(this.left.stacked(runtime), this.right.evaluate(runtime), runtime);
  }
}

export class Multiply extends Binary {
  evaluate(runtime: Runtime): number {
    return product(this.left.stacked(runtime), this.right.evaluate(runtime), runtime);
  }
}

export class Divide extends Binary {
  evaluate(runtime: Runtime): number {
    return quotient(this.left.stacked(runtime), this.right.evaluate(runtime), runtime);
  }
}

class Power extends Binary {
  evaluate(runtime: Runtime): number {
    return toPower(this.left.stacked(runtime), this.right.evaluate(runtime), runtime);
  }
}

export class And extends Binary {
  evaluate(runtime: Runtime): number {
    const left = this.left.stacked(runtime);
    return bitsOf(this.right.evaluate(runtime), runtime) & bitsOf(left, runtime);
  }
}

export class Or extends Binary {
  evaluate(runtime: Runtime): number {
    const left = this.left.stacked(runtime);
    return bitsOf(this.right.evaluate(runtime), runtime) | bitsOf(left, runtime);
  }
}

export class Join implements Expression {
  readonly isString = true;

  constructor(
    readonly left: Expression,
    readonly right: Expression,
  ) {}

  evaluate(runtime: Runtime): Descriptor {
    return runtime.strings.join(this.left.evaluate(runtime), this.right.evaluate(runtime));
  }
}

export class Negate implements Expression {
  constructor(readonly operand: Expression) {}

  evaluate(runtime: Runtime): number {
    return negate(this.operand.evaluate(runtime));
  }
}

class Not implements Expression {
  constructor(private readonly operand: Expression) {}

  evaluate(runtime: Runtime): number {
    return ~bitsOf(this.operand.evaluate(runtime), runtime);
  }
}

function infix(precedence: Precedence, Node: new (left: Expression, right: Expression) => Expression): Infix {
  return {
    precedence,
    apply: (left, right) => (left.isString ? mismatch(left) : new Node(left, asNumber(right))),
  };
}

function prefix(precedence: Precedence, Node: new (operand: Expression) => Expression): Prefix {
  return { precedence, apply: (operand) => new Node(asNumber(operand)) };
}

export const operators: Builders = {
  Add: (): Infix => ({
    ...infix(Precedence.Sum, Add),
    join: (left, right) => new Join(left, asString(right)),
  }),
  Subtract: () => infix(Precedence.Sum, Subtract),
  Multiply: () => infix(Precedence.Product, Multiply),
  Divide: () => infix(Precedence.Product, Divide),
  Power: () => infix(Precedence.Power, Power),
  And: () => infix(Precedence.And, And),
  Or: () => infix(Precedence.Or, Or),
  Negate: () => prefix(Precedence.Negation, Negate),
  Not: () => prefix(Precedence.Not, Not),
};
