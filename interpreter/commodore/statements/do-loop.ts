import { Petscii } from '../../../machine/c128/petscii.js';
import { BasicError, fail } from '../errors.js';
import { CallFrame } from '../execution/stack.js';
import { asCondition } from '../expressions/conversions.js';
import { Constant } from '../expressions/literals.js';
import { Basic } from '../locations.js';
import type { Builders, Expression, Fault, Statement } from '../nodes.js';
import type { Runtime } from '../runtime.js';
import { Token } from '../text/tokens.js';

class Until implements Expression {
  constructor(private readonly condition: Expression) {}

  evaluate(runtime: Runtime): number {
    return this.condition.evaluate(runtime) === 0 ? -1 : 0;
  }
}

function popLoop({ stack }: Runtime): number {
  return stack.popThrough(Token.Do) ?? fail(BasicError.LoopWithoutDo);
}

function skipPastLoop({ flow, memory }: Runtime): void {
  flow.skip(flow.site.end - flow.site.start, (scanner) => {
    if (scanner.skipPastLoop()) return;
    flow.line = memory.readWord(Basic.lastDoLine);
    fail(BasicError.LoopNotFound);
  });
}

export class Do implements Statement {
  constructor(
    private readonly conditionOffset: number,
    private readonly goesOn: Expression,
  ) {}

  execute(runtime: Runtime): void {
    const { memory, stack, flow } = runtime;
    memory.writeWord(Basic.lastDoLine, flow.line);
    if (this.goesOn.evaluate(runtime) === 0) skipPastLoop(runtime);
    else stack.pushCall(Token.Do, flow.line, flow.addressOf(this.conditionOffset));
  }
}

/** LOOP drops its frame and runs the DO again, which tests its own condition. */
export class Loop implements Statement {
  constructor(private readonly goesOn: Expression) {}

  execute(runtime: Runtime): void {
    const { memory, flow } = runtime;
    const goesOn = this.goesOn.evaluate(runtime);
    const frame = popLoop(runtime);
    if (goesOn === 0) return;
    let start = memory.readWord(frame + CallFrame.position) - 1;
    while (memory.read(start) === Petscii.space) start -= 1;
    flow.returnTo(start, memory.readWord(frame + CallFrame.line));
    if (memory.read(start) !== Token.Do) fail(BasicError.Syntax);
    flow.enter(start).statement.execute(runtime);
  }
}

class Exit implements Statement {
  constructor(private readonly junk?: Fault) {}

  execute(runtime: Runtime): void {
    popLoop(runtime);
    this.junk?.execute(runtime);
    skipPastLoop(runtime);
  }
}

export const doLoops: Builders = {
  Do,
  Loop,
  Exit,
  While: (condition: Expression) => asCondition(condition),
  Until: (condition: Expression) => new Until(asCondition(condition)),
  Always: () => new Constant(-1),
};
