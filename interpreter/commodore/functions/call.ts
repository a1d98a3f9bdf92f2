import { Operand } from '../expressions/operand.js';
import type { Builder, Expression } from '../nodes.js';
import type { Runtime } from '../runtime.js';
import type { Descriptor } from '../variables/strings.js';

/** A built-in function of one argument. */
export class Call implements Expression {
  constructor(
    readonly apply: (argument: number, runtime: Runtime) => number,
    readonly argument: Operand,
    readonly isString: boolean,
  ) {}

  evaluate(runtime: Runtime): number {
    return this.apply(this.argument.evaluate(runtime), runtime);
  }
}

export function numberFunction(
  apply: (argument: number, runtime: Runtime) => number,
): (argument: Expression) => Expression {
  return (argument: Expression) => new Call(apply, new Operand(argument), false);
}

export function stringFunction(apply: (argument: number, runtime: Runtime) => Descriptor): Builder {
  return (argument: Expression) => new Call(apply, new Operand(argument), true);
}

/** A function whose result is a byte string. */
export function textFunction(apply: (argument: number) => string): Builder {
  return stringFunction((argument, { strings }) => strings.fromCharacters(apply(argument)));
}
