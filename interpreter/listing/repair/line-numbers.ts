// A row whose number is misread is not seen as a line at all, so these are mended before the lines are laid out.

import { type Row, rowsOf } from '../layout/decode.js';
import { asDigits, lookAlikesOf } from '../notation/look-alikes.js';
import { positionsFrom, type Rows } from './rows.js';
import { type Edit, reasonFor, undoing } from './slips.js';

/** The Gazette prints two letters before each number. */
const LETTER = /[A-HJKMPQRSX]/;
const LETTERED = /^\s*[A-HJKMPQRSX]{2}\s+\d/;
const MARGIN = /^[\s>•·]*/;
const LETTERED_MARGIN = /^\s*(?:\S\S\s+)?/;

const MOST_DIGITS = 5;

/** How far beyond the first or the last line a mended number may lie. */
const LONGEST_STEP = 10_000;

/** A row, parted where its number should start. */
interface Head extends Row {
  readonly start: number;
  readonly number?: number;
  /** Whether a blank follows the digits. */
  readonly isSpaced: boolean;
}

function headOf(row: Row, margin: RegExp): Head {
  const start = margin.exec(row.text)?.[0].length ?? 0;
  const [, digits, blank] = /^(\d+)(\s?)/.exec(row.text.slice(start)) ?? [];
  return { ...row, start, number: digits ? Number(digits) : undefined, isSpaced: Boolean(blank) };
}

function misread(at: number, length: number, text: string): Edit {
  return undoing('commonLookAlike', at, length, text);
}

/** The one way to read the start of a row as a number between two others, with a statement after it. */
function numberBetween(
  { text, start }: Head,
  low: number,
  high: number,
  needsBlank: boolean,
): Edit | undefined {
  const statement = needsBlank
    ? /^ +(?:[a-z]\w*[$%]? *[=(]|[a-z]0?[a-z]|[?:.]|[@%&*]\()/i
    : /^ *(?:[a-z]\w*[$%]?[=(]|[a-z]{2}|\?)/i;
  const edits = Array.from({ length: MOST_DIGITS }, (_, index) =>
    text.slice(start, start + index + 1),
  ).flatMap((word) => {
    const digits = asDigits(word);
    const fits =
      digits && digits !== word && digits[0] !== '0' && Number(digits) > low && Number(digits) < high;
    const isNumberLike = /\d/.test(word) || /^[lI][Oo]+$/.test(word);
    return fits && isNumberLike && statement.test(text.slice(start + word.length))
      ? [misread(start, word.length, digits)]
      : [];
  });
  return edits.length === 1 ? edits[0] : undefined;
}

/** Any letter that is close will do: the line's own checksum corrects it later. */
function misreadLetters({ text, start }: Head): Edit[] {
  return [...text.slice(0, start).matchAll(/\S/g)].flatMap(({ 0: seen, index }) => {
    const letter = LETTER.test(seen) ? undefined : lookAlikesOf(seen).find((like) => LETTER.test(like.text));
    return letter ? [misread(index, 1, letter.text)] : [];
  });
}

export function mendLineNumbers(rows: Rows): void {
  const all = rowsOf(rows.text).filter(({ text }) => /\S/.test(text));
  const isLettered =
    all.filter(({ text }) => LETTERED.test(text)).length >
    all.filter(({ text }) => /^\s?\d/.test(text)).length;
  const heads = all.map((row) => headOf(row, isLettered ? LETTERED_MARGIN : MARGIN));
  const numbered = heads.filter(({ number }) => number !== undefined);
  const needsBlank = numbered.filter(({ isSpaced }) => isSpaced).length * 2 >= numbered.length;
  const sure = numbered.filter(({ isSpaced }) => isSpaced || !needsBlank);
  let [low, next] = [-1, 0];
  for (const head of heads) {
    while (next < sure.length && sure[next].line <= head.line) next += 1;
    const high =
      sure.slice(next, next + 3).find(({ number = 0 }) => number > low)?.number ?? low + LONGEST_STEP;
    const { number = -1, isSpaced, text, line } = head;
    const isInOrder = number > low && number < high;
    const edit =
      isInOrder && (isSpaced || !needsBlank) ? undefined : numberBetween(head, low, high, needsBlank);
    if (edit || isInOrder) low = edit ? Number(edit.text) : number;
    const edits = [
      ...(edit ? [edit] : []),
      ...(isLettered && (edit || isInOrder) ? misreadLetters(head) : []),
    ];
    if (edits.length === 0) continue;
    const positions = positionsFrom({ line, column: 1 }, head.start + MOST_DIGITS);
    rows.accept(rows.fixesFor(edits, positions, reasonFor(text, edits)));
  }
}
