import { type LineProfile, Profiler } from './profiler.js';

/**
 * All that watches a program's statements: breakpoints, steps, `untilLine` and the profile. The program cannot notice
 * any of them. While none is on, the interpreter tests `isWatching` and does nothing more.
 */
export class Debugger {
  /** Whether the interpreter has to call `enter` and `holds` before each statement. */
  isWatching = false;
  /** The address of the statement that waits, or 0. */
  heldAt = 0;
  /** Whether the run in hand has `untilLine` or `until`. */
  hasGoal = false;
  hasReachedLine = false;
  /** Is given each line that is entered at the prompt, before the interpreter acts on it. */
  beforeCommand?: (command: string) => void;
  /** Undefined while no profile is being counted. */
  profiler: Profiler | undefined;
  /** It keeps its counts after `stopProfile`. */
  private latestProfiler = new Profiler();
  private lines: ReadonlySet<number> = new Set();
  private goalLine: number | undefined;
  private holdsAtNext = false;
  private letsOnePass = false;

  /** Whether the interpreter has to return to its host. */
  get stopsRun(): boolean {
    return this.heldAt !== 0 || this.hasReachedLine;
  }

  get breakpoints(): number[] {
    return [...this.lines];
  }

  set breakpoints(lines: Iterable<number>) {
    this.lines = new Set(lines);
    this.watch();
  }

  setGoal(hasGoal: boolean, line?: number): void {
    this.hasGoal = hasGoal;
    this.goalLine = line;
    this.hasReachedLine = false;
    this.watch();
  }

  startProfile(): void {
    this.profiler = this.latestProfiler = new Profiler();
    this.watch();
  }

  stopProfile(): void {
    this.profiler = undefined;
    this.watch();
  }

  profile(lines: readonly { number: number }[]): LineProfile[] {
    return this.latestProfiler.report(lines);
  }

  hold(): void {
    this.holdsAtNext = this.heldAt === 0;
    this.watch();
  }

  step(): void {
    this.proceed();
    this.hold();
  }

  proceed(): void {
    this.letsOnePass ||= this.heldAt !== 0;
    this.heldAt = 0;
    this.holdsAtNext = false;
    this.watch();
  }

  /** The program has ended. */
  release(): void {
    this.proceed();
    this.letsOnePass = false;
  }

  /** The machine has been replaced by a snapshot's. */
  afterRestore(): this {
    this.release();
    this.breakpoints = [];
    this.latestProfiler.enter(undefined);
    return this;
  }

  /** A statement is next. One that was typed at the prompt has no line, and one that was held has been entered already. */
  enter(line: number | undefined, startsLine: boolean): void {
    if (this.letsOnePass) return;
    this.profiler?.enter(line, startsLine);
    if (startsLine && line !== undefined && line === this.goalLine) this.hasReachedLine = true;
  }

  /** Whether the statement at an address must wait. */
  holds(address: number, line: number | undefined, startsLine: boolean): boolean {
    const isWanted = line !== undefined && (this.holdsAtNext || (startsLine && this.lines.has(line)));
    if (isWanted && !this.letsOnePass) this.heldAt = address;
    this.letsOnePass = false;
    this.watch();
    return this.heldAt !== 0;
  }

  private watch(): void {
    const isDebugging = this.holdsAtNext || this.letsOnePass || this.lines.size > 0;
    this.isWatching = isDebugging || this.goalLine !== undefined || this.profiler !== undefined;
  }
}
