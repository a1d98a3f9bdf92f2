import { Bus } from './bus.js';
import { Cia, CiaRegister, UNWIRED } from './chips/cia.js';
import { ColourRam } from './chips/colour-ram.js';
import { Mmu } from './chips/mmu.js';
import { ProcessorPort } from './chips/processor-port.js';
import { Sid } from './chips/sid.js';
import { Vic, VicBit, VicRegister } from './chips/vic.js';
import { Clock, CYCLES_PER_FRAME } from './clock.js';
import { WorkPerFrame } from './costs.js';
import { MachineCode } from './cpu/index.js';
import { Flag, Processor } from './cpu/processor.js';
import { ScreenEditor } from './editor/index.js';
import { refreshVideoMode } from './editor/video-mode.js';
import { Joysticks } from './joysticks.js';
import { KernalServices } from './kernal/index.js';
import { Storage } from './kernal/storage.js';
import { Keyboard } from './keyboard/index.js';
import { STOP_COLUMN } from './keyboard/scanner.js';
import { Editor, Kernal } from './locations.js';
import { Memory } from './memory.js';
import { NO_80_COLUMNS, Notices } from '../notices.js';
import { effectiveSpeed } from '../speed.js';
import {
  initialiseMemory,
  isStandardVector,
  restoreChips,
  restoreEditor,
  restoreVectors,
  standardRoutine,
} from './power-on.js';
import { detectCollisions, detectCollisionsSoFar } from './video/collisions.js';

const EIGHTY_COLUMNS = 0x80;

/** A Commodore 128 with no language in it: the hardware, the KERNAL and the screen editor. */
export class Machine {
  readonly state = { speed: 1 };
  readonly memory = new Memory();
  readonly clock = new Clock();
  readonly notices = new Notices();
  readonly keyboard = new Keyboard(this.memory);
  readonly joysticks = new Joysticks();
  readonly port = new ProcessorPort();
  readonly mmu = new Mmu(this.notices);
  readonly vic: Vic = new Vic(
    this.clock,
    () => this.setPace(),
    () => detectCollisionsSoFar(this),
  );
  readonly colourRam = new ColourRam(this.port);
  readonly sid = new Sid(this.clock);
  /** The keyboard's first eight columns hang on port A, and the other three on the video chip. */
  readonly cia1 = new Cia(this.clock, {
    portA: (rows) => this.keyboard.matrix.columns(rows) & this.joysticks.lines(2),
    portB: (columns) =>
      this.keyboard.matrix.rows(columns | (this.vic.peek(VicRegister.keyboardColumns) << 8)) &
      this.joysticks.lines(1),
  });
  readonly cia2 = new Cia(this.clock, UNWIRED);
  readonly bus: Bus = new Bus(this.memory, this, this.notices);
  readonly editor: ScreenEditor = new ScreenEditor(this);
  readonly kernal: KernalServices = new KernalServices(this);
  readonly storage: Storage = new Storage(this.kernal, this.memory, this.bus);
  readonly processor: Processor = new Processor(this.bus, this.clock);
  readonly machineCode: MachineCode = new MachineCode(this);
  /** The language's own work at each interrupt, which follows the KERNAL's. */
  onInterrupt: () => void = () => undefined;

  /** Switches it on. Its clock starts when it is ready. */
  constructor() {
    initialiseMemory(this.bus);
    this.keyboard.functionKeys.defineDefaults();
    this.warmStart();
    this.clock.workSinceAnchor = 0;
  }

  /** How many times faster than the original the processor works. Time itself keeps its pace. */
  get speed(): number {
    return this.state.speed;
  }

  set speed(speed: number) {
    this.state.speed = speed;
    this.setPace();
  }

  /** False once a program has turned RESTORE off, by pointing its vector elsewhere. */
  get restoreKeyWorks(): boolean {
    return isStandardVector(this.memory, Kernal.restoreVector);
  }

  /** Whether the machine's part of an interrupt only counts the time: no key, cursor, sprite or program's handler. */
  get isIdle(): boolean {
    const { memory, vic } = this;
    return (
      this.keyboard.isAtRest &&
      memory.read(Editor.cursorDisabled) !== 0 &&
      vic.state.registers[VicRegister.spriteEnabled] === 0 &&
      vic.interruptsEachFrame &&
      !this.processor.has(Flag.interruptsOff) &&
      isStandardVector(memory, Kernal.interruptVector)
    );
  }

  /** Takes the interrupts that are due. All but the last leave nothing but the count. */
  takeIdleInterrupts(): void {
    const { now, state } = this.clock;
    if (now < state.nextInterrupt) return;
    const counted = Math.floor((now - state.nextInterrupt) / CYCLES_PER_FRAME);
    state.nextInterrupt += counted * CYCLES_PER_FRAME;
    this.kernal.tick(counted);
    this.interrupt();
  }

  /** One frame has passed. */
  interrupt(): void {
    this.clock.state.nextInterrupt += CYCLES_PER_FRAME;
    detectCollisions(this);
    this.vic.flagRasterInterrupt();
    this.machineCode.state.isInterruptPending = this.vic.interruptsEachFrame;
    if (this.vic.interruptsEachFrame && !this.processor.has(Flag.interruptsOff)) this.takeInterrupt();
  }

  /** A program's handler that fails is unhooked, or it would fail again in every frame. */
  takeInterrupt(): void {
    const { memory, machineCode } = this;
    machineCode.state.isInterruptPending = false;
    if (isStandardVector(memory, Kernal.interruptVector)) return this.serveInterrupt();
    try {
      machineCode.callInterruptHandler(memory.readWord(Kernal.interruptVector));
    } catch (failure) {
      memory.writeWord(Kernal.interruptVector, standardRoutine(Kernal.interruptVector));
      throw failure;
    }
  }

  /** The system's own handler. What it costs is part of the clock's pace, so nothing is charged. */
  serveInterrupt(): void {
    this.vic.acknowledge(VicBit.rasterInterrupt);
    refreshVideoMode(this.memory.ram, this.vic, this.port);
    this.scanKeyboard();
    this.editor.blink();
    this.kernal.tick();
    this.cia1.acknowledge(this.clock.state.nextInterrupt - CYCLES_PER_FRAME);
    if (this.memory.read(Editor.screenChoice) & EIGHTY_COLUMNS) this.notices.add(NO_80_COLUMNS);
    this.onInterrupt();
  }

  /** CIA 1's timers, for RND(0): B in the high half and A in the low. */
  timers(): number {
    const [{ counter: a }, { counter: b }] = this.cia1.timers();
    return ((b << 16) | a) >>> 0;
  }

  /** The machine's part of RUN/STOP+RESTORE: vectors, chips and editor as new, and the screen cleared. */
  warmStart(): void {
    this.machineCode.abandon();
    restoreVectors(this.bus);
    restoreChips(this.bus);
    restoreEditor(this.bus);
    this.keyboard.buffer.flush();
    this.editor.reset();
  }

  /** The scan leaves STOP's column driven, and the three extra ones too if it found no key down. */
  private scanKeyboard(): void {
    // After a long statement several interrupts are due at once. A tap waits for the last, so that it is seen.
    // It also waits for the end of a line of queued keys, so that it does not land in the middle of one.
    if (this.clock.now < this.clock.state.nextInterrupt && !this.editor.input.isMidLine) this.keyboard.scan();
    this.cia1.write(CiaRegister.portA, STOP_COLUMN);
    this.vic.state.registers[VicRegister.keyboardColumns] = this.keyboard.matrix.isAtRest ? 0 : 0xff;
  }

  private setPace(): void {
    const { fast, displayEnabled } = this.vic;
    const slowWork = displayEnabled ? WorkPerFrame.displayed : WorkPerFrame.blanked;
    this.clock.setPace(CYCLES_PER_FRAME / (fast ? WorkPerFrame.fast : slowWork) / effectiveSpeed(this.speed));
  }
}
