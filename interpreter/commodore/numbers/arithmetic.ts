/** The operators. `left` is rounded; `right` and the result may have a rounding byte. */
import { BasicError, fail } from '../errors.js';
import {
  BIAS,
  SMALLEST,
  TOO_LARGE,
  exponentOf,
  flushUnderflow,
  DOUBLE,
  EXTRA_BIAS,
  HALVES,
  HIGH,
  mantissaOf,
  MAX_EXPONENT,
  PER_UNIT,
  round,
  UNIT,
} from './float.js';

export function negate(x: number): number {
  return 0 - x;
}

export function abs(x: number): number {
  return Math.abs(x);
}

export function sgn(x: number): number {
  return Math.sign(x);
}

/**
 * The smaller operand loses whatever falls below the rounding byte of the larger. This does without the small functions
 * of float.ts: the host compiles a call in line only if it is often made, and otherwise puts its fractions on the heap.
 */
export function add(left: number, right: number): number {
  if (((left | 0) === left && (right | 0) === right) || left === 0 || right === 0) return left + right;
  DOUBLE[0] = left;
  DOUBLE[1] = right;
  const leftExponent = (HALVES[HIGH] >> 20) & 0x7ff;
  const lead = leftExponent - ((HALVES[2 + HIGH] >> 20) & 0x7ff);
  // The larger of the two, with no branch for the host to mispredict.
  const exponent = leftExponent - (lead & (lead >> 31)) - EXTRA_BIAS;
  const scale = PER_UNIT[exponent];
  let sum = Math.trunc(left * scale) + Math.trunc(right * scale);
  // The ROM gives up looking for the leading bit after four bytes.
  if (Math.abs(sum) < 256) return 0;
  // A carry pushes the lowest bit out. Comparing equal exponents has left a stray 1 to be added first.
  if (Math.abs(sum) >= 2 ** 40) sum = Math.trunc((sum + (lead !== 0 ? 0 : sum < 0 ? -1 : 1)) / 2) * 2;
  const result = sum * UNIT[exponent];
  if (Math.abs(result) >= TOO_LARGE) fail(BasicError.Overflow);
  return Math.abs(result) < SMALLEST ? 0 : result;
}

export function subtract(left: number, right: number): number {
  return add(left, 0 - right);
}

/** The two versions of BASIC multiply differently, so whatever is built on multiplying is told which to use. */
export type Multiply = (left: number, right: number) => number;

/** As a rule, the ROM's product is the true one cut to 40 bits. */
export function multiply(left: number, right: number): number {
  DOUBLE[0] = left;
  DOUBLE[1] = right;
  const high = HALVES[2 + HIGH];
  const low = HALVES[3 - HIGH];
  const exponent = ((HALVES[HIGH] >> 20) & 0x7ff) + ((high >> 20) & 0x7ff) - (2 * EXTRA_BIAS + BIAS);
  if (exponent >= 2 && exponent <= MAX_EXPONENT) {
    const scaled = left * right * PER_UNIT[exponent];
    const cut = Math.trunc(scaled);
    // With 21 bits on the left and 32 on the right, the host's product is exact.
    const isExact = (HALVES[1 - HIGH] | (low << 11)) === 0;
    // Otherwise one that looks whole may have been rounded, and two zero bytes on the right trip the ROM up.
    if (isExact || (cut !== scaled && ((high & 0x1f) | (low >>> 21)) !== 0)) return cut * UNIT[exponent];
  }
  return left === 0 || right === 0 ? 0 : +multiplyBytes(left, right);
}

export function multiplyBytes(left: number, right: number, ofMantissas = multiplyMantissas): number {
  const product = left * right;
  if (product === 0) return 0;
  const leftExponent = exponentOf(left);
  const rightExponent = exponentOf(right);
  // The range is checked before the product is normalised, so some products that would fit overflow.
  const exponent = leftExponent + rightExponent - BIAS;
  if (exponent > MAX_EXPONENT) fail(BasicError.Overflow);
  if (exponent <= 0) return 0;
  const mantissa = ofMantissas(mantissaOf(left, leftExponent) / 256, mantissaOf(right, rightExponent));
  return flushUnderflow((product < 0 ? -mantissa : mantissa) * UNIT[exponent]);
}

/** The top 40 bits of a 32-bit multiplicand times a 40-bit multiplier. */
function multiplyMantissas(multiplicand: number, multiplier: number): number {
  const lowBytes = multiplier & 0xffffff;
  if (lowBytes < 256) {
    // Skipping two zero bytes in a row shifts one bit too far, which halves the rounding byte's share.
    const share = Math.floor((multiplicand * lowBytes) / 2 ** 25);
    return Math.floor((multiplicand * ((multiplier - lowBytes) / 2 ** 24) + share) / 256);
  }
  const estimate = (multiplicand * multiplier) / 2 ** 32;
  const whole = Math.floor(estimate);
  // A double may have rounded up to a whole number. The exact product's low 32 bits tell.
  return whole === estimate && Math.imul(multiplicand, multiplier) < 0 ? whole - 1 : whole;
}

export function divide(left: number, right: number): number {
  if (right === 0) fail(BasicError.DivisionByZero);
  const divisor = round(right);
  if (left === 0) return 0;
  const leftExponent = exponentOf(left);
  const divisorExponent = exponentOf(divisor);
  const exponent = leftExponent - divisorExponent + BIAS + 1;
  if (exponent > MAX_EXPONENT) fail(BasicError.Overflow);
  if (exponent <= 0) return 0;
  const mantissa = divideMantissas(mantissaOf(left, leftExponent), mantissaOf(divisor, divisorExponent));
  // The lowest exponent passes through zero on its way, and the sign is cleared there.
  const negative = left < 0 !== divisor < 0 && exponent > 1;
  return flushUnderflow((negative ? -mantissa : mantissa) * UNIT[exponent]);
}

/** The ROM works out 34 bits of a quotient, so only two reach the rounding byte. */
function divideMantissas(dividend: number, divisor: number): number {
  const estimate = (dividend * 2 ** 33) / divisor;
  const whole = Math.floor(estimate);
  // A double may have rounded up to a whole number. Multiplying back shows it in the low 32 bits.
  return (whole === estimate && Math.imul(whole, divisor / 256) > 0 ? whole - 1 : whole) * 64;
}

/** -1, 0 or 1 as `left` is less than, equal to or greater than `right`. */
export function compare(left: number, right: number): number {
  if (left === right) return 0;
  if (Math.abs(left - right) * 2 ** 23 < Math.abs(left) && passForEqual(left, right)) return 0;
  return left < right ? -1 : 1;
}

/** The rounding byte rounds the last mantissa byte alone: a carry out of that byte is lost. */
function passForEqual(left: number, right: number): boolean {
  const exponent = exponentOf(left);
  const stored = mantissaOf(left, exponent);
  const accumulator = mantissaOf(right, exponent);
  const sameTopBytes = Math.floor(stored / 2 ** 16) === Math.floor(accumulator / 2 ** 16);
  return sameTopBytes && (stored & 0xff00) === ((accumulator + 0x80) & 0xff00);
}
