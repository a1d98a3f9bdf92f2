import type { Clock } from '../../machine/astrocade/clock.js';
import { Cost } from './costs.js';
import { how, sorry, what } from './errors.js';
import { Basic } from './locations.js';
import { NUMBER_SIZE, type Program } from './program.js';

const MOST_FRAMES = 64;

/** The `line` of a statement that was typed at the prompt. */
export const TYPED = 0;

/** A place in the text: the address of its line, and its own. */
export interface Position {
  readonly line: number;
  readonly address: number;
}

export interface Loop {
  readonly variable: number;
  readonly limit: number;
  readonly step: number;
}

/** A GOSUB, or with `loop` a FOR, and the end of its statement. */
export interface Frame extends Position {
  readonly loop?: Loop;
}

interface FlowState {
  isRunning: boolean;
  /** The start of the statement in hand, or of the next. */
  at: Position;
  /** The statement's next step, counted from 1; or 0 before it has been taken up. */
  step: number;
  /** Whether the debugger has stopped the run just before this statement, and so has seen its line start. */
  hasStopped: boolean;
  /** The keys that have been gathered for the next step. */
  keys: number[];
  frames: Frame[];
}

/** Where the program is. As in BASIC 7.0, no control flow uses the host's stack. */
export class Flow {
  readonly state: FlowState = {
    isRunning: false,
    at: { line: TYPED, address: 0 },
    step: 0,
    hasStopped: false,
    keys: [],
    frames: [],
  };

  constructor(
    private readonly program: Program,
    private readonly clock: Clock,
  ) {}

  get lineNumber(): number | undefined {
    const { line } = this.state.at;
    return line === TYPED ? undefined : this.program.numberAt(line);
  }

  /** The place at an offset in the statement in hand. */
  positionAt(offset: number): Position {
    const { line, address } = this.state.at;
    return { line, address: address + offset };
  }

  moveTo({ line, address }: Position): void {
    Object.assign(this.state, {
      isRunning: true,
      at: { line, address },
      step: 0,
      hasStopped: false,
      keys: [],
    });
  }

  stop(): void {
    Object.assign(this.state, { isRunning: false, step: 0, hasStopped: false, keys: [], frames: [] });
  }

  /** Passing the last line stops the program. */
  startLine(line: number): void {
    if (line >= this.program.end) this.stop();
    else this.moveTo({ line, address: line + NUMBER_SIZE });
  }

  /** Goes on from the end of a statement, where there must be a semicolon or the end of the line. */
  resumeAfter(end: Position): void {
    const [, spaces, next] = /^( *)(.?)/s.exec(this.program.textFrom(end.address)) ?? [];
    this.moveTo({ line: end.line, address: end.address + spaces.length + (next === ';' ? 1 : 0) });
    if (next === '') this.skipLine();
    else if (next !== ';') what(0);
  }

  skipLine(): void {
    const { line, address } = this.state.at;
    if (line === TYPED) return this.stop();
    const end = this.program.endOfLine(address);
    this.clock.charge((end - address) * Cost.skippedByte);
    this.startLine(end + 1);
  }

  goTo(number: number, offset: number): void {
    const line = this.program.find(number);
    if (line === this.program.end || this.program.numberAt(line) !== number) how(offset);
    this.clock.charge((line - Basic.textStart) * Cost.skippedByte);
    this.startLine(line);
  }

  push(frame: Frame, offset: number): void {
    if (this.state.frames.length >= MOST_FRAMES) sorry(offset);
    this.state.frames.push(frame);
  }

  /** The place of a variable's loop among the frames, or -1. A subroutine cannot see its caller's loops. */
  loopOf(variable: number): number {
    const { frames } = this.state;
    const place = frames.findLastIndex(({ loop }) => !loop || loop.variable === variable);
    return frames[place]?.loop ? place : -1;
  }
}
