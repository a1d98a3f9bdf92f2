import type { Notices } from '../../notices.js';
import type { Chip } from '../chips/chip.js';
import type { Clock } from '../timing/clock.js';
import {
  addressIn,
  REGISTER_COUNT,
  STANDARD_REGISTERS,
  UNUSED_BITS,
  VdcBit,
  VdcRegister,
  VdcStatus,
} from './registers.js';
import { frameAt, isVerticalBlank } from './timing.js';

const RAM_SIZE = 0x10000;
const PAGE_SIZE = 0x100;

/** $FF and $00 in turn. */
const POWER_ON_RAM = new Uint8Array(RAM_SIZE).fill(0xff, 0, 1);
for (let filled = 2; filled < RAM_SIZE; filled *= 2) POWER_ON_RAM.copyWithin(filled, 0, filled);

const DATA_PORT = 1;
const SELECT_BITS = 0x3f;
const NO_REGISTER = 0xff;

/** How many cycles the chip is busy for. While it draws the picture, it has less time for its memory. */
const Busy = { inPicture: 43, inBlank: 4, perByteFilled: 0.66, perByteCopied: 1.2 } as const;

const NO_INTERLACE = 'Interlace on the 80-column screen is not emulated.';

/** The 8568 video display controller, with 64 KB that the processor can reach only through its registers. */
export class Vdc implements Chip {
  /** As the memory chips hold it. The addresses that a program uses go through `peekRam` and `pokeRam`. */
  readonly ram = POWER_ON_RAM.slice();
  readonly state = {
    ram: this.ram,
    registers: Uint8Array.from(STANDARD_REGISTERS),
    /** The register that the data port reaches. */
    selected: 0,
    readyAt: 0,
  };
  /** Called when memory has been written through the registers. */
  onDraw: () => void = () => undefined;

  constructor(
    private readonly clock: Clock,
    private readonly notices: Notices,
  ) {}

  get status(): number {
    const { now } = this.clock;
    const ready = now >= this.state.readyAt ? VdcStatus.ready : 0;
    const blank = isVerticalBlank(this.state.registers, now) ? VdcStatus.verticalBlank : 0;
    return ready | blank | VdcStatus.version;
  }

  /** The count by which the cursor blinks and characters flash. */
  get frame(): number {
    return frameAt(this.state.registers, this.clock.now);
  }

  peek(address: number): number {
    return address & DATA_PORT ? this.peekRegister(this.state.selected) : this.status;
  }

  read(address: number): number {
    return address & DATA_PORT ? this.readRegister(this.state.selected) : this.status;
  }

  write(address: number, value: number): void {
    if (address & DATA_PORT) this.writeRegister(this.state.selected, value);
    else this.state.selected = value & SELECT_BITS;
  }

  /** What a read would give, with no side effect. */
  peekRegister(register: number): number {
    const { registers } = this.state;
    if (register === VdcRegister.data) return this.peekRam(addressIn(registers, VdcRegister.updateAddress));
    return register < REGISTER_COUNT ? registers[register] | (UNUSED_BITS[register] ?? 0) : NO_REGISTER;
  }

  /** Selects a register and reads it. */
  readRegister(number: number): number {
    const register = (this.state.selected = number & SELECT_BITS);
    const value = this.peekRegister(register);
    if (register === VdcRegister.data) {
      this.advance(VdcRegister.updateAddress, 1);
      this.startAccess();
    }
    return value;
  }

  /** Selects a register and writes it. */
  writeRegister(number: number, value: number): void {
    const register = (this.state.selected = number & SELECT_BITS);
    const isLightPen = register === VdcRegister.lightPenRow || register === VdcRegister.lightPenColumn;
    if (isLightPen || register >= REGISTER_COUNT) return;
    this.state.registers[register] = value;
    switch (register) {
      case VdcRegister.updateAddress:
      case VdcRegister.updateAddress + 1:
        return this.startAccess();
      case VdcRegister.data:
        return this.writeData(value);
      case VdcRegister.blockLength:
        return this.writeBlock(value || PAGE_SIZE);
      case VdcRegister.interlace:
        if (value & VdcBit.interlace) this.notices.add(NO_INTERLACE);
    }
  }

  peekRam(address: number): number {
    return this.ram[this.physical(address)];
  }

  pokeRam(address: number, value: number): void {
    this.ram[this.physical(address)] = value;
  }

  /** As `pokeRam` for each byte, but a page at a time. */
  loadRam(address: number, bytes: Uint8Array): void {
    for (let done = 0; done < bytes.length;) {
      const length = PAGE_SIZE - ((address + done) % PAGE_SIZE);
      this.ram.set(bytes.subarray(done, done + length), this.physical(address + done));
      done += length;
    }
  }

  /** Set up for 16 KB, the chip sends bit 8 of an address twice and bit 14 not at all. So a change of size shuffles the pages. */
  private physical(address: number): number {
    if (this.state.registers[VdcRegister.characterBase] & VdcBit.largeMemory) return address & 0xffff;
    return (address & 0x81ff) | ((address & 0x3f00) << 1);
  }

  private writeData(value: number): void {
    this.pokeRam(this.advance(VdcRegister.updateAddress, 1), value);
    this.startAccess();
    this.onDraw();
  }

  private writeBlock(length: number): void {
    const start = this.advance(VdcRegister.updateAddress, length);
    if (this.state.registers[VdcRegister.control] & VdcBit.copy) this.copy(start, length);
    else this.fill(start, length);
    this.onDraw();
  }

  private fill(start: number, length: number): void {
    const value = this.state.registers[VdcRegister.data];
    for (let done = 0; done < length;) {
      const from = this.physical(start + done);
      const inPage = Math.min(length - done, PAGE_SIZE - (from % PAGE_SIZE));
      this.ram.fill(value, from, from + inPage);
      done += inPage;
    }
    this.state.readyAt = this.clock.now + length * Busy.perByteFilled;
  }

  /** Byte by byte upwards, so a copy onto its own source repeats it. The last byte is what the next fill uses. */
  private copy(start: number, length: number): void {
    const source = this.advance(VdcRegister.sourceAddress, length);
    for (let offset = 0; offset < length; offset++)
      this.pokeRam(start + offset, this.peekRam(source + offset));
    this.state.registers[VdcRegister.data] = this.peekRam(source + length - 1);
    this.state.readyAt = this.clock.now + length * Busy.perByteCopied;
  }

  /** Moves the address in a pair of registers on, and gives what it was. */
  private advance(register: number, length: number): number {
    const { registers } = this.state;
    const address = addressIn(registers, register);
    registers[register] = (address + length) >> 8;
    registers[register + 1] = address + length;
    return address;
  }

  private startAccess(): void {
    const { now } = this.clock;
    this.state.readyAt = now + (isVerticalBlank(this.state.registers, now) ? Busy.inBlank : Busy.inPicture);
  }
}
