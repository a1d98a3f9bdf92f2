import { Code } from '../../machine/astrocade/characters.js';
import { CYCLES_PER_SECOND } from '../../machine/astrocade/clock.js';
import type { Hardware } from '../../machine/astrocade/hardware.js';
import { Unsupported } from '../../machine/notices.js';
import { effectiveSpeed } from '../../machine/speed.js';
import { Debugger } from '../host/debugger.js';
import type { ErrorReport, State } from '../host/reports.js';
import { Cost } from './costs.js';
import { BallyError, Raised, sorry, what } from './errors.js';
import { type Position, TYPED } from './flow.js';
import { LONGEST_TEXT } from './limits.js';
import { Basic } from './locations.js';
import type { Step } from './nodes.js';
import { parseStatement } from './parser.js';
import { HIGHEST_LINE, NUMBER_SIZE } from './program.js';
import { Runtime } from './runtime.js';
import { numbered } from './text.js';
import { endOfStatement, spell } from './words.js';

interface Status {
  lastError: ErrorReport | undefined;
  /** The statement that raised it. */
  faultAt: Position | undefined;
  haltedBy: string | undefined;
  isPrompted: boolean;
  /** The last try at the next piece of work found no key. */
  wantsKey: boolean;
}

/** The loop that shows what has been printed, reads the prompt and runs statements. It can stop at any moment. */
export class Interpreter {
  readonly runtime: Runtime;
  /** It is handed on to the interpreter that replaces this one. */
  debugger = new Debugger();
  readonly status: Status = {
    lastError: undefined,
    faultAt: undefined,
    haltedBy: undefined,
    isPrompted: false,
    wantsKey: false,
  };

  constructor(private readonly hardware: Hardware) {
    this.runtime = new Runtime(hardware);
    this.runtime.program.bytes = new Uint8Array();
    this.reset();
  }

  get state(): State {
    const { flow, terminal } = this.runtime;
    if (!flow.state.isRunning && terminal.state.queue.length === 0) return 'ready';
    return this.status.wantsKey ? 'input' : 'running';
  }

  /** Runs until the clock reaches `deadline`. It returns true for the debugger, or with `untilKeyRead` at a read that finds no key. */
  run(deadline: number, untilKeyRead: boolean): boolean {
    const { clock } = this.hardware;
    const { terminal, melody, devices } = this.runtime;
    let isWaiting = false;
    this.lap(0);
    while (clock.now < deadline && !this.debugger.stopsRun && !isWaiting) {
      melody.endIfDue();
      const isInNote = clock.now < terminal.state.busyUntil;
      if (isInNote) clock.idleUntil(Math.min(terminal.state.busyUntil, deadline));
      else this.status.wantsKey = isWaiting = !this.proceedSafely();
      this.lap(isInNote ? 1 : effectiveSpeed(clock.state.speed));
    }
    if (isWaiting && !untilKeyRead) clock.idleUntil(deadline);
    melody.endIfDue();
    devices.showColours();
    return this.debugger.stopsRun || (isWaiting && untilKeyRead);
  }

  load(bytes: Uint8Array): void {
    const { flow, program, hardware } = this.runtime;
    if (flow.state.isRunning) this.halt();
    for (let address = Basic.variables; address < Basic.devices; address += 1)
      hardware.memory.write(address, 0);
    for (let address = Basic.textStart; address < program.roomEnd; address += 1)
      hardware.memory.write(address, 0);
    program.bytes = bytes;
    this.forgetEnding();
  }

  /** The HALT key. */
  halt(): void {
    const { flow, terminal, editor } = this.runtime;
    flow.stop();
    terminal.abandon();
    editor.abandon();
    this.debugger.release();
    this.status.isPrompted = false;
  }

  reset(): void {
    this.halt();
    this.runtime.devices.reset();
    this.runtime.terminal.clear();
    this.prompt();
  }

  /** False if the next piece of work needs a key. */
  private proceedSafely(): boolean {
    try {
      return this.proceed();
    } catch (thrown) {
      if (thrown instanceof Raised) this.report(thrown);
      else if (thrown instanceof Unsupported)
        this.hardware.notices.add((this.status.haltedBy = thrown.notice));
      else throw thrown;
      this.runtime.flow.stop();
      return true;
    }
  }

  private proceed(): boolean {
    const { terminal, flow } = this.runtime;
    if (terminal.state.isPageFull) return this.turnPage();
    if (terminal.state.queue.length === 0) return flow.state.isRunning ? this.execute() : this.readCommand();
    terminal.showNext();
    return true;
  }

  private turnPage(): boolean {
    if (this.hardware.keypad.take() === undefined) return false;
    this.runtime.terminal.clear();
    return true;
  }

  /** Does one step of the statement in hand, or after the last one moves on. */
  private execute(): boolean {
    const { flow, program } = this.runtime;
    const { at, step } = flow.state;
    const rest = program.textFrom(at.address);
    const { steps, length } = parseStatement(rest.slice(0, endOfStatement(rest)));
    flow.state.hasStopped = step === 0 && this.stopsAt(at);
    if (flow.state.hasStopped) return true;
    if (step > steps.length) flow.resumeAfter(flow.positionAt(length));
    else if (step > 0) return this.take(steps[step - 1]);
    else {
      this.hardware.clock.charge(Cost.statement + length * Cost.byte);
      flow.state.step = 1;
    }
    return true;
  }

  private take(step: Step): boolean {
    const { flow, editor, state } = this.runtime;
    while (flow.state.keys.length < (step.keys ?? 0)) {
      const key = this.hardware.keypad.take();
      if (key === undefined) return false;
      flow.state.keys.push(key);
    }
    const reply = step.wantsLine ? editor.readLine() : '';
    if (reply === undefined) return this.pauseInLine();
    if (step.wantsLine) this.runtime.terminal.record(`${reply}\r`);
    state.reply = reply;
    flow.state.step += 1;
    step.execute(this.runtime);
    return true;
  }

  /** False if the line needs a key. If more are queued, time passes first, so that no queue holds up the host. */
  private pauseInLine(): boolean {
    const { keypad, clock } = this.hardware;
    if (keypad.hasQueuedKey) clock.charge(Cost.batchOfKeys);
    return keypad.hasQueuedKey;
  }

  private stopsAt({ line, address }: Position): boolean {
    if (!this.debugger.isWatching) return false;
    const { lineNumber, state } = this.runtime.flow;
    const startsLine = address === line + NUMBER_SIZE;
    this.debugger.enter(lineNumber, startsLine && !state.hasStopped);
    return this.debugger.holds(address, lineNumber, startsLine) || this.debugger.hasReachedLine;
  }

  /** Gives the time since the last lap to the profile. The statement in hand may have begun before the profile did. */
  private lap(weight: number): void {
    const { profiler } = this.debugger;
    if (!profiler) return;
    const { flow } = this.runtime;
    profiler.lap(this.hardware.clock.now / CYCLES_PER_SECOND, weight);
    if (this.state === 'ready') profiler.enter(undefined);
    else if (flow.state.step > 0) profiler.enter(flow.lineNumber);
  }

  private prompt(): void {
    const { terminal } = this.runtime;
    if (!terminal.isAtLeftEdge) terminal.echo(Code.go);
    terminal.echo('>'.charCodeAt(0));
    this.runtime.melody.end();
    this.debugger.release();
    this.status.isPrompted = true;
  }

  private readCommand(): boolean {
    if (!this.status.isPrompted) this.prompt();
    const typed = this.runtime.editor.readLine();
    if (typed === undefined) return this.pauseInLine();
    this.debugger.beforeCommand?.(Array.from(typed, (byte) => spell(byte.charCodeAt(0))).join(''));
    this.status.isPrompted = false;
    this.hardware.clock.charge(Cost.statement);
    this.runtime.flow.state.at = { line: TYPED, address: Basic.typedLine };
    if (typed.length > LONGEST_TEXT) sorry(0);
    const [, digits, text] = /^ *(\d*) *(.*)$/s.exec(typed) ?? [];
    if (digits === '') this.obey(text);
    else this.enter(Number(digits), text);
    return true;
  }

  private obey(text: string): void {
    [...`${text}\r`].forEach((byte, at) =>
      this.hardware.memory.write(Basic.typedLine + at, byte.charCodeAt(0)),
    );
    this.runtime.flow.moveTo({ line: TYPED, address: Basic.typedLine });
    if (text !== '') this.forgetEnding();
  }

  private enter(number: number, text: string): void {
    if (number < 1 || number > HIGHEST_LINE) what(0);
    if (!this.runtime.program.enter({ number, text })) sorry(0);
  }

  /** The word has a line to itself. Then comes the program's line, with a question mark where reading stopped. */
  private report({ error, offset }: Raised): void {
    const { flow, terminal, program } = this.runtime;
    const { at } = flow.state;
    const line = flow.lineNumber;
    Object.assign(this.status, {
      lastError: { number: error, message: BallyError[error], line },
      faultAt: at,
    });
    terminal.report(`${terminal.isAtLeftEdge ? '' : '\r'}${BallyError[error]}\r`);
    if (line === undefined) return;
    const { text } = program.lineAt(at.line);
    const stop = at.address + offset - at.line - NUMBER_SIZE;
    terminal.report(`${numbered(line, `${text.slice(0, stop)}?${text.slice(stop)}`)}\r`);
  }

  private forgetEnding(): void {
    this.status.lastError = this.status.faultAt = this.status.haltedBy = undefined;
  }
}
