import { type BasicError, fail } from './errors.js';
import type { Runtime } from './runtime.js';
import type { VariableType } from './variables/name.js';

// A tree depends on its text alone, so all machines share it. Offsets count from the start of that text.

export interface Statement {
  execute(runtime: Runtime): void;
}

/** A statement that may have to wait. It leaves its progress with `flow.waitFor`, and is handed it back. */
export interface Resumable<Progress> extends Statement {
  resume(runtime: Runtime, progress: Progress): void;
}

/** Its value is a number, or the descriptor of a string. Which of the two is known from the text. */
export interface Expression {
  readonly isString?: boolean;
  evaluate(runtime: Runtime): number;
}

/** A place to store a value. */
export interface Variable {
  readonly type: VariableType;
  /** The physical address of the value. The variable is created if need be. */
  locate(runtime: Runtime): number;
}

/** A variable or an element, as a place to read from. */
export interface Reference extends Variable {
  /** Like `locate`, but a simple variable that does not exist stays so, and lies at `locations.zero`. */
  find(runtime: Runtime): number;
}

/** Stands for any part that is wrong, and raises its error when evaluation gets there. */
export class Fault implements Statement, Expression, Variable {
  readonly type = 'float';

  constructor(
    readonly error: BasicError,
    /** What the ROM evaluates before it notices. */
    private readonly before: readonly Expression[] = [],
  ) {}

  after(...parts: Expression[]): Fault {
    return new Fault(this.error, [...parts, ...this.before]);
  }

  evaluate(runtime: Runtime): never {
    for (const part of this.before) part.evaluate(runtime);
    return fail(this.error);
  }

  execute(runtime: Runtime): never {
    return this.evaluate(runtime);
  }

  locate(runtime: Runtime): never {
    return this.evaluate(runtime);
  }
}

/** Makes the node for a rule of the grammar out of the nodes for its parts: a class, or a function. */
export type Builder = (new (...parts: never[]) => unknown) | ((...parts: never[]) => unknown);
export type Builders = Readonly<Record<string, Builder>>;
