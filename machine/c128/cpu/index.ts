import { BANK_CONFIGURATIONS, NO_OTHER_MODE, SYSTEM_BANK } from '../chips/mmu.js';
import { INTERRUPT_LINE, VicRegister } from '../chips/vic.js';
import { FAR_CALL } from '../kernal/bank-entries.js';
import { kernalEntries } from '../kernal/entries.js';
import type { Machine } from '../machine.js';
import { withJumpTables } from '../rom-tables.js';
import { Unsupported } from '../../notices.js';
import { faultOf, INSTRUCTIONS, rts } from './instructions.js';
import { Flag, type Processor } from './processor.js';
import type { Pause, Routines } from './routine.js';

/** Where every call from outside comes back to. On the real machine, BASIC's next statement begins here. */
const CALLER = 0x4af6;
const STACK_AT_CALL = 0xfb;
const BRK = 0x00;
/** Below this lie the routines that the system copies into RAM; from `SHARED_TOP` up, those in every bank. */
const COMMON_END = 0x400;
const SHARED_TOP = 0xff05;

/** In instructions, and in cycles: how much is done at a stretch, and how long code that cannot pause may take. */
const STRETCH = 20_000;
const FUNCTION_CYCLES = 10_000_000;
const HANDLER_CYCLES = 500_000;

const ONE_INTERRUPT =
  'Interrupts at chosen raster lines are not emulated: a handler runs once in each frame.';

const named = (address: number): string =>
  `${address} ($${address.toString(16).toUpperCase().padStart(4, '0')})`;

/** Runs a program's machine code, with our own routines where it calls the ROM's. */
export class MachineCode {
  /** An interrupt that came while they were off is taken as soon as they are on again. */
  readonly state = { isInterruptPending: false };
  /** A language adds the entries of its own ROM. */
  languageEntries: () => Routines = () => ({});
  private readonly cpu: Processor;
  private routines: Routines | undefined;

  constructor(private readonly machine: Machine) {
    this.cpu = machine.processor;
  }

  /** Prepares a call by JSRFAR, which finds the bank, the address and the registers at 2 to 8. */
  beginFarCall(): void {
    this.begin(FAR_CALL, SYSTEM_BANK);
  }

  /** Goes on with that call, up to the next interrupt at most. */
  proceed(): Pause | undefined {
    const { clock } = this.machine;
    for (let count = 0; count < STRETCH; count++) {
      if (this.state.isInterruptPending && !this.cpu.has(Flag.interruptsOff)) this.machine.takeInterrupt();
      const pause = this.step();
      if (pause === 'returned') this.abandon();
      if (pause || clock.now >= clock.state.nextInterrupt) return pause;
    }
    return undefined;
  }

  /** A call from the middle of an expression, which cannot pause. */
  callAtOnce(address: number, bank: number): void {
    this.begin(address, bank);
    this.finish(`The machine code at ${named(address)}`, FUNCTION_CYCLES);
    this.abandon();
  }

  /** A handler finds on the stack what the KERNAL puts there: the registers, and then the configuration. */
  callInterruptHandler(address: number): void {
    const { cpu } = this;
    const { mmu, vic, notices } = this.machine;
    const { a, x, y, status, stackPointer, counter } = cpu.state;
    const { configuration } = mmu;
    mmu.configuration = BANK_CONFIGURATIONS[SYSTEM_BANK];
    cpu.pushWord(CALLER);
    for (const byte of [status & ~Flag.pushed, a, x, y, configuration]) cpu.push(byte);
    cpu.set(Flag.interruptsOff, true);
    cpu.jump(address);
    this.finish(`The interrupt handler at ${named(address)}`, HANDLER_CYCLES);
    if (vic.state.registers[VicRegister.raster] !== INTERRUPT_LINE) notices.add(ONE_INTERRUPT);
    Object.assign(cpu.state, { status, stackPointer, counter });
  }

  /** Whatever code was running is over, and the system has its own settings back. */
  abandon(): void {
    Object.assign(this.cpu.state, { status: 0, stackPointer: STACK_AT_CALL });
    this.machine.mmu.configuration = BANK_CONFIGURATIONS[SYSTEM_BANK];
  }

  private begin(address: number, bank: number): void {
    this.abandon();
    this.machine.mmu.configuration = BANK_CONFIGURATIONS[bank];
    this.cpu.pushWord(CALLER - 1);
    this.cpu.jump(address);
  }

  private finish(culprit: string, cycles: number): void {
    const { clock } = this.machine;
    // A change of pace starts the clock's count of work afresh, so it is added up step by step.
    for (let spent = 0; spent < cycles;) {
      if (this.cpu.state.counter === CALLER) return;
      const before = clock.workSinceAnchor;
      if (this.step() === 'key' && !this.machine.editor.input.isMidLine)
        throw new Unsupported(`${culprit} waits for a key, which only SYS can do here.`);
      spent += Math.max(clock.workSinceAnchor - before, 1);
    }
    throw new Unsupported(`${culprit} did not return within ${cycles} cycles.`);
  }

  /** A ROM that we do not have reads as BRK, and so does the RAM into which it would have copied routines. */
  private step(): Pause | undefined {
    const { cpu } = this;
    const address = cpu.state.counter;
    const opcode = this.machine.bus.showsRom(address) ? BRK : cpu.fetch();
    if (opcode === BRK) return this.serve(address);
    const instruction = INSTRUCTIONS[opcode];
    if (!instruction)
      throw new Unsupported(
        `Machine code reached opcode ${opcode} at ${named(address)}, which ${faultOf(opcode)}.`,
      );
    instruction(cpu);
    return undefined;
  }

  private serve(address: number): Pause | undefined {
    const { cpu } = this;
    const isRom = this.machine.bus.showsRom(address);
    const routine =
      isRom || address < COMMON_END || address >= SHARED_TOP ? this.entries[address] : undefined;
    if (!routine) {
      if (this.machine.mmu.isInOtherMode) this.refuseOtherMode();
      throw new Unsupported(
        isRom
          ? `Machine code at ${named(address)} is in the ROM, and there are no ROM images here.`
          : `Machine code reached a BRK at ${named(address)}, and the MONITOR is not emulated.`,
      );
    }
    cpu.jump(address);
    const outcome = routine(cpu.state, cpu) ?? undefined;
    if (outcome === undefined || outcome === 'noKey') rts(cpu);
    return outcome === 'jumped' ? undefined : outcome;
  }

  /** The code was meant for another machine's ROM. Without the reset, the screen might stay in the other bank. */
  private refuseOtherMode(): never {
    this.machine.mmu.reset();
    throw new Unsupported(NO_OTHER_MODE);
  }

  /** Made when first needed, since most programs have no machine code. */
  private get entries(): Routines {
    const { machine } = this;
    return (this.routines ??= withJumpTables({
      ...kernalEntries(machine),
      ...this.languageEntries(),
      [CALLER]: () => 'returned',
    }));
  }
}
