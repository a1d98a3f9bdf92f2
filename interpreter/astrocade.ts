import { characterOf } from '../machine/astrocade/characters.js';
import { CYCLES_PER_FRAME, CYCLES_PER_SECOND } from '../machine/astrocade/clock.js';
import { CONTROLS } from '../machine/astrocade/hand-controls.js';
import { Hardware } from '../machine/astrocade/hardware.js';
import { COLUMNS, ROWS } from '../machine/astrocade/lettering.js';
import { PALETTE } from '../machine/astrocade/palette.js';
import { HEIGHT, WIDTH } from '../machine/astrocade/screen.js';
import type { Keystroke } from '../machine/controls.js';
import type { Cell, ScreenFormat, ScreenMode } from '../machine/screen-types.js';
import { placeOf, setVariable, variableOf, variablesOf } from './bally/inspection.js';
import { Interpreter } from './bally/interpreter.js';
import { meaningOf, typedToCodes } from './bally/keys.js';
import { takingContainers } from './containers/readers.js';
import { unpack } from './containers/unpack.js';
import { checkAdvance, checkSampleRate, checkSpeed, checkWhole } from './host/arguments.js';
import { Debuggable, type Watching } from './host/debuggable.js';
import type {
  Dialect,
  HandControl,
  HomeComputer,
  PlainRunOptions,
  RunOutcome,
  RunUntilOptions,
} from './host/home-computer.js';
import type { ErrorReport, State, StatementPlace, VariableView } from './host/reports.js';
import { run } from './host/run.js';
import { HEADERS } from './listing/bally/headers.js';
import * as listings from './listing/bally/index.js';
import type { ReadOptions, Remark } from './listing/listing.js';
import { restoreAstrocade, snapshotOfAstrocade } from './snapshot/astrocade.js';

export const BALLY: Dialect = {
  name: 'bally',
  machineName: 'Bally Astrocade',
  picture: { width: WIDTH, height: HEIGHT, palette: PALETTE },
  text: { columns: COLUMNS, rows: ROWS },
  ports: [1, 2, 3, 4],
  hasDrive: false,
  programExtension: 'bally',
  listingHeader: `${HEADERS.rows}\n`,
  switchOn: () => new Astrocade(),
  ...takingContainers(listings),
  writeProgram: listings.writeProgram,
  highlight: listings.highlight,
  readKeys: listings.readKeys,
  describeError: ({ message, line }) => (line === undefined ? message : `${message} IN ${line}`),
};

/** A Bally Astrocade with its BASIC cartridge, switched on and at its prompt. */
export class Astrocade extends Debuggable implements HomeComputer {
  #interpreter = new Interpreter(new Hardware());
  /** The time that the host has let pass. A step is never cut in two, so the machine may be a little ahead. */
  #elapsed = 0;
  #sampleRate = 0;

  constructor() {
    super(() => this.#watching);
  }

  get #hardware(): Hardware {
    return this.#interpreter.runtime.hardware;
  }

  get dialect(): Dialect {
    return BALLY;
  }

  get #watching(): Watching {
    const { runtime } = this.#interpreter;
    return {
      debugger: this.#interpreter.debugger,
      transcript: runtime.terminal.transcript,
      program: runtime.program,
    };
  }

  get state(): State {
    return this.#interpreter.state;
  }

  get currentLine(): number | undefined {
    const { flow } = this.#interpreter.runtime;
    return flow.state.isRunning ? flow.lineNumber : undefined;
  }

  get lastError(): ErrorReport | undefined {
    return this.#interpreter.status.lastError;
  }

  get haltedBy(): string | undefined {
    return this.#interpreter.status.haltedBy;
  }

  get notices(): readonly string[] {
    return [...this.#hardware.notices.all];
  }

  get seconds(): number {
    return this.#elapsed / CYCLES_PER_SECOND;
  }

  get speed(): number {
    return this.#hardware.clock.state.speed;
  }

  set speed(speed: number) {
    this.#hardware.clock.state.speed = checkSpeed(speed);
  }

  run(options?: PlainRunOptions): 'waiting' | 'timeout';
  run(options?: RunUntilOptions): RunOutcome;
  run(options: RunUntilOptions = {}): RunOutcome {
    return run(
      {
        cyclesPerSecond: CYCLES_PER_SECOND,
        cyclesPerFrame: CYCLES_PER_FRAME,
        elapsed: this.#elapsed,
        debugger: this.#interpreter.debugger,
        hasLine: (number) => this.#interpreter.runtime.program.has(number),
        wantsKey: () => this.state === 'input',
        runTo: (deadline) => this.#runTo(deadline, true),
      },
      options,
    );
  }

  advance(seconds: number): void {
    this.#runTo(this.#elapsed + checkAdvance(seconds) * CYCLES_PER_SECOND, false);
  }

  #runTo(deadline: number, untilKeyRead: boolean): boolean {
    const stoppedEarly = this.#interpreter.run(deadline, untilKeyRead);
    this.#elapsed = stoppedEarly ? Math.min(this.#hardware.clock.now, deadline) : deadline;
    return stoppedEarly;
  }

  /** The variables and the arrays start at zero. */
  load(source: string | Uint8Array, options?: ReadOptions): readonly Remark[] {
    const unpacked = unpack(source, options);
    const { bytes, remarks } = listings.readBytes(unpacked.program);
    this.#interpreter.load(bytes);
    return [...unpacked.remarks, ...remarks];
  }

  program(): Uint8Array {
    return listings.writeFile(this.#interpreter.runtime.program.bytes);
  }

  /** As the Arcadian prints it. */
  listing(): string {
    return listings.toListing(this.program());
  }

  readonly disk = undefined;
  readonly diskChanges = 0;
  readonly driveIndicators = undefined;

  insertDisk(): never {
    throw new RangeError('An Astrocade has no disk drive');
  }

  ejectDisk(): void {}

  /** It has no printer. */
  takePrinted(): string {
    return '';
  }

  /** Keywords are typed letter by letter. `*` and `/` serve for × and ÷. */
  type(keys: string | Uint8Array): void {
    this.#hardware.keypad.type(typeof keys === 'string' ? typedToCodes(keys) : keys);
  }

  /** The arrows, the space and the square brackets also work all four hand controls. */
  keyDown(stroke: Keystroke): void {
    const { code, movement } = meaningOf(stroke);
    if (stroke.key === 'stop') this.pressStop();
    // A key that serves as a control must not turn up later, as the answer to a KP or at the prompt.
    const isControl = movement !== undefined && this.state === 'running';
    if (code !== undefined) this.#hardware.keypad.press(code, !isControl);
    if (movement) this.#hardware.handControls.press(movement);
  }

  keyUp(stroke: Keystroke): void {
    const { code, movement } = meaningOf(stroke);
    if (code !== undefined) this.#hardware.keypad.release(code);
    if (movement) this.#hardware.handControls.release(movement);
  }

  releaseKeys(): void {
    this.#hardware.keypad.releaseAll();
    this.#hardware.handControls.releaseAll();
  }

  get hasReadJoystick(): boolean {
    return this.#hardware.handControls.wasRead;
  }

  /** Hand control 1 to 4. `fire` is its trigger. */
  setJoystick(port: number, control: HandControl): void {
    const knob = control.knob === undefined ? undefined : checkWhole('knob', control.knob, 127, -128);
    this.#hardware.handControls.set(checkWhole('hand control', port, CONTROLS, 1) - 1, control, knob);
  }

  /** Taps HALT. */
  pressStop(): void {
    this.#interpreter.halt();
  }

  /** Unlike the real machine's RESET button, it keeps the program. */
  pressRestore(): void {
    this.#interpreter.reset();
  }

  screenFormat(): ScreenFormat {
    return { ...BALLY.text, ...BALLY.picture, pixelAspect: 1, isPlainText: false };
  }

  /** 11 lines of 26 characters: those that were printed, each in the cell nearest to it. */
  screenText(): string {
    const rows = this.#hardware.lettering.rows();
    return rows.map((codes) => codes.map(characterOf).join('')).join('\n');
  }

  screenCells(): Cell[][] {
    const colour = this.#interpreter.runtime.devices.get('FC') & 0xff;
    return this.#hardware.lettering
      .rows()
      .map((codes) => codes.map((code) => ({ code, colour, reverse: false })));
  }

  screenMode(): ScreenMode {
    const background = this.#interpreter.runtime.devices.get('BC') & 0xff;
    return { border: this.#hardware.screen.border, background, lowerCase: false, blanked: false };
  }

  /** 160 by 88, each a colour from 0 to 255. */
  screenPixels(): Uint8Array {
    return this.#hardware.screen.pixels();
  }

  /** One colour, on each of the picture's lines. */
  borderColours(): Uint8Array {
    return new Uint8Array(HEIGHT).fill(this.#hardware.screen.border);
  }

  readonly isPlainText = false;

  get sampleRate(): number {
    return this.#sampleRate;
  }

  set sampleRate(rate: number) {
    if (rate === this.#sampleRate) return;
    this.#sampleRate = checkSampleRate(rate);
    this.#hardware.listen(rate, this.#elapsed);
  }

  takeAudio(): Float32Array {
    return this.#hardware.takeAudio(this.#elapsed);
  }

  /** An address above 32767 may also be given as the negative number that `%()` takes. */
  peek(address: number): number {
    return this.#hardware.memory.read(checkWhole('address', address, 0xffff, -0x8000));
  }

  poke(address: number, value: number): void {
    this.#hardware.memory.write(
      checkWhole('address', address, 0xffff, -0x8000),
      checkWhole('value', value, 0xff),
    );
  }

  snapshot(): Uint8Array {
    return snapshotOfAstrocade({ interpreter: this.#interpreter, elapsed: this.#elapsed });
  }

  restore(snapshot: Uint8Array): void {
    const old = this.#interpreter;
    ({ interpreter: this.#interpreter, elapsed: this.#elapsed } = restoreAstrocade(snapshot));
    this.#interpreter.debugger = old.debugger.afterRestore();
    this.#hardware.listen(this.#sampleRate, this.#elapsed);
  }

  get place(): StatementPlace | undefined {
    const { runtime, status } = this.#interpreter;
    const at = this.isHeld ? runtime.flow.state.at : status.faultAt;
    return at && placeOf(runtime, at);
  }

  variables(): VariableView[] {
    return variablesOf(this.#interpreter.runtime);
  }

  variable(name: string): number | string | undefined {
    return variableOf(this.#interpreter.runtime, name);
  }

  setVariable(name: string, value: number | string): void {
    setVariable(this.#interpreter.runtime, name, value);
  }
}
