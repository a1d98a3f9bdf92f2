import { CYCLES_PER_SECOND } from '../../../machine/c128/timing/clock.js';
import { effectiveSpeed } from '../../../machine/speed.js';
import { Debugger } from '../../host/debugger.js';
import { evaluate, holdsEvaluation } from '../calls/evaluation.js';
import { goOnAtTextPointer } from '../calls/last-act.js';
import type { Resumable } from '../nodes.js';
import { Runtime } from '../runtime.js';
import { LINE_HEADER } from '../text/scanning.js';
import { executeOrOffer, offerNextStatement } from '../wedges/statements.js';
import { IN_MACHINE_CODE } from './activity.js';
import type { Status } from './status.js';
import { heedStopKey } from './stopping.js';

const TRACING = 0x80;

/** Takes the same steps as the stepper while there is nothing to watch for. */
interface FastLoop {
  /** Runs up to the limit of the idle interrupts, or up to and with a statement that is not self-contained. True at the program's end. */
  run(): boolean;
}

/** Runs a program's statements one after another, and tells the debugger and the profiler of each. */
export class Stepper {
  debugger = new Debugger();

  constructor(
    private readonly runtime: Runtime,
    private readonly status: Status,
    private readonly fastLoop: FastLoop,
  ) {}

  /** Runs at least one statement, and then on up to the deadline or the next interrupt. */
  execute(deadline: number): void {
    const { flow, clock, memory, kernalQueue } = this.runtime;
    const { interrupts, kernal } = this.runtime.hardware;
    if (kernal.isStopHooked) return this.step();
    const isWatched = this.debugger.isWatching || memory.read(this.runtime.locations.tracing) >= TRACING;
    const isMidLine = flow.joined !== 0 && flow.inProgram;
    clock.settle();
    if (!isWatched && !isMidLine && !this.runtime.hooks.mayWatchStatements && interrupts.areIdle)
      this.skipIdleInterrupts(deadline);
    else this.step();
    while (
      flow.isExecuting &&
      kernalQueue.isEmpty &&
      !this.debugger.stopsRun &&
      ((clock.now < deadline && !interrupts.isDue) || flow.joined !== 0)
    )
      this.step();
  }

  resume(progress: unknown): void {
    const { flow } = this.runtime;
    flow.execute();
    if (progress === IN_MACHINE_CODE) goOnAtTextPointer(this.runtime);
    else if (holdsEvaluation(progress)) evaluate(this.runtime, progress.evaluation);
    else (flow.site.statement as Resumable<unknown>).resume(this.runtime, progress);
    if (flow.isExecuting) this.heedInterrupt();
  }

  /** Acts on what the last interrupt found: the STOP key, or a collision. True if the program has stopped. */
  heedInterrupt(): boolean {
    const { flow } = this.runtime;
    if (!this.status.isStopKeyDue) return false;
    // A program that a debugger or a wedge has just let go has no separator at which CONT could take it up.
    const isBetweenStatements = !flow.inProgram || flow.joined === 0;
    this.status.isStopKeyDue = !isBetweenStatements && this.runtime.hooks.mayWatchStatements;
    if (!isBetweenStatements) return false;
    if (!this.runtime.hardware.kernal.isStopHooked && heedStopKey(this.runtime)) return true;
    this.runtime.language.housekeeping.afterInterrupt(this.runtime);
    return false;
  }

  /** Gives the time since the last lap to the profile. A statement that waits may have begun before the profile did. */
  lap(weight?: number): void {
    const { profiler } = this.debugger;
    if (!profiler) return;
    const { clock, flow, hardware } = this.runtime;
    profiler.lap(clock.now / CYCLES_PER_SECOND, weight ?? effectiveSpeed(hardware.speed));
    if (!flow.isExecuting) profiler.enter(this.line);
  }

  private step(): void {
    const { runtime } = this;
    const { flow, memory } = runtime;
    const mayBeHooked = runtime.hooks.mayWatchStatements;
    if (mayBeHooked && flow.joined === 0 && this.isTakenByWedge()) return;
    const address = this.nextStatement();
    if (address === 0) return runtime.prompt.ready();
    if (this.debugger.isWatching && this.stopsAt(address)) return;
    const { statement } = flow.enter(address);
    if (memory.read(this.runtime.locations.tracing) >= TRACING) this.trace();
    if (mayBeHooked) executeOrOffer(runtime, statement);
    else statement.execute(runtime);
  }

  private isTakenByWedge(): boolean {
    return this.heedInterrupt() || offerNextStatement(this.runtime, () => this.nextStatement());
  }

  /** The one place where the debugger hears that a line has started. */
  private nextStatement(): number {
    const { flow } = this.runtime;
    if (!this.debugger.isWatching) return flow.nextStatement();
    const startsLine = flow.isAtEndOfLine;
    this.lap();
    const address = flow.nextStatement();
    if (address !== 0) this.debugger.enter(this.line, startsLine);
    return address;
  }

  private get line(): number | undefined {
    const { flow } = this.runtime;
    return flow.inProgram ? flow.line : undefined;
  }

  private stopsAt(address: number): boolean {
    const { flow } = this.runtime;
    const startsLine = address === flow.position + 1 + LINE_HEADER;
    if (!this.debugger.holds(address, this.line, startsLine) && !this.debugger.hasReachedLine) return false;
    flow.joined = address;
    this.status.isBeforeStatement = true;
    return true;
  }

  private skipIdleInterrupts(deadline: number): void {
    const { idleInterrupts, prompt } = this.runtime;
    idleInterrupts.begin(deadline);
    let hasEnded: boolean;
    try {
      hasEnded = this.fastLoop.run();
    } finally {
      idleInterrupts.end();
    }
    if (hasEnded) prompt.ready();
  }

  private trace(): void {
    const { flow, terminal } = this.runtime;
    if (flow.inProgram && flow.site.text !== '') terminal.writeText(`[${flow.line}]`);
  }
}
