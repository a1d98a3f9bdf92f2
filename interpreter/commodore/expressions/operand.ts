import type { Expression } from '../nodes.js';
import { round } from '../numbers/index.js';
import type { Runtime } from '../runtime.js';
import { Constant } from './literals.js';
import { FloatVariable } from './values.js';

/**
 * An expression, as a busy node holds it. Most are a plain variable or a constant. Having one class for all lets the
 * host read those in line, where it would have to look up and call a method.
 */
export class Operand implements Expression {
  private readonly slot: number;
  private readonly constant: number;
  private readonly method: Expression['evaluate'] | undefined;

  constructor(readonly node: Expression) {
    this.slot = node instanceof FloatVariable ? node.slot : 0;
    this.constant = node instanceof Constant ? node.evaluate() : NaN;
    this.method = node instanceof Constant ? undefined : node.evaluate;
  }

  evaluate(runtime: Runtime): number {
    return this.slot !== 0 ? runtime.variables.floatIn(this.slot) : this.computed(runtime);
  }

  /** A left operand waits on the stack, and is rounded on its way there. A variable is rounded already. */
  stacked(runtime: Runtime): number {
    return this.slot !== 0 ? runtime.variables.floatIn(this.slot) : round(this.computed(runtime));
  }

  /** The value of a string, which is never a constant. */
  descriptor(runtime: Runtime): number {
    return (this.method as Expression['evaluate']).call(this.node, runtime);
  }

  private computed(runtime: Runtime): number {
    // The plus promises the host a number, which keeps the other cases out of its heap.
    return this.method === undefined ? this.constant : +this.method.call(this.node, runtime);
  }
}
