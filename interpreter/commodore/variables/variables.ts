import type { Memory } from '../../../machine/c128/memory/index.js';
import type { Clock } from '../../../machine/c128/timing/clock.js';
import type { Locations } from '../locations.js';
import { loadFloat } from '../numbers/index.js';
import type { Costs } from '../timing/costs.js';
import type { Arrays } from './arrays.js';
import { Name, slotOf, SLOTS } from './name.js';
import type { VariablePointer } from './pointer.js';

export const NAME_SIZE = 2;
const VALUE_SIZE = 5;
export const ENTRY_SIZE = 7;

const SYSTEM_PAGES_END = 0x400;

/** The simple variables: a table with seven bytes for each, in the order of their first assignment. */
export class Variables {
  /** Goes up whenever the cache is emptied. */
  version = 0;
  /** A cache: each variable's place in the table, counted from 1, by its name's slot. */
  private readonly places = new Uint16Array(SLOTS);
  /** By place, the cycles that the ROM takes to get there. */
  private searchCycles = [0];
  /** How many names in the table begin with each byte. */
  private readonly initials = new Uint16Array(256);
  private start = 0;
  private isIndexed = false;
  private readonly zero: number;

  constructor(
    private readonly memory: Memory,
    private readonly clock: Clock,
    private readonly arrays: Arrays,
    private readonly pointer: VariablePointer,
    private readonly locations: Locations,
    private readonly costs: Costs,
  ) {
    this.zero = locations.zero;
  }

  /** The physical address of a variable's value. Reading one that does not exist does not create it. */
  find(slot: number): number {
    const place = this.places[slot];
    if (place === 0) return this.findUnindexed(slot);
    this.clock.work += this.searchCycles[place];
    return this.pointer.set(this.start + place * ENTRY_SIZE - VALUE_SIZE);
  }

  floatIn(slot: number): number {
    const address = this.find(slot);
    return address === this.zero ? 0 : loadFloat(this.memory.view, address);
  }

  /** Where a variable that has been found before lies, or 0. It takes no emulated time. */
  knownAddress(slot: number): number {
    const place = this.places[slot];
    return place && this.start + place * ENTRY_SIZE - VALUE_SIZE;
  }

  /** False if a POKE has laid the table over the system's pages, the arrays or the strings, or has cut an entry short. */
  get overlapNothing(): boolean {
    const { memory, locations } = this;
    const start = memory.readWord(locations.variablesStart);
    const end = memory.readWord(locations.arraysStart);
    const arraysEnd = memory.readWord(locations.arraysEnd);
    return (
      start >= SYSTEM_PAGES_END &&
      (end - start) % ENTRY_SIZE === 0 &&
      end <= arraysEnd &&
      arraysEnd <= memory.readWord(locations.stringsStart)
    );
  }

  locate(name: Name): number {
    const address = this.find(name.slot);
    return address === this.zero ? this.create(name) : address;
  }

  list(): { name: Name; address: number }[] {
    const { ram } = this.memory;
    const end = this.locations.variablesBank + this.memory.readWord(this.locations.arraysStart);
    const found = [];
    for (
      let entry = this.locations.variablesBank + this.memory.readWord(this.locations.variablesStart);
      entry < end;
      entry += ENTRY_SIZE
    ) {
      const name = Name.stored(ram[entry], ram[entry + 1]);
      if (name) found.push({ name, address: entry + NAME_SIZE });
    }
    return found;
  }

  forget(): void {
    if (this.isIndexed) this.places.fill(0);
    this.isIndexed = false;
    this.version += 1;
  }

  private get count(): number {
    const end = this.locations.variablesBank + this.memory.readWord(this.locations.arraysStart);
    return Math.max(Math.ceil((end - this.start) / ENTRY_SIZE), 0);
  }

  private findUnindexed(slot: number): number {
    if (!this.isIndexed) {
      this.index();
      return this.find(slot);
    }
    this.clock.charge(this.count * this.costs.variablePassed);
    return this.zero;
  }

  private index(): void {
    const { ram } = this.memory;
    this.start = this.locations.variablesBank + this.memory.readWord(this.locations.variablesStart);
    this.searchCycles = [0];
    this.initials.fill(0);
    for (let place = 1, { count } = this; place <= count; place += 1) {
      const entry = this.start + (place - 1) * ENTRY_SIZE;
      this.note(ram[entry], ram[entry + 1], place);
    }
    this.isIndexed = true;
  }

  /** A name that begins with the same letter takes longer to pass, because its second letter is compared too. */
  private note(first: number, second: number, place: number): void {
    this.places[slotOf(first, second)] ||= place;
    this.searchCycles[place] =
      place * this.costs.variablePassed + this.initials[first] * this.costs.sameInitial;
    this.initials[first] += 1;
  }

  private create(name: Name): number {
    const entry = this.locations.variablesBank + this.memory.readWord(this.locations.arraysStart);
    this.clock.charge(this.costs.variableCreated);
    this.arrays.moveUp(ENTRY_SIZE);
    this.memory.ram.set([name.first, name.second, 0, 0, 0, 0, 0], entry);
    this.note(name.first, name.second, this.count);
    return this.pointer.set(entry + NAME_SIZE);
  }
}
