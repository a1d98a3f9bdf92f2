import { textOf } from './pieces.js';
import type { PrintedLine } from './printed-line.js';
import { unclosedBrackets } from './shapes.js';

/** No magazine wrapped a line over more rows, and each test reads the whole line again. */
const MOST_ROWS = 32;

const NEEDS_MORE = /(?:then|gosub|else|step|and|not|(?<!au)to|(?<!monit)or|[-+*/^↑=<>(,])$/i;
const COMPLETE_PRINT = /(?:print|\?|cmd).*,$/i;
const CHECKSUM = /<\d{1,3}>$/;
const OPEN_RANGE = /(?:list|delete)[\d\s]*-$/i;

/** Whether a line so far ends in a keyword such as THEN or GOTO, an operator, or a comma that needs something after it. */
export function isUnfinished(line: PrintedLine): boolean {
  if (line.pieces.length > MOST_ROWS) return false;
  const code = textOf(line)
    .replace(/"[^"]*"?/g, '"')
    .trimEnd();
  const statements = code.split(':').map((statement) => statement.trimStart());
  const isData = (statement: string): boolean => /^data/i.test(statement);
  if (statements.some((statement) => !isData(statement) && /rem/i.test(statement))) return false;
  const last = statements[statements.length - 1];
  if (isData(last) || (COMPLETE_PRINT.test(last) && unclosedBrackets(last) <= 0)) return false;
  return NEEDS_MORE.test(last) && !CHECKSUM.test(last) && !OPEN_RANGE.test(last);
}
