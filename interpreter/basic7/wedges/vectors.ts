import type { Memory } from '../../../machine/c128/memory.js';
import { Basic } from '../locations.js';
import { ADDRESSES } from '../rom-entries/addresses.js';
import { Scratch, STANDARD_ROUTINES, type Vector } from './addresses.js';

const JMP = 0x4c;
const VECTORS: readonly Vector[] = Object.keys(STANDARD_ROUTINES).map(Number);

export function isHooked(memory: Memory, vector: Vector): boolean {
  return memory.readWord(vector) !== STANDARD_ROUTINES[vector];
}

export function restoreBasicVectors(memory: Memory): void {
  for (const vector of VECTORS) memory.writeWord(vector, STANDARD_ROUTINES[vector]);
  memory.writeWord(Basic.conversionVectors, ADDRESSES.toIntegerInRegisters);
  memory.writeWord(Basic.conversionVectors + 2, ADDRESSES.fromInteger);
  memory.write(Scratch.functionJump, JMP);
}
