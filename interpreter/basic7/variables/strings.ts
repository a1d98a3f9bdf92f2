import type { Clock } from '../../../machine/c128/clock.js';
import { BANK_1, type Memory } from '../../../machine/c128/memory.js';
import { Cost } from '../costs.js';
import { BasicError, fail } from '../errors.js';
import { Basic } from '../locations.js';

/** The physical address of a string's three bytes: its length, and a pointer to its characters in bank 1. */
export type Descriptor = number;

export const DESCRIPTOR_SIZE = 3;
export const LONGEST_STRING = 255;

const TEMPORARIES_END = Basic.temporaries + 3 * DESCRIPTOR_SIZE;
const LINK_SIZE = 2;
const GARBAGE = 0xff;
const COMMON_RAM_END = 0x400;

/**
 * The strings, which grow down from the top of bank 1. Each is followed by a link back to the descriptor that
 * owns it, or, once it is garbage, by its length and $FF. A value on its way through an expression has one of
 * three temporary descriptors, and whoever uses the value releases it.
 */
export class Strings {
  private readonly ram: Uint8Array;
  private readonly view: DataView;

  constructor(
    private readonly memory: Memory,
    private readonly clock: Clock,
  ) {
    this.ram = memory.ram;
    this.view = memory.view;
  }

  lengthOf(string: Descriptor): number {
    return this.ram[string];
  }

  /** The physical address of the characters. It holds until the next allocation. */
  addressOf(string: Descriptor): number {
    return BANK_1 + this.view.getUint16(string + 1, true);
  }

  /** A temporary string of the bytes at a physical address that lies outside the strings. */
  copyOf(address: number, length: number): Descriptor {
    const copy = this.allocate(length);
    this.copy(address, copy, length);
    return this.temporary(copy, length);
  }

  fromBytes(bytes: ArrayLike<number>): Descriptor {
    const address = this.allocate(bytes.length);
    for (let index = 0; index < bytes.length; index += 1) this.ram[address + index] = bytes[index];
    return this.temporary(address, bytes.length);
  }

  join(left: Descriptor, right: Descriptor): Descriptor {
    const leftLength = this.lengthOf(left);
    const length = leftLength + this.lengthOf(right);
    if (length > LONGEST_STRING) fail(BasicError.StringTooLong);
    const address = this.allocate(length);
    this.copy(this.addressOf(left), address, leftLength);
    this.copy(this.addressOf(right), address + leftLength, length - leftLength);
    this.clock.charge(length * Cost.copiedByte);
    this.release(right);
    this.release(left);
    return this.temporary(address, length);
  }

  /** Up to `count` characters from offset `from` on. */
  slice(string: Descriptor, from: number, count: number): Descriptor {
    const length = Math.max(Math.min(count, this.lengthOf(string) - from), 0);
    const address = this.allocate(length);
    this.copy(this.addressOf(string) + from, address, length);
    this.clock.charge(length * Cost.copiedByte);
    this.release(string);
    return this.temporary(address, length);
  }

  /** -1, 0 or 1, by PETSCII codes. Both strings are released. */
  compare(left: Descriptor, right: Descriptor): number {
    this.release(right);
    this.release(left);
    const leftAddress = this.addressOf(left);
    const rightAddress = this.addressOf(right);
    const shared = Math.min(this.lengthOf(left), this.lengthOf(right));
    for (let index = 0; index < shared; index += 1) {
      const difference = this.ram[leftAddress + index] - this.ram[rightAddress + index];
      this.clock.charge(Cost.comparedByte);
      if (difference !== 0) return Math.sign(difference);
    }
    return Math.sign(this.lengthOf(left) - this.lengthOf(right));
  }

  /** Releases the string and returns a view of its characters, which holds until the next allocation. */
  take(string: Descriptor): Uint8Array {
    this.release(string);
    const address = this.addressOf(string);
    return this.ram.subarray(address, address + this.lengthOf(string));
  }

  /** Ends the use of a value. The newest string of all gives its room back at once. */
  release(string: Descriptor): void {
    if (!this.popTemporary(string)) return;
    const link = this.linkInHeap(string);
    this.markGarbage(string, link);
    if (link === BANK_1 + this.start + this.ram[string]) this.start = link + LINK_SIZE - BANK_1;
  }

  /** A variable takes over a temporary string, and copies another variable's. */
  assign(variable: Descriptor, value: Descriptor): void {
    const length = this.lengthOf(value);
    let address = this.addressOf(value);
    if (!this.popTemporary(value) && address >= BANK_1 + this.start) {
      address = this.allocate(length);
      this.copy(this.addressOf(value), address, length);
      this.clock.charge(length * Cost.copiedByte);
    }
    this.clock.charge(Cost.stringAssigned);
    this.markGarbage(variable, this.linkInHeap(variable));
    this.describe(variable, address, length);
    const link = this.linkInHeap(variable);
    if (link !== 0) this.view.setUint16(link, variable, true);
  }

  /** Gives one of BASIC's own descriptors room for `length` characters. */
  reserve(owner: Descriptor, length: number): void {
    this.describe(owner, this.allocate(length), length);
    this.link(owner);
  }

  discard(owner: Descriptor): void {
    this.markGarbage(owner, this.linkInHeap(owner));
    this.ram[owner] = 0;
  }

  /** Tells a string where its descriptor now is. */
  link(owner: Descriptor): void {
    if (this.lengthOf(owner) > 0)
      this.memory.writeWord(this.addressOf(owner) + this.lengthOf(owner), owner & 0xffff);
  }

  dropTemporaries(): void {
    this.ram[Basic.nextTemporary] = Basic.temporaries;
  }

  clear(): void {
    this.start = this.memory.readWord(Basic.stringsEnd);
  }

  /** Makes sure that the variables and arrays can grow up to `end`. */
  makeRoomUpTo(end: number): void {
    if (end >= this.start) this.collectGarbage();
    if (end >= this.start) fail(BasicError.OutOfMemory);
  }

  /** One pass down from the top, in which each string that has an owner moves up over the garbage. */
  collectGarbage(): void {
    const { ram, memory } = this;
    this.forEachTemporary((string) => this.link(string));
    const bottom = BANK_1 + this.start;
    let kept = BANK_1 + memory.readWord(Basic.stringsEnd);
    for (let top = kept; top > bottom;) {
      const link = top - LINK_SIZE;
      const owner = ram[link + 1] === GARBAGE ? undefined : descriptorAt(memory.readWord(link));
      const size = ram[owner ?? link] + LINK_SIZE;
      top -= size;
      this.clock.charge(Cost.collectedString);
      if (owner === undefined) continue;
      this.clock.charge(Cost.keptString);
      kept -= size;
      if (kept === top) continue;
      ram.copyWithin(kept, top, top + size);
      memory.writeWord(owner + 1, kept - BANK_1);
      this.clock.charge(size * Cost.movedByte);
    }
    this.start = kept - BANK_1;
    this.forEachTemporary((string) => this.markGarbage(string));
  }

  private get start(): number {
    return this.view.getUint16(Basic.stringsStart, true);
  }

  private set start(address: number) {
    this.view.setUint16(Basic.stringsStart, address, true);
  }

  /** New room counts as garbage until a variable owns it. */
  allocate(length: number): number {
    if (length === 0) return BANK_1;
    const { view } = this;
    const needed = view.getUint16(Basic.arraysEnd, true) + length + LINK_SIZE;
    if (this.start < needed) this.makeRoomUpTo(needed - 1);
    const start = this.start - length - LINK_SIZE;
    view.setUint16(Basic.stringsStart, start, true);
    view.setUint16(BANK_1 + start + length, (GARBAGE << 8) | length, true);
    this.clock.work += Cost.stringAllocated;
    return BANK_1 + start;
  }

  temporary(address: number, length: number): Descriptor {
    const string = this.ram[Basic.nextTemporary];
    if (string === TEMPORARIES_END) fail(BasicError.FormulaTooComplex);
    this.describe(string, address, length);
    this.ram[Basic.nextTemporary] = string + DESCRIPTOR_SIZE;
    return string;
  }

  private popTemporary(string: Descriptor): boolean {
    if (string + DESCRIPTOR_SIZE !== this.ram[Basic.nextTemporary]) return false;
    this.ram[Basic.nextTemporary] = string;
    return true;
  }

  private forEachTemporary(action: (string: Descriptor) => void): void {
    const end = Math.min(this.ram[Basic.nextTemporary], TEMPORARIES_END);
    for (let string = Basic.temporaries; string < end; string += DESCRIPTOR_SIZE) {
      if (this.lengthOf(string) > 0) action(string);
    }
  }

  private describe(string: Descriptor, address: number, length: number): void {
    this.ram[string] = length;
    this.view.setUint16(string + 1, address - BANK_1, true);
  }

  /** The address of a string's link; or 0, since a program may point a descriptor anywhere. */
  private linkInHeap(string: Descriptor): number {
    const { view } = this;
    const length = this.ram[string];
    const pointer = view.getUint16(string + 1, true);
    const isInHeap =
      pointer >= view.getUint16(Basic.stringsStart, true) && pointer < view.getUint16(Basic.stringsEnd, true);
    return length > 0 && isInHeap ? BANK_1 + pointer + length : 0;
  }

  private markGarbage(string: Descriptor, link = this.addressOf(string) + this.lengthOf(string)): void {
    if (link !== 0) this.view.setUint16(link, (GARBAGE << 8) | this.ram[string], true);
  }

  /** Strings are short, and for those a loop beats `copyWithin`. */
  private copy(from: number, to: number, length: number): void {
    const { ram } = this;
    for (let index = 0; index < length; index += 1) ram[to + index] = ram[from + index];
  }
}

/** A descriptor by the 16 bits that memory holds of its address. */
export function descriptorAt(link: number): Descriptor {
  return link < COMMON_RAM_END ? link : BANK_1 + link;
}
