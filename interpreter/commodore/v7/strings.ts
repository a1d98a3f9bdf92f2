import { BANK_1 } from '../../../machine/c128/memory/index.js';
import { Cost } from '../timing/costs.js';
import { type Descriptor, Strings } from '../variables/strings.js';

const LINK_SIZE = 2;
const GARBAGE = 0xff;
const COMMON_RAM_END = 0x400;

/**
 * BASIC 7.0's strings, which all lie in bank 1. Each is followed by a link back to the descriptor that owns it, or,
 * once it is garbage, by its length and $FF.
 */
export class LinkedStrings extends Strings {
  descriptorAt(pointer: number): Descriptor {
    return pointer < COMMON_RAM_END ? pointer : BANK_1 + pointer;
  }

  fromText(address: number, length: number): Descriptor {
    return this.copyOf(address, length);
  }

  release(string: Descriptor): void {
    if (this.popTemporary(string) && this.giveUp(string) === this.start)
      this.start += this.ram[string] + LINK_SIZE;
  }

  /** New room counts as garbage until a variable owns it. */
  allocate(length: number): number {
    if (length === 0) return BANK_1;
    const address = this.takeRoom(length + LINK_SIZE);
    this.view.setUint16(address + length, (GARBAGE << 8) | length, true);
    return address;
  }

  override link(owner: Descriptor): void {
    if (this.lengthOf(owner) > 0)
      this.memory.writeWord(this.addressOf(owner) + this.lengthOf(owner), owner & 0xffff);
  }

  /** One pass down from the top, in which each string that has an owner moves up over the garbage. */
  collectGarbage(): void {
    const { ram, memory, clock, costs } = this;
    for (const string of this.temporaries()) this.link(string);
    const bottom = BANK_1 + this.start;
    let kept = BANK_1 + this.end;
    for (let top = kept; top > bottom;) {
      const link = top - LINK_SIZE;
      clock.charge(Cost.collectedString);
      if (ram[link + 1] === GARBAGE) {
        top = link - ram[link];
        continue;
      }
      const owner = this.descriptorAt(memory.readWord(link));
      const size = ram[owner] + LINK_SIZE;
      top -= size;
      clock.charge(costs.keptString);
      kept -= size;
      if (kept === top) continue;
      ram.copyWithin(kept, top, top + size);
      memory.writeWord(owner + 1, kept - BANK_1);
      clock.charge(size * costs.movedByte);
    }
    this.start = kept - BANK_1;
    for (const string of this.temporaries()) if (this.lengthOf(string) > 0) this.markGarbage(string);
  }

  handOver(owner: Descriptor, address: number, length: number): void {
    const pointer = address & 0xffff;
    this.giveUp(owner);
    this.describe(owner, address, length);
    if (length > 0 && this.isInHeap(pointer)) this.view.setUint16(BANK_1 + pointer + length, owner, true);
  }

  /** A program may point a descriptor anywhere. */
  private isInHeap(pointer: number): boolean {
    return pointer >= this.start && pointer < this.end;
  }

  /** Marks a string as garbage and returns its pointer; or -1, if it has no room in the heap. */
  private giveUp(string: Descriptor): number {
    const { view } = this;
    const length = view.getUint8(string);
    const pointer = view.getUint16(string + 1, true);
    if (length === 0 || !this.isInHeap(pointer)) return -1;
    view.setUint16(BANK_1 + pointer + length, (GARBAGE << 8) | length, true);
    return pointer;
  }

  private markGarbage(string: Descriptor): void {
    const length = this.lengthOf(string);
    this.view.setUint16(this.addressOf(string) + length, (GARBAGE << 8) | length, true);
  }
}
