import { Petscii } from '../../../machine/c128/petscii.js';
import { fromByteString } from './characters.js';
import { endOfStatement } from './scanning.js';
import { BASIC_2_KEYWORDS, BASIC_7_KEYWORDS, type KeywordTable, Token } from './tokens.js';

const SHIFT = 0x80;

interface Keyword {
  readonly token: readonly number[];
  readonly typedLength: number;
}

interface Candidate {
  /** Its place in the spelling. */
  readonly start: number;
  /** Its place in the table. */
  readonly index: number;
}

interface SpeltTable extends KeywordTable {
  /** As the ROM spells it: the keywords run together, and the last letter of each is shifted. */
  readonly spelling: Uint8Array;
  /** For each letter of the spelling, where the next keyword starts. */
  readonly nextStarts: readonly number[];
  /** The bytes of each keyword's token. */
  readonly tokens: readonly (readonly number[])[];
  /** The first keyword that a text could match, given its first two letters. */
  firstCandidate(first: number, second: number): Candidate | undefined;
}

/** The keywords that the tokeniser looks for. */
export interface Vocabulary {
  readonly tables: readonly SpeltTable[];
  readonly keepsShiftedData: boolean;
}

function spell(table: KeywordTable): SpeltTable {
  const spelling: number[] = [];
  const nextStarts: number[] = [];
  // By first letter and then by second. A keyword of one letter has 0 for its second.
  const candidates: ((Candidate | undefined)[] | undefined)[] = [];
  for (const [index, keyword] of table.keywords.entries()) {
    const letters = fromByteString(keyword || ' ');
    (candidates[letters[0]] ??= [])[letters[1] ?? 0] ??= { start: spelling.length, index };
    spelling.push(...letters);
    spelling[spelling.length - 1] |= SHIFT;
    while (nextStarts.length < spelling.length) nextStarts.push(spelling.length);
  }
  const firstCandidate = (first: number, second: number): Candidate | undefined => {
    const bySecond = candidates[first];
    return bySecond && (bySecond[second & ~SHIFT] ?? bySecond[0]);
  };
  const tokens = table.keywords.map((_, index) => [...table.prefix, table.firstCode + index]);
  return { ...table, spelling: Uint8Array.from(spelling), nextStarts, tokens, firstCandidate };
}

/** BASIC's keywords after those of an extension, which the ROM also asks first. */
export function vocabularyWith(extension: readonly KeywordTable[], basic = BASIC_7_KEYWORDS): Vocabulary {
  const tables = [...extension, ...basic.tables];
  return {
    tables: tables.map(spell),
    keepsShiftedData: basic.keepsShiftedData,
  };
}

export const BASIC_7_VOCABULARY = vocabularyWith([]);
export const BASIC_2_VOCABULARY = vocabularyWith([], BASIC_2_KEYWORDS);

/**
 * A keyword ends at the first letter that differs from the typed one by the shift alone. That is its last
 * letter, or else an earlier one that was typed shifted, which is all there is to abbreviations.
 */
export function keywordAt(
  line: Uint8Array,
  at: number,
  vocabulary = BASIC_7_VOCABULARY,
): Keyword | undefined {
  const second = at + 1 < line.length ? line[at + 1] : 0;
  for (const { tokens, spelling, nextStarts, firstCandidate } of vocabulary.tables) {
    const first = firstCandidate(line[at], second);
    if (!first) continue;
    for (let { start, index } = first; start < spelling.length; index += 1) {
      let same = 0;
      while (at + same < line.length && line[at + same] === spelling[start + same]) same += 1;
      if ((line[at + same] ^ spelling[start + same]) === SHIFT) {
        return { token: tokens[index], typedLength: same + 1 };
      }
      start = nextStarts[start + same] ?? spelling.length;
    }
  }
  return undefined;
}

interface CrunchOptions {
  /** For each byte of the result, this is given the offset in the line that it came from. */
  readonly sources?: number[];
  readonly onDrop?: (at: number) => void;
  readonly vocabulary?: Vocabulary;
}

export function endOfString(line: Uint8Array, openingQuote: number): number {
  return line.indexOf(Petscii.quote, openingQuote + 1) + 1 || line.length;
}

/**
 * Turns the keywords of a typed line into tokens, wherever they stand: `CARGO$` holds a GO. Strings, remarks
 * and DATA stay as typed, and other graphic characters are dropped.
 */
export function crunch(
  line: Uint8Array,
  { sources, onDrop, vocabulary = BASIC_7_VOCABULARY }: CrunchOptions = {},
): Uint8Array {
  const crunched: number[] = [];
  let at = 0;
  let dataEnd = 0;
  const put = (code: number): void => {
    crunched.push(code);
    sources?.push(at);
  };
  const copyUntil = (end: number): void => {
    for (; at < end; at += 1) put(line[at]);
  };
  while (at < line.length) {
    const code = line[at];
    if (code === Petscii.quote) copyUntil(endOfString(line, at));
    else if (code === Petscii.space || code === Petscii.pi) copyUntil(at + 1);
    else if (at < dataEnd && (code < SHIFT || vocabulary.keepsShiftedData)) copyUntil(at + 1);
    else if (code >= SHIFT) {
      onDrop?.(at);
      at += 1;
    } else {
      const keyword =
        code === Petscii.questionMark
          ? { token: [Token.Print], typedLength: 1 }
          : keywordAt(line, at, vocabulary);
      if (keyword) keyword.token.forEach(put);
      else put(code);
      at += keyword?.typedLength ?? 1;
      if (keyword?.token[0] === Token.Rem) copyUntil(line.length);
      if (keyword?.token[0] === Token.Data) dataEnd = endOfStatement(line, at);
    }
  }
  return new Uint8Array(crunched);
}
