import type { Dialect } from '../../../interpreter/index.js';
import { withoutHeader } from '../../traits.js';

/** The lines of a program as LIST shows them, by number. */
export type Lines = ReadonlyMap<number, string>;

/** Nothing if the listing needs a comment to say how it is stored, since its lines cannot then be mixed with others. */
export function linesOf(listing: string, dialect: Dialect): Lines | undefined {
  const rows = withoutHeader(listing, dialect).split('\n').filter(Boolean);
  const lines = new Map(rows.map((row) => [parseInt(row), row]));
  return lines.has(NaN) ? undefined : lines;
}

export function listingOf(lines: Lines, dialect: Dialect): string {
  const rows = [...lines].sort(([a], [b]) => a - b).map(([, line]) => `${line}\n`);
  return dialect.listingHeader + rows.join('');
}

/** The usual step between line numbers. */
const STEP = 10;

/** One line belongs to the program. So do several new ones that fit into it, carry it on, or that it jumps to. */
export function belongsTo(own: Lines, pasted: Lines): boolean {
  const numbers = [...pasted.keys()];
  if (numbers.length === 1) return true;
  if (numbers.some((number) => own.has(number))) return false;
  const [first] = numbers;
  const jump = new RegExp(`(?:go ?to|gosub|then|trap|restore)[ \\d,]*(?<!\\d)${first}(?!\\d)`, 'i');
  const fits = first > Math.min(...own.keys()) && first <= Math.max(...own.keys()) + STEP;
  return fits || [...own.values()].some((line) => jump.test(line));
}

export function replacedBy(own: Lines, pasted: Lines): number[] {
  return [...pasted.keys()].filter((number) => own.has(number) && own.get(number) !== pasted.get(number));
}

/** Such as `Added 3 lines and replaced line 10.` */
export function describeMerge(own: Lines, pasted: Lines): string {
  const added = [...pasted.keys()].filter((number) => !own.has(number));
  const replaced = replacedBy(own, pasted);
  const name = (numbers: number[]): string =>
    numbers.length === 1 ? `line ${numbers[0]}` : `${numbers.length} lines`;
  if (replaced.length === 0) return added.length > 0 ? `Added ${name(added)}.` : 'No line has changed.';
  return added.length > 0
    ? `Added ${name(added)} and replaced ${name(replaced)}.`
    : `Replaced ${name(replaced)}.`;
}

/** Takes the pasted lines out of `now`, and puts back those of `own` that they replaced. */
export function withoutPasted(now: Lines, own: Lines, pasted: Lines): Lines {
  return new Map([
    ...[...now].filter(([number]) => !pasted.has(number)),
    ...[...own].filter(([number]) => pasted.has(number)),
  ]);
}
