import { BasicError, fail } from '../errors.js';
import { clearVariables } from '../execution/reset.js';
import { asNumber, asString } from '../expressions/conversions.js';
import { Operand } from '../expressions/operand.js';
import { type Subscripts, variableNamed } from '../expressions/references.js';
import { store } from '../expressions/store.js';
import { type Builders, type Expression, Fault, type Statement, type Variable } from '../nodes.js';
import type { Runtime } from '../runtime.js';
import { Cost } from '../timing/costs.js';
import type { Name } from '../variables/name.js';
import { LONGEST_STRING } from '../variables/strings.js';

/** The variable comes into being before its value is worked out. */
export class Assignment implements Statement {
  readonly value: Operand;

  constructor(
    readonly variable: Variable,
    value: Expression,
  ) {
    this.value = new Operand(variable.type === 'string' ? asString(value) : asNumber(value));
  }

  /** Returns the variable's address, for FOR. */
  execute(runtime: Runtime): number {
    const address = this.variable.locate(runtime);
    store(runtime, this.variable.type, address, this.value.evaluate(runtime));
    return address;
  }
}

/** MID$(A$,2,3)="XYZ" overwrites characters where they lie, and never changes the length. */
class MidAssignment implements Statement {
  private readonly value: Expression;

  constructor(
    private readonly variable: Variable,
    private readonly start: Expression,
    private readonly count: Expression | undefined,
    value: Expression,
  ) {
    this.value = asString(value);
  }

  execute(runtime: Runtime): void {
    const { strings, memory } = runtime;
    const target = this.variable.locate(runtime);
    if (this.variable.type !== 'string') fail(BasicError.TypeMismatch);
    const offset = (this.start.evaluate(runtime) - 1) & 0xff;
    const count = this.count?.evaluate(runtime) ?? LONGEST_STRING;
    const value = this.value.evaluate(runtime);
    const length = Math.min(count, strings.lengthOf(value));
    if (length > 0 && offset + length > strings.lengthOf(target)) fail(BasicError.IllegalQuantity);
    const characters = strings.take(value).subarray(0, length);
    runtime.clock.charge(length * Cost.replacedByte);
    // One at a time, so that a string copied onto itself repeats its start, as on the real machine.
    characters.forEach((code, index) => memory.write(strings.addressOf(target) + offset + index, code));
  }
}

class Declaration implements Statement {
  constructor(
    private readonly name: Name,
    private readonly bounds: Subscripts,
  ) {}

  execute(runtime: Runtime): void {
    runtime.arrays.dimension(this.name, this.bounds.evaluate(runtime));
  }
}

/** DIM also creates simple variables, which is how a program puts its busiest ones first. */
function declare(variable: Variable): Statement {
  return variable instanceof Fault ? variable : { execute: (runtime) => variable.locate(runtime) };
}

class Dim implements Statement {
  constructor(private readonly declarations: readonly Statement[]) {}

  execute(runtime: Runtime): void {
    for (const declaration of this.declarations) declaration.execute(runtime);
  }
}

export const assignments: Builders = {
  Assignment,
  MidAssignment,
  Dim,
  Declaration: (name: Name, bounds?: Subscripts) =>
    bounds ? new Declaration(name, bounds) : declare(variableNamed(name)),
  Clr: (): Statement => ({ execute: clearVariables }),
};
