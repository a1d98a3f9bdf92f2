import { BASIC_7_KEYWORDS } from '../../commodore/text/tokens.js';
import type { ReadOptions, Remark } from '../listing.js';
import { type Version, VERSION_7, versionOf } from '../versions.js';
import { BRACKETED, readBracketed } from './escapes.js';
import type { Extension } from './extensions.js';

export type LetterCase = Exclude<NonNullable<ReadOptions['letterCase']>, 'studio'>;

/** What one line cannot tell about how to read it, and the listing as a whole can. */
export interface Notation {
  readonly version: Version;
  /** Which letters are unshifted outside quotes. */
  readonly code: LetterCase;
  /** And between quotes. */
  readonly strings: LetterCase;
  readonly hasBracketedNames: boolean;
  /** Whether `[<A>]` is Commodore with A, as it is everywhere but in petcat's own output. */
  readonly hasCommodoreBrackets: boolean;
  /** Web pages put no-break spaces for plain ones. Elsewhere one between quotes is a shifted space. */
  readonly hasHardBlanks: boolean;
  readonly extension?: Extension;
}

export const PETCAT: Notation = {
  version: VERSION_7,
  code: 'lower',
  strings: 'lower',
  hasBracketedNames: false,
  hasCommodoreBrackets: false,
  hasHardBlanks: false,
};

/** The program that wrote the file, where its header says. */
export type Writer = 'petcat' | 'tok64';

/** What a file says about how it was written. */
export interface Header {
  readonly writer?: Writer;
  readonly extension?: Extension;
}

const ESCAPES = /\{[^{}\n]*\}|\[<[^<>\n]{1,12}>\]/g;
const BRACKETS = new RegExp(BRACKETED.source, 'g');
const STRINGS = /"[^"\n]*"?/g;

/** Each start of a keyword with its last letter shifted, the longest first: `gosU`, `goS`, `gO`. */
const ABBREVIATIONS = new RegExp(
  BASIC_7_KEYWORDS.all
    .map((keyword) => keyword.replace(/[^A-Z]/g, ''))
    .flatMap((word) => [...word].map((last, at) => word.slice(0, at).toLowerCase() + last).slice(1))
    .sort((one, other) => other.length - one.length)
    .join('|'),
  'g',
);

const SELECTS_LOWER_CASE =
  /(?:chr\$|ch) ?\( ?14 ?\)|\{(?:swlc|lower ?(?:case)?|0?14|\$0e|(?:ctrl|ct)[ -]n)\}|(?:53272|2604) ?, ?2[23]/i;

/** `Hello` or `HELLO`, but not `S` for a heart or `UCCCI` for the top of a box. */
const CAPITALISED_WORD = /\b[A-Z][a-z]|\b(?![A-Z]{0,20}([A-Z])\1\1)(?=[A-Z]{0,3}[AEIOUY])[A-Z]{2,20}\b/;

/** Names that only CBM prg Studio and its kin write, and those that people also write by hand. */
const STUDIO_NAMES = /\{(?:(?:cm|sh|ct) |reverse o|[a-z ]{2,12}\*\d)/;
const PLAIN_NAMES =
  /\{(?:clear|home|down|up|left|right|white|black|red|cyan|purple|green|blue|yellow|light |dark )/;

/** Key names that programs print in square brackets as plain text. */
const PROMPT =
  /^\[(?:return|ret|space|stop|run.?stop|esc|escape|tab|del|delete|insert|off|f\d|ctrl.*|..)\]$/i;

const SIGNATURES: readonly (readonly [string, RegExp])[] = [
  ["64'er", /\{[^{}\n,]{1,20},|\{(?:rvoff|lig\.|grey \d)/i],
  ['RUN', /\{(?:\d{1,3} )?(?:crsr|shft|comd|funct|ctrl \d)/i],
  ["Compute!'s Gazette", /\[<|\{(?:rvs|off|\d{1,3} spaces|(?:c=|shift) .)\}/i],
  ['Ahoy!', /\{(?:sc|hm|c[udlr]|r[vo]|wh|bk|[sc] .{1,2})\}/i],
  ['C64List', /\{(?:rvrs|lt\. |[a-z]{1,9}:\d)/i],
  ['CBM prg Studio or Tok64', /\{(?:clear|reverse |cm |sh |white|black|light )/i],
  ['C64 Studio', /[\uee00-\ueeff]/],
];

const CASE_REMARKS: Readonly<Record<LetterCase, string>> = {
  lower: 'capitals were read as shifted letters, which show as graphics unless lower case is selected',
  upper: 'small letters were read as shifted ones',
  any: 'letters of either case were read as unshifted',
};

function count(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}

function swapCase(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));
}

/** In petcat's notation a capital among the keywords ends an abbreviation; any other would be dropped. */
function fitsLowerCase(code: string): boolean {
  if (!/[A-Z]/.test(code)) return true;
  const stray = count(code.replace(ABBREVIATIONS, ''), /[A-Z]/g);
  return stray === 0 || count(code, /[A-Z]/g) > 4 * stray;
}

/** `unnamed` is the text without any names of keys. */
function usesBracketedNames(text: string, unnamed: string): boolean {
  const names = (text.match(BRACKETS) ?? []).filter((name) => !PROMPT.test(name) && readBracketed(name));
  if (names.length === 0) return false;
  const isLowerCase = fitsLowerCase(codeOf(unnamed));
  const isSure = (name: string): boolean => /^\[(?:\d|[sc] .\]|clr|clear|rvs)/i.test(name);
  if (text.includes('{')) return !isLowerCase && names.some((name) => /^\[(?:\d+"|[sc] .\])/.test(name));
  return !isLowerCase || names.some(isSure);
}

function codeOf(text: string): string {
  return text.replace(STRINGS, '"').replace(/(rem)[^\n]*|(data|dA)[^\n:]*/gi, (all, rem?: string) => {
    return rem ?? (/^(?:data|dA)/.exec(all) ?? /^data/i.exec(all))?.[0] ?? all;
  });
}

/** CBM prg Studio has keywords in capitals, but small letters for plain text and capitals for graphics. */
function isFromStudio(text: string, strings: string): boolean {
  if (!/[a-z]/.test(strings)) return false;
  return STUDIO_NAMES.test(text) || (PLAIN_NAMES.test(text) && !CAPITALISED_WORD.test(strings));
}

function casesFor(letterCase: NonNullable<ReadOptions['letterCase']>): [LetterCase, LetterCase] {
  return letterCase === 'studio' ? ['any', 'lower'] : [letterCase, letterCase];
}

function guessCases(text: string, plain: string, writer?: Writer): [LetterCase, LetterCase] {
  if (writer === 'petcat') return ['lower', 'lower'];
  const code = codeOf(plain);
  const strings = (plain.match(STRINGS) ?? []).join('');
  const showsBothCases = SELECTS_LOWER_CASE.test(text) && /[a-z]/.test(strings);
  if (fitsLowerCase(code)) {
    const isPetcat = text !== plain || /[A-Z]/.test(code) || SELECTS_LOWER_CASE.test(text);
    return isPetcat || !CAPITALISED_WORD.test(strings) ? ['lower', 'lower'] : ['any', 'any'];
  }
  if (writer === 'tok64' || showsBothCases || isFromStudio(text, strings)) return ['any', 'lower'];
  return /[a-z]/.test(code) && fitsLowerCase(swapCase(code)) ? ['upper', 'upper'] : ['any', 'any'];
}

/** Guesses the notation from the text of all the lines, and says what it assumed. */
export function guessNotation(
  text: string,
  options: ReadOptions,
  remarks: Remark[],
  { writer, extension }: Header = {},
): Notation {
  if (extension)
    remarks.push({ message: `the keywords of ${extension.name} were tokenised, as the header asks` });
  const unbraced = text.replace(ESCAPES, ' ');
  const unnamed = unbraced.replace(BRACKETS, (name) => (readBracketed(name) ? ' ' : name));
  const hasBracketedNames = writer === undefined && usesBracketedNames(text, unnamed);
  const plain = hasBracketedNames ? unnamed : unbraced;
  const { letterCase } = options;
  const [code, strings] = letterCase ? casesFor(letterCase) : guessCases(text, plain, writer);
  if (writer !== 'petcat') {
    const name = hasBracketedNames ? 'Ahoy!' : SIGNATURES.find(([, signature]) => signature.test(text))?.[0];
    if (name) remarks.push({ message: `the notation was taken for that of ${name}` });
    const caseMatters =
      strings === 'lower' ? CAPITALISED_WORD.test(plain) && !SELECTS_LOWER_CASE.test(text) : true;
    if (caseMatters && !letterCase) remarks.push({ message: CASE_REMARKS[strings] });
  }
  return {
    version: versionOf(options),
    code,
    strings,
    extension,
    hasBracketedNames,
    hasCommodoreBrackets: writer !== 'petcat',
    hasHardBlanks: plain.replace(STRINGS, '').includes('\u00a0'),
  };
}
