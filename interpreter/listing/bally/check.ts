import { Code } from '../../../machine/astrocade/characters.js';
import { HIGHEST } from '../../bally/expressions.js';
import { parseStatement, type Statement } from '../../bally/parser.js';
import { byteOf, endOfStatement } from '../../bally/words.js';
import { toByteString } from '../../commodore/text/characters.js';
import { withFaults } from '../check/faults.js';
import { error, type Finding, onceEach, type Place, warning } from '../check/finding.js';
import type { ListedLine } from '../listing.js';
import { misreadKeywordIn } from './misread-keywords.js';
import { readTolerantly } from './read.js';

/** Recalled, not measured: a line of 99 bytes is known to fit. */
const LONGEST_TYPED_LINE = 104;

/** A statement in its place. Its text has blanks for what its strings hold. */
interface Reading extends Place, Statement {
  readonly text: string;
  /** The text with its strings as they are. */
  readonly stored: string;
  /** The rest of the line, from the semicolon on. */
  readonly rest: string;
}

const SIGNS = String.fromCharCode(Code.times, Code.over);

/** The first that a faulty statement holds is given as the cause. */
const HABITS: readonly (readonly [RegExp, string])[] = [
  [/^ *REM/, 'a remark starts with a full stop, not REM'],
  [/THEN/, 'IF has no THEN: the statement follows the condition'],
  [/^ *END *$/, 'there is no END: use STOP'],
  [/^ *LET/, 'there is no LET'],
  [/:/, 'a semicolon parts statements, not a colon'],
  [/<>/, 'not-equal is #'],
  [/(?<=[A-Z\d)] *)\*/, 'multiply is ×, and * is an array'],
  [/\$/, 'there are no string variables'],
  [
    /(?<=(?:^|[A-Z\d)]) *)(?:AND|OR)(?= *[A-Z\d(])/,
    'there is no AND or OR: multiply or add comparisons, or chain IFs',
  ],
  [new RegExp(`(?<=[${SIGNS}+-] *)[+-]`), 'a sign can only open a sum: put it in brackets'],
  [new RegExp(`${byteOf('NEXT')} *$`), 'NEXT needs its variable'],
  [new RegExp(`(?<=${byteOf('PRINT')}.*" *)[A-Z\\d(]`), 'the items of a PRINT need commas between them'],
];

const UNFINISHED: Readonly<Partial<Record<string, string>>> = {
  box: 'BOX needs x, y, width, height and mode',
  line: 'LINE needs x, y and mode',
  assign: 'the assignment is unfinished; a semicolon starts a new statement, even in a PRINT',
};

const NOT_EMULATED: Readonly<Partial<Record<string, string>>> = {
  call: 'CALL needs the Z80 processor',
  tape: 'this needs the tape interface',
  calculator: "this needs Bally BASIC's $ calculator",
};

const LEAVING = ['goto', 'return', 'run', 'stop'];

function readingsOf(line: ListedLine): Reading[] {
  const bytes = toByteString(line.text);
  const readings: Reading[] = [];
  for (let offset = 0; offset < bytes.length;) {
    const end = offset + endOfStatement(bytes.slice(offset));
    const stored = bytes.slice(offset, end);
    const statement = parseStatement(stored);
    if (statement.kind === 'remark') break;
    const text = stored.replace(/"[^"]*"?|'[^']*'?/g, (string) => '"'.padEnd(string.length));
    readings.push({ ...statement, line, offset, text, stored, rest: bytes.slice(end) });
    if (/^ *REM/.test(text)) break;
    offset =
      statement.kind === 'if' && statement.brokenAt === undefined ? offset + statement.length : end + 1;
  }
  return readings;
}

function within({ line, offset }: Reading, at: number): Place {
  return { line, offset: offset + at };
}

/** Where there is more than the statement reads. After IF, that is the next statement. */
function unreadAt({ kind, text, length }: Reading): number | undefined {
  const at = text.slice(length).search(/[^ ]/);
  return at < 0 || kind === 'if' || NOT_EMULATED[kind] ? undefined : length + at;
}

function certainErrors(reading: Reading): Finding[] {
  const { kind, text, brokenAt } = reading;
  if (kind === 'tooDeep') return [error(reading, 'SORRY: the brackets are nested too deeply')];
  const at = brokenAt ?? (LEAVING.includes(kind) ? undefined : unreadAt(reading));
  if (at === undefined) return [];
  const habit = HABITS.find(([pattern]) => pattern.test(text));
  if (habit) return [error(within(reading, text.search(habit[0])), `WHAT?: ${habit[1]}`)];
  const slip = misreadKeywordIn(reading.stored);
  if (slip)
    return [error(within(reading, slip.at), `WHAT?: ${slip.seen} is probably a slip for ${slip.meant}`)];
  const unfinished = UNFINISHED[kind] ?? 'the statement is unfinished';
  const cause = text.slice(at).trim() === '' ? unfinished : 'this cannot stand here';
  return [error(within(reading, at), `WHAT?: ${cause}`)];
}

function unreachable(reading: Reading): Finding[] {
  const { kind, text, rest, brokenAt } = reading;
  if (!LEAVING.includes(kind) || brokenAt !== undefined) return [];
  const at = unreadAt(reading) ?? (/^[; ]*(?:\.|$)/.test(rest) ? undefined : text.length + 1);
  return at === undefined
    ? []
    : [warning(within(reading, at), `what follows ${kind.toUpperCase()} in its line never runs`)];
}

function missingLines(reading: Reading, numbers: ReadonlySet<number>): Finding[] {
  if (reading.kind !== 'goto' && reading.kind !== 'gosub') return [];
  const [, word, digits] = /^( *. *)(\d+) *$/.exec(reading.text.slice(0, reading.length)) ?? [];
  if (!digits || Number(digits) > HIGHEST || numbers.has(Number(digits))) return [];
  return [error(within(reading, word.length), `HOW?: there is no line ${Number(digits)}`)];
}

function bigNumbers(reading: Reading): Finding[] {
  return [...reading.text.slice(0, reading.brokenAt ?? reading.length).matchAll(/\d+/g)]
    .filter(([digits]) => Number(digits) > HIGHEST)
    .map(({ 0: digits, index }) => error(within(reading, index), `HOW?: ${digits} is over ${HIGHEST}`));
}

function missingHardware(reading: Reading): Finding[] {
  const need = NOT_EMULATED[reading.kind];
  return need ? [warning(reading, `${need}, which basic128 does not emulate`)] : [];
}

function tooLong(line: ListedLine): Finding[] {
  const digits = String(line.number).length;
  const size = digits + line.text.length;
  const message = `the line takes ${size} keys, and the real machine accepts about ${LONGEST_TYPED_LINE}`;
  return size > LONGEST_TYPED_LINE ? [warning({ line, offset: LONGEST_TYPED_LINE - digits }, message)] : [];
}

/** The offsets in a line of what a slip may have caused: an error, or text that a jump passes over in its statement. */
export function slipsShownBy(line: ListedLine, numbers: ReadonlySet<number>): number[] {
  return readingsOf(line).flatMap((reading) => {
    const at = reading.brokenAt ?? unreadAt(reading);
    const isWrong = [...missingLines(reading, numbers), ...bigNumbers(reading)].length > 0;
    return [...(at === undefined ? [] : [reading.offset + at]), ...(isWrong ? [reading.offset] : [])];
  });
}

/** What would go wrong in a listing, in the order of the file. A file that is no listing throws a `ListingError`. */
export function check(source: string | Uint8Array): Finding[] {
  const listing = readTolerantly(source);
  const { lines } = listing;
  const numbers = new Set(lines.map(({ number }) => number));
  const readings = lines.flatMap(readingsOf);
  const findings = [
    ...readings.flatMap(certainErrors),
    ...readings.flatMap((reading) => missingLines(reading, numbers)),
    ...readings.flatMap(bigNumbers),
    ...readings.flatMap(unreachable),
    ...onceEach(readings.flatMap(missingHardware)),
    ...lines.flatMap(tooLong),
  ];
  return withFaults(findings, listing);
}
