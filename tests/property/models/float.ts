/** Five-byte arithmetic the slow way, a bit at a time, as an eight-bit processor has to do it. */
import { BasicError, fail } from '../../../interpreter/commodore/errors.js';
import {
  addBytes,
  type Bytes,
  fromWhole,
  isZero,
  shiftLeft,
  shiftRight,
  subtractBytes,
  topBit,
  toWhole,
  zeros,
} from './float-bytes.js';

/** `bytes` are the four of the mantissa and then the rounding byte. Exponent 0 is zero. */
export interface Float {
  readonly negative: boolean;
  readonly exponent: number;
  readonly bytes: Bytes;
}

export const ZERO: Float = { negative: false, exponent: 0, bytes: zeros(5) };

export function toNumber({ negative, exponent, bytes }: Float): number {
  return exponent === 0 ? 0 : (negative ? -1 : 1) * toWhole(bytes) * 2 ** (exponent - 168);
}

export function fromNumber(x: number): Float {
  if (x === 0) return ZERO;
  let [whole, exponent] = [Math.abs(x), 168];
  for (; whole >= 2 ** 40; exponent++) whole /= 2;
  for (; whole < 2 ** 39; exponent--) whole *= 2;
  return { negative: x < 0, exponent, bytes: fromWhole(whole, 5) };
}

export const mantissa = (x: Float) => x.bytes.slice(0, 4);
export const negate = (x: Float): Float => ({ ...x, negative: x.exponent !== 0 && !x.negative });
export const abs = (x: Float): Float => ({ ...x, negative: false });
export const sign = (x: Float) => (x.exponent === 0 ? 0 : x.negative ? -1 : 1);
export const dropRoundingByte = (x: Float): Float => ({ ...x, bytes: [...mantissa(x), 0] });

export function withExponent(x: Float, exponent: number): Float {
  if (exponent > 255) fail(BasicError.Overflow);
  return exponent > 0 ? { ...x, exponent } : ZERO;
}

export function normalise(x: Float): Float {
  if (x.exponent === 0 || isZero(mantissa(x))) return ZERO;
  return topBit(x.bytes) ? x : normalise({ ...x, exponent: x.exponent - 1, bytes: shiftLeft(x.bytes) });
}

function addToBytes(x: Float, addend: Bytes, carryIn = 0): Float {
  const { sum, carry } = addBytes(x.bytes, addend, carryIn);
  return carry ? withExponent({ ...x, bytes: shiftRight(sum, 1) }, x.exponent + 1) : { ...x, bytes: sum };
}

export const incrementMantissa = (x: Float) => addToBytes(x, [0, 0, 0, 1, 0]);

/** Shifts the top bit of the rounding byte out and into the mantissa. The other bits stay. */
export function roundInPlace(x: Float): Float {
  if (x.exponent === 0) return ZERO;
  const shifted = { ...x, bytes: [...mantissa(x), (x.bytes[4] << 1) & 255] };
  return x.bytes[4] >= 128 ? incrementMantissa(shifted) : shifted;
}

export const round = (x: Float) => dropRoundingByte(roundInPlace(x));

export function pack(x: Float): Bytes {
  const { negative, exponent, bytes } = round(x);
  return [exponent, (bytes[0] & 127) | (negative ? 128 : 0), ...bytes.slice(1, 4)];
}

function alignedTo(exponent: number, x: Float): Bytes {
  let bytes = x.bytes;
  for (let at = x.exponent; at < exponent && !isZero(bytes); at++) bytes = shiftRight(bytes);
  return bytes;
}

export function add(left: Float, right: Float): Float {
  if (right.exponent === 0) return left;
  if (left.exponent === 0) return right;
  const [larger, smaller] = left.exponent > right.exponent ? [left, right] : [right, left];
  const aligned = alignedTo(larger.exponent, smaller);
  const strayCarry = left.exponent === right.exponent ? 1 : 0;
  if (left.negative === right.negative) return addToBytes(larger, aligned, strayCarry);
  const { difference, borrow } = subtractBytes(larger.bytes, aligned);
  if (!borrow) return normalise({ ...larger, bytes: difference });
  return normalise({ ...negate(larger), bytes: subtractBytes(aligned, larger.bytes).difference });
}

export const subtract = (left: Float, right: Float) => add(left, negate(right));

/**
 * Shift and add, for each bit of the right operand from the lowest up.
 * `faultyAt` names the bytes at which a second zero in a row shifts one bit too far.
 */
export function multiply(left: Float, right: Float, faultyAt = [2]): Float {
  if (left.exponent === 0 || right.exponent === 0) return ZERO;
  const signed = { ...ZERO, negative: left.negative !== right.negative };
  const product = withExponent(signed, left.exponent + right.exponent - 128);
  let bytes = zeros(5);
  for (let at = 4; at >= 0; at--) {
    for (let bit = 0; bit < 8; bit++) {
      const { sum, carry } =
        (right.bytes[at] >> bit) & 1 ? addBytes(bytes, left.bytes) : { sum: bytes, carry: 0 };
      bytes = shiftRight(sum, carry);
    }
    const skippedTwoZeroBytes = faultyAt.includes(at) && isZero(right.bytes.slice(at, at + 2));
    if (skippedTwoZeroBytes) bytes = shiftRight(bytes);
  }
  return normalise({ ...product, bytes });
}

/** Long division, to 34 bits. */
export function divide(left: Float, right: Float): Float {
  if (right.exponent === 0) fail(BasicError.DivisionByZero);
  const divisor = round(right);
  if (left.exponent === 0) return ZERO;
  const exponent = left.exponent - divisor.exponent + 129;
  const negative = exponent !== 1 && left.negative !== right.negative;
  let [remainder, bytes]: Bytes[] = [[0, ...mantissa(left)], zeros(5)];
  for (let bit = 0; bit < 40; bit++) {
    const { difference, borrow } = subtractBytes(remainder, [0, ...mantissa(divisor)]);
    bytes = shiftLeft(bytes, bit < 34 && !borrow ? 1 : 0);
    remainder = shiftLeft(borrow ? remainder : difference);
  }
  return normalise(withExponent({ negative, exponent, bytes }, exponent));
}

/** Byte by byte from the exponent down. The rounding byte can add one to the last. */
export function compare(left: Float, right: Float): number {
  if (sign(left) !== sign(right) || sign(left) === 0) return Math.sign(sign(left) - sign(right));
  const differences = [
    left.exponent - right.exponent,
    ...[0, 1, 2].map((at) => left.bytes[at] - right.bytes[at]),
    (left.bytes[3] - right.bytes[3] - (right.bytes[4] >> 7)) % 256,
  ];
  const first = differences.find((difference) => difference !== 0);
  return first === undefined ? 0 : Math.sign(first) * sign(left);
}

/** The four bytes of two's complement that are left when the fraction has been shifted out. */
export function wholeBytes(x: Float): Bytes {
  if (x.exponent === 0) return zeros(4);
  let bytes = x.negative ? subtractBytes(zeros(5), x.bytes).difference : x.bytes;
  const shifts = 160 - x.exponent || 256;
  for (let shift = 0; shift < shifts; shift++) bytes = shiftRight(bytes, x.negative ? 1 : 0);
  return bytes.slice(0, 4);
}

export function int(x: Float): Float {
  return x.exponent >= 160 ? x : fromNumber(toWhole(wholeBytes(roundInPlace(x))) | 0);
}

export function toSigned16(x: Float): number {
  if (x.exponent >= 144 && compare(fromNumber(-32768), x) !== 0) fail(BasicError.IllegalQuantity);
  const word = toWhole(wholeBytes(x).slice(2));
  return word < 32768 ? word : word - 65536;
}

export function toAddress(x: Float): number {
  if (x.negative || x.exponent > 144) fail(BasicError.IllegalQuantity);
  return toWhole(wholeBytes(x));
}

export function toByte(x: Float): number {
  const [high, low] = fromWhole(toAddress(x), 2);
  return high === 0 ? low : fail(BasicError.IllegalQuantity);
}
