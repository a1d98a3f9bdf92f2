import { DosError, fail } from './errors.js';

/** Inside the drive, names and commands are strings with one PETSCII code to a character. */
export type Petscii = string;

export const NAME_LENGTH = 16;
export const RETURN = 0x0d;
/** A shifted space fills a name up to its full length. */
export const PADDING = '\xa0';

export const petsciiOf = (bytes: Uint8Array): Petscii =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
export const bytesOf = (text: Petscii): Uint8Array =>
  Uint8Array.from(text, (character) => character.charCodeAt(0));
export const padded = (name: Petscii): Petscii => name.slice(0, NAME_LENGTH).padEnd(NAME_LENGTH, PADDING);
export const unpadded = (name: Petscii): Petscii => name.split(PADDING, 1).join('');
export const hasWildcard = (name: Petscii): boolean => /[*?]/.test(name);

const significant = (pattern: Petscii): Petscii => unpadded(pattern).slice(0, NAME_LENGTH);

/** A 1571's patterns: `?` stands for one character, and `*` for all the rest, whatever follows it. */
export function matchesUpToStar(pattern: Petscii, paddedName: Petscii): boolean {
  const [wanted, name] = [significant(pattern), unpadded(paddedName)];
  for (const [index, character] of [...wanted].entries()) {
    if (character === '*') return true;
    if (index >= name.length || (character !== '?' && character !== name[index])) return false;
  }
  return wanted.length === name.length;
}

/**
 * A 1581's patterns: the name must also end in what follows the first `*`. The two ends may overlap, a second `*` is an
 * ordinary character, and a `?` there matches even before the start of the name.
 */
export function matchesBothEnds(pattern: Petscii, paddedName: Petscii): boolean {
  const ending = [...significant(pattern).replace(/^[^*]*\*?/, '')];
  const name = paddedName.replace(/\xa0+$/, '');
  const start = name.length - ending.length;
  return (
    matchesUpToStar(pattern, paddedName) &&
    ending.every((character, index) => character === '?' || character === name[start + index])
  );
}

const SHIFT = 0x80;

function spell(code: number): string {
  const letter = String.fromCharCode(code & ~SHIFT);
  if (code >= 0x20 && code <= 0x5f) return letter.toLowerCase();
  return /[A-Z]/.test(letter) ? letter : `{$${code.toString(16).padStart(2, '0')}}`;
}

/** A name as petcat spells it: lower case is unshifted, and `{$a0}` is any other code. */
export const nameToText = (name: Petscii): string => Array.from(bytesOf(name), spell).join('');

export function textToName(text: string, limit = NAME_LENGTH): Petscii {
  const refuse = (why: string): never =>
    fail(DosError.badFileName, undefined, `${JSON.stringify(text)} ${why}`);
  const name = text.replace(/\{\$([0-9a-fA-F]{2})\}|[^]/gu, (character, hex?: string) => {
    if (hex !== undefined) return String.fromCharCode(parseInt(hex, 16));
    if (/[A-Z]/.test(character)) return String.fromCharCode(character.charCodeAt(0) | SHIFT);
    return /[ -_a-z]/.test(character)
      ? character.toUpperCase()
      : refuse('has a character that PETSCII lacks');
  });
  return name.length <= limit ? name : refuse(`is longer than ${limit} characters`);
}
