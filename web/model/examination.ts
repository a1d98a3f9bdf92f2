// What the pane has to say about a text, and the fixes that it offers. Only the pane's worker imports this.

import {
  checksums,
  type DialectName,
  DIALECTS,
  type Finding,
  type Fix,
  type LineChecksum,
  ListingError,
  repair,
  type SourceLine,
} from '../../interpreter/index.js';
import { remediesOf, type Remedy } from './fixes.js';
import { orProblem } from './reading.js';

export interface Question {
  readonly text: string;
  readonly dialect: DialectName;
  /** The scheme of the checksums, or '' for none. */
  readonly scheme: string;
  /** The rows that are no part of the program, counted from 1. */
  readonly unreadRows: readonly number[];
}

export interface Diagnosis extends Pick<Finding, 'line' | 'column' | 'message'> {
  readonly severity: Finding['severity'] | 'info';
  /** The BASIC line that it belongs to, if there is one and its number is beyond doubt. */
  readonly basicLine?: number;
  /** The one fix that is clearly best. */
  readonly remedy?: Remedy;
  /** Otherwise, the readings to choose from, the best first. */
  readonly candidates?: readonly Fix[];
}

export interface Answer {
  readonly diagnoses: readonly Diagnosis[];
  readonly sums: readonly LineChecksum[];
  /** The text with every fix that is clearly best, and how many rows that changes. */
  readonly mended?: { readonly text: string; readonly rows: number };
}

const UNNUMBERED = 'this row has no line number, so it is not part of the program';

/** No finding says this, so it is shown even in a row that has one. */
const ADDED_SPACE = /added inside the string/;

const inOrder = (diagnoses: readonly Diagnosis[]): Diagnosis[] =>
  diagnoses.toSorted((one, other) => one.line - other.line);

/** These are about the row itself, or cast doubt on its number. */
const ROW_FAULTS: readonly Finding['fault'][] = ['dropped', 'replaced', 'misnumbered', 'layout'];

function checked({ text, dialect }: Question): Diagnosis[] {
  const findings = DIALECTS[dialect].check(text);
  const misnumbered = new Set(findings.flatMap(({ fault, line }) => (fault === 'misnumbered' ? line : [])));
  return findings.map((finding) => {
    const isOfRow =
      finding.isOutsideLines || ROW_FAULTS.includes(finding.fault) || misnumbered.has(finding.line);
    return isOfRow ? { ...finding, basicLine: undefined } : finding;
  });
}

/** None if the text does not load. */
function linesOf({ text, dialect }: Question): readonly SourceLine[] {
  const read = orProblem(() => DIALECTS[dialect].readLines(text));
  return read instanceof ListingError ? [] : read.lines;
}

/** Gives each note the line that its row is part of, unless it was skipped, has two, or the note names the line itself. */
function inTheirLines(notes: readonly Diagnosis[], question: Question): readonly Diagnosis[] {
  const all = notes.length > 0 ? linesOf(question) : [];
  return notes.map((note) => {
    const lines = all.filter(({ rows }) => rows && rows[0] <= note.line && note.line <= rows[1]);
    const isOfRow =
      lines.length !== 1 || note.message.includes(`line ${lines[0].number}`) || /^skipped/.test(note.message);
    return isOfRow ? note : { ...note, basicLine: lines[0].number };
  });
}

/** What the loader says of a single row, such as that it skipped it. */
function loaderRemarks({ text, dialect }: Question): Diagnosis[] {
  const read = orProblem(() => DIALECTS[dialect].readProgram(text));
  if (read instanceof ListingError) return [];
  return read.remarks.flatMap(({ line, message }) =>
    line === undefined ? [] : [{ severity: 'info', line, message }],
  );
}

/** The loader would join these rows to the line above. In the pane, a new row never changes an old line. */
function unjoinedRows(question: Question): number[] {
  const { unreadRows } = question;
  const lines = unreadRows.length > 0 ? linesOf(question) : [];
  return unreadRows.filter((row) => lines.some(({ rows }) => rows && row > rows[0] && row <= rows[1]));
}

function diagnose(question: Question): Diagnosis[] {
  const unjoined = new Set(unjoinedRows(question));
  const findings: Diagnosis[] = [
    ...checked(question).filter(({ line }) => !unjoined.has(line)),
    ...Array.from(unjoined, (line): Diagnosis => ({ severity: 'warning', line, message: UNNUMBERED })),
  ];
  const faulty = new Set(findings.map(({ line }) => line));
  const notes = loaderRemarks(question).filter(
    ({ line, message }) => !faulty.has(line) || ADDED_SPACE.test(message),
  );
  return inOrder([...findings, ...inTheirLines(notes, question)]);
}

export function examine(question: Question): Answer {
  const { text, dialect, scheme } = question;
  const diagnoses = orProblem(() => diagnose(question));
  if (diagnoses instanceof ListingError)
    return {
      diagnoses: [{ severity: 'error', line: diagnoses.line ?? 1, message: diagnoses.cause }],
      sums: [],
    };
  const sums = scheme ? orProblem(() => checksums(text, scheme, { dialect })) : [];
  return { diagnoses, sums: sums instanceof ListingError ? [] : sums };
}

/** `repair` gives candidates for the mended text, whose rows may have moved. This finds each one's row in `rows`. */
function relocated(fixes: readonly Fix[], rows: readonly string[]): Fix[] {
  return fixes.flatMap((fix) => {
    const index = rows[fix.line - 1] === fix.from ? fix.line - 1 : rows.indexOf(fix.from);
    return index < 0 ? [] : [{ ...fix, line: index + 1 }];
  });
}

type Offer = Pick<Diagnosis, 'remedy' | 'candidates'>;

function offersByRow(
  text: string,
  changes: readonly Fix[],
  findings: readonly Finding[],
): Map<number, Offer> {
  const rows = text.split('\n');
  const offers = new Map<number, Offer>();
  for (const { fixes = [] } of findings) {
    const candidates = relocated(fixes, rows);
    if (candidates.length > 0) offers.set(candidates[0].line, { candidates });
  }
  for (const remedy of remediesOf(changes)) for (const { line } of remedy) offers.set(line, { remedy });
  return offers;
}

/** Puts a row's fixes on its first finding. A row that has a fix and no finding gets a note. */
export function withFixes(question: Question, answer: Answer): Answer {
  const { text, dialect } = question;
  const repaired = orProblem(() => repair(text, { dialect }));
  if (repaired instanceof ListingError) return answer;
  const { changes, findings } = repaired;
  const mended = changes.length > 0 ? { text: repaired.text, rows: changes.length } : undefined;
  // A page of two columns can only be parted as a whole.
  if (changes.some(({ to }) => to.includes('\n'))) return { ...answer, mended };
  const offers = offersByRow(text, changes, findings);
  const shown = new Set(answer.diagnoses.map(({ line }) => offers.get(line)?.remedy?.[0].line));
  const diagnoses = answer.diagnoses.map((diagnosis) => {
    const offer = offers.get(diagnosis.line);
    offers.delete(diagnosis.line);
    return { ...diagnosis, ...offer };
  });
  const notes = Array.from(
    [...offers].filter(([line, { remedy }]) => !remedy || (remedy[0].line === line && !shown.has(line))),
    ([line, offer]): Diagnosis => ({
      severity: 'info',
      line,
      message: 'this row seems to have a slip',
      ...offer,
    }),
  );
  return { ...answer, diagnoses: inOrder([...diagnoses, ...inTheirLines(notes, question)]), mended };
}
