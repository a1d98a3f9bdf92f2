import { layOut as layOutBally } from '../bally/layout.js';
import { type Row, rowsOf, splitRows, withoutColours } from '../layout/decode.js';
import { type Note, remarksAndFaults } from '../layout/faults.js';
import { frame } from '../layout/framing.js';
import { layOut } from '../layout/index.js';
import { asOneColumn } from '../layout/pages.js';
import type { ReadOptions } from '../listing.js';

/** A checksum at the end of the row above would end up in the middle of the line. */
const CHECKSUM = /: ?rem[ *]*\d+\s*$|<\d+>\s*$|\s[A-P]{2}\s*$/i;

/** Any other row may be a line whose number is damaged, so it keeps its place and its finding. */
const CONTINUATION = /^\s*\d+\s*(?:,|$|then|to|step|and|or)/i;

export interface StraightRow extends Row {
  /** The rows of the file that were joined to this one. */
  readonly joined?: readonly number[];
}

/**
 * The rows of a scan as they should stand, in the file's own characters: without colour codes, headers and footers,
 * one column after the other, and with a wrapped row that looks like a new line joined to the row above.
 */
export function straighten(text: string, options: ReadOptions = {}): StraightRow[] {
  const own = splitRows(withoutColours(text));
  const rows = rowsOf(text);
  const notes: Note[] = [];
  const framed = frame(rows, []);
  if (options.dialect === 'bally') layOutBally(rows, notes);
  else layOut(framed, notes, options);
  const { faults } = remarksAndFaults(notes);
  const joins = new Set(
    faults.flatMap(({ kind, line, column }) => (kind === 'joined' ? `${line}:${column}` : [])),
  );
  const straight: StraightRow[] = [];
  for (const { text: part, line, shift = 0 } of framed.writer ? rows : asOneColumn(rows, [])) {
    const whole = own[line - 1];
    const row =
      part === rows[line - 1].text ? whole : whole.replace(/^\ufeff/, '').slice(shift, shift + part.length);
    const above = straight[straight.length - 1];
    if (
      joins.has(`${line}:${shift + part.search(/\S/) + 1}`) &&
      CONTINUATION.test(row) &&
      !CHECKSUM.test(above.text)
    )
      straight[straight.length - 1] = {
        ...above,
        text: above.text.trimEnd() + row.trimStart(),
        joined: [...(above.joined ?? []), line],
      };
    else straight.push({ text: row, line });
  }
  return straight;
}
