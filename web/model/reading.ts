// The loader guesses a listing's notation, wrapping and checksums from all of its rows, so one new row could
// change how the others are read. Here, rows that have been read once are pinned: they keep that reading.

import { type Dialect, ListingError, type ReadOptions, type SourceLine } from '../../interpreter/index.js';

/** A line of the program. Its tokenised text has a character for each byte. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

/** One row of the text, or the rows of one wrapped line, and what was read from them. */
export interface Pin {
  readonly source: string;
  /** A title or a comment has none. */
  readonly line?: Line;
}

/** A piece of the text. One that is new has no pin yet, and is a single row. */
export interface Part extends Pin {
  readonly isNew?: boolean;
}

export interface Reading {
  /** The whole text, in order. */
  readonly parts: readonly Part[];
  /** Why the new rows could not be read. */
  readonly problem?: ListingError;
}

/** So many lines that have left the text keep their pins, for Undo. */
const SPARE_PINS = 200;

export const NUMBERED = /^\s*\d/;
const INDENTED = /^\s+[^\s\d]/;
const STRINGS_AND_REMARKS = /"[^"]*"?|(?<=rem|data).*/gi;

export function toLine({ number, text }: SourceLine): Line {
  return { number, text: Array.from(text, (byte) => String.fromCharCode(byte)).join('') };
}

export function fromLine({ number, text }: Line): SourceLine {
  return { number, text: Uint8Array.from(text, (character) => character.charCodeAt(0)) };
}

export function isSame(one: Line | undefined, other: Line | undefined): boolean {
  return one?.number === other?.number && one?.text === other?.text;
}

export function areSameLines(one: readonly Line[], other: readonly Line[]): boolean {
  return one.length === other.length && one.every((line, index) => isSame(line, other[index]));
}

export function linesIn(parts: readonly Part[]): Line[] {
  return parts.flatMap(({ line }) => line ?? []);
}

/** As at the keyboard, a line replaces an earlier one with its number, and a number alone deletes it. */
export function entered(lines: readonly Line[]): Line[] {
  return [...new Map(lines.map((line) => [line.number, line])).values()]
    .filter(({ text }) => text !== '')
    .sort((one, other) => one.number - other.number);
}

/** The result, or the `ListingError` that was thrown. */
export function orProblem<Result>(read: () => Result): Result | ListingError {
  try {
    return read();
  } catch (error) {
    if (error instanceof ListingError) return error;
    throw error;
  }
}

export function isInCapitals(row: string): boolean {
  const code = row.replace(STRINGS_AND_REMARKS, '');
  return /[A-Z]/.test(code) && !/[a-z]/.test(code);
}

export function readAlone(source: string, dialect: Dialect, options?: ReadOptions): Line | undefined {
  const read = orProblem(() => dialect.readLines(source, options));
  return read instanceof ListingError ? undefined : read.lines.map(toLine).at(0);
}

/** A pin holds one line, so two lines cannot share a row. */
function secondColumnIn(lines: readonly SourceLine[]): ListingError | undefined {
  const line = lines.find(({ rows }, index) => rows && rows[0] <= (lines[index - 1]?.rows?.[1] ?? 0));
  return line && new ListingError('the text has two columns: accept the fix that parts them', line.rows?.[0]);
}

export function read(text: string, pins: readonly Pin[], dialect: Dialect): Reading {
  const parts = split(text, pins);
  if (!parts.some(({ isNew }) => isNew)) return { parts };
  const guess = orProblem(() => dialect.readLines(text));
  if (guess instanceof ListingError) return { parts, problem: guess };
  const problem = secondColumnIn(guess.lines);
  return problem ? { parts, problem } : { parts: readNewParts(parts, guess.lines, pins, dialect) };
}

/** The pins to keep with a text that has been read. */
export function pinsOf(parts: readonly Part[], earlier: readonly Pin[]): Pin[] {
  const pins = parts.filter(({ isNew, source }) => !isNew && source.trim() !== '');
  const sources = new Set(pins.map(({ source }) => source));
  const spare = earlier.filter(({ line, source }) => line && !sources.has(source));
  return [...pins, ...spare.slice(0, SPARE_PINS)];
}

export function unreadRowsOf(parts: readonly Part[]): number[] {
  let next = 1;
  return parts.flatMap((part) => {
    const row = next;
    next += heightOf(part);
    return part.line || part.source.trim() === '' ? [] : [row];
  });
}

function heightOf({ source }: Pin): number {
  return source.split('\n').length;
}

function split(text: string, pins: readonly Pin[]): Part[] {
  const rows = text.split('\n');
  const bySource = new Map(pins.map((pin) => [pin.source, pin]));
  const heights = [...new Set(pins.map(heightOf))].sort((one, other) => other - one);
  const parts: Part[] = [];
  for (let row = 0; row < rows.length; row += heightOf(parts[parts.length - 1])) {
    const pin = heights.map((height) => bySource.get(rows.slice(row, row + height).join('\n'))).find(Boolean);
    parts.push(pin ?? { source: rows[row], isNew: rows[row].trim() !== '' });
  }
  return parts;
}

/** The parts, grouped as the loader would join their rows into lines. */
function grouped(parts: readonly Part[], guesses: readonly SourceLine[]): [Part[], Line | undefined][] {
  const byFirstRow = new Map(guesses.map((guess) => [guess.rows?.[0], guess]));
  const groups: [Part[], Line | undefined][] = [];
  let [row, lastRow] = [1, 0];
  for (const part of parts) {
    const guess = byFirstRow.get(row);
    if (row <= lastRow) groups[groups.length - 1][0].push(part);
    else groups.push([[part], guess && toLine(guess)]);
    lastRow = guess?.rows?.[1] ?? lastRow;
    row += heightOf(part);
  }
  return groups;
}

/** The loader's guess counts where it touches only new rows, or adds indented ones to a line. */
function readNewParts(
  parts: readonly Part[],
  guesses: readonly SourceLine[],
  pins: readonly Pin[],
  dialect: Dialect,
): Part[] {
  const alone = (part: Part): Part =>
    part.isNew
      ? {
          source: part.source,
          line: NUMBERED.test(part.source) ? readAlone(part.source, dialect) : undefined,
        }
      : part;
  return grouped(parts, guesses).flatMap(([group, guess]) => {
    const [first, ...rest] = group.filter(({ source }) => source.trim() !== '');
    if (!guess) return group.map((part) => (part.isNew ? { source: part.source } : part));
    const isAllNew = first.isNew && rest.every(({ isNew }) => isNew);
    const isExtended = rest.length > 0 && rest.every(({ isNew, source }) => isNew && INDENTED.test(source));
    if (!isAllNew && !isExtended) return group.map(alone);
    const source = group.map((part) => part.source).join('\n');
    return [{ source, line: inOwnCase(source, guess, pins, dialect) }];
  });
}

/**
 * A text may mix lines in capitals with lines in petcat's notation, where a capital is a graphic character.
 * A line in capitals is never read in that notation, and a line that was in it stays so when it is edited.
 */
function inOwnCase(source: string, guess: Line, pins: readonly Pin[], dialect: Dialect): Line {
  const readAs = (rows: string, letterCase: ReadOptions['letterCase']): Line | undefined =>
    readAlone(rows, dialect, { letterCase });
  if (isInCapitals(source)) {
    const plain = readAs(source, 'any');
    // In petcat's notation the statement's first word would be lost.
    return plain && plain.text[0] !== guess.text[0] ? plain : guess;
  }
  const old = pins.find(({ line }) => line?.number === guess.number);
  const wasPetcat =
    old && isSame(old.line, readAs(old.source, 'lower')) && !isSame(old.line, readAs(old.source, 'any'));
  return wasPetcat ? (readAs(source, 'lower') ?? guess) : guess;
}
