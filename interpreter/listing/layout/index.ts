import type { ReadOptions } from '../listing.js';
import { guessNotation, type Notation } from '../notation/index.js';
import type { Row } from './decode.js';
import { faultIn, type Note } from './faults.js';
import type { Frame } from './framing.js';
import { asOneColumn } from './pages.js';
import { textOf } from './pieces.js';
import type { PrintedLine } from './printed-line.js';
import { startsWithKeyword } from './shapes.js';
import {
  isBlank,
  noteDamagedNumber,
  noteDropped,
  noteSwallowed,
  noteUnnumbered,
  remarkOnSkipped,
} from './skipping.js';
import { type Join, joinedFault, joinedRemark, Wrapping } from './wrapping.js';

const NUMBER = /^\s*()(\d+)(?!\d|[.)]\s|[./-]\d)\s*/;
const LETTERS = /[A-HJKMPQRSX]{2}/;
const DAMAGED_LETTERS = /(?!TO|OR|IF|ON|\d\d)\w\w(?=\s+\d+ [A-Za-z])/;
const LETTERS_AND_NUMBER = new RegExp(
  NUMBER.source.replace('()', `(?:(${LETTERS.source}|${DAMAGED_LETTERS.source})\\s+)?`),
);
const COMMENT = /^(?:\s*(?:!-|#|\/\/|rem\b)|[;'])/i;
const DIRECTIVE = /^\s*\{(?:include|ifn?def|asm|def|uses):?/i;
const LABEL = /^\s*(?:\{:[^{}]+\}|[@.]?[a-z_]\w*:\s*$)/i;
const STATEMENT = /^\s*(?:(?:print|goto|gosub|poke|input|\?)\s*["\d{]|if\b.*then|[a-z]\w*[$%]?\s*=)/i;

function numberOf(row: Row, start: RegExp): number | undefined {
  const digits = start.exec(row.text)?.[2];
  return digits === undefined ? undefined : Number(digits);
}

function startOfLines(rows: readonly Row[]): RegExp {
  const lettered = rows.filter(({ text }) => LETTERS.test(LETTERS_AND_NUMBER.exec(text)?.[1] ?? '')).length;
  const bare = rows.filter(({ text }) => /^\s?\d/.test(text)).length;
  return lettered > bare ? LETTERS_AND_NUMBER : NUMBER;
}

/** A word processor may put a blank row after every row. Elsewhere a blank row ends a wrapped line. */
function singleSpaced(rows: readonly Row[]): readonly Row[] {
  const isDense = rows.some((row, index) => index > 0 && !isBlank(row) && !isBlank(rows[index - 1]));
  return isDense ? rows : rows.filter((row) => !isBlank(row));
}

/** For each row, the number that starts the next numbered one. */
function nextNumbers(rows: readonly Row[], start: RegExp): number[] {
  let next = Infinity;
  return rows
    .toReversed()
    .map((row) => {
      const after = next;
      next = numberOf(row, start) ?? next;
      return after;
    })
    .reverse();
}

/** Words after a number, as in `1986 COMPUTE! PUBLICATIONS` or `128 MODE`. */
function isProse({ pieces: [{ text }] }: PrintedLine): boolean {
  return /^[a-z(-]/i.test(text) && !/[="]|^[a-z]{1,5}[A-Z]/.test(text) && !startsWithKeyword(text);
}

/** A year or a word such as `Treasure` shows that a numbered row is no damaged line. */
const TITLE = /^\s*(?:19[789]\d|20[012]\d)\s|^\s*\d+\s.*\b[A-Z][a-z]{2}/;

/** Takes off a title or a footer that starts with a number, which shows by being prose and out of order. */
function withoutNumberedProse(
  lines: PrintedLine[],
  starts: ReadonlyMap<PrintedLine, Row>,
  notes: Note[],
): PrintedLine[] {
  const [first, last] = [
    lines.findIndex((line) => !isProse(line)),
    lines.findLastIndex((line) => !isProse(line)),
  ];
  if (first < 0) return lines;
  return lines.filter((printed, index) => {
    const { number, pieces } = printed;
    const isTitle = index < first && number >= lines[first].number;
    const isFooter = index > last && number <= lines[last].number;
    const row = starts.get(printed);
    if (!row || (!isTitle && !isFooter)) return true;
    remarkOnSkipped([row, ...pieces.slice(1)], 'it is not BASIC', notes);
    if (!TITLE.test(row.text)) noteDropped(row, 'it is out of order and does not look like BASIC', notes);
    return false;
  });
}

const LABELS = 'it uses labels in place of line numbers';

function refuseSourceCode(rows: readonly Row[], notes: Note[]): void {
  const labelled = rows.find(({ text }) => /^\s*\{:|(?:goto|gosub|then) ?\{:/i.test(text));
  if (labelled) notes.push(faultIn(labelled, 'unreadable', LABELS));
  for (const row of rows.filter(({ text }) => DIRECTIVE.test(text)))
    notes.push(faultIn(row, 'unreadable', 'this C64List directive needs C64List to build the program'));
}

/** Skipping is for titles and comments. A file that is mostly statements without numbers is another language. */
function refuseUnnumbered(skipped: readonly Row[], lines: readonly PrintedLine[], notes: Note[]): void {
  const rows = skipped.filter((row) => !isBlank(row) && !COMMENT.test(row.text));
  const statements = rows.filter(({ text }) => STATEMENT.test(text));
  const code = [...lines.flatMap(({ pieces }) => pieces), ...rows].map(({ text }) => text).join('\n');
  const targets = new Set(code.toLowerCase().match(/(?<=(?:goto|gosub|then) ?[@.]?)[a-z_]\w*/g));
  const label = rows.find(
    ({ text }) => LABEL.test(text) && targets.has(/\w+/.exec(text.toLowerCase())?.[0] ?? ''),
  );
  if (label) notes.push(faultIn(label, 'unreadable', LABELS));
  else if (statements.length > Math.max(lines.length / 2, 2) || (lines.length === 0 && rows.length > 0))
    notes.push(faultIn(statements[0] ?? rows[0], 'unreadable', 'it does not start with a line number'));
}

function lineStartedBy(
  { text, line, shift = 0 }: Row,
  [head, letters, digits]: RegExpExecArray,
): PrintedLine {
  const pieces = [{ text: text.slice(head.length), line, column: shift + head.length + 1 }];
  return { digits, number: Number(digits), letters, pieces };
}

interface Gathered {
  /** Each line, with the row that starts it. */
  readonly starts: Map<PrintedLine, Row>;
  /** The rows that belong to no line. */
  readonly skipped: Row[];
  /** The rows that were joined to the line with this number. */
  readonly joins: Map<Row, { readonly number: number; readonly join: Join; isGuess: boolean }>;
}

function gatherIn(notation: Notation, { rows, writer }: Frame, start: RegExp): Gathered {
  const following = nextNumbers(rows, start);
  const wrapping = new Wrapping(rows, start, notation, writer);
  const starts = new Map<PrintedLine, Row>();
  const skipped: Row[] = [];
  const joins: Gathered['joins'] = new Map();
  let open: PrintedLine | undefined;
  rows.forEach((row, index) => {
    const numbered = start.exec(row.text);
    const certain = open && wrapping.join(open, index, following[index], COMMENT.test(row.text));
    const join = certain ?? (open && wrapping.joinOnGuess(open, index, following[index]));
    if (open && join) {
      joins.set(row, { number: open.number, join, isGuess: !certain });
    } else if (numbered) {
      open = lineStartedBy(row, numbered);
      starts.set(open, row);
      wrapping.begin(row, numbered[0]);
    } else {
      open = undefined;
      skipped.push(row);
    }
  });
  return { starts, skipped, joins };
}

/**
 * The letter case decides whether a row ends in an abbreviation, and so whether the next is joined to it. It is guessed
 * from the numbered rows. If the joined rows change that guess, a join that the new case would not make counts as a guess.
 */
function gather(framed: Frame, options: ReadOptions): Gathered {
  const start = startOfLines(framed.rows);
  const notationOf = (texts: string[]): Notation => guessNotation(texts.join('\n'), options, []);
  const numbered = framed.rows.filter(({ text }) => start.test(text));
  const before = notationOf(numbered.map(({ text }) => text.replace(start, '')));
  const gathered = gatherIn(before, framed, start);
  const after = notationOf(Array.from(gathered.starts.keys(), textOf));
  if (after.code === before.code) return gathered;
  const { joins } = gatherIn(after, framed, start);
  for (const [row, joined] of gathered.joins) joined.isGuess ||= !joins.has(row);
  return gathered;
}

/** Finds the numbered lines among the rows, joins the wrapped ones and skips the rest. */
export function layOut(
  { rows: all, writer }: Frame,
  notes: Note[],
  options: ReadOptions = {},
): PrintedLine[] {
  const rows = singleSpaced(writer ? all : asOneColumn(all, notes));
  refuseSourceCode(
    rows.filter(({ text }) => !COMMENT.test(text)),
    notes,
  );
  const { starts, skipped, joins } = gather({ rows, writer }, options);
  for (const [row, { number, join, isGuess }] of joins) {
    notes.push(joinedRemark(row, number, join));
    if (isGuess) notes.push(joinedFault(row, number));
    else noteSwallowed(row, number, notes);
  }
  const numbered = [...starts.keys()];
  refuseUnnumbered(skipped, numbered, notes);
  remarkOnSkipped(skipped, 'no line number', notes);
  const lines = writer ? numbered : withoutNumberedProse(numbered, starts, notes);
  noteUnnumbered(skipped, lines, COMMENT, notes);
  const kept = new Set(lines);
  for (const [line, row] of starts) if (kept.has(line) && !line.letters) noteDamagedNumber(row, notes);
  return lines;
}
