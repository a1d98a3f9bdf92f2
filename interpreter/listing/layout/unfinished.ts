import { textOf } from './pieces.js';
import type { PrintedLine } from './printed-line.js';
import { unclosedBrackets } from './shapes.js';

/** No magazine wrapped a line over more rows, and each test reads the whole line again. */
const MOST_ROWS = 32;

const NEEDS_MORE = /(?:then|gosub|else|step|and|not|(?<!au)to|(?<!monit)or|[-+*/^↑=<>(,])$/i;
const COMPLETE_PRINT = /(?:print|\?|cmd).*,$/i;
const CHECKSUM = /<\d{1,3}>$/;
const OPEN_RANGE = /(?:list|delete)[\d\s]*-$/i;

/** How petcat's notation abbreviates the keywords in NEEDS_MORE. `heL` is HELP. */
const ABBREVIATIONS: readonly (readonly [RegExp, string])[] = [
  [/(?:tH|thE)$/, 'then'],
  [/(?:(?<!h)eL|elS)$/, 'else'],
  [/(?:gO|goT)$/, 'goto'],
  [/(?:goS|gosU)$/, 'gosub'],
  [/stE$/, 'step'],
  [/aN$/, 'and'],
  [/nO$/, 'not'],
];

function swapCase(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));
}

/**
 * Spells out an abbreviation at the end of a statement: `tH`, or `Th` in a listing in capitals. Shifted letters
 * never come in pairs, so `Print No` has no abbreviation.
 */
function withEndingInFull(statement: string): string {
  for (const text of [statement, swapCase(statement)]) {
    const found = ABBREVIATIONS.find(([short]) => short.test(text));
    if (found && !/[A-Z]{2}|^dA/.test(text)) return text.replace(found[0], found[1]);
  }
  return statement;
}

/** Without the text of its strings. Nothing if the line ends in a remark or in DATA. */
function lastStatementOf(line: PrintedLine): string {
  if (line.pieces.length > MOST_ROWS) return '';
  const code = textOf(line)
    .replace(/"[^"]*"?/g, '"')
    .trimEnd();
  const statements = code.split(':').map((statement) => statement.trimStart());
  const isData = (statement: string): boolean => /^data/i.test(statement);
  if (statements.some((statement) => !isData(statement) && /rem/i.test(statement))) return '';
  const last = statements[statements.length - 1];
  return isData(last) ? '' : withEndingInFull(last);
}

/** Whether a line so far ends in a keyword such as THEN or GOTO, an operator, or a comma that needs something after it. */
export function isUnfinished(line: PrintedLine): boolean {
  const last = lastStatementOf(line);
  if (COMPLETE_PRINT.test(last) && unclosedBrackets(last) <= 0) return false;
  return NEEDS_MORE.test(last) && !CHECKSUM.test(last) && !OPEN_RANGE.test(last);
}

/** Whether a line so far ends in THEN or ELSE, which a whole statement can follow. */
export function endsInBranch(line: PrintedLine): boolean {
  return /(?:then|else)$/i.test(lastStatementOf(line));
}
