import type { Memory } from '../../../machine/c128/memory/index.js';

/** BASIC 2.0 has no POINTER, so programs use a variable and then PEEK the address that the ROM found for it. */
export class VariablePointer {
  constructor(
    private readonly memory: Memory,
    /** 0 if the pointer is not kept. */
    private readonly location: number,
  ) {}

  get isKept(): boolean {
    return this.location !== 0;
  }

  /** Returns the address. */
  set(address: number): number {
    if (this.location !== 0) this.memory.writeWord(this.location, address);
    return address;
  }
}
