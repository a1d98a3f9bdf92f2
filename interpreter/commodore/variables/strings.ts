import type { Memory } from '../../../machine/c128/memory/index.js';
import type { Clock } from '../../../machine/c128/timing/clock.js';
import { BasicError, fail } from '../errors.js';
import type { Locations } from '../locations.js';
import type { Costs } from '../timing/costs.js';

/** The physical address of a string's three bytes: its length, and a pointer to its characters. */
export type Descriptor = number;

export const DESCRIPTOR_SIZE = 3;
export const LONGEST_STRING = 255;

const TEMPORARIES = 3;
const WORD_SIZE = 4;

/**
 * The strings, which grow down from the top of the variables' bank. A value on its way through an expression has one
 * of three temporary descriptors, and whoever uses the value releases it. Each version of BASIC has its own way to
 * tell a string from garbage.
 */
export abstract class Strings {
  /** While it is false, a string that does not fit is an error at once. */
  mayCollect = true;
  protected readonly ram: Uint8Array;
  protected readonly view: DataView;
  private readonly bank: number;
  private readonly nextTemporary: number;
  private readonly temporariesEnd: number;
  private readonly startPointer: number;
  private readonly endPointer: number;
  private readonly arraysEndPointer: number;

  constructor(
    protected readonly memory: Memory,
    protected readonly clock: Clock,
    protected readonly locations: Locations,
    protected readonly costs: Costs,
  ) {
    this.ram = memory.ram;
    this.view = memory.view;
    this.bank = locations.variablesBank;
    this.nextTemporary = locations.nextTemporary;
    this.temporariesEnd = locations.temporaries + TEMPORARIES * DESCRIPTOR_SIZE;
    this.startPointer = locations.stringsStart;
    this.endPointer = locations.stringsEnd;
    this.arraysEndPointer = locations.arraysEnd;
  }

  /** A descriptor by the 16 bits that memory holds of its address. */
  abstract descriptorAt(pointer: number): Descriptor;

  /** A temporary string of characters in the program or in the input buffer. */
  abstract fromText(address: number, length: number): Descriptor;

  /** Ends the use of a value. The newest string of all gives its room back at once. */
  abstract release(string: Descriptor): void;

  /** The physical address of room for `length` characters. */
  abstract allocate(length: number): number;

  abstract collectGarbage(): void;

  /** Gives up the owner's old string, and makes it the owner of a new one. */
  abstract handOver(owner: Descriptor, address: number, length: number): void;

  /** Tells a string where its descriptor now is, if strings keep that. */
  link(_owner: Descriptor): void {}

  /** Whether a POKE has made every temporary string read as empty. */
  get isMuted(): boolean {
    return false;
  }

  lengthOf(string: Descriptor): number {
    return this.ram[string];
  }

  /** The physical address of the characters. It holds until the next allocation. */
  addressOf(string: Descriptor): number {
    return this.bank + this.view.getUint16(string + 1, true);
  }

  /** A temporary string of the bytes at a physical address that lies outside the strings. */
  copyOf(address: number, length: number): Descriptor {
    const room = this.allocate(length);
    copy(this.view, address, room, length);
    return this.temporary(room, length);
  }

  fromBytes(bytes: ArrayLike<number>): Descriptor {
    const address = this.allocate(bytes.length);
    for (let index = 0; index < bytes.length; index += 1) this.ram[address + index] = bytes[index];
    return this.temporary(address, bytes.length);
  }

  /** The same for a byte string. */
  fromCharacters(text: string): Descriptor {
    const address = this.allocate(text.length);
    for (let index = 0; index < text.length; index += 1) this.ram[address + index] = text.charCodeAt(index);
    return this.temporary(address, text.length);
  }

  join(left: Descriptor, right: Descriptor): Descriptor {
    const leftLength = this.lengthOf(left);
    const length = leftLength + this.lengthOf(right);
    if (length > LONGEST_STRING) fail(BasicError.StringTooLong);
    const address = this.allocate(length);
    copy(this.view, this.addressOf(left), address, leftLength);
    if (length === leftLength + 1) this.ram[address + leftLength] = this.ram[this.addressOf(right)];
    else copy(this.view, this.addressOf(right), address + leftLength, length - leftLength);
    this.clock.charge(length * this.costs.copiedByte);
    this.release(right);
    this.release(left);
    return this.temporary(address, length);
  }

  /** Up to `count` characters from offset `from` on. */
  slice(string: Descriptor, from: number, count: number): Descriptor {
    const rest = this.lengthOf(string) - from;
    const length = (count < rest ? count : rest > 0 ? rest : 0) | 0;
    const address = this.allocate(length);
    const source = this.addressOf(string) + from;
    if (length === 1) this.ram[address] = this.ram[source];
    else copy(this.view, source, address, length);
    this.clock.charge(length * this.costs.copiedByte);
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
      this.clock.charge(this.costs.comparedByte);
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

  assign(variable: Descriptor, value: Descriptor): void {
    const length = this.lengthOf(value);
    this.handOver(variable, this.claim(value), length);
  }

  /** The characters for a variable to own. It takes over a temporary string's, and gets a copy of another variable's. */
  claim(value: Descriptor): number {
    let address = this.addressOf(value);
    if (!this.popTemporary(value) && address >= this.bank + this.start) {
      const length = this.lengthOf(value);
      address = this.allocate(length);
      copy(this.view, this.addressOf(value), address, length);
      this.clock.charge(length * this.costs.copiedByte);
    }
    this.clock.charge(this.costs.stringAssigned);
    return address;
  }

  /** Gives one of BASIC's own descriptors room for `length` characters. */
  reserve(owner: Descriptor, length: number): void {
    this.describe(owner, this.allocate(length), length);
    this.link(owner);
  }

  discard(owner: Descriptor): void {
    this.handOver(owner, this.addressOf(owner), 0);
  }

  /** Until a string is handed over or garbage is collected, `rollBack` can free all that has been made since now. */
  checkpoint(): number {
    return (this.ram[this.nextTemporary] << 16) | this.start;
  }

  rollBack(checkpoint: number): void {
    this.ram[this.nextTemporary] = checkpoint >> 16;
    this.start = checkpoint & 0xffff;
  }

  dropTemporaries(): void {
    this.ram[this.nextTemporary] = this.locations.temporaries;
  }

  clear(): void {
    this.start = this.end;
  }

  /** Makes sure that the variables and arrays can grow up to `end`. */
  makeRoomUpTo(end: number): void {
    if (end >= this.start && this.mayCollect) this.collectGarbage();
    if (end >= this.start) fail(BasicError.OutOfMemory);
  }

  /** The free bytes between the arrays and the strings, once there is no garbage. */
  collectAndCount(): number {
    this.collectGarbage();
    return this.start - this.memory.readWord(this.arraysEndPointer);
  }

  temporary(address: number, length: number): Descriptor {
    const string = this.ram[this.nextTemporary];
    if (string === this.temporariesEnd) fail(BasicError.FormulaTooComplex);
    this.describe(string, address, length);
    this.ram[this.nextTemporary] = string + DESCRIPTOR_SIZE;
    return string;
  }

  protected get start(): number {
    return this.view.getUint16(this.startPointer, true);
  }

  protected set start(address: number) {
    this.view.setUint16(this.startPointer, address, true);
  }

  protected get end(): number {
    return this.view.getUint16(this.endPointer, true);
  }

  /** Moves the start of the strings down, and returns its physical address. */
  protected takeRoom(size: number): number {
    const needed = this.view.getUint16(this.arraysEndPointer, true) + size;
    if (this.start < needed) this.makeRoomUpTo(needed - 1);
    const start = this.start - size;
    this.start = start;
    this.clock.work += this.costs.stringAllocated;
    return this.bank + start;
  }

  protected popTemporary(string: Descriptor): boolean {
    if (string + DESCRIPTOR_SIZE !== this.ram[this.nextTemporary]) return false;
    this.ram[this.nextTemporary] = string;
    return true;
  }

  protected temporaries(): Descriptor[] {
    const first = this.locations.temporaries;
    const count = Math.ceil((this.ram[this.nextTemporary] - first) / DESCRIPTOR_SIZE);
    return Array.from(
      { length: Math.min(count, TEMPORARIES) },
      (_, index) => first + index * DESCRIPTOR_SIZE,
    );
  }

  protected describe(string: Descriptor, address: number, length: number): void {
    this.ram[string] = length;
    this.view.setUint16(string + 1, address - this.bank, true);
  }
}

/** For short strings a loop beats `copyWithin`. It takes four bytes at a time, unless the two places overlap. */
function copy(view: DataView, from: number, to: number, length: number): void {
  if (length < WORD_SIZE || Math.abs(to - from) < length) {
    for (let index = 0; index < length; index += 1) view.setUint8(to + index, view.getUint8(from + index));
    return;
  }
  const last = length - WORD_SIZE;
  for (let index = 0; index < last; index += WORD_SIZE)
    view.setInt32(to + index, view.getInt32(from + index, true), true);
  view.setInt32(to + last, view.getInt32(from + last, true), true);
}
