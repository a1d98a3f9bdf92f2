import { BasicError, fail } from '../errors.js';
import { ForFrame } from '../execution/stack.js';
import { mismatch } from '../expressions/conversions.js';
import { Constant } from '../expressions/literals.js';
import { variableNamed } from '../expressions/references.js';
import { type Builders, type Expression, Fault, type Statement, type Variable } from '../nodes.js';
import { add, loadFloat, storeFloat } from '../numbers/index.js';
import type { Runtime } from '../runtime.js';
import { Token } from '../text/tokens.js';
import { sumCost } from '../timing/work.js';
import type { Name } from '../variables/name.js';
import { Assignment } from './assignment.js';

/** The body always runs once. A FOR whose variable is counting already takes over that loop's frame. */
class For implements Statement {
  constructor(
    private readonly counter: Assignment | Fault,
    private readonly limit: Expression,
    private readonly step: Expression = new Constant(1),
  ) {}

  execute(runtime: Runtime): void {
    const { memory, stack, flow } = runtime;
    const variable = this.counter.execute(runtime);
    const frame = stack.unwindToFor(variable) ?? stack.push(Token.For);
    memory.writeWord(frame + ForFrame.variable, variable);
    storeFloat(
      memory.view,
      frame + ForFrame.limit,
      runtime.arithmetic.loopLimit(this.limit.evaluate(runtime)),
    );
    const step = this.step.evaluate(runtime);
    // The step is kept unpacked: its mantissa shows its leading 1, where a negative number has its sign.
    storeFloat(memory.view, frame + ForFrame.step, step > 0 ? -step : step);
    memory.write(frame + ForFrame.stepSign, Math.sign(step));
    memory.writeWord(frame + ForFrame.line, flow.line);
    memory.write(frame + ForFrame.positionHigh, flow.position >> 8);
    memory.write(frame + ForFrame.positionLow, flow.position);
  }
}

/** What a loop adds to its variable. */
export function incrementOf(view: DataView, frame: number): number {
  return Math.abs(loadFloat(view, frame + ForFrame.step)) * view.getInt8(frame + ForFrame.stepSign);
}

/** Both numbers are rounded, so the host compares them as the ROM does. */
export function isPastLimit(value: number, limit: number, direction: number): boolean {
  return (value < limit ? -1 : value > limit ? 1 : 0) === direction;
}

/** Counts one step in the loop of the variable at `counter`, or in the innermost. True if the loop goes round again. */
function count({ memory, stack, flow, clock, locations }: Runtime, counter?: number): boolean {
  const { view } = memory;
  const frame = stack.unwindToFor(counter) ?? fail(BasicError.NextWithoutFor);
  const variable = locations.variablesBank + memory.readWord(frame + ForFrame.variable);
  const before = loadFloat(view, variable);
  const increment = incrementOf(view, frame);
  clock.work += sumCost(before, increment);
  const value = storeFloat(view, variable, add(before, increment));
  if (isPastLimit(value, loadFloat(view, frame + ForFrame.limit), view.getInt8(frame + ForFrame.stepSign))) {
    stack.top = frame + ForFrame.size;
    return false;
  }
  flow.position = view.getUint16(frame + ForFrame.positionHigh);
  flow.line = view.getUint16(frame + ForFrame.line, true);
  return true;
}

export class Next implements Statement {
  constructor(readonly counters: readonly Variable[] = []) {}

  execute(runtime: Runtime): void {
    if (this.counters.length === 0) count(runtime);
    for (const counter of this.counters) {
      runtime.clock.work += runtime.costs.counterNamed;
      if (count(runtime, counter.locate(runtime))) return;
    }
  }
}

export const forLoops: Builders = {
  For: (counter: Assignment | Fault, limit: Expression, step?: Expression) => {
    const countsString = counter instanceof Assignment && counter.variable.type === 'string';
    return new For(counter, countsString && !(limit instanceof Fault) ? mismatch() : limit, step);
  },
  Next,
  NextAny: () => new Next(),
  Counter: (name: Name, start: Expression) =>
    name.type === 'integer' ? new Fault(BasicError.Syntax) : new Assignment(variableNamed(name), start),
};
