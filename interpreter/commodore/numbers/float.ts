import { BasicError, fail } from '../errors.js';

/** The exponent byte of the numbers from .5 up to 1. An exponent of 0 means that the number is zero. */
export const BIAS = 128;
export const MAX_EXPONENT = 255;
export const SMALLEST = 2 ** -128;
export const TOO_LARGE = 2 ** 127;

/** The worth of the lowest of the accumulator's 40 bits, by exponent. */
export const UNIT = Float64Array.from({ length: 256 }, (_, exponent) => 2 ** (exponent - BIAS - 40));

/** The reciprocals, because multiplying is quicker than dividing. */
export const PER_UNIT = UNIT.map((unit) => 1 / unit);

/** Room for two doubles, and their halves. The high one holds the sign, 11 bits of exponent and 20 of the mantissa. */
export const DOUBLE = Float64Array.of(1, 0);
export const HALVES = new Int32Array(DOUBLE.buffer);
export const HIGH = HALVES[0] === 0 ? 1 : 0;

/** What a double's exponent has more than ours. */
export const EXTRA_BIAS = 1022 - BIAS;

/** The exponent byte of a number that is not zero. */
export function exponentOf(x: number): number {
  DOUBLE[0] = x;
  return ((HALVES[HIGH] >>> 20) & 0x7ff) - EXTRA_BIAS;
}

/** The four mantissa bytes and the rounding byte, as one whole number from 2^39 up to 2^40. */
export function mantissaOf(x: number, exponent: number): number {
  return Math.abs(x) * PER_UNIT[exponent];
}

/** Whether the last two mantissa bytes are both zero, which trips up the ROM's multiplying. */
export function hasTwoZeroBytes(x: number): boolean {
  DOUBLE[0] = x;
  return ((HALVES[HIGH] & 0x1f) | (HALVES[1 - HIGH] >>> 21)) === 0;
}

/** The same for the second and the third. */
export function hasZeroMiddleBytes(x: number): boolean {
  DOUBLE[0] = x;
  const low = HALVES[1 - HIGH];
  return low !== 0 && ((HALVES[HIGH] & 0x1fff) | (low >>> 29)) === 0;
}

/** Both of those cases have this in common. */
export function hasZeroThirdByte(x: number): boolean {
  DOUBLE[0] = x;
  return ((HALVES[HIGH] & 0x1f) | (HALVES[1 - HIGH] >>> 29)) === 0;
}

export function checkOverflow(x: number): number {
  if (!(Math.abs(x) < TOO_LARGE)) fail(BasicError.Overflow);
  return x;
}

/** What is too small silently becomes zero. */
export function flushUnderflow(x: number): number {
  return Math.abs(x) < SMALLEST ? 0 : x;
}

/** Less than the rounding byte can tell, but enough to tip a tie away from zero. */
const TIE_BREAKER = 1 + 2 ** -45;

/** Veltkamp's splitting: this factor parts a double into the nearest number of 32 bits and the other 21. */
const SPLITTER = 2 ** 21 + 1;

/** Rounds to 32 bits, half away from zero, as the ROM does when it stores or stacks a value. */
export function round(x: number): number {
  const tipped = x * TIE_BREAKER;
  const spread = tipped * SPLITTER;
  const rounded = spread - (spread - tipped);
  if (Math.abs(rounded) >= TOO_LARGE) fail(BasicError.Overflow);
  return rounded;
}

/** Cuts to 32 bits. */
export function dropRoundingByte(x: number): number {
  if (x === 0) return 0;
  const exponent = exponentOf(x);
  return Math.trunc((x * PER_UNIT[exponent]) / 256) * 256 * UNIT[exponent];
}
