import { SYSTEM_BANK } from '../chips/mmu.js';
import type { Bus } from './bus.js';
import { bytesOf } from './rom.js';

/** An address, then the values that lie from there up. */
export type Setting = readonly [address: number, ...values: number[]];

export const zeros = (count: number): number[] => new Array<number>(count).fill(0);
export const words = (...values: number[]): number[] => values.flatMap(bytesOf);

export function apply(bus: Bus, settings: readonly Setting[]): void {
  for (const setting of settings) {
    for (let at = 1; at < setting.length; at++) bus.write(setting[0] + at - 1, setting[at], SYSTEM_BANK);
  }
}
