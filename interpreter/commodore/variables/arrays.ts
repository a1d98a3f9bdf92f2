import type { Memory } from '../../../machine/c128/memory/index.js';
import type { Clock } from '../../../machine/c128/timing/clock.js';
import { BasicError, fail } from '../errors.js';
import type { Locations } from '../locations.js';
import type { Costs } from '../timing/costs.js';
import { truncationCost } from '../timing/work.js';
import { Name, namesString, slotOf, SLOTS } from './name.js';
import type { VariablePointer } from './pointer.js';
import { DESCRIPTOR_SIZE, type Strings } from './strings.js';

/** After its name, an array has its size in bytes, a count of dimensions, their extents and its elements. */
export const enum Header {
  size = 2,
  dimensions = 4,
  /** Last dimension first, and high byte first. */
  extents = 5,
}

export const DEFAULT_BOUND = 10;

export interface ArrayPlace {
  readonly name: Name;
  /** Of its first element. */
  readonly address: number;
  readonly end: number;
  readonly bounds: number[];
}

function addressAfter(memory: Memory, array: number): number {
  return array + Math.max(memory.readWord(array + Header.size), Header.extents);
}

export function* arraysIn(memory: Memory, start: number, end: number): Generator<number> {
  for (let array = start; array < end; array = addressAfter(memory, array)) yield array;
}

/** Whatever the array's header claims, none lies beyond `arraysEnd`. */
export function* elementsOf(
  memory: Memory,
  array: number,
  arraysEnd: number,
  size: number,
): Generator<number> {
  const first = array + Header.extents + 2 * memory.read(array + Header.dimensions);
  const end = Math.min(addressAfter(memory, array), arraysEnd);
  for (let element = first; element < end; element += size) yield element;
}

/** The arrays, which lie between the simple variables and the free space. */
export class Arrays {
  /** Goes up whenever the cache is emptied. */
  version = 0;
  private readonly ram: Uint8Array;
  private readonly bank: number;
  private readonly startPointer: number;
  /** A cache: each array's place among the arrays, counted from 1, by its name's slot. */
  private readonly places = new Uint16Array(SLOTS);
  /** By place, from the start of the arrays, which move as one. */
  private offsets = [0];

  constructor(
    private readonly memory: Memory,
    private readonly clock: Clock,
    private readonly strings: Strings,
    private readonly pointer: VariablePointer,
    private readonly locations: Locations,
    private readonly costs: Costs,
  ) {
    this.ram = memory.ram;
    this.bank = locations.variablesBank;
    this.startPointer = locations.arraysStart;
  }

  dimension(name: Name, bounds: readonly number[]): void {
    if (this.find(name)) fail(BasicError.RedimensionedArray);
    this.create(name, bounds);
  }

  /** The physical address of an element. An array that no DIM made has subscripts up to 10. */
  locate(name: Name, subscripts: readonly number[]): number {
    const { ram } = this;
    const array = this.find(name) || this.create(name, Array<number>(subscripts.length).fill(DEFAULT_BOUND));
    if (ram[array + Header.dimensions] !== subscripts.length) fail(BasicError.BadSubscript);
    let at = array + Header.extents;
    let index = 0;
    for (let dimension = subscripts.length - 1; dimension >= 0; dimension -= 1, at += 2) {
      const extent = (ram[at] << 8) | ram[at + 1];
      if (subscripts[dimension] >= extent) fail(BasicError.BadSubscript);
      this.clock.work += truncationCost(subscripts[dimension]);
      if (index !== 0) this.clock.work += this.costs.furtherDimension;
      index = index * extent + subscripts[dimension];
    }
    return this.elementAt(at + index * name.valueSize);
  }

  /** A quicker `locate` for one subscript. */
  locateInList(name: Name, subscript: number): number {
    const place = this.places[name.slot];
    const { view } = this.memory;
    const array = this.bank + view.getUint16(this.startPointer, true) + this.offsets[place];
    if (
      place === 0 ||
      view.getUint8(array + Header.dimensions) !== 1 ||
      subscript >= view.getUint16(array + Header.extents)
    )
      return this.locate(name, [subscript]);
    this.clock.work += place * this.costs.arrayPassed + truncationCost(subscript);
    return this.elementAt(array + Header.extents + 2 + subscript * name.valueSize);
  }

  /** Where an array that has been found before starts, or 0. It takes no emulated time. */
  knownAddress(slot: number): number {
    const place = this.places[slot];
    return place && this.start + this.offsets[place];
  }

  /** The address just after an array's last element. */
  endOf(array: number): number {
    return Math.min(addressAfter(this.memory, array), this.end);
  }

  private elementAt(address: number): number {
    return this.pointer.set(this.bank + (address & 0xffff));
  }

  /** Moves all arrays up to make room for a simple variable. */
  moveUp(distance: number): void {
    const { start, end } = this;
    this.strings.makeRoomUpTo(end + distance - this.bank);
    this.ram.copyWithin(start + distance, start, end);
    this.memory.writeWord(this.locations.arraysStart, start + distance);
    this.memory.writeWord(this.locations.arraysEnd, end + distance);
    this.clock.charge(Math.max(end - start, 0) * this.costs.movedArrayByte);
    for (const array of this.all()) {
      if (namesString(this.ram[array], this.ram[array + 1])) this.relinkStrings(array);
    }
  }

  list(): ArrayPlace[] {
    const { ram } = this;
    return [...this.all()].flatMap((array) => {
      const name = Name.stored(ram[array], ram[array + 1]);
      const extents = Array.from(
        { length: ram[array + Header.dimensions] },
        (_, index) => array + Header.extents + 2 * index,
      );
      const bounds = extents.map((at) => ((ram[at] << 8) | ram[at + 1]) - 1).reverse();
      const end = this.endOf(array);
      return name ? [{ name, address: array + Header.extents + 2 * bounds.length, end, bounds }] : [];
    });
  }

  forget(): void {
    if (this.offsets.length > 1) this.places.fill(0);
    this.offsets = [0];
    this.version += 1;
  }

  private get start(): number {
    return this.bank + this.memory.readWord(this.locations.arraysStart);
  }

  private get end(): number {
    return this.bank + this.memory.readWord(this.locations.arraysEnd);
  }

  private all(): Generator<number> {
    return arraysIn(this.memory, this.start, this.end);
  }

  /** The array's physical address, or 0. */
  private find(name: Name): number {
    const place = this.places[name.slot] || this.search(name);
    this.clock.work += place * this.costs.arrayPassed;
    return place && this.start + this.offsets[place];
  }

  /** Notes each array that it has not passed before. */
  private search(name: Name): number {
    const { ram, places, offsets, start, end } = this;
    let array = offsets.length > 1 ? addressAfter(this.memory, start + offsets[offsets.length - 1]) : start;
    for (; array < end && places[name.slot] === 0; array = addressAfter(this.memory, array)) {
      const place = offsets.push(array - start) - 1;
      places[slotOf(ram[array], ram[array + 1])] ||= place;
    }
    return places[name.slot];
  }

  private create(name: Name, bounds: readonly number[]): number {
    const array = this.end;
    const extents = bounds.map((bound) => bound + 1).reverse();
    const elements = extents.reduce((product, extent) => product * extent);
    const size = Header.extents + 2 * extents.length + elements * name.valueSize;
    this.strings.makeRoomUpTo(array + size - this.bank);
    this.ram.fill(0, array, array + size);
    this.ram.set([name.first, name.second, size & 0xff, size >> 8, extents.length], array);
    this.ram.set(
      extents.flatMap((extent) => [extent >> 8, extent & 0xff]),
      array + Header.extents,
    );
    this.memory.writeWord(this.locations.arraysEnd, array + size);
    this.clock.charge(size * this.costs.clearedByte);
    return array;
  }

  private relinkStrings(array: number): void {
    for (const element of elementsOf(this.memory, array, this.end, DESCRIPTOR_SIZE)) {
      this.strings.link(element);
      this.clock.charge(this.costs.relinkedElement);
    }
  }
}
