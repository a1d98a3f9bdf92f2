import type { Notation } from '../notation/index.js';
import { typeLeniently } from '../notation/lenient-typist.js';
import { spell } from '../notation/spelling.js';
import { textOf } from './pieces.js';
import type { PrintedLine } from './printed-line.js';
import { unclosedBrackets } from './shapes.js';

/** No magazine wrapped a line over more rows, and each test reads the whole line again. */
const MOST_ROWS = 32;

const NEEDS_MORE = /(?:then|gosub|else|step|and|not|(?<!au)to|(?<!monit)or|[-+*/^↑=<>(,])$/i;
const COMPLETE_PRINT = /(?:print|\?|cmd).*,$/i;
const CHECKSUM = /<\d{1,3}>$/;
const OPEN_RANGE = /(?:list|delete)[\d\s]*-$/i;
const MAY_END_IN_ABBREVIATION = /(?:[a-z][A-Z]|[A-Z][a-z])$/;

/** Whether `Th` is THEN or a variable depends on the notation of the whole listing. */
function withKeywordsInFull(text: string, notation: Notation): string {
  if (!MAY_END_IN_ABBREVIATION.test(text)) return text;
  return spell(typeLeniently(text, notation).tokens, notation.version.language.keywords);
}

/** Without the text of its strings. Nothing if the line ends in a remark or in DATA. */
function lastStatementOf(line: PrintedLine, notation: Notation): string {
  if (line.pieces.length > MOST_ROWS) return '';
  const code = withKeywordsInFull(textOf(line).trimEnd(), notation).replace(/"[^"]*"?/g, '"');
  const statements = code.split(':').map((statement) => statement.trimStart());
  const isData = (statement: string): boolean => /^data/i.test(statement);
  if (statements.some((statement) => !isData(statement) && /rem/i.test(statement))) return '';
  const last = statements[statements.length - 1];
  return isData(last) ? '' : last;
}

/** Whether a line so far ends in a keyword such as THEN or GOTO, an operator, or a comma that needs something after it. */
export function isUnfinished(line: PrintedLine, notation: Notation): boolean {
  const last = lastStatementOf(line, notation);
  if (COMPLETE_PRINT.test(last) && unclosedBrackets(last) <= 0) return false;
  return NEEDS_MORE.test(last) && !CHECKSUM.test(last) && !OPEN_RANGE.test(last);
}

/** Whether a line so far ends in THEN or ELSE, which a whole statement can follow. */
export function endsInBranch(line: PrintedLine, notation: Notation): boolean {
  return /(?:then|else)$/i.test(lastStatementOf(line, notation));
}
