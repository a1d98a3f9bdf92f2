import { LONGEST_TEXT } from '../../bally/limits.js';
import { parseStatement } from '../../bally/parser.js';
import { byteOf, KEYWORDS } from '../../bally/words.js';
import { lookAlikesOf } from '../notation/look-alikes.js';

export interface MisreadKeyword {
  readonly at: number;
  readonly seen: string;
  readonly meant: string;
}

/** The stored text has capitals only, so an `l` for an I has become an L. */
function lettersLike(letter: string): string {
  const common = lookAlikesOf(letter).filter(({ isCommon }) => isCommon);
  return `[${letter}${common.map(({ text }) => text.toUpperCase()).join('')}]`;
}

/** The TO in `G0TO` or `5TOP` has been stored as a keyword. */
function patternOf(word: string): RegExp {
  const letters = (part: string): string => Array.from(part, lettersLike).join('');
  const to = `(?:${byteOf('TO')}|${letters('TO')})`;
  return new RegExp(word.split('TO').map(letters).join(to), 'g');
}

const PATTERNS = [...KEYWORDS, 'STOP'].map((word) => ({ meant: word, pattern: patternOf(word) }));

function isSound(text: string): boolean {
  const { kind, length, brokenAt } = parseStatement(text);
  return brokenAt === undefined && (kind === 'if' || text.slice(length).trim() === '');
}

/** A keyword that was misread, such as `F0R`, if mending it makes a faulty statement sound. */
export function misreadKeywordIn(statement: string): MisreadKeyword | undefined {
  for (const { meant, pattern } of PATTERNS) {
    const stored = KEYWORDS.includes(meant) ? byteOf(meant) : meant;
    for (const { 0: seen, index: at } of statement.slice(0, LONGEST_TEXT).matchAll(pattern)) {
      const mended = statement.slice(0, at) + stored + statement.slice(at + seen.length);
      if (isSound(mended)) return { at, seen: seen.replace(byteOf('TO'), 'TO'), meant };
    }
  }
  return undefined;
}
