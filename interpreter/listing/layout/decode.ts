import { ListingError, type Remark } from '../listing.js';

/** Browsers and Node both have it, though the language itself does not. */
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

/** What Windows-1252 has from 128 up, where Latin-1 has control codes. */
const WINDOWS_SIGNS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

const END_OF_FILE = '\x1a';
const ESCAPE = '\x1b';

export const LARGEST_FILE = 1024 * 1024;

export function checkSize(source: string | Uint8Array): void {
  if (source.length > LARGEST_FILE) throw new ListingError('the file is over 1 MB, too big to be a listing');
}

/** UTF-16 without a byte-order mark shows by the zero half of each ASCII character. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const isZeroHalf = (half: number): boolean =>
    bytes.filter((byte, at) => at % 2 === half && byte === 0 && bytes[at ^ 1] !== 0).length >
    bytes.length / 3;
  return isZeroHalf(1) ? 'utf-16le' : isZeroHalf(0) ? 'utf-16be' : undefined;
}

function decodeStrictly(bytes: Uint8Array, encoding: string, mayBeCut = false): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: mayBeCut });
  } catch {
    return undefined;
  }
}

function truncated(text: string): ListingError {
  return new ListingError('the file is truncated in the middle of a character', splitRows(text).length);
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252. */
export function decode(bytes: Uint8Array, remarks: Remark[]): string {
  const utf16 = utf16Order(bytes);
  const whole = decodeStrictly(bytes, utf16 ?? 'utf-8');
  if (whole !== undefined) return whole;
  const start = decodeStrictly(bytes, utf16 ?? 'utf-8', true);
  if (start !== undefined && (utf16 || /[^ -~\s]/.test(start))) throw truncated(start);
  remarks.push({ message: 'the file is not Unicode, so it was read as Windows-1252' });
  return Array.from(bytes, (byte) => WINDOWS_SIGNS[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}

export const ROW_END = /\r\r\n|\r\n|\n\r(?!\n)|[\r\n\u0085\u2028\u2029]/g;

export function splitRows(text: string): string[] {
  return text.split(ROW_END);
}

/** Undoes what word processors do to quotes, dashes and blanks, one character for one, so that columns hold. */
function plain(text: string): string {
  return text
    .replace(/[“”„‟″«»＂]/g, '"')
    .replace(/[‘’‚‛′´]/g, "'")
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u2000-\u200a\u202f\u3000\f]/g, ' ');
}

/** A string between straight quotes that holds only guillemets, or holds them in pairs. */
const WITH_GUILLEMETS = /^"(?:[«»]+|(?:[^«»]*«[^«»]*»)+[^«»]*)"$/;

const GUILLEMETS_REMARK =
  '« or » in a string was read as < or >, but a scanner may have put it for another symbol';

/** Such guillemets are part of the string, and not quotes that end it. */
function withAngleBrackets(text: string): string {
  if (!/[«»]/.test(text)) return text;
  return text.replace(/"[^"\r\n]*"/g, (string) =>
    WITH_GUILLEMETS.test(string) ? string.replaceAll('«', '<').replaceAll('»', '>') : string,
  );
}

/** Old transfers pad a file with zeros or with CP/M's end mark. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\0' || text[end - 1] === END_OF_FILE) end -= 1;
  return end > 0 ? text.slice(0, end) : text;
}

/** A row of the file. A line of the program may be wrapped over several. */
export interface Row {
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
  /** For a row of a page's second column, the number of characters to its left. */
  readonly shift?: number;
}

const COLOUR_CODE = new RegExp(`${ESCAPE}(?:\\[[\\d;:]*[mK]|\\(B)`, 'g');

/** A terminal colours the whole listing. Codes that stand only between quotes are the program's own. */
export function withoutColours(text: string): string {
  const isColoured = text.includes(ESCAPE) && text.replace(/"[^"\r\n]*"?/g, '').search(COLOUR_CODE) >= 0;
  return isColoured ? text.replace(COLOUR_CODE, '') : text;
}

const PRINTABLE_ASCII = /^[ -~]*$/;

export function rowsOf(file: string, remarks: Remark[] = []): Row[] {
  const uncoloured = withoutColours(file);
  if (uncoloured !== file) remarks.push({ message: "a terminal's colour codes were taken out" });
  const texts = splitRows(withoutPadding(uncoloured)).map((text, index) => {
    if (PRINTABLE_ASCII.test(text)) return text;
    const bracketed = withAngleBrackets(text);
    if (bracketed !== text) remarks.push({ line: index + 1, message: GUILLEMETS_REMARK });
    return plain(bracketed);
  });
  const binary = texts.findIndex((text) => text.includes('\0'));
  if (binary >= 0)
    throw new ListingError('this is a binary file, neither text nor a BASIC program', binary + 1);
  return texts.map((text, index) => ({ text: text.replace(/^[\ufeff\u200b]+/, ''), line: index + 1 }));
}
