import { BasicError } from '../errors.js';
import { type Builders, type Expression, Fault } from '../nodes.js';
import { compare } from '../numbers/index.js';
import type { Runtime } from '../runtime.js';
import { mismatch } from './conversions.js';
import { Binary } from './operators.js';
import { type Infix, Precedence } from './precedence.js';

/** A relation is a set of these, so `<>`, `><` and even `<=>` all mean something. */
const enum Sign {
  Less = 1,
  Equal = 2,
  Greater = 4,
}

/** True is -1. `order` is -1, 0 or 1. */
export function holds(signs: number, order: number): number {
  return signs & (Sign.Less << (order + 1)) ? -1 : 0;
}

abstract class Relation extends Binary {
  constructor(
    left: Expression,
    readonly signs: number,
    right: Expression,
  ) {
    super(left, right);
  }
}

export class NumberRelation extends Relation {
  evaluate(runtime: Runtime): number {
    return holds(this.signs, compare(this.left.stacked(runtime), this.right.evaluate(runtime)));
  }
}

class StringRelation extends Relation {
  evaluate(runtime: Runtime): number {
    return holds(
      this.signs,
      runtime.strings.compare(this.left.evaluate(runtime), this.right.evaluate(runtime)),
    );
  }
}

function relate(left: Expression, signs: number, right: Expression): Expression {
  if (left.isString && right.isString) return new StringRelation(left, signs, right);
  return left.isString || right.isString ? mismatch(left, right) : new NumberRelation(left, signs, right);
}

export const relations: Builders = {
  Less: () => Sign.Less,
  Equal: () => Sign.Equal,
  Greater: () => Sign.Greater,
  Relation: (signs: Sign[]): Infix | Fault => {
    if (new Set(signs).size < signs.length) return new Fault(BasicError.Syntax);
    const set = signs.reduce((sum, sign) => sum + sign, 0);
    return { precedence: Precedence.Relation, apply: (left, right) => relate(left, set, right) };
  },
};
