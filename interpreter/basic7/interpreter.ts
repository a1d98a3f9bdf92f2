import { CYCLES_PER_FRAME } from '../../machine/c128/clock.js';
import type { Machine } from '../../machine/c128/machine.js';
import { BANK_1 } from '../../machine/c128/memory.js';
import { Unsupported } from '../../machine/notices.js';
import { Debugger } from '../debugger.js';
import { BasicError, fail, Raised } from './errors.js';
import type { Activity, Cause } from './flow.js';
import { areInterruptsIdle, basicInterrupt } from './interrupt.js';
import { Basic } from './locations.js';
import type { Resumable } from './nodes.js';
import { rewind, switchOn } from './reset.js';
import { basicEntries } from './rom-entries/index.js';
import { createRuntime, type Runtime } from './runtime.js';
import { continueMachineCode, IN_MACHINE_CODE } from './statements/machine-code.js';
import { resetSound } from './statements/sound/index.js';
import { callCollisionTrap } from './statements/sprites/collisions.js';
import { stopSprites } from './statements/sprites/index.js';
import { breakIn, type ErrorReport, handleError, heedStopKey } from './stopping.js';
import type { Line } from './text/program.js';
import { LINE_HEADER } from './text/scanning.js';
import { characterEntries } from './wedges/chrget.js';

export type State = 'ready' | 'input' | 'running';

const TRACING = 0x80;

/** For this long after a GET found nothing, the program counts as wanting a key. */
const POLLING_PATIENCE = 6 * CYCLES_PER_FRAME;

interface Status {
  lastError: ErrorReport | undefined;
  haltedBy: string | undefined;
  wantsKeyUntil: number;
  /** Only an interrupt looks at the keyboard, so the STOP key is heeded once after each. */
  isStopKeyDue: boolean;
}

/** The loop that runs statements, and between them the machine's interrupts. It can stop at any moment. */
export class Interpreter {
  readonly runtime: Runtime;
  readonly debugger = new Debugger();
  readonly status: Status = {
    lastError: undefined,
    haltedBy: undefined,
    wantsKeyUntil: 0,
    isStopKeyDue: false,
  };

  constructor(machine: Machine) {
    this.runtime = createRuntime(machine);
    machine.bus.onRamWrite = (address) => this.dropCachesUnder(address);
    machine.onInterrupt = () => basicInterrupt(this.runtime);
    machine.machineCode.languageEntries = () => ({
      ...basicEntries(this.runtime),
      ...characterEntries(this.runtime),
    });
    switchOn(this.runtime);
    machine.clock.workSinceAnchor = 0;
  }

  get state(): State {
    const { flow, clock } = this.runtime;
    if (flow.activity.kind === 'prompt') return 'ready';
    return isStarved(flow.activity) || clock.now < this.status.wantsKeyUntil ? 'input' : 'running';
  }

  /** Whether the last thing done was a GET that found no key, and none has come since. */
  get hasJustMissedKey(): boolean {
    const { activity } = this.runtime.flow;
    const { keyboard } = this.runtime.machine;
    const hasMissed = activity.kind === 'waiting' && activity.cause === 'noKey';
    return hasMissed && !keyboard.buffer.hasKey && !keyboard.hasKeysOnTheWay;
  }

  /** Runs until the clock reaches `deadline`. It returns true when held, or with `untilKeyRead` at a read that finds no key. */
  run(deadline: number, untilKeyRead: boolean): boolean {
    const { machine, clock } = this.runtime;
    while (clock.now < deadline && this.debugger.heldAt === 0) {
      if (clock.now >= clock.state.nextInterrupt) {
        this.interruptSafely();
        this.status.isStopKeyDue = true;
        continue;
      }
      const obstacle = machine.editor.paused ? 'interrupt' : this.proceedSafely(deadline);
      if (obstacle === 'key' && machine.editor.input.isMidLine) continue;
      // As on the real machine, STOP does nothing while INPUT waits for a line.
      if (obstacle === 'key') machine.keyboard.scanner.forgetStop();
      const lacksKey = obstacle === 'key' || obstacle === 'noKey';
      if (lacksKey && untilKeyRead && !machine.keyboard.hasKeysOnTheWay) return true;
      if (obstacle === 'key' || obstacle === 'interrupt')
        clock.idleUntil(Math.min(deadline, clock.state.nextInterrupt));
    }
    return this.debugger.heldAt !== 0;
  }

  /** False, with nothing changed, if the lines do not fit. */
  load(lines: readonly Line[]): boolean {
    const { program, flow, terminal, prompt } = this.runtime;
    if (!program.hasRoomFor(lines)) return false;
    program.replace(lines);
    this.runtime.machine.machineCode.abandon();
    // A program that is cut short cannot undo its own locks.
    if (flow.activity.kind !== 'prompt') this.runtime.machine.kernal.unlockKeysAndScreen();
    this.debugger.release();
    rewind(this.runtime);
    this.status.lastError = this.status.haltedBy = undefined;
    terminal.deselect();
    if (flow.activity.kind !== 'prompt') prompt.ready();
    return true;
  }

  warmStart(): void {
    const { machine, terminal, prompt } = this.runtime;
    if (!machine.restoreKeyWorks) return;
    machine.warmStart();
    stopSprites(this.runtime);
    resetSound(this.runtime);
    this.debugger.release();
    terminal.deselect();
    prompt.forbidContinuing();
    prompt.ready();
  }

  private interruptSafely(): void {
    try {
      this.runtime.machine.interrupt();
    } catch (thrown) {
      this.recover(thrown);
    }
  }

  private proceedSafely(deadline: number): Cause {
    try {
      return this.proceed(deadline);
    } catch (thrown) {
      this.recover(thrown);
      return 'nothing';
    }
  }

  private recover(thrown: unknown): void {
    this.runtime.machine.machineCode.abandon();
    if (thrown instanceof Raised) this.status.lastError = handleError(this.runtime, thrown.error);
    else if (thrown instanceof Unsupported) this.giveUp(thrown);
    else throw thrown;
    if (!this.runtime.flow.isExecuting) this.debugger.release();
  }

  /** Does the next piece of work, and returns what there is to wait for after it. */
  private proceed(deadline: number): Cause {
    const { flow, clock } = this.runtime;
    const { activity } = flow;
    if (activity.kind === 'prompt') return this.readCommand();
    if (activity.kind === 'breaking') return this.awaitStopKeyUp();
    if (isStarved(activity) && !this.runtime.machine.keyboard.buffer.hasKey) return 'key';
    if (activity.kind === 'waiting') this.resume(activity.progress);
    else if (!this.heedInterrupt()) this.execute(deadline);
    if (flow.activity.kind === 'prompt') this.debugger.release();
    const cause = flow.activity.kind === 'waiting' ? flow.activity.cause : 'nothing';
    if (cause === 'noKey') this.status.wantsKeyUntil = clock.now + POLLING_PATIENCE;
    return cause;
  }

  /** Runs at least one statement, and then on up to the deadline or the next interrupt. */
  private execute(deadline: number): void {
    const { flow, clock, memory } = this.runtime;
    const isWatched = this.debugger.isWatching || memory.read(Basic.tracing) >= TRACING;
    clock.settle();
    if (!isWatched && areInterruptsIdle(this.runtime)) this.coast(deadline);
    else this.step();
    const until = Math.min(deadline, clock.state.nextInterrupt);
    while (flow.isExecuting && this.debugger.heldAt === 0 && (clock.now < until || flow.joined !== 0))
      this.step();
  }

  private step(): void {
    const { runtime } = this;
    const { flow, memory } = runtime;
    const address = flow.nextStatement();
    if (address === 0) return runtime.prompt.ready();
    if (this.debugger.isWatching && this.isHeldAt(address)) return;
    const { statement } = flow.enter(address);
    if (memory.read(Basic.tracing) >= TRACING) this.trace();
    statement.execute(runtime);
  }

  private isHeldAt(address: number): boolean {
    const { flow } = this.runtime;
    const startsLine = address === flow.position + 1 + LINE_HEADER;
    if (!this.debugger.holds(address, flow.inProgram ? flow.line : undefined, startsLine)) return false;
    flow.joined = address;
    return true;
  }

  private coast(deadline: number): void {
    const { coasting, prompt } = this.runtime;
    coasting.begin(deadline);
    let hasEnded: boolean;
    try {
      hasEnded = coastOn(this.runtime);
    } finally {
      coasting.end();
    }
    if (hasEnded) prompt.ready();
  }

  private trace(): void {
    const { flow, terminal } = this.runtime;
    if (flow.inProgram && flow.site.text !== '') terminal.writeText(`[${flow.line}]`);
  }

  private resume(progress: unknown): void {
    const { flow } = this.runtime;
    flow.execute();
    if (progress === IN_MACHINE_CODE) continueMachineCode(this.runtime);
    else (flow.site.statement as Resumable<unknown>).resume(this.runtime, progress);
    if (flow.isExecuting) this.heedInterrupt();
  }

  /** Acts on what the last interrupt found: the STOP key, or a collision. True if the program has stopped. */
  private heedInterrupt(): boolean {
    const { flow } = this.runtime;
    if (!this.status.isStopKeyDue) return false;
    this.status.isStopKeyDue = false;
    // A program that a debugger has just let go has no separator at which CONT could take it up.
    if (flow.inProgram && flow.joined !== 0) return false;
    if (heedStopKey(this.runtime)) return true;
    callCollisionTrap(this.runtime);
    return false;
  }

  private readCommand(): Cause {
    const { machine, terminal, prompt, flow } = this.runtime;
    machine.keyboard.scanner.forgetStop();
    if (!terminal.readLine()) return 'key';
    this.debugger.beforeCommand?.(prompt.command);
    prompt.accept();
    if (flow.isExecuting) this.status.lastError = this.status.haltedBy = undefined;
    this.status.wantsKeyUntil = 0;
    return 'nothing';
  }

  private awaitStopKeyUp(): Cause {
    return this.runtime.machine.kernal.stopPressed() ? 'interrupt' : fail(BasicError.Break);
  }

  private giveUp({ notice }: Unsupported): void {
    const { machine, flow, terminal, prompt } = this.runtime;
    machine.notices.add(notice);
    this.status.haltedBy = notice;
    flow.callDepth = 0;
    terminal.deselect();
    breakIn(this.runtime);
    prompt.forbidContinuing();
  }

  /** The one place where a POKE, or any write that BASIC did not make itself, reaches the caches. */
  private dropCachesUnder(address: number): void {
    const { memory, code, variables, arrays } = this.runtime;
    const inTables = address >= BANK_1 && address < BANK_1 + memory.readWord(Basic.arraysEnd);
    if (inTables || (address >= Basic.variablesStart && address < Basic.stringsStart)) {
      variables.forget();
      arrays.forget();
    }
    code.changed(address);
  }
}

/** The same steps with nothing to watch for, up to and with one that is not self-contained. True at the program's end. */
function coastOn(runtime: Runtime): boolean {
  const { flow, clock, coasting } = runtime;
  do {
    if (flow.joined === 0) coasting.mark = clock.work;
    const address = flow.nextStatement();
    if (address === 0) return true;
    const { statement, execute } = flow.enter(address);
    execute.call(statement, runtime);
  } while (clock.work < coasting.limit);
  return false;
}

function isStarved(activity: Activity): boolean {
  return activity.kind === 'waiting' && activity.cause === 'key';
}
