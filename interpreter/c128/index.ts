import { SYSTEM_BANK } from '../../machine/c128/chips/mmu.js';
import type { Display } from '../../machine/c128/display.js';
import type { Hardware } from '../../machine/c128/hardware.js';
import { Screen } from '../../machine/c128/locations.js';
import type { Mode } from '../../machine/c128/model.js';
import { PALETTE } from '../../machine/c128/palette.js';
import { typedToPetscii } from '../../machine/c128/petscii.js';
import { CYCLES_PER_FRAME, CYCLES_PER_SECOND } from '../../machine/c128/timing/clock.js';
import type { Joystick, Keystroke } from '../../machine/controls.js';
import { Drive, type DriveIndicators, type InsertOptions } from '../../machine/drive/index.js';
import type { Cell, Columns, ScreenFormat, ScreenMode } from '../../machine/screen-types.js';
import type { Interpreter } from '../commodore/interpreter.js';
import { unpackDisk } from '../containers/unpack.js';
import { checkAdvance, checkColumns, checkSampleRate, checkSpeed, checkWhole } from '../host/arguments.js';
import { Debuggable, type Watching } from '../host/debuggable.js';
import type {
  Dialect,
  HomeComputer,
  PlainRunOptions,
  RunOutcome,
  RunUntilOptions,
  ScreenOptions,
} from '../host/home-computer.js';
import type { ErrorReport, State, StatementPlace, VariableView } from '../host/reports.js';
import { run } from '../host/run.js';
import { listingFunctions } from '../listing/functions.js';
import { ListingError, type ReadOptions, type Remark } from '../listing/listing.js';
import { loadableOf } from '../listing/loadable.js';
import { loadAddressOf } from '../listing/prg.js';
import { VERSION_2, VERSION_7, versionOf } from '../listing/versions.js';
import { writeListing } from '../listing/write.js';
import { restoreSnapshot, takeSnapshot } from '../snapshot/index.js';
import { setVariable } from './assignment.js';
import { placeOf, variableOf, variablesOf } from './inspection.js';
import { C128Internals } from './internals.js';
import { spritesOf, type SpriteView } from './sprites.js';

const STOP: Keystroke = { key: 'stop' };

export const BASIC_7: Dialect = {
  name: 'basic7',
  machineName: 'Commodore 128',
  picture: { width: 320, height: 200, palette: PALETTE },
  text: { columns: Screen.columns, rows: Screen.rows },
  // Most games look in port 2.
  ports: [2, 1],
  hasDrive: true,
  programExtension: 'prg',
  listingHeader: '',
  switchOn: (options) => new C128(options),
  ...listingFunctions(VERSION_7),
  describeError: ({ message, line }) => `?${message} ERROR${line === undefined ? '' : ` IN ${line}`}`,
};

export const BASIC_2: Dialect = {
  ...BASIC_7,
  name: 'basic2',
  machineName: 'Commodore 64',
  listingHeader: `${VERSION_2.header}\n`,
  ...listingFunctions(VERSION_2),
  switchOn: (options) => new C128({ ...options, mode: 'c64' }),
};

export interface C128Options extends ScreenOptions {
  /** 'c128' unless it is given. */
  readonly mode?: Mode;
}

/** A Commodore 128, switched on and at READY. */
export class C128 extends Debuggable implements HomeComputer {
  #internals: C128Internals;
  #sampleRate = 0;

  /** With 80 columns, it is switched on with the 40/80 key down. */
  constructor({ columns = 40, mode = 'c128' }: C128Options = {}) {
    super(() => this.#watching);
    this.#internals = new C128Internals(checkMode(mode), checkColumns(columns));
  }

  /** GO64 changes it to 'c64', and only `reset` or `restore` changes it back. */
  get mode(): Mode {
    return this.#hardware.mode;
  }

  get dialect(): Dialect {
    return this.mode === 'c64' ? BASIC_2 : BASIC_7;
  }

  get #hardware(): Hardware {
    return this.#internals.hardware;
  }

  get #interpreter(): Interpreter {
    return this.#internals.interpreter;
  }

  get #watching(): Watching {
    const { runtime } = this.#interpreter;
    return {
      debugger: this.#interpreter.debugger,
      transcript: this.#internals.transcript,
      program: runtime.program,
    };
  }

  get state(): State {
    return this.#interpreter.state;
  }

  get currentLine(): number | undefined {
    const { flow } = this.#interpreter.runtime;
    return flow.inProgram && this.state !== 'ready' ? flow.line : undefined;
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
    return this.#internals.elapsed / CYCLES_PER_SECOND;
  }

  get speed(): number {
    return this.#hardware.speed;
  }

  set speed(speed: number) {
    this.#hardware.speed = checkSpeed(speed);
  }

  load(source: string | Uint8Array, options?: ReadOptions): readonly Remark[] {
    const loadable = loadableOf(source, { ...options, dialect: this.dialect.name });
    const { lines, tail = new Uint8Array(), closingLink, machineCode, remarks } = loadable;
    if (!this.#interpreter.load(lines, tail, closingLink))
      throw new ListingError('the program is too big for memory');
    if (machineCode && !machineCode.isInProgram) this.#pokeFile(machineCode.prg);
    return remarks.map((remark) => ({ ...remark }));
  }

  #pokeFile(prg: Uint8Array): void {
    prg.subarray(2).forEach((byte, offset) => this.poke(loadAddressOf(prg) + offset, byte));
  }

  /** The program in memory as a .prg: the bytes that SAVE would write. */
  program(): Uint8Array {
    const { text, start, end } = this.#interpreter.runtime.program;
    return Uint8Array.from([start & 0xff, start >> 8, ...text.subarray(start, end)]);
  }

  /** The program in memory, in petcat's notation. */
  listing(): string {
    return writeListing(this.#interpreter.runtime.program.lines(), versionOf({ dialect: this.dialect.name }));
  }

  get disk(): Uint8Array | undefined {
    return this.#internals.drive?.image;
  }

  get diskChanges(): number {
    return this.#internals.drive?.changes ?? 0;
  }

  get driveIndicators(): DriveIndicators | undefined {
    return this.#internals.drive?.indicators;
  }

  /** The first disk also connects drive 8. The image is changed in place. On a `DiskError` nothing changes. */
  insertDisk(image: Uint8Array, options?: InsertOptions): void {
    const drive = this.#internals.drive ?? new Drive();
    drive.insert(unpackDisk(image), options);
    this.#internals.connect(drive);
  }

  /** The drive stays connected. */
  ejectDisk(): void {
    this.#internals.drive?.eject();
  }

  takePrinted(): string {
    return this.#internals.printer.paper.take();
  }

  /** True at first. While it is false, unit 4 is not present. */
  get isPrinterOn(): boolean {
    return this.#internals.printer.isOn;
  }

  set isPrinterOn(isOn: boolean) {
    this.#internals.printer.state.isOn = Boolean(isOn);
  }

  /** Queues keys, as text or PETSCII. In text, a letter of either case is the unshifted key. */
  type(keys: string | Uint8Array): void {
    this.#noteKey();
    this.#hardware.keyboard.type(typeof keys === 'string' ? typedToPetscii(keys) : keys);
  }

  run(options?: PlainRunOptions): 'waiting' | 'timeout';
  run(options?: RunUntilOptions): RunOutcome;
  run(options: RunUntilOptions = {}): RunOutcome {
    return run(
      {
        cyclesPerSecond: CYCLES_PER_SECOND,
        cyclesPerFrame: CYCLES_PER_FRAME,
        elapsed: this.#internals.elapsed,
        debugger: this.#interpreter.debugger,
        hasLine: (number) => this.#interpreter.runtime.program.has(number),
        wantsKey: () => this.state === 'input',
        runTo: (deadline) => this.#internals.run(deadline, true),
      },
      options,
    );
  }

  advance(seconds: number): void {
    this.#internals.run(this.#internals.elapsed + checkAdvance(seconds) * CYCLES_PER_SECOND, false);
  }

  /** A live key. It shows in the keyboard matrix, repeats, and enters the buffer at the next interrupt. */
  keyDown(stroke: Keystroke): void {
    this.#noteKey();
    this.#hardware.keyboard.keyDown(stroke);
  }

  /** Someone who types at the prompt wants to see the editor's screen. */
  #noteKey(): void {
    if (this.state === 'ready') this.#hardware.monitors.followEditor();
  }

  keyUp(stroke: Keystroke): void {
    this.#hardware.keyboard.keyUp(stroke);
  }

  releaseKeys(): void {
    this.#hardware.keyboard.releaseAll();
  }

  get hasReadJoystick(): boolean {
    return this.#hardware.joysticks.wasRead;
  }

  setJoystick(port: number, joystick: Joystick): void {
    if (port !== 1 && port !== 2) throw new RangeError(`The joystick port must be 1 or 2, not ${port}`);
    this.#hardware.joysticks.set(port, joystick);
  }

  /** Taps RUN/STOP. */
  pressStop(): void {
    this.proceed();
    this.keyDown(STOP);
    this.keyUp(STOP);
  }

  /** RUN/STOP with RESTORE: stops anything and resets the screen. The program and its variables stay. */
  pressRestore(): void {
    this.#interpreter.pressRestore();
  }

  /** The reset button. The program is gone, and the disk stays. */
  reset({ mode = 'c128' }: Pick<C128Options, 'mode'> = {}): void {
    this.#internals.reset(checkMode(mode));
  }

  get columns(): Columns {
    return this.#hardware.monitors.editorColumns;
  }

  get columnsInUse(): Columns {
    return this.#hardware.monitors.columnsInUse;
  }

  get isColumnsKeyDown(): boolean {
    return this.#hardware.mmu.state.isColumnsKeyDown;
  }

  set isColumnsKeyDown(isDown: boolean) {
    this.#hardware.mmu.state.isColumnsKeyDown = Boolean(isDown);
  }

  #display({ columns = this.columns }: ScreenOptions = {}): Display {
    return this.#hardware.monitors.display(checkColumns(columns));
  }

  screenFormat(options?: ScreenOptions): ScreenFormat {
    return this.#display(options).format();
  }

  /** A line of Unicode characters for each row, as the screen looks. */
  screenText(options?: ScreenOptions): string {
    return this.#display(options).text();
  }

  screenCells(options?: ScreenOptions): Cell[][] {
    return this.#display(options).cells();
  }

  screenMode(options?: ScreenOptions): ScreenMode {
    return this.#display(options).mode();
  }

  /** The pixels inside the border, row by row, each a colour from 0 to 15. */
  screenPixels(options?: ScreenOptions): Uint8Array {
    return this.#display(options).pixels();
  }

  /** The border's colour on each line of the picture, and on 24 above and below them. */
  borderColours(options?: ScreenOptions): Uint8Array {
    return this.#display(options).borderColours();
  }

  /** Whether `screenCells` and `screenMode` show everything: no bitmap, sprite, split, scrolling or other characters. */
  get isPlainText(): boolean {
    return this.#display().isPlainText();
  }

  /** The eight sprites, from BASIC's number 1 on. */
  sprites(): SpriteView[] {
    return spritesOf(this.#interpreter.runtime);
  }

  get sampleRate(): number {
    return this.#sampleRate;
  }

  set sampleRate(rate: number) {
    if (rate === this.#sampleRate) return;
    this.#sampleRate = checkSampleRate(rate);
    this.#hardware.sid.listen(rate, this.#internals.elapsed);
  }

  takeAudio(): Float32Array {
    return this.#hardware.sid.takeAudio(this.#internals.elapsed);
  }

  /** As PEEK in that BANK, but with no side effect. In C64 mode, 15 is what the processor sees and 0 the RAM beneath. */
  peek(address: number, bank: number = SYSTEM_BANK): number {
    return this.#hardware.bus.peek(
      checkWhole('address', address, 0xffff),
      checkWhole('bank', bank, SYSTEM_BANK),
    );
  }

  /** A byte of the 80-column chip's memory, at the address by which a program would reach it now. */
  peekVdc(address: number): number {
    return this.#hardware.vdc.peekRam(checkWhole('address', address, 0xffff));
  }

  poke(address: number, value: number, bank: number = SYSTEM_BANK): void {
    checkWhole('address', address, 0xffff);
    this.#hardware.bus.write(
      address,
      checkWhole('value', value, 0xff),
      checkWhole('bank', bank, SYSTEM_BANK),
    );
  }

  snapshot(): Uint8Array {
    return takeSnapshot(this.#internals);
  }

  restore(snapshot: Uint8Array): void {
    const old = this.#interpreter;
    this.#internals = restoreSnapshot(snapshot);
    this.#interpreter.debugger = old.debugger.afterRestore();
    this.#hardware.sid.listen(this.#sampleRate, this.#internals.elapsed);
  }

  get place(): StatementPlace | undefined {
    const { runtime } = this.#interpreter;
    if (this.isHeld) return placeOf(runtime, runtime.flow.line, this.#interpreter.debugger.heldAt);
    const line = this.lastError?.line;
    return line === undefined ? undefined : placeOf(runtime, line, runtime.flow.site.start);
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

function checkMode(mode: string): Mode {
  if (mode === 'c128' || mode === 'c64') return mode;
  throw new RangeError(`The mode must be 'c128' or 'c64', not ${JSON.stringify(mode)}`);
}
