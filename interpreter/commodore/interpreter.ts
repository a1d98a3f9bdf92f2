import type { Hardware } from '../../machine/c128/hardware.js';
import { CYCLES_PER_FRAME } from '../../machine/c128/timing/clock.js';
import type { Debugger } from '../host/debugger.js';
import type { Line } from '../host/line.js';
import type { State } from '../host/reports.js';
import { continueEvaluation, openEvaluation } from './calls/evaluation.js';
import { BasicError, fail } from './errors.js';
import type { Activity, Cause } from './execution/activity.js';
import { dropCachesUnder } from './execution/caches.js';
import { recover } from './execution/recovery.js';
import { rewind, switchOn } from './execution/reset.js';
import type { Status } from './execution/status.js';
import { Stepper } from './execution/stepper.js';
import { heedStopKey } from './execution/stopping.js';
import { FastLoop } from './fast/loop.js';
import { Runtime } from './runtime.js';
import { BASIC_2_LANGUAGE } from './v2/index.js';
import { BASIC_7_LANGUAGE } from './v7/index.js';

const LANGUAGES = { c128: BASIC_7_LANGUAGE, c64: BASIC_2_LANGUAGE };

/** For this long after a GET found nothing, the program counts as wanting a key. */
const POLLING_PATIENCE = 6 * CYCLES_PER_FRAME;

/** Work counts at the original's speed. A pause counts as it passes, and the wait for a key not at all. */
const PROFILE_WEIGHTS: Partial<Record<Cause, number>> = { key: 0, interrupt: 1 };

/** Gives each slice of time to what is due: an interrupt, machine code, the prompt or the program. It can stop at any moment. */
export class Interpreter {
  readonly runtime: Runtime;
  private readonly stepper: Stepper;
  readonly status: Status = {
    lastError: undefined,
    haltedBy: undefined,
    wantsKeyUntil: 0,
    isStopKeyDue: false,
    isBeforeStatement: false,
  };

  constructor(hardware: Hardware) {
    this.runtime = new Runtime(hardware, LANGUAGES[hardware.mode]);
    this.stepper = new Stepper(this.runtime, this.status, new FastLoop(this.runtime));
    hardware.bus.onRamWrite = (address) => dropCachesUnder(this.runtime, address);
    hardware.bus.languageTables = this.runtime.language.rom.tables;
    hardware.onWarmStart = () => this.warmStart();
    hardware.machineCode.languageEntries = () => this.runtime.language.rom.entries(this.runtime);
    hardware.machineCode.afterRoutine = () => this.runtime.kernalQueue.start();
    hardware.kernal.print = (byte) => this.runtime.terminal.send(byte);
    switchOn(this.runtime);
    hardware.clock.workSinceAnchor = 0;
  }

  /** It is handed on to the interpreter that replaces this one. */
  get debugger(): Debugger {
    return this.stepper.debugger;
  }

  set debugger(handedOn: Debugger) {
    this.stepper.debugger = handedOn;
  }

  get state(): State {
    const { flow, clock, hardware, kernalQueue } = this.runtime;
    if (flow.activity.kind === 'prompt') return kernalQueue.isBusy ? 'running' : 'ready';
    const awaitsKey = isStarved(flow.activity) || hardware.calls.hasPausedFor('key');
    return awaitsKey || clock.now < this.status.wantsKeyUntil ? 'input' : 'running';
  }

  /** Whether the last thing done was a GET that found no key, and none has come since. */
  get hasJustMissedKey(): boolean {
    const { activity } = this.runtime.flow;
    const { keyboard, calls } = this.runtime.hardware;
    const hasMissed =
      (activity.kind === 'waiting' && activity.cause === 'noKey') || calls.hasPausedFor('noKey');
    return hasMissed && !keyboard.buffer.hasKey && !keyboard.hasKeysOnTheWay;
  }

  /** Runs until the clock reaches `deadline`. It returns true for the debugger, or with `untilKeyRead` at a read that finds no key. */
  run(deadline: number, untilKeyRead: boolean): boolean {
    const { hardware, clock, kernalQueue } = this.runtime;
    const { interrupts, scheduler } = hardware;
    // A long statement may end after the deadline. A program's handlers still run up to it, so that sound and picture do.
    const isOver = (): boolean =>
      clock.now >= deadline && !(scheduler.nextEvent < deadline && interrupts.isHooked);
    this.stepper.lap(0);
    while (!isOver() && !this.debugger.stopsRun) {
      kernalQueue.start();
      if (this.status.isBeforeStatement) this.status.isBeforeStatement = false;
      else if (interrupts.isDue) {
        interrupts.serve();
        this.status.isStopKeyDue = true;
        continue;
      }
      const isPaused = hardware.editor.paused && !hardware.calls.isInInterrupt;
      const obstacle = isPaused ? 'interrupt' : this.proceedSafely(deadline);
      const weight = this.debugger.profiler && PROFILE_WEIGHTS[obstacle];
      this.stepper.lap(weight);
      if (obstacle === 'key' && hardware.editor.input.isMidLine) continue;
      // As on the real machine, STOP does nothing while INPUT waits for a line.
      if (obstacle === 'key') hardware.keyboard.scanner.forgetStop();
      const lacksKey = obstacle === 'key' || (obstacle === 'noKey' && !this.debugger.hasGoal);
      if (lacksKey && untilKeyRead && !hardware.keyboard.hasKeysOnTheWay) return true;
      if (obstacle === 'key' || obstacle === 'interrupt')
        clock.idleUntil(Math.min(deadline, scheduler.nextEvent));
      this.stepper.lap(weight);
    }
    this.stepper.lap();
    return this.debugger.stopsRun;
  }

  /** False, with nothing changed, if it does not fit. The tail is what follows the lines, such as machine code. */
  load(lines: readonly Line[], tail: Uint8Array, closingLink = 0): boolean {
    const { program, flow, terminal, prompt, language } = this.runtime;
    const end = program.endOf(lines) + tail.length;
    if (!program.hasRoomFor(lines) || end >= (language.text.loadLimit ?? program.limit)) return false;
    program.replace(lines);
    program.text.set([closingLink, 0, ...tail], end - tail.length - 2);
    program.adoptLoaded(end);
    this.runtime.hardware.machineCode.abandon();
    this.runtime.kernalQueue.forget();
    this.runtime.hardware.allowInterrupts();
    // A program that is cut short cannot undo its own locks.
    if (flow.activity.kind !== 'prompt') this.runtime.hardware.unlockKeysAndScreen();
    this.debugger.release();
    rewind(this.runtime);
    this.status.lastError = this.status.haltedBy = undefined;
    terminal.deselect();
    if (flow.activity.kind !== 'prompt') prompt.forceReady();
    return true;
  }

  /** RUN/STOP with RESTORE. */
  pressRestore(): void {
    const { hardware } = this.runtime;
    if (!hardware.interrupts.pressRestore()) return;
    hardware.warmStart();
    this.warmStart();
  }

  private warmStart(): void {
    const { hardware, terminal, prompt } = this.runtime;
    hardware.allowInterrupts();
    this.runtime.kernalQueue.forget();
    this.runtime.language.housekeeping.warmStart(this.runtime);
    this.debugger.release();
    terminal.deselect();
    prompt.forbidContinuing();
    prompt.forceReady();
  }

  private proceedSafely(deadline: number): Cause {
    try {
      return this.runtime.hardware.calls.isInMachineCode
        ? this.runMachineCode(deadline)
        : this.proceed(deadline);
    } catch (thrown) {
      recover(this.runtime, this.status, thrown);
      if (!this.runtime.flow.isExecuting) this.debugger.release();
      return 'nothing';
    }
  }

  private runMachineCode(deadline: number): Cause {
    const { hardware, clock } = this.runtime;
    const wait = hardware.machineCode.proceed(deadline);
    if (wait === 'noKey') this.status.wantsKeyUntil = clock.now + POLLING_PATIENCE;
    return wait ?? 'nothing';
  }

  /** Does the next piece of work, and returns what there is to wait for after it. */
  private proceed(deadline: number): Cause {
    const { flow, clock, hardware } = this.runtime;
    const { activity } = flow;
    const caller = openEvaluation(this.runtime);
    if (caller) continueEvaluation(this.runtime, caller);
    else if (activity.kind === 'prompt') return this.readCommand();
    else if (activity.kind === 'breaking') return this.awaitStopKeyUp();
    else if (isStarved(activity) && !this.runtime.hardware.keyboard.buffer.hasKey) return 'key';
    else if (activity.kind === 'waiting') this.stepper.resume(activity.progress);
    else if (!this.stepper.heedInterrupt()) this.stepper.execute(deadline);
    // A program's own STOP routine is asked after every statement, as the ROM asks it.
    if (hardware.kernal.isStopHooked && flow.isExecuting && flow.joined === 0) heedStopKey(this.runtime);
    if (flow.activity.kind === 'prompt') this.debugger.release();
    const cause = flow.activity.kind === 'waiting' ? flow.activity.cause : 'nothing';
    if (cause === 'noKey') this.status.wantsKeyUntil = clock.now + POLLING_PATIENCE;
    return cause;
  }

  private readCommand(): Cause {
    const { hardware, terminal, prompt, flow } = this.runtime;
    hardware.keyboard.scanner.forgetStop();
    if (!terminal.readLine()) return terminal.obstacle;
    this.debugger.beforeCommand?.(prompt.command);
    prompt.accept();
    if (flow.activity.kind !== 'prompt') this.status.lastError = this.status.haltedBy = undefined;
    this.status.wantsKeyUntil = 0;
    return 'nothing';
  }

  private awaitStopKeyUp(): Cause {
    return this.runtime.hardware.kernal.testStopKey() ? 'interrupt' : fail(BasicError.Break);
  }
}

function isStarved(activity: Activity): boolean {
  return activity.kind === 'waiting' && activity.cause === 'key';
}
