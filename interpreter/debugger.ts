/** Holds a program between two statements, in a way that the program cannot notice. */
export class Debugger {
  /** Whether the interpreter has to ask before each statement. */
  isWatching = false;
  /** The address of the statement that waits, or 0. */
  heldAt = 0;
  /** Is given each line that is entered at the prompt, before the interpreter acts on it. */
  beforeCommand?: (command: string) => void;
  private lines: ReadonlySet<number> = new Set();
  private holdsAtNext = false;
  private letsOnePass = false;

  get breakpoints(): number[] {
    return [...this.lines];
  }

  set breakpoints(lines: Iterable<number>) {
    this.lines = new Set(lines);
    this.watch();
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

  /** Whether the statement at an address must wait. One that was typed at the prompt has no line. */
  holds(address: number, line: number | undefined, startsLine: boolean): boolean {
    const isWanted = line !== undefined && (this.holdsAtNext || (startsLine && this.lines.has(line)));
    if (isWanted && !this.letsOnePass) this.heldAt = address;
    this.letsOnePass = false;
    this.watch();
    return this.heldAt !== 0;
  }

  private watch(): void {
    this.isWatching = this.holdsAtNext || this.letsOnePass || this.lines.size > 0;
  }
}
