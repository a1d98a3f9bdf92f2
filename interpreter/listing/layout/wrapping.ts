import type { Remark } from '../listing.js';
import type { Notation, Writer } from '../notation/index.js';
import type { Row } from './decode.js';
import { type Fault, faultIn, quoted } from './faults.js';
import type { PrintedLine } from './printed-line.js';
import { damagedNumberOf, isStatement, SCREEN_TALK } from './shapes.js';
import { isBlank } from './skipping.js';
import { endsInBranch, isUnfinished } from './unfinished.js';

/** No magazine column is narrower, even where a row was broken early to keep a name whole. */
const NARROWEST_COLUMN = 18;
const NARROWEST_PAGE = 38;
const SCREEN_WIDTHS = [40, 80];

const CHECKSUM_ALONE = /^\s*(?::rem[ *]?\d{1,3}|<\d{1,3}>)\s*$/i;
const STARTS_STATEMENT = /^(?!(?:then|to|step|and|or|else)\b)[a-z?:]/i;

function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

/** The blanks that every row ends in. They were added to the rows, and are no part of a wrapped line. */
export function paddingOf(rows: readonly Row[]): number {
  const texts = rows.filter((row) => !isBlank(row));
  return texts.reduce((least, { text }) => Math.min(least, text.length - text.trimEnd().length), Infinity);
}

export function hasOddQuotes(text: string): boolean {
  return text.split('"').length % 2 === 0;
}

/** A row such as `69,1,96` under `DATA 208,1` starts with a number, but no line goes on like that. */
export function isRestOfLine(
  text: string,
  above: string,
  number: number,
  nextNumber: number,
  needsMore = false,
): boolean {
  const [, digits, rest] = /^\s*(\d+)(.*)/.exec(text) ?? [];
  if (!digits) return false;
  if (/^,/.test(rest) && /[\d,]\s*$/.test(above)) return true;
  const isInOrder = Number(digits) > number && (Number(digits) < nextNumber || nextNumber <= number);
  if (isInOrder) return false;
  if (rest.trim() === '') return needsMore || /,\s*$/.test(above);
  return (
    (needsMore || above.length >= NARROWEST_COLUMN) &&
    /^(?:[,;:)*/+=<>-]|\s*(?:then|to|step|and|or)(?![a-z]*[$%]?=))/i.test(rest)
  );
}

/** How a row was joined to the one above. */
export interface Join {
  /** The spaces that were put between the two, since the file seems to have lost them. */
  readonly spaces: number;
  readonly isInString: boolean;
}

export function joinedRemark({ line }: Row, number: number, { spaces, isInString }: Join): Remark {
  const added = `${spaces === 1 ? 'a space' : `${spaces} spaces`} added ${isInString ? 'inside the string' : 'before it'}`;
  return { line, message: `was joined to line ${number}${spaces > 0 ? `, with ${added}` : ''}` };
}

export function joinedFault(row: Row, number: number): Fault {
  const doubt = /^\s*\d/.test(row.text) ? 'starts with a number, but' : 'has no line number, and';
  return faultIn(row, 'joined', `${quoted(row)} ${doubt} was taken for the rest of line ${number}`);
}

/** Tells a row that carries on a line of the program from one that stands by itself. */
export class Wrapping {
  /** The longest row that has a number, and how many rows are as long. */
  private readonly width: number;
  private readonly fullRows: number;
  /** Whether rows without an indent were broken at that column, and not between words. */
  private readonly isCutAtWidth: boolean;
  /** Whether such rows go on at the left edge, where a leading blank is then part of the line. */
  private readonly isFlush: boolean;
  /** The least indent of a row without a number, by the column at which the text above it starts. */
  private readonly margins = new Map<number, number>();
  private readonly padding: number;
  private numberStart = 0;
  private numberEnd = 0;
  private quoted = false;
  /** The indent of the row that was joined to the present line because that was unfinished. */
  private completingIndent: number | undefined;

  constructor(
    private readonly rows: readonly Row[],
    private readonly start: RegExp,
    private readonly notation: Notation,
    private readonly writer?: Writer,
  ) {
    this.padding = paddingOf(rows);
    const numbered = rows.filter(({ text }) => start.test(text));
    this.width = numbered.reduce((most, { text }) => Math.max(most, text.length), 0);
    this.fullRows = rows.filter(({ text }) => text.length === this.width).length;
    const broken = rows.filter(({ text }, index) => {
      const below = rows.at(index + 1);
      return (
        start.test(text) &&
        below &&
        !isBlank(below) &&
        !start.test(below.text) &&
        !SCREEN_TALK.test(below.text)
      );
    });
    const isScreen = SCREEN_WIDTHS.includes(this.width);
    const isEven = broken.every(({ text }) => text.length >= this.width - 1);
    const full = new Set(broken.filter(({ text }) => text.length === this.width));
    this.isFlush = rows.some((row, index) => full.has(row) && indentOf(rows[index + 1].text) === 0);
    this.isCutAtWidth = (isScreen || this.fullRows > 1) && (isEven || full.size * 2 > broken.length);
    rows.forEach(({ text }, index) => this.noteMargin(text, rows.at(index + 1)));
  }

  /** Takes note of the row that starts a line, of which `head` is the number and its blanks. */
  begin({ text }: Row, head: string): void {
    this.numberStart = indentOf(head);
    this.numberEnd = head.trimEnd().length;
    this.quoted = hasOddQuotes(text);
    this.completingIndent = undefined;
  }

  /** Adds a row to the line above it, if that is where it belongs. */
  join(line: PrintedLine, index: number, nextNumber: number, isComment: boolean): Join | undefined {
    const row = this.rows[index];
    const above = this.rows[index - 1].text;
    if (isBlank(row)) return undefined;
    const completes = this.completes(line, row);
    if (SCREEN_TALK.test(row.text) && !(completes && endsInBranch(line, this.notation))) return undefined;
    if (this.writer === 'tok64' && above.endsWith('\\')) return this.add(line, row, indentOf(row.text), -1);
    if (this.writer || this.startsLine(row, line.number, nextNumber)) return undefined;
    const indent = indentOf(row.text);
    if (CHECKSUM_ALONE.test(row.text)) return this.add(line, row, indent, 1);
    if (this.isBrokenWithTilde(above, row)) return this.add(line, row, indent, -1);
    const isFull = above.length === this.width && this.isCutAtWidth && this.width >= NARROWEST_COLUMN;
    if (isComment && !this.quoted && !isFull) return undefined;
    const margin = Math.min(indent, this.margins.get(this.numberEnd) ?? indent);
    const isHanging =
      !(isFull && this.isFlush) &&
      margin > this.numberStart &&
      (!this.start.test(row.text) || indent >= this.numberEnd);
    if (isHanging && above.length >= NARROWEST_COLUMN)
      return this.add(line, row, margin, this.hasLostBlank(above, row.text.slice(margin)) ? 1 : 0);
    const atEdge = this.joinAtEdge(line, index, nextNumber, isFull);
    if (atEdge || !completes) return atEdge;
    this.completingIndent = indent;
    return this.add(line, row, indent, 0);
  }

  /** For a listing whose rows do not show how it was wrapped. */
  joinOnGuess(line: PrintedLine, index: number, nextNumber: number): Join | undefined {
    const [above, row] = [this.rows[index - 1].text, this.rows[index]];
    if (this.writer || isBlank(row) || SCREEN_TALK.test(row.text)) return undefined;
    const isRest = /^\s*\d/.test(row.text)
      ? this.mayBeOperand(line, above, row, nextNumber)
      : this.mayGoOn(line, row);
    return isRest ? this.add(line, row, indentOf(row.text), 0) : undefined;
  }

  /** Whether the number that starts a row may belong to the line above. */
  private mayBeOperand(line: PrintedLine, above: string, row: Row, nextNumber: number): boolean {
    if (isRestOfLine(row.text, above, line.number, nextNumber, isUnfinished(line, this.notation)))
      return true;
    if (/^\s*\d+:/.test(row.text)) return this.completes(line, row);
    return /^\s*\d+\s*$/.test(row.text) && above.trimEnd().endsWith(',') && this.isIndented(row);
  }

  /** A statement can follow only THEN or ELSE. Other text may go on under a row that completed the line. */
  private mayGoOn(line: PrintedLine, { text }: Row): boolean {
    if (isStatement(text)) return endsInBranch(line, this.notation);
    return indentOf(text) === this.completingIndent;
  }

  private completes(line: PrintedLine, row: Row): boolean {
    return !this.writer && this.isIndented(row) && isUnfinished(line, this.notation);
  }

  /** For a row that goes on at the left edge, because the one above had no more room. */
  private joinAtEdge(
    line: PrintedLine,
    index: number,
    nextNumber: number,
    isFull: boolean,
  ): Join | undefined {
    const [above, row] = [this.rows[index - 1].text, this.rows[index]];
    if (this.width < NARROWEST_PAGE) return undefined;
    const canGoOn =
      /^\s/.test(row.text) || !this.start.test(row.text) || this.isStrayNumber(row, line, nextNumber);
    if (isFull && canGoOn) return this.add(line, row, 0, 0);
    if (!this.isWordWrapped(above, row, nextNumber)) return undefined;
    return this.add(line, row, 0, above.endsWith(' ') ? 0 : 1);
  }

  /** A number that ends in the same column as the one above is right-aligned, and not indented. */
  private isIndented({ text }: Row): boolean {
    return (
      indentOf(text) > this.numberStart && this.start.exec(text)?.[0].trimEnd().length !== this.numberEnd
    );
  }

  /** A row that is one character short of the others probably ended in a blank, which copying loses. */
  private hasLostBlank(above: string, below: string): boolean {
    const isShort = this.isCutAtWidth && above.length === this.width - 1;
    return isShort && !/^\s*[{[]/.test(below);
  }

  private noteMargin(text: string, below?: Row): void {
    const numberEnd = this.start.exec(text)?.[0].trimEnd().length;
    if (numberEnd === undefined || !below || isBlank(below) || indentOf(below.text) <= indentOf(text)) return;
    if (this.start.test(below.text) && indentOf(below.text) < numberEnd) return;
    this.margins.set(numberEnd, Math.min(indentOf(below.text), this.margins.get(numberEnd) ?? Infinity));
  }

  /** A wrapped row may start with digits too, but they are seldom in order and followed by a statement. */
  private startsLine({ text }: Row, previous: number, next: number): boolean {
    const damaged = damagedNumberOf(text)?.number ?? -1;
    if (damaged > previous && damaged < next && indentOf(text) < this.numberEnd) return true;
    const match = this.start.exec(text);
    if (!match) return false;
    const [number, rest] = [Number(match[2]), text.slice(match[0].length)];
    const isInOrder = number > previous && (number < next || next <= previous);
    if (this.quoted)
      return isInOrder && STARTS_STATEMENT.test(rest) && (/\s$/.test(match[0]) || !hasOddQuotes(rest));
    return STARTS_STATEMENT.test(rest) && (isInOrder || (/\s$/.test(match[0]) && !/^(?::|go)/i.test(rest)));
  }

  private isStrayNumber({ text }: Row, line: PrintedLine, next: number): boolean {
    const number = parseInt(text);
    return this.quoted || number <= line.number || number >= next || !/^\d+\s*[a-z?]/i.test(text);
  }

  /** Compute! marked a break with a tilde in 1981. In petcat's notation, which is in lower case, it is pi. */
  private isBrokenWithTilde(above: string, { text }: Row): boolean {
    const mayBePi = /[a-z]|[-+*/=(,;<>]~$/.test(above) && !this.quoted;
    return above.endsWith('~') && !mayBePi && (indentOf(text) >= this.numberEnd || !this.start.test(text));
  }

  /** Mail programs move the word that does not fit to the next row. */
  private isWordWrapped(above: string, { text }: Row, nextNumber: number): boolean {
    const word = text.split(' ', 1)[0];
    const closesString = this.quoted && hasOddQuotes(text);
    if (above.length + 1 + word.length <= this.width || text.length > this.width + NARROWEST_COLUMN)
      return false;
    return (
      closesString ||
      (!this.start.test(text) && (nextNumber < Infinity || /^(?:then|else)\b|\S[=:]\S/i.test(text)))
    );
  }

  /** The row above gains a blank if `blanks` is 1, and loses its mark of continuation if it is -1. */
  private add(
    { pieces }: PrintedLine,
    { text, line, shift = 0 }: Row,
    margin: number,
    blanks: -1 | 0 | 1,
  ): Join {
    const last = pieces[pieces.length - 1];
    const above = last.text.slice(0, Math.max(last.text.length - this.padding, 0));
    pieces[pieces.length - 1] = {
      ...last,
      text: blanks < 0 ? above.slice(0, -1) : above + ' '.repeat(blanks),
    };
    pieces.push({ text: text.slice(margin), line, column: shift + margin + 1 });
    // A space in a name such as {3 DOWN}, or before a checksum, is not stored.
    const isStored = above.lastIndexOf('{') <= above.lastIndexOf('}') && !CHECKSUM_ALONE.test(text);
    const join = { spaces: blanks > 0 && isStored ? 1 : 0, isInString: this.quoted };
    this.quoted = this.quoted !== hasOddQuotes(text);
    return join;
  }
}
