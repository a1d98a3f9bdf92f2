// The costs that depend on a text or on a value.

import { Petscii } from '../../../machine/c128/petscii.js';
import { DOUBLE, HALVES, hasTwoZeroBytes, HIGH } from '../numbers/float.js';
import { LETTER_E, MINUS, MINUS_TOKEN, POINT } from '../numbers/read.js';
import { fromByteString, isDigit, toByteString } from '../text/characters.js';
import { FIRST_TOKEN } from '../text/tokens.js';
import { Cost, type Costs } from './costs.js';

const SIGNIFICANT_DIGITS = 9;

/** More powers of ten than this overflow, or leave nothing to divide. */
const MOST_SCALINGS = 99;

/** Reading `text` a byte at a time, at `cycles` for each one that is no space. */
export function readingCost(costs: Costs, text: string, cycles = costs.character): number {
  let total = 0;
  for (let at = 0; at < text.length; at += 1)
    total += text.charCodeAt(at) === Petscii.space ? costs.space : cycles;
  return total;
}

/** What a word of a statement costs in place of its plain bytes. */
export function wordCost(costs: Costs, rule: string, text: string): number {
  if (rule === 'number') return readingCost(costs, text, 0) + numberCost(costs, fromByteString(text));
  if (rule === 'name')
    return readingCost(costs, text, costs.nameCharacter) + (text.endsWith('%') ? costs.integerName : 0);
  if (rule === 'string') return text.length * costs.quotedCharacter;
  // A line number is paid for by the jump, because ON reads only as far as the one that it takes.
  return rule === 'lineNumber' ? 0 : readingCost(costs, text);
}

const BASIC_2_KEYWORD_COUNT = 76;
/** Strings, remarks, data, spaces, digits, colons and semicolons. */
const NEVER_LOOKED_UP = /"[^"]*"?|(?<=\x8f).*|(?<=\x83)[^:]*|[ 0-9:;]/gs;

/** The ROM tries the keywords in the order of their tokens, and all of them on a letter that starts none. */
export function crunchingCost(costs: Costs, crunched: Uint8Array): number {
  let tried = 0;
  for (const code of fromByteString(toByteString(crunched).replace(NEVER_LOOKED_UP, '')))
    tried += code < FIRST_TOKEN ? BASIC_2_KEYWORD_COUNT : code - FIRST_TOKEN + 1;
  return tried * costs.keywordTried;
}

/** The ROM reads a number digit by digit each time that it meets it, and then scales it by ten at a time. */
export function numberCost(costs: Costs, bytes: Uint8Array, start = 0, end = bytes.length): number {
  let cycles = 0;
  let value = 0;
  let decimals = 0;
  let isPastPoint = false;
  let at = start;
  for (; at < end && bytes[at] !== LETTER_E; at += 1) {
    isPastPoint ||= bytes[at] === POINT;
    if (!isDigit(bytes[at])) continue;
    const digit = bytes[at] - Petscii.zero;
    cycles += costs.digit + furtherDigitCost(value, digit);
    value = value * 10 + digit;
    if (isPastPoint) decimals += 1;
  }
  if (isPastPoint) cycles += costs.decimalPoint;
  if (at === end) return cycles + scalingCost(value, -decimals);
  return cycles + Cost.exponent + scalingCost(value, powerOfTen(bytes.subarray(at, end)) - decimals);
}

function powerOfTen(exponent: Uint8Array): number {
  const size = Number(toByteString(exponent.filter(isDigit)));
  return exponent.includes(MINUS) || exponent.includes(MINUS_TOKEN) ? -size : size;
}

function furtherDigitCost(valueSoFar: number, digit: number): number {
  return (valueSoFar === 0 ? 0 : Cost.furtherDigit) + sumCost(valueSoFar * 10, digit);
}

/** To write a number, the ROM scales it until it has nine whole digits. A fraction is first multiplied by 1E9. */
export function formattingCost(value: number, text: string): number {
  const characters = text.length * Cost.formattedCharacter;
  if (value === 0) return characters;
  const digits = Math.floor(Math.log10(Math.abs(value))) + 1;
  const scaling =
    digits > 0
      ? scalingCost(value, SIGNIFICANT_DIGITS - digits)
      : Cost.fractionFormatted + scalingCost(value, -digits);
  return characters + Cost.numberFormatted + scaling;
}

function scalingCost(value: number, power: number): number {
  if (value === 0) return 0;
  const steps = Math.min(Math.abs(power), MOST_SCALINGS);
  if (power > 0) return steps * Cost.timesTen;
  let cycles = 0;
  for (let step = 1, divisor = 10; step <= steps; step += 1, divisor *= 10)
    cycles += Cost.overTen + quotientCost(value / divisor);
  return cycles;
}

/** The ROM shifts a mantissa by whole bytes as far as it can, and then bit by bit. */
export function truncationCost(whole: number): number {
  return whole === 0 ? 0 : Cost.truncation + (Math.clz32(Math.abs(whole)) & 7) * Cost.shift;
}

/** The smaller operand is shifted into line with the larger. Only their whole parts are looked at here. */
export function sumCost(left: number, right: number): number {
  if (left === 0 || right === 0) return 0;
  const shifts = Math.abs(Math.clz32(Math.abs(left)) - Math.clz32(Math.abs(right))) & 7;
  return Cost.sum + shifts * Cost.aligningShift;
}

/** Of a double's high half, the bits that lie past the first byte of a mantissa. */
const PAST_FIRST_BYTE = 0x1fff;

export function productCost(left: number, right: number): number {
  if (left === 0 || right === 0) return 0;
  DOUBLE[0] = right;
  if (HALVES[1 - HIGH] !== 0) return Cost.longProduct;
  return HALVES[HIGH] & PAST_FIRST_BYTE ? Cost.middlingProduct : Cost.shortProduct;
}

/** Each bit that is set in a quotient takes a subtraction. */
export function quotientCost(quotient: number): number {
  if (quotient === 0) return 0;
  return hasTwoZeroBytes(quotient) ? Cost.shortQuotient : Cost.quotient;
}

/** A power is EXP of a logarithm, and EXP's series has nothing to do for a whole power of two. */
export function powerCost(base: number, exponent: number): number {
  if (exponent === 0) return Cost.zerothPower;
  if (base === 0) return 0;
  return Number.isInteger(Math.log2(Math.abs(base)) * exponent) ? Cost.powerOfTwo : Cost.power;
}
