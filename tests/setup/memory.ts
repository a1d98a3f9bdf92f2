// Reads and writes more than one byte of a C128's memory.
import type { C128 } from '../../interpreter/index.js';

export const TEXT_START = 0x1c01;
export const TEXT_END_POINTER = 0x1210;

export const peekWord = (c128: C128, address: number, bank = 0) =>
  c128.peek(address, bank) + 256 * c128.peek(address + 1, bank);

export function pokeBytes(c128: C128, address: number, bytes: readonly number[], bank?: number) {
  bytes.forEach((byte, at) => c128.poke(address + at, byte, bank));
}

export function pokeWord(c128: C128, address: number, word: number, bank = 0) {
  pokeBytes(c128, address, [word & 0xff, word >> 8], bank);
}
