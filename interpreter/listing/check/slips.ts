import { fromByteString, toByteString } from '../../commodore/text/characters.js';
import { crunch } from '../../commodore/text/crunch.js';
import { READABLE_LENGTH } from '../../commodore/text/scanning.js';
import { asDigits, wordsLike } from '../notation/look-alikes.js';
import type { Version } from '../versions.js';
import { type Finding, warning } from './finding.js';
import { placeIn, Reading, type Statement, type Word } from './statement.js';

// What a scanner, or a tired typist, takes for something else.

/** Each try costs a parse. */
const MOST_TRIES = 8;

/** Each letter of a word costs tokenising all of it, so a word that fills two rows of the screen gets no advice. */
const LONGEST_WORD = 80;

/** Nearly every shorter name is one slip away from some keyword. */
const LONG_WORD = /^[A-Z]{3,}\$?$/;

/** These are one slip away from a keyword of ours, but were meant: they belong to other makes of BASIC. */
const FOREIGN_KEYWORDS = 'CLEAR CLOAD CLS CSAVE DEEK DOKE LLIST LPRINT POINT TEXT VPOKE WEND'.split(' ');

/** A stretch of a statement, and what it may be a slip for. */
interface Guess {
  readonly offset: number;
  readonly end: number;
  readonly seen: string;
  readonly meant: string;
}

/** Why a statement is faulty, and the offset in it of what the message names. */
export interface Cause {
  readonly message: string;
  readonly offset: number;
}

export function asNumber(text: string): string | undefined {
  return /^\d*[OLIS][\dOLIS]*$/.test(text) ? asDigits(text) : undefined;
}

function tokensOf(text: string, { language: { vocabulary } }: Version): string {
  return toByteString(crunch(fromByteString(text), { vocabulary }));
}

/** A number may follow a keyword without a blank, as in POKE2O42. */
function misreadNumbers({ text, spelled, offsets }: Reading): Guess[] {
  const plain = text.slice(0, READABLE_LENGTH).replace(/"[^"]*"?/g, (string) => ' '.repeat(string.length));
  const isJump = /^(?:GO|RUN)/.test(spelled);
  return [...plain.matchAll(/(?<![A-Z\d])[A-Z\d]+/g)].flatMap(({ 0: seen, index: offset }) => {
    const meant = /^\d/.test(seen) || isJump ? asDigits(seen) : undefined;
    const isRead = offset < offsets[offsets.length - 1];
    return meant && meant !== seen && isRead ? [{ offset, end: offset + seen.length, seen, meant }] : [];
  });
}

/** A letter is only worth changing if that makes a keyword. */
function misreadKeywords({ text: seen, offset, end }: Word, version: Version): Guess[] {
  const everyDigit = ['I', 'L'].map((one) =>
    seen.replaceAll('0', 'O').replaceAll('1', one).replaceAll('5', 'S'),
  );
  const { length } = tokensOf(seen, version);
  return [...new Set([...wordsLike(seen), ...everyDigit])]
    .filter((meant) => /^[A-Z\d$]+$/.test(meant) && tokensOf(meant, version).length < length)
    .map((meant) => ({ offset, end, seen, meant }));
}

/** A letter that is wrong, extra or missing, or two that are swapped. */
function differByOneSlip(seen: string, meant: string): boolean {
  let same = 0;
  while (same < seen.length && seen[same] === meant[same]) same += 1;
  const [rest, wanted] = [seen.slice(same), meant.slice(same)];
  const tail = rest.slice(1);
  return [wanted[0] + tail, tail, wanted[0] + rest, rest[1] + rest[0] + rest.slice(2)].includes(wanted);
}

function mistypedKeywords(word: Word, { text, spelled, version }: Reading): Guess[] {
  const { text: seen, offset, end, keywords, isAssigned } = word;
  // In an expression or an assignment, COST(1) is more likely an array whose name holds a keyword than a slip for COS(1).
  const isArray =
    (offset > 0 || spelled.includes('=')) && keywords.length > 0 && /^ *\(/.test(text.slice(end));
  const isKeyword = keywords.includes(seen) || FOREIGN_KEYWORDS.includes(seen);
  if (isAssigned || isArray || isKeyword || !LONG_WORD.test(seen)) return [];
  // Any text is sound after REM, so that guess could not be tested.
  return version.language.keywords.all
    .filter((meant) => meant !== 'REM' && LONG_WORD.test(meant) && differByOneSlip(seen, meant))
    .map((meant) => ({ offset, end, seen, meant }));
}

/** Whether a statement starts after the semicolon, and the one before it is complete. */
function isColon({ text, version }: Reading, at: number): boolean {
  const parts = [text.slice(0, at), text.slice(at + 1).trim()];
  return parts[1] !== '' && parts.every((part) => !new Reading(part, version).fault);
}

function misreadColon(reading: Reading): Cause | undefined {
  const semicolons = [...reading.spelled.slice(0, READABLE_LENGTH).matchAll(/;/g)].slice(-MOST_TRIES);
  const offset = semicolons.map(({ index }) => reading.offsets[index]).find((at) => isColon(reading, at));
  return offset === undefined ? undefined : { message: '; is probably a slip for :', offset };
}

/** Advice, if mending one slip of this kind would make a faulty statement sound. */
export function repairOf(reading: Reading): Cause | undefined {
  const { text, version } = reading;
  const words = reading
    .words()
    .filter((word) => word.offset < READABLE_LENGTH && word.text.length <= LONGEST_WORD);
  const guess = [
    ...misreadNumbers(reading),
    ...words.flatMap((word) => misreadKeywords(word, version)),
    ...words.flatMap((word) => mistypedKeywords(word, reading)),
  ]
    .filter(({ seen }) => seen.length <= LONGEST_WORD)
    .slice(0, MOST_TRIES)
    .find(
      ({ offset, end, meant }) =>
        !new Reading(text.slice(0, offset) + tokensOf(meant, version) + text.slice(end), version).fault,
    );
  if (!guess) return misreadColon(reading);
  return { message: `${guess.seen} is probably a slip for ${guess.meant}`, offset: guess.offset };
}

/** In a PRINT, after a jump and in DATA, 1O0 is no syntax error. */
function slippedNumbers({ reading }: Statement): Word[] {
  if (reading.fault || reading.has('Rem')) return [];
  const isData = reading.spelled.startsWith('DATA');
  if (isData && !/(DATA|,) *-?[\d.]+ *(,|$)/.test(reading.spelled)) return [];
  const words = reading.words().map((word) => {
    const [keyword = ''] = /^(DATA|GOTO|GOSUB|THEN|PRINT)(?=\d)/.exec(word.text) ?? [];
    return keyword
      ? {
          ...word,
          text: word.text.slice(keyword.length),
          offset: word.offset + 1,
          keywords: word.keywords.slice(1),
        }
      : word;
  });
  const pattern = isData ? /^(?=.*\d)[\dOL]+$/ : /^\d[\dOLI]+$/;
  return words.filter(({ text, keywords }) => keywords.length === 0 && pattern.test(text) && asNumber(text));
}

export function scanningSlips(statements: readonly Statement[]): Finding[] {
  return statements.flatMap((statement) =>
    slippedNumbers(statement).map(({ text, offset }) =>
      warning(placeIn(statement, offset), `${text} is probably a slip for ${asNumber(text)}`),
    ),
  );
}
