import type { Expression, Reference, Variable } from '../nodes.js';
import { loadFloat } from '../numbers/index.js';
import type { Runtime } from '../runtime.js';

// What a variable or an element holds.

export class FloatVariable implements Expression {
  constructor(readonly slot: number) {}

  evaluate({ variables }: Runtime): number {
    return variables.floatIn(this.slot);
  }
}

export class FloatElement implements Expression {
  constructor(readonly element: Variable) {}

  evaluate(runtime: Runtime): number {
    return loadFloat(runtime.memory.view, this.element.locate(runtime));
  }
}

/** An integer is stored high byte first. */
export class IntegerValue implements Expression {
  constructor(readonly reference: Reference) {}

  evaluate(runtime: Runtime): number {
    return runtime.memory.view.getInt16(this.reference.find(runtime));
  }
}

/** A string variable is its own descriptor. */
export class StringVariable implements Expression {
  readonly isString = true;

  constructor(readonly slot: number) {}

  evaluate({ variables }: Runtime): number {
    return variables.find(this.slot);
  }
}

export class StringElement implements Expression {
  readonly isString = true;

  constructor(private readonly reference: Reference) {}

  evaluate(runtime: Runtime): number {
    return this.reference.find(runtime);
  }
}
