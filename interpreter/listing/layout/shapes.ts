// Tells by its shape whether a row is BASIC or prose. The grammar cannot: the row may be damaged.

import { BASIC_7_KEYWORDS } from '../../commodore/text/tokens.js';
import { asDigits } from '../notation/look-alikes.js';

const KEYWORDS = BASIC_7_KEYWORDS.all
  .map((word) => word.replace(/[^A-Z]/g, ''))
  .filter(Boolean)
  .concat('CLEAR', 'LINE')
  .sort((one, other) => other.length - one.length)
  .join('|');
const FIRST_KEYWORD = new RegExp(`^\\s*(?:${KEYWORDS})`, 'i');
const ANY_KEYWORD = new RegExp(KEYWORDS, 'gi');

const ASSIGNMENT = /^(?:[a-z]\w*[$%]?|[@&*%](?=\())\s*(?:\([^=]*\)\s*)?=(?!=)/i;
const MID_STATEMENT = /^(?:then|to|step|and|or|else)/i;
const NUMBERED = /^[\s>•·]*(?:[A-Z]{2}\s+)?(\d{1,5})(?!\d)\s*/;

/** Enough of a row to tell its shape. */
const START = 200;

export const SCREEN_TALK = /^\s*(?:ready\.?|run|list)\s*$/i;

export function startsWithKeyword(text: string): boolean {
  return FIRST_KEYWORD.test(text);
}

/** Negative if too many are closed. */
export function unclosedBrackets(code: string): number {
  return code.split('(').length - code.split(')').length;
}

/** `PRINT N` and `N=0`, but neither `Print Shop` nor `FOR THE C64 ONLY`. */
export function isStatement(text: string): boolean {
  const code = text.slice(0, START).replace(/^[\s:]+/, '');
  if (ASSIGNMENT.test(code) || /^(?:rem|data\s*[\d"-]|data.*,|\?\s*["\w])/i.test(code)) return true;
  if (!startsWithKeyword(code) || MID_STATEMENT.test(code)) return false;
  const names = code.replace(/"[^"]*"?|rem.*/gi, '"').replace(ANY_KEYWORD, '.');
  return !/[a-z]\s+[a-z]/i.test(names) && (/["=$(;]/.test(names) || !/[a-z]{3}/i.test(names));
}

/** The number of a row that starts a line of BASIC. */
export function lineNumberOf(text: string): number | undefined {
  const [head, digits] = NUMBERED.exec(text) ?? [];
  return head && isStatement(text.slice(head.length)) ? Number(digits) : undefined;
}

/** A line number in which a scanner took a digit for a letter, as in `l0` or `2O`. */
export function damagedNumberOf(text: string): { word: string; number: number } | undefined {
  const [head, word] = /^\s*(\S{1,5})\s+/.exec(text) ?? [];
  if (!head || /^\d*(?:[dg]o)?$/i.test(word)) return undefined;
  const digits = asDigits(word);
  return digits && isStatement(text.slice(head.length)) ? { word, number: Number(digits) } : undefined;
}
