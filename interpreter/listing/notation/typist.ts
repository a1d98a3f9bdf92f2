import {
  Petscii,
  REVERSE,
  screenCodeToPetscii,
  screenCodeToUnicode,
  unicodeToPetscii,
} from '../../../machine/c128/petscii.js';
import { crunch } from '../../commodore/text/crunch.js';
import { ListingError } from '../listing.js';
import { inQuotes } from '../quoting.js';
import { VERSION_7 } from '../versions.js';
import { withSpcAbbreviations } from './abbreviations.js';
import { BRACED, BRACKETED, readBracketed, readEscape, type Run } from './escapes.js';
import { type LetterCase, type Notation, PETCAT } from './index.js';
import { isBareBrace, nearestLetters } from './stand-ins.js';

const SHIFT = 0x80;
const ASCII_LOWER_CASE = 0x20;

/** No line can be longer than the bank that holds it. */
export const MOST_KEYS = 0x10000;

/** C64 Studio writes a special character as this plus the screen code that LIST shows for it. */
const C64_STUDIO = 0xee00;

const SIGNS = new Map(
  Object.entries({ '~': Petscii.pi, '\\': 92, Π: Petscii.pi, '⬆': 94, '⬅': 95, '•': 209 }),
);
const SPELLED_OUT = new Map(
  Object.entries({ '…': '...', '≤': '<=', '≥': '>=', '≠': '<>', ﬁ: 'fi', ﬂ: 'fl' }),
);
const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]|\p{Variation_Selector}/u;

const BRACES = new Map(Object.entries({ '{': '(', '}': ')' }));

/** Blocks such as █ that exist only as another character in reverse. */
const REVERSED = new Map(
  Array.from({ length: REVERSE }, (_, code) => [
    screenCodeToUnicode(code | REVERSE, false),
    screenCodeToPetscii(code),
  ]),
).set('█', Petscii.space);

/** Where a typist's doubts and errors go, each with its offset in the text of the line. */
export interface Report {
  remark(offset: number, message: string): void;
  fail(offset: number, cause: string): never;
}

export interface TypedLine {
  readonly keys: Uint8Array;
  readonly tokens: Uint8Array;
  /** For each byte of `tokens`, the offset in the text that it came from. */
  readonly offsets: readonly number[];
}

function isLetter(character: string): boolean {
  return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

function letterCode(letter: string, unshifted: LetterCase): number {
  const isShifted = unshifted === (letter < 'a' ? 'lower' : 'upper');
  return (letter.charCodeAt(0) & ~ASCII_LOWER_CASE) | (isShifted ? SHIFT : 0);
}

function signCode(character: string): number | undefined {
  const point = character.charCodeAt(0);
  if (point < Petscii.space) return point;
  if (point >> 8 === C64_STUDIO >> 8) return screenCodeToPetscii(point - C64_STUDIO, true);
  return SIGNS.get(character) ?? unicodeToPetscii(character);
}

function codePointOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Types the text of one line, key by key, as a reader of the magazine would. */
export class Typist {
  protected readonly keys: number[] = [];
  private readonly offsets: number[] = [];
  private readonly raw = new Set<number>();
  protected at = 0;
  private quoted = false;
  private reversed = false;
  private startOfProse?: number;

  constructor(
    protected readonly text: string,
    private readonly notation: Notation,
    private readonly report: Report,
  ) {}

  typeLine(): TypedLine {
    while (this.at < this.text.length) this.typeNext();
    const keys = new Uint8Array(this.keys);
    const sources: number[] = [];
    // Pi stands in for a raw byte, being part of no keyword and never dropped.
    const masked = this.raw.size > 0 ? keys.slice() : keys;
    for (const index of this.raw) masked[index] = Petscii.pi;
    const { version, extension } = this.notation;
    const vocabulary = extension?.vocabulary ?? version.language.vocabulary;
    const onDrop = (index: number): void =>
      this.report.remark(
        this.offsets[index],
        `a shifted character outside quotes was dropped, as a ${version.computer} drops it`,
      );
    const crunched = crunch(masked, { sources, onDrop, vocabulary });
    if (this.raw.size > 0)
      for (const [index, source] of sources.entries())
        if (this.raw.has(source)) crunched[index] = keys[source];
    const tokens = withSpcAbbreviations(crunched, sources, (index) =>
      this.report.remark(this.offsets[index], 'sP( was read as SPC(, although a C128 would read SPRITE'),
    );
    return { keys, tokens, offsets: sources.map((source) => this.offsets[source]) };
  }

  protected typeNext(): void {
    const start = this.at;
    while (this.at < this.text.length && this.typePlain()) this.at += 1;
    if (this.at === start) this.at += (this.escape() ?? this.bracketed() ?? this.character()).length;
  }

  /** A shortcut for what most of a listing is: letters, digits, and the signs that ASCII shares with PETSCII. */
  protected typePlain(): boolean {
    const character = this.text[this.at];
    if (character >= ' ' && character < 'A') this.press(character.charCodeAt(0));
    else if (isLetter(character)) this.typeLetter(character);
    else return false;
    return true;
  }

  private typeLetter(letter: string): void {
    this.press(letterCode(letter, this.quoted ? this.notation.strings : this.notation.code));
  }

  protected match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text)?.[0];
  }

  private escape(): string | undefined {
    const escape = this.match(BRACED);
    if (escape === undefined || (escape[0] === '[' && !this.notation.hasCommodoreBrackets)) return undefined;
    const runs = readEscape(escape);
    if (!runs && escape[0] === '[') return this.unknownBracket(escape);
    if (!runs && this.standIn('{')) return undefined;
    if (!runs) this.report.fail(this.at, `${inQuotes(escape)} is not a known name`);
    if (runs.some((run) => run.isUnderlined))
      this.report.remark(this.at, `${escape} was read as a shifted key`);
    runs.forEach((run) => this.repeat(run));
    return escape;
  }

  private bracketed(): string | undefined {
    if (!this.notation.hasBracketedNames) return undefined;
    const escape = this.match(BRACKETED);
    const runs = escape === undefined ? undefined : readBracketed(escape);
    const repeat = runs ? undefined : this.match(/\[\d{1,3}"[^\]]{0,20}\]/y);
    if (repeat) this.report.fail(this.at, `${inQuotes(repeat)} is not a repeat like [3"[DOWN]"]`);
    runs?.forEach((run) => this.repeat(run));
    return runs || escape === undefined ? escape : this.unknownBracket(escape);
  }

  private unknownBracket(text: string): undefined {
    this.report.remark(this.at, `${inQuotes(text)} is not a known name, so it was kept as text`);
  }

  private character(): string {
    const character = String.fromCodePoint(this.text.codePointAt(this.at) ?? 0);
    const spelling =
      character === '|' && this.quoted ? '│' : (SPELLED_OUT.get(character) ?? this.standIn(character));
    if (spelling === '') this.report.remark(this.at, 'an accent was left out');
    else if (spelling) this.report.remark(this.at, `${character} was read as ${spelling}`);
    for (const part of spelling ?? character) this.typeCharacter(part);
    return character;
  }

  /** In a string, a remark or DATA, the nearest character will do for an accented letter or a brace. */
  private standIn(character: string): string | undefined {
    if (character < '{') return undefined;
    this.startOfProse ??= this.text
      .replace(/"[^"]*"?/g, (text) => ' '.repeat(text.length))
      .search(/rem|data|$/i);
    if (!this.quoted && this.at < this.startOfProse) return undefined;
    if (BRACES.has(character)) return isBareBrace(this.text, this.at) ? BRACES.get(character) : undefined;
    const letters = nearestLetters(character);
    // Among capitals there is no other ß.
    return character === 'ß' && this.notation.strings === 'upper' ? letters?.toUpperCase() : letters;
  }

  private typeCharacter(character: string): void {
    const { hasHardBlanks } = this.notation;
    if (isLetter(character)) this.typeLetter(character);
    else if (character === '\t') this.typeTab();
    else if (character === '\u00a0' && (hasHardBlanks || !this.quoted)) this.press(Petscii.space);
    else if (character === '\u00a0') this.typeShiftedSpace();
    else if (!INVISIBLE.test(character)) this.typeSign(character);
  }

  private typeTab(): void {
    if (this.quoted) this.report.remark(this.at, 'a tab between quotes was read as a space');
    this.press(Petscii.space);
  }

  private typeShiftedSpace(): void {
    this.report.remark(this.at, 'a no-break space between quotes was read as a shifted space');
    this.press(Petscii.shiftedSpace);
  }

  private typeSign(character: string): void {
    const code = signCode(character);
    if (code !== undefined) return this.press(code);
    const block = REVERSED.get(character);
    if (block === undefined || !this.quoted) return this.refuse(character);
    this.report.remark(this.at, `${character} has no code, so it was typed as its complement in reverse`);
    const { reverseOn, reverseOff } = Petscii;
    for (const key of this.reversed ? [reverseOff, block, reverseOn] : [reverseOn, block, reverseOff])
      this.press(key);
  }

  private refuse(character: string): never {
    const name = inQuotes(this.text.slice(this.at, this.at + 16));
    const unknown = `a Commodore 128 has no character ${inQuotes(character)} (${codePointOf(character)})`;
    this.report.fail(
      this.at,
      character === '{' ? `${name} has no closing brace: it is mistyped or truncated` : unknown,
    );
  }

  protected repeat({ code, count, isRaw }: Run): void {
    for (let done = 0; done < count; done += 1) this.press(code, isRaw && !this.quoted);
  }

  protected press(code: number, isRaw = false): void {
    if (code === 0) this.report.fail(this.at, 'a zero byte would end the line: use CHR$(0)');
    if (this.keys.length === MOST_KEYS) this.report.fail(this.at, 'the line is too big for memory');
    if (isRaw) this.raw.add(this.keys.length);
    else if (code === Petscii.quote) this.quoted = !this.quoted;
    this.reversed =
      this.quoted && (code === Petscii.reverseOn || (this.reversed && code !== Petscii.reverseOff));
    this.keys.push(code);
    this.offsets.push(this.at);
  }
}

export function typeLine(text: string, notation: Notation, report: Report): TypedLine {
  return new Typist(text, notation, report).typeLine();
}

/** Text that is known to be in petcat's notation. */
export function typePetcat(text: string, version = VERSION_7): TypedLine {
  return typeLine(
    text,
    { ...PETCAT, version },
    {
      remark: () => undefined,
      fail: (_, cause) => {
        throw new ListingError(cause);
      },
    },
  );
}
