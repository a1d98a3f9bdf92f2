// Turns the text of a line into the bytes that the keypad would have entered.

import { Code, codeOf } from '../../../machine/astrocade/characters.js';
import { FIRST_KEYWORD, KEYWORDS } from '../../bally/words.js';
import { type LenientReport, PLACEHOLDER } from '../notation/lenient-typist.js';
import { nearestLetters } from '../notation/stand-ins.js';
import { inQuotes } from '../quoting.js';
import { BRACED, unescaped } from './escapes.js';
import { type Lexeme, lexemesOf } from './lexemes.js';
import type { Style } from './style.js';

export interface TypedLine {
  readonly bytes: number[];
  /** For each byte, where it stands in the text. */
  readonly offsets: number[];
}

const STAND_INS: Readonly<Partial<Record<string, string>>> = { '^': '↑', _: '←', '≠': '#' };

const BRACES: Readonly<Partial<Record<string, string>>> = { '{': '(', '}': ')' };

const CHARACTER = `${BRACED.source}|\\[mul\\]|\\[div\\]|.`;

function codeOfWord(word: string): number {
  const keyword = KEYWORDS.indexOf(word.toUpperCase());
  if (keyword >= 0) return FIRST_KEYWORD + keyword;
  return /div|^c$/.test(word) ? Code.over : Code.times;
}

/** Blanks part a sign that is spelled out from its neighbours, but its byte needs none. */
function isSpelledSign(lexeme: Lexeme | undefined): boolean {
  return (lexeme?.kind === 'times' || lexeme?.kind === 'over') && lexeme.text.length > 1;
}

class Typist implements TypedLine {
  readonly bytes: number[] = [];
  readonly offsets: number[] = [];

  constructor(
    private readonly style: Style,
    private readonly report: LenientReport,
  ) {}

  type(lexeme: Lexeme, before?: Lexeme, after?: Lexeme): void {
    const { kind, text, from } = lexeme;
    if (kind === 'keyword') this.add(codeOfWord(text), from);
    else if (kind === 'times') this.sign(lexeme, Code.times, '×');
    else if (kind === 'over') this.sign(lexeme, Code.over, '÷');
    else if (kind === 'star') this.star(lexeme, after);
    else if (kind === 'blanks') this.blanks(lexeme, before, after);
    else if (kind === 'string' || kind === 'remark') this.prose(lexeme);
    else if (kind === 'name') [...text].forEach((letter, at) => this.character(letter, from + at));
    else this.character(text, from);
  }

  private add(byte: number, offset: number): void {
    this.bytes.push(byte);
    this.offsets.push(offset);
  }

  private sign({ text, from }: Lexeme, code: number, sign: string): void {
    if (text.length === 1 && text !== sign)
      this.report.remark(from, `${text} between operands was read as ${sign}`);
    this.add(code, from);
  }

  private star(star: Lexeme, after?: Lexeme): void {
    if (!this.style.hasOwnTimes) return this.sign(star, Code.times, '×');
    if (after?.text !== '(')
      this.report.remark(star.from, '* was not read as ×, for which the listing has another sign');
    this.character(star.text, star.from);
  }

  /** LIST shows a blank after each keyword, which is not stored. */
  private blanks({ text, from }: Lexeme, before?: Lexeme, after?: Lexeme): void {
    const shown = before?.kind === 'keyword' ? 1 : 0;
    if (isSpelledSign(before) || isSpelledSign(after)) return;
    if (this.style.keepsBlanks || (shown === 0 && after?.kind !== 'keyword'))
      for (let at = shown; at < text.length; at += 1) this.add(Code.space, from + at);
    else if (text.length > shown)
      this.report.remark(from, 'blanks beside keywords were dropped, to make the program fit');
  }

  /** Lower case stands for keys only in a text that has no other lower case. */
  private prose({ text, from }: Lexeme): void {
    const words = this.style.words.map((word) =>
      KEYWORDS.includes(word.toUpperCase()) ? `${word} ?` : word,
    );
    const rest = text.replace(new RegExp([BRACED.source, ...words].join('|'), 'g'), '');
    const keys = words.length === 0 || /[a-z]/.test(rest) ? '(?!)' : words.join('|');
    for (const { 0: part, 1: word, index } of text.matchAll(new RegExp(`(${keys})|${CHARACTER}`, 'gsu'))) {
      if (word)
        this.report.remark(from + index, `"${word.trim()}" in a string or a remark was read as one key`);
      else if (/^[a-z]$/.test(part))
        this.report.remark(from + index, 'lower case became capitals, as the keypad has no other');
      if (word || /^\[./.test(part)) this.add(codeOfWord(part.trim()), from + index);
      else this.characterOfProse(part, from + index);
    }
  }

  /** The nearest character will do for an accented letter, or for a brace that holds no name. */
  private characterOfProse(text: string, offset: number): void {
    const nearest = BRACES[text] ?? nearestLetters(text)?.toUpperCase();
    if (nearest !== undefined)
      this.report.remark(offset, nearest ? `${text} was read as ${nearest}` : 'an accent was left out');
    for (const character of nearest === undefined ? [text] : nearest) this.character(character, offset);
  }

  private character(text: string, offset: number): void {
    const standIn = STAND_INS[text];
    if (standIn) this.report.remark(offset, `${text} was read as ${standIn}`);
    const code = BRACED.test(text) ? unescaped(text) : codeOf(standIn ?? text.replace(/\s/, ' '));
    if (code === undefined) this.report.fail(offset, `an Astrocade has no character for ${inQuotes(text)}`);
    else if (code === Code.go)
      this.report.fail(offset, `${text} would end the line, so it cannot be inside one`);
    this.add(code === undefined || code === Code.go ? PLACEHOLDER : code, offset);
  }
}

export function typeLine(text: string, style: Style, report: LenientReport): TypedLine {
  const typist = new Typist(style, report);
  const lexemes = [...lexemesOf(text)];
  lexemes.forEach((lexeme, index) => typist.type(lexeme, lexemes[index - 1], lexemes[index + 1]));
  return typist;
}
