// Finds the numbered lines among the rows of a file, joins the wrapped ones and skips the rest.

import { COLUMNS } from '../../../machine/astrocade/lettering.js';
import { KEYWORDS } from '../../bally/words.js';
import type { Row } from '../layout/decode.js';
import type { Note } from '../layout/faults.js';
import { codeBlocks } from '../layout/framing.js';
import { asOneColumn } from '../layout/pages.js';
import type { PrintedLine } from '../layout/printed-line.js';
import {
  isBlank,
  noteDamagedNumber,
  noteSwallowed,
  noteUnnumbered,
  remarkOnSkipped,
} from '../layout/skipping.js';
import { isRestOfLine, joinedFault, joinedRemark, paddingOf } from '../layout/wrapping.js';
import { type Exactness, exactnessNamedBy } from './headers.js';
import { HEAD } from './line-head.js';
import { continuation, continued, fitsScreen, opened, type OpenLine } from './wrapping.js';

export interface Layout {
  readonly lines: readonly PrintedLine[];
  readonly exactness: Exactness | undefined;
  readonly comments: readonly Row[];
  /** The rows that are neither lines nor comments. */
  readonly strays: readonly Row[];
}

const COMMENT = /^\s*\./;
const PROMPT = /^[\s>]*$/;
const COMMAND = new RegExp(`^[\\s>:]*(?:${KEYWORDS.join('|')}|CALL|STOP|REM|END)(?<!^TO)`, 'i');
const WORDS = /^[a-z]{2}[^=";]*$/i;

/** Words after a number, as in `3 TONE MUSIC`, are a title if they stand apart from the program or out of order. */
function numberedTitles(rows: readonly Row[]): Row[] {
  const isProse = ({ text }: Row): boolean =>
    WORDS.test(text.replace(HEAD, '')) && !COMMAND.test(text.replace(HEAD, ''));
  const numberOf = ({ text }: Row): number => Number(HEAD.exec(text)?.[1]);
  const first = rows.findIndex((row) => HEAD.test(row.text) && !isProse(row));
  if (first < 0) return [];
  const firstNumber = numberOf(rows[first]);
  const gap = rows.slice(0, first).findLastIndex((row) => !HEAD.test(row.text));
  return rows
    .slice(0, first)
    .filter(
      (row, index) =>
        HEAD.test(row.text) && (index < gap || numberOf(row) >= firstNumber || /[A-Z][a-z]/.test(row.text)),
    );
}

/** Returns how many spaces it put between the rows. */
function join(
  { pieces }: PrintedLine,
  { text, line, shift = 0 }: Row,
  how: 'cut' | 'indented',
  above: string,
  padding: number,
): number {
  const last = pieces[pieces.length - 1];
  const lostBlanks = how === 'cut' ? Math.max(COLUMNS - above.length + padding, 0) : 0;
  const margin = how === 'cut' ? 0 : text.search(/\S/);
  pieces[pieces.length - 1] = {
    ...last,
    text: last.text.slice(0, -padding || undefined) + ' '.repeat(lostBlanks),
  };
  pieces.push({ text: text.slice(margin), line, column: shift + margin + 1 });
  return lostBlanks;
}

function gather(
  rows: readonly Row[],
  isOurs: boolean,
  notes: Note[],
): { lines: PrintedLine[]; skipped: Row[] } {
  const isScreen = !isOurs && fitsScreen(rows);
  const padding = paddingOf(rows);
  const lines: PrintedLine[] = [];
  const skipped: Row[] = [];
  let open: OpenLine | undefined;
  for (const row of rows) {
    const { text, line, shift = 0 } = row;
    const [head, digits] = HEAD.exec(text) ?? [];
    const shown = open && !isBlank(row) && !(isOurs && head) && continuation(text, open, isScreen);
    const isGuess = !shown && !isOurs && open && isRestOfLine(text, open.lastRow, open.number, Infinity);
    const how = isGuess ? 'indented' : shown;
    if (open && how) {
      const spaces = join(lines[lines.length - 1], row, how, open.lastRow, padding);
      notes.push(joinedRemark(row, open.number, { spaces, isInString: open.isQuoted }));
      if (isGuess) notes.push(joinedFault(row, open.number));
      else noteSwallowed(row, open.number, notes);
      open = continued(open, text);
    } else if (head && digits) {
      noteDamagedNumber(row, notes);
      open = opened(text, head, digits);
      const pieces = [{ text: text.slice(head.length), line, column: shift + head.length + 1 }];
      lines.push({ digits, number: open.number, pieces });
    } else {
      if (!PROMPT.test(text)) skipped.push(row);
      open = undefined;
    }
  }
  return { lines, skipped };
}

function whySkipped({ text }: Row): string {
  if (COMMENT.test(text)) return 'a comment';
  return COMMAND.test(text) ? 'a direct command, which loading does not obey' : 'no line number';
}

export function layOut(file: readonly Row[], notes: Note[]): Layout {
  const framed = codeBlocks(file, notes) ?? file;
  const exactness = framed.map(({ text }) => exactnessNamedBy(text)).find(Boolean);
  const column = exactness ? framed : asOneColumn(framed, notes);
  const titles = new Set(exactness ? [] : numberedTitles(column));
  const rows = column.filter((row) => !titles.has(row) && !exactnessNamedBy(row.text));
  const { lines, skipped } = gather(rows, exactness !== undefined, notes);
  remarkOnSkipped([...titles], 'it is not BASIC', notes);
  for (const why of new Set(skipped.map(whySkipped)))
    remarkOnSkipped(
      skipped.filter((row) => whySkipped(row) === why),
      why,
      notes,
    );
  noteUnnumbered([...titles, ...skipped], lines, COMMENT, notes);
  const comments = [
    ...framed.filter(({ text }) => exactnessNamedBy(text)),
    ...skipped.filter(({ text }) => COMMENT.test(text)),
  ];
  return { lines, exactness, comments, strays: skipped.filter(({ text }) => !COMMENT.test(text)) };
}
