import { INPUT_BUFFER } from '../locations.js';
import { arraysIn, elementsOf } from '../variables/arrays.js';
import { namesString } from '../variables/name.js';
import { type Descriptor, DESCRIPTOR_SIZE, Strings } from '../variables/strings.js';
import { ENTRY_SIZE, NAME_SIZE } from '../variables/variables.js';
import { CollectionCost } from './costs.js';
import { Basic2 } from './locations.js';

/** BASIC 2.0's strings, which are bare characters. One that the program spells out stays in the program. */
export class UnlinkedStrings extends Strings {
  /** After POKE 22,35 a temporary's length lies under the index, which wipes it out. Listings use that to hide their numbers. */
  override get isMuted(): boolean {
    return this.ram[this.locations.nextTemporary] === Basic2.index + 1;
  }

  descriptorAt(pointer: number): Descriptor {
    return pointer === (this.locations.zero & 0xffff) ? this.locations.zero : pointer;
  }

  /** What lies in the zero page or in the input buffer would soon be overwritten, so that is copied. */
  fromText(address: number, length: number): Descriptor {
    const page = address & 0xff00;
    return page === 0 || page === INPUT_BUFFER
      ? this.copyOf(address, length)
      : this.temporary(address, length);
  }

  release(string: Descriptor): void {
    this.ram[Basic2.index + 1] = (string >> 8) & 0xff;
    if (this.popTemporary(string) && this.addressOf(string) === this.start) this.start += this.ram[string];
  }

  allocate(length: number): number {
    const address = this.takeRoom(length);
    this.view.setUint16(Basic2.stringFill, address + length, true);
    return address;
  }

  /**
   * Nothing leads from a string to its owner. So the ROM looks through all descriptors for the highest string, moves
   * that to the top, and starts again. Sorting them once has the same result, and only the time is that of the passes.
   */
  collectGarbage(): void {
    const { ram, clock, costs } = this;
    const lowest = this.memory.readWord(this.locations.arraysEnd);
    const descriptors = [...this.temporaries(), ...this.owners()];
    const filled = descriptors.filter((string) => ram[string] > 0);
    const pass = this.costOfPass(descriptors.length - filled.length, filled.length);
    let top = this.end;
    for (const string of filled.reverse().sort((one, other) => this.addressOf(other) - this.addressOf(one))) {
      const [address, length] = [this.addressOf(string), ram[string]];
      if (address < lowest || address >= top) continue;
      top = (top - length) & 0xffff;
      ram.copyWithin(top, address, address + length);
      this.describe(string, top, length);
      clock.charge(pass + costs.keptString + length * costs.movedByte);
    }
    clock.charge(pass);
    this.start = top;
  }

  handOver(owner: Descriptor, address: number, length: number): void {
    this.describe(owner, address, length);
  }

  /** The descriptors of the variables, and then those in the arrays. */
  private *owners(): Generator<Descriptor> {
    const { ram, memory, locations } = this;
    const arraysStart = memory.readWord(locations.arraysStart);
    const arraysEnd = memory.readWord(locations.arraysEnd);
    for (let entry = memory.readWord(locations.variablesStart); entry < arraysStart; entry += ENTRY_SIZE)
      if (namesString(ram[entry], ram[entry + 1])) yield entry + NAME_SIZE;
    for (const array of arraysIn(memory, arraysStart, arraysEnd))
      if (namesString(ram[array], ram[array + 1]))
        yield* elementsOf(memory, array, arraysEnd, DESCRIPTOR_SIZE);
  }

  private costOfPass(empty: number, filled: number): number {
    const { ram, memory, locations } = this;
    const arraysStart = memory.readWord(locations.arraysStart);
    const arrays = [...arraysIn(memory, arraysStart, memory.readWord(locations.arraysEnd))];
    let variables = 0;
    for (let entry = memory.readWord(locations.variablesStart); entry < arraysStart; entry += ENTRY_SIZE)
      variables += namesString(ram[entry], ram[entry + 1])
        ? CollectionCost.stringVariable
        : CollectionCost.numericVariable;
    return (
      CollectionCost.pass +
      variables +
      arrays.length * CollectionCost.array +
      empty * CollectionCost.emptyString +
      filled * CollectionCost.string
    );
  }
}
