import { Opcode } from '../../../machine/c128/cpu/opcodes.js';
import type { Memory } from '../../../machine/c128/memory/index.js';
import type { LanguageData, RomData } from '../language-data.js';
import { ALL_VECTORS, Vector } from './addresses.js';

/** BASIC's vectors, and the address of USR. A vector that the language does not have is never hooked. */
export class Vectors {
  /** Those by which a function leads to machine code. */
  readonly ofFunctions: readonly number[];
  private readonly rom: RomData;
  private readonly usrPointer: number;

  constructor(
    private readonly memory: Memory,
    { rom, locations }: LanguageData,
  ) {
    this.rom = rom;
    this.usrPointer = locations.userFunction + 1;
    this.ofFunctions = [
      this.usrPointer,
      ...[Vector.foreignFunction].filter((vector) => vector in rom.vectors),
    ];
  }

  get usr(): number {
    return this.memory.readWord(this.usrPointer);
  }

  /** The RAM of the first snapshots has zeros there. */
  get hasUsr(): boolean {
    return this.usr !== 0 && this.usr !== this.rom.at.illegalQuantity;
  }

  isHooked(vector: Vector): boolean {
    const standard = this.rom.vectors[vector];
    return standard !== undefined && this.memory.readWord(vector) !== standard;
  }

  restore(vectors: readonly Vector[] = ALL_VECTORS): void {
    for (const vector of vectors) {
      const standard = this.rom.vectors[vector];
      if (standard !== undefined) this.memory.writeWord(vector, standard);
    }
  }

  resetUsr(): void {
    this.memory.write(this.usrPointer - 1, Opcode.jmp);
    this.memory.writeWord(this.usrPointer, this.rom.at.illegalQuantity);
  }
}
