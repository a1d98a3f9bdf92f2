// The ways in which a row goes wrong, each as the edit that undoes it.
// A cost is in bits: a slip that costs one more is half as likely.

import { asDigits, LONGEST_LOOK_ALIKE, lookAlikesOf } from '../notation/look-alikes.js';

/** Puts `text` in place of `length` characters. */
export interface Edit {
  readonly at: number;
  readonly length: number;
  readonly text: string;
  readonly cost: number;
  readonly kind: SlipKind;
}

export const SlipCost = {
  commonLookAlike: 4,
  rareLookAlike: 10,
  omitted: 10,
  doubled: 10,
  swapped: 10,
  /** Dirt on the page, read as a small sign. */
  speck: 12,
  neighbouringKey: 12,
  wrongShift: 12,
  /** Any character for any other: a cause that is not in the tables. */
  unknown: 16,
  stray: 17,
} as const;

export type SlipKind = keyof typeof SlipCost;

export function undoing(kind: SlipKind, at: number, length: number, text: string): Edit {
  return { at, length, text, cost: SlipCost[kind], kind };
}

const SPECKS = ".,'`-_~· ";

/** A Commodore's and a PC's. */
const KEYBOARDS = [
  ['1234567890+-', 'QWERTYUIOP@*', 'ASDFGHJKL:;=', 'ZXCVBNM,./'],
  ['1234567890-=', 'QWERTYUIOP[]', "ASDFGHJKL;'", 'ZXCVBNM,./'],
];

/** The two signs of a key, on a Commodore's keyboard or on a PC's. */
const SHIFTED_PAIRS =
  `1! 2" 3# 4$ 5% 6& 7' 8( 9) :[ ;] ,< .> /? 9( 0) 8* =+ '" "# "! $# $% () )0 +- <>`.split(' ');

function keysAround(key: string, keyboard: readonly string[]): string {
  const row = keyboard.findIndex((keys) => keys.includes(key));
  if (row < 0) return '';
  const column = keyboard[row].indexOf(key);
  const keysAt = (down: number, ...across: number[]): string =>
    across.map((step) => keyboard[row + down]?.[column + step] ?? '').join('');
  return keysAt(0, -1, 1) + keysAt(-1, 0, 1) + keysAt(1, -1, 0);
}

const NEIGHBOURS = new Map(
  Array.from(KEYBOARDS.flat().join(''), (key) => [
    key,
    new Set(KEYBOARDS.map((keyboard) => keysAround(key, keyboard)).join('')),
  ]),
);

function* misreadingsAt(text: string, at: number): Generator<Edit> {
  for (let length = 1; length <= LONGEST_LOOK_ALIKE && at + length <= text.length; length += 1) {
    for (const { text: meant, isCommon } of lookAlikesOf(text.slice(at, at + length))) {
      yield undoing(isCommon ? 'commonLookAlike' : 'rareLookAlike', at, length, meant);
    }
  }
}

function* mistypingsAt(text: string, at: number, isLowerCase: boolean): Generator<Edit> {
  const [seen, next] = [text[at], text[at + 1]];
  const isSmall = /[a-z]/i.test(seen) ? seen >= 'a' : isLowerCase;
  for (const key of NEIGHBOURS.get(seen.toUpperCase()) ?? [])
    yield undoing('neighbouringKey', at, 1, isSmall ? key.toLowerCase() : key);
  for (const pair of SHIFTED_PAIRS)
    if (pair.includes(seen)) yield undoing('wrongShift', at, 1, pair.replace(seen, ''));
  if (next !== undefined && next !== seen) yield undoing('swapped', at, 2, next + seen);
  yield undoing(seen === next ? 'doubled' : SPECKS.includes(seen) ? 'speck' : 'stray', at, 1, '');
}

/** A scanner that misreads one digit of a number often misreads the others too. */
function misreadNumbers(text: string): Edit[] {
  return [...text.matchAll(/[\dOoIlSBZ]{2,5}(?![\dOoIlSBZ])/g)].flatMap(({ 0: word, index: at }): Edit[] => {
    const misread = word.replace(/\d/g, '').length;
    const cost = SlipCost.commonLookAlike * misread;
    return misread > 1
      ? [{ at, length: word.length, text: asDigits(word) ?? word, cost, kind: 'commonLookAlike' }]
      : [];
  });
}

/** Every slip that may have made this text, apart from an omission. */
export function slipsIn(text: string): Edit[] {
  const isLowerCase = text.replace(/[^a-z]/g, '').length > text.replace(/[^A-Z]/g, '').length;
  const edits = misreadNumbers(text);
  for (let at = 0; at < text.length; at += 1)
    edits.push(...misreadingsAt(text, at), ...mistypingsAt(text, at, isLowerCase));
  return edits;
}

/** Puts back each of the characters that may have been left out at each place. */
export function omissionsIn(text: string, charactersAt: (at: number) => Iterable<string>): Edit[] {
  const edits: Edit[] = [];
  for (let at = 0; at <= text.length; at += 1) {
    for (const character of charactersAt(at)) {
      if (character !== text[at]) edits.push(undoing('omitted', at, 0, character));
    }
  }
  return edits;
}

/** Puts each of the characters that could stand at a place for the one that does. */
export function replacementsIn(text: string, charactersAt: (at: number) => Iterable<string>): Edit[] {
  return text
    .split('')
    .flatMap((_, at) => Array.from(charactersAt(at), (character) => undoing('unknown', at, 1, character)));
}

export function overlap(one: Edit, other: Edit): boolean {
  return one.at === other.at || (one.at < other.at + other.length && other.at < one.at + one.length);
}

/** The edits must not overlap. */
export function applied(text: string, edits: readonly Edit[]): string {
  return edits
    .toSorted((one, other) => other.at - one.at)
    .reduce(
      (result, edit) => result.slice(0, edit.at) + edit.text + result.slice(edit.at + edit.length),
      text,
    );
}

/** In many fonts 0 and O, or 1 and l, look the same, so a single character is named by its kind. */
function shown(text: string): string {
  if (text === ' ') return 'a space';
  if (/^\d$/.test(text)) return `the digit ${text}`;
  if (/^[a-z]$/i.test(text)) return `the letter ${text}`;
  return /^\w+$/.test(text) ? text : `‘${text}’`;
}

function describe(seen: string, { text: meant }: Edit): string {
  if (seen === '') return `${shown(meant)} was missing`;
  if (meant === '') return `${shown(seen)} does not belong`;
  return `${shown(seen)} should be ${shown(meant)}`;
}

/** Such as `the letter O should be the digit 0`. */
export function reasonFor(text: string, edits: readonly Edit[]): string {
  const inOrder = edits.toSorted((one, other) => one.at - other.at);
  return [...new Set(inOrder.map((edit) => describe(text.slice(edit.at, edit.at + edit.length), edit)))].join(
    ', ',
  );
}

export const isCommon = ({ kind }: Edit): boolean => kind === 'commonLookAlike';

export function areApart(edits: readonly Edit[]): boolean {
  return edits.every((edit, index) => !edits.slice(0, index).some((other) => overlap(edit, other)));
}
