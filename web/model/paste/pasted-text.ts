import { type Dialect, dialectOf } from '../../../interpreter/index.js';
import { traitsOf } from '../../traits.js';

/** Text from the clipboard, and its parts if it is read as a listing. */
export interface PastedText {
  readonly text: string;
  /** Without the closing rows. */
  readonly listing: string;
  /** The commands and captions under the last line, such as `DSAVE "HI"` or `Listing 1. The demo`. */
  readonly closingRows: readonly string[];
}

/** A footer such as `RUN JUNE 1987` goes on with a word, and is no command. */
const COMMAND = /^\s*(?:run|list|d?save|d?verify|renumber)(?![a-z]|.*=|[\s\d/|-]+[a-z]{3})/i;
const CAPTION = /^\s*(?:listing|program|figure) +\d/i;
/** A line that ends like this goes on in the next row. */
const UNFINISHED = /(?::|then|else)\s*$/i;

export function splitPaste(pasted: string): PastedText {
  const text = pasted.replace(/\r\n?/g, '\n');
  const rows = text.trimEnd().split('\n');
  let end = rows.length;
  while (end > 1 && isClosing(rows[end - 1], rows[end - 2])) end -= 1;
  const closingRows = rows.slice(end).map((row) => row.trim());
  return { text, listing: `${rows.slice(0, end).join('\n')}\n`, closingRows: closingRows.filter(Boolean) };
}

function isClosing(row: string, above: string): boolean {
  const endsWrappedString = hasOddQuotes(above) && hasOddQuotes(row);
  if (endsWrappedString) return false;
  return row.trim() === '' || CAPTION.test(row) || (isCommand(row) && !UNFINISHED.test(above));
}

function hasOddQuotes(row: string): boolean {
  return row.split('"').length % 2 === 0;
}

export function isCommand(row: string): boolean {
  return COMMAND.test(row);
}

export function hasNumberedLine(text: string, current: Dialect): boolean {
  return [current, dialectOf(text)].some((dialect) => traitsOf(dialect).numberedLine.test(text));
}
