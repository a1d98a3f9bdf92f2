import { BasicError, fail } from '../errors.js';
import { startRunning } from '../execution/reset.js';
import { CallFrame } from '../execution/stack.js';
import { type Builders, type Expression, Fault, type Statement } from '../nodes.js';
import type { Runtime } from '../runtime.js';
import { endOfStatement } from '../text/scanning.js';
import { Token } from '../text/tokens.js';
import { leaveCollisionTrap } from './sprites/collisions.js';

export interface Destination {
  readonly offset: number;
  readonly line: Expression | undefined;
}

/** Whatever follows the line number is never looked at. */
export class Goto implements Statement {
  constructor(private readonly destination: Destination) {}

  execute(runtime: Runtime): void {
    const { flow } = runtime;
    const { line, offset } = this.destination;
    if (!flow.repeatJump(offset)) flow.goTo(line?.evaluate(runtime) ?? fail(BasicError.Syntax), offset);
    if (!flow.inProgram) startRunning(runtime);
  }
}

export class Gosub implements Statement {
  private readonly jump: Goto;

  constructor(private readonly destination: Destination) {
    this.jump = new Goto(destination);
  }

  execute(runtime: Runtime): void {
    const { stack, flow } = runtime;
    stack.pushCall(Token.Gosub, flow.line, flow.addressOf(this.destination.offset));
    this.jump.execute(runtime);
  }
}

/** RETURN also drops the loops that the subroutine left open. */
export class Return implements Statement {
  constructor(private readonly leave?: (runtime: Runtime, frame: number) => void) {}

  execute(runtime: Runtime): void {
    const { stack, flow, memory, program, clock, costs } = runtime;
    const call = stack.popThrough(Token.Gosub) ?? fail(BasicError.ReturnWithoutGosub);
    this.leave?.(runtime, call);
    const destination = memory.readWord(call + CallFrame.position);
    const position = endOfStatement(program.text, destination);
    clock.charge((position - destination) * costs.skippedCharacter);
    flow.returnTo(position, memory.readWord(call + CallFrame.line));
  }
}

interface Choices {
  readonly jumps: readonly Statement[];
  /** A line number that is too large fails whenever ON has to pass over it. */
  readonly beyond?: Fault;
}

function choicesOf(destinations: readonly Destination[], Jump: typeof Goto | typeof Gosub): Choices {
  const jumps: Statement[] = [];
  for (const destination of destinations) {
    if (destination.line instanceof Fault) return { jumps, beyond: destination.line };
    jumps.push(new Jump(destination));
  }
  return { jumps };
}

/** A choice of 0, or one beyond the list, goes on with the next statement. */
export class On implements Statement {
  constructor(
    private readonly selector: Expression,
    private readonly choices: Choices,
  ) {}

  execute(runtime: Runtime): void {
    const { jumps, beyond } = this.choices;
    const choice = this.selector.evaluate(runtime);
    runtime.clock.charge(Math.min((choice - 1) & 0xff, jumps.length) * runtime.costs.choicePassed);
    (choice >= 1 && choice <= jumps.length ? jumps[choice - 1] : beyond)?.execute(runtime);
  }
}

export const jumps: Builders = {
  Goto,
  Gosub,
  Return: () => new Return(leaveCollisionTrap),
  On: (selector: Expression, choices: Choices | Fault) =>
    choices instanceof Fault ? choices.after(selector) : new On(selector, choices),
  Jumps: (destinations: Destination[]) => choicesOf(destinations, Goto),
  Calls: (destinations: Destination[]) => choicesOf(destinations, Gosub),
  Destination: (offset: number, line?: Expression): Destination => ({ offset, line }),
};
