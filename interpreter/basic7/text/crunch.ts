import { Petscii } from '../../../machine/c128/petscii.js';
import { fromByteString } from './characters.js';
import { endOfStatement } from './scanning.js';
import { KEYWORD_TABLES, Token } from './tokens.js';

const SHIFT = 0x80;

interface Keyword {
  readonly token: readonly number[];
  readonly typedLength: number;
}

/** Each table as the ROM spells it: the keywords run together, and the last letter of each is shifted. */
const SPELLINGS = KEYWORD_TABLES.map(({ keywords }) =>
  Uint8Array.from(
    keywords.flatMap((keyword) => {
      const letters = [...fromByteString(keyword || ' ')];
      letters[letters.length - 1] |= SHIFT;
      return letters;
    }),
  ),
);

/** For each letter of those spellings, where the next keyword starts. */
const NEXT_STARTS = KEYWORD_TABLES.map(({ keywords }) => {
  const starts: number[] = [];
  for (const { length } of keywords)
    starts.push(...Array<number>(length || 1).fill(starts.length + (length || 1)));
  return starts;
});

/** Digits and most signs start no keyword, and so need no search. */
const INITIALS = new Set(
  KEYWORD_TABLES.flatMap(({ keywords }) => keywords.map((keyword) => (keyword || ' ').charCodeAt(0))),
);

/**
 * A keyword ends at the first letter that differs from the typed one by the shift alone. That is its last
 * letter, or else an earlier one that was typed shifted, which is all there is to abbreviations.
 */
export function keywordAt(line: Uint8Array, at: number): Keyword | undefined {
  if (!INITIALS.has(line[at])) return undefined;
  for (const [table, spelling] of SPELLINGS.entries()) {
    const { prefix, firstCode } = KEYWORD_TABLES[table];
    const starts = NEXT_STARTS[table];
    for (let start = 0, code = firstCode; start < spelling.length; code += 1) {
      let same = 0;
      while (at + same < line.length && line[at + same] === spelling[start + same]) same += 1;
      if ((line[at + same] ^ spelling[start + same]) === SHIFT) {
        return { token: [...prefix, code], typedLength: same + 1 };
      }
      start = starts[start + same] ?? spelling.length;
    }
  }
  return undefined;
}

export function endOfString(line: Uint8Array, openingQuote: number): number {
  return line.indexOf(Petscii.quote, openingQuote + 1) + 1 || line.length;
}

/**
 * Turns the keywords of a typed line into tokens, wherever they stand: `CARGO$` holds a GO. Strings, remarks
 * and DATA stay as typed, and other graphic characters are dropped. For each byte of the result, `sources`
 * is given the offset in the line that it came from.
 */
export function crunch(line: Uint8Array, sources?: number[], onDrop?: (at: number) => void): Uint8Array {
  const crunched: number[] = [];
  let at = 0;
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
    else if (code >= SHIFT) {
      onDrop?.(at);
      at += 1;
    } else {
      const keyword =
        code === Petscii.questionMark ? { token: [Token.Print], typedLength: 1 } : keywordAt(line, at);
      (keyword?.token ?? [code]).forEach(put);
      at += keyword?.typedLength ?? 1;
      if (keyword?.token[0] === Token.Rem) copyUntil(line.length);
      if (keyword?.token[0] === Token.Data) copyUntil(endOfStatement(line, at));
    }
  }
  return Uint8Array.from(crunched);
}
