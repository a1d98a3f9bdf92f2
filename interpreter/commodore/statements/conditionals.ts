import { BasicError, fail } from '../errors.js';
import type { Flow } from '../execution/flow.js';
import { asCondition } from '../expressions/conversions.js';
import { Operand } from '../expressions/operand.js';
import { type Builder, type Builders, type Expression, Fault, type Statement } from '../nodes.js';
import type { Runtime } from '../runtime.js';
import type { BlockScanner } from '../text/blocks.js';
import { Token } from '../text/tokens.js';
import { type Destination, Goto } from './jumps.js';

interface Branch {
  /** Just after the THEN or the ELSE. */
  readonly offset: number;
  readonly action: Goto | Continuation;
}

type Skip = (scanner: BlockScanner, flow: Flow) => void;

/** What follows THEN, ELSE or their BEGIN is a statement of its own, with no colon before it. */
class Continuation implements Statement {
  constructor(private readonly offset: number) {}

  execute({ flow }: Runtime): void {
    flow.joined = flow.addressOf(this.offset);
  }
}

function skipAnyBlock(scanner: BlockScanner, flow: Flow): void {
  if (scanner.skipAnyBlock()) return;
  flow.line = scanner.line;
  fail(BasicError.BendNotFound);
}

function skipToElse(scanner: BlockScanner, flow: Flow): void {
  skipAnyBlock(scanner, flow);
  scanner.skipToElse();
}

function skipBlockAndLine(scanner: BlockScanner, flow: Flow): void {
  skipAnyBlock(scanner, flow);
  scanner.skipLine();
}

/** A false IF takes the first ELSE on its line, or on its BEND's line, whichever IF that was meant for. */
export class If implements Statement {
  readonly condition: Operand;

  constructor(
    condition: Expression,
    private readonly branch: Branch,
    private readonly skip: Skip,
  ) {
    this.condition = new Operand(asCondition(condition));
  }

  execute(runtime: Runtime): void {
    const { flow, memory } = runtime;
    if (this.condition.evaluate(runtime) !== 0) return this.branch.action.execute(runtime);
    flow.skip(this.branch.offset, this.skip);
    if (memory.ram[flow.position] === Token.Else) takeElse(runtime);
  }
}

function takeElse(runtime: Runtime): void {
  const { flow } = runtime;
  (flow.enter(flow.position).statement as Else).branch.action.execute(runtime);
}

/** An ELSE that is reached from the statement before it is skipped, with the rest of its line. */
class Else implements Statement {
  constructor(readonly branch: Branch) {}

  execute({ flow }: Runtime): void {
    flow.skip(this.branch.offset, skipBlockAndLine);
  }
}

export function skipLine(scanner: BlockScanner): void {
  scanner.skipLine();
}

/** `skip` says how far a false IF skips. */
export function ifSkipping(skip: Skip): Builder {
  return (condition: Expression, branch: Branch | Fault) =>
    branch instanceof Fault ? branch.after(condition) : new If(condition, branch, skip);
}

export const conditionals: Builders = {
  If: ifSkipping(skipToElse),
  Else,
  JumpBranch: (offset: number, destination: Destination): Branch => ({
    offset,
    action: new Goto(destination),
  }),
  StatementBranch: (offset: number, start: number): Branch => ({ offset, action: new Continuation(start) }),
  Rem: (): Statement => ({ execute: ({ flow }) => flow.skip(1, skipLine) }),
  Skipped: (): Statement => ({ execute: ({ flow }) => flow.skipStatement() }),
  Empty: (): Statement => ({ execute: () => {} }),
};
