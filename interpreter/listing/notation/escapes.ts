import { unicodeToPetscii } from '../../../machine/c128/petscii.js';
import { namedCode, underlinedCode } from './names.js';

/** So many presses of one key. */
export interface Run {
  readonly code: number;
  readonly count: number;
  /** Written as `{$xx}`: outside quotes, a byte that is stored as it is. */
  readonly isRaw?: boolean;
  /** Written as a bare key, which was taken for an underlined one. */
  readonly isUnderlined?: boolean;
}

/** `{…}` in most notations, and the Gazette's `[<…>]` for the Commodore key. */
export const BRACED = /\{[^{}]{0,250}\}|\[<[^<>]{1,12}>\]/y;

/** Ahoy!'s `[CLEAR]`, `[3"[DOWN]"]` and `[4"."]`. */
export const BRACKETED = /\[\d{1,3} ?"(?:\[[^[\]"]{1,20}\]|[^"])"\]|\[[^[\]"]{1,80}\]/y;

function single(name: string, count: number): Run | undefined {
  const hexadecimal = /^(?:\$|0x)([\da-f]{1,2})$/.exec(name)?.[1];
  if (hexadecimal !== undefined) return { code: parseInt(hexadecimal, 16), count, isRaw: true };
  if (/^\d+$/.test(name)) return Number(name) < 256 ? { code: Number(name), count } : undefined;
  const underlined = underlinedCode(name);
  if (underlined !== undefined && (name !== '£' || count > 1))
    return { code: underlined, count, isUnderlined: true };
  const code = namedCode(name);
  return code === undefined ? undefined : { code, count };
}

/** `down`, `3 down`, `3down`, `down*3` or `down:3`. */
function counted(item: string): Run | undefined {
  const name = item.trim().toLowerCase().replace(/\s+/g, ' ');
  const alone = single(name, 1);
  if (alone) return alone;
  const before = /^(\d{1,3})(?: ?[*x] | ?\*(?=[a-z])| |(?=\D))(.+)$/.exec(name);
  const after = /^(.+?) ?[*:] ?(\d{1,3})$/.exec(name);
  return (
    (after ? single(after[1], Number(after[2])) : undefined) ??
    (before ? single(before[2], Number(before[1])) : undefined)
  );
}

/** Ahoy! quotes what it repeats: a name, or a plain character. */
function quoted(count: number, subject: string): Run | undefined {
  if (subject.length > 1) return counted(`${count} ${subject.replace(/^\[|\]$/g, '')}`);
  const code = unicodeToPetscii(subject);
  return code === undefined ? undefined : { code, count };
}

export function runsOf(escape: string): (Run | undefined)[] {
  const inside = escape.slice(1, -1);
  const commodore = /^< ?(?:(\d{1,3}) ?(?=\S ?>))?(.+)>$/.exec(inside);
  if (commodore) return [counted(`${commodore[1] ?? 1} cbm-${commodore[2].trim()}`)];
  const repeat = /^(\d{1,3}) ?"(.+)"$/.exec(inside);
  if (repeat) return [quoted(Number(repeat[1]), repeat[2])];
  return inside.split(',').map(counted);
}

/** A cache, since a listing uses the same few escapes again and again. */
const KNOWN_ESCAPES = new Map<string, readonly Run[]>();
const MOST_KNOWN = 1000;
/** The host keeps a longer string as a slice, which would keep its whole listing in memory. */
const LONGEST_KNOWN = 12;

/** The keys that an escape stands for, if it is one in any notation. 64'er puts a list of them in one pair of braces. */
export function readEscape(escape: string): readonly Run[] | undefined {
  const known = KNOWN_ESCAPES.get(escape);
  if (known) return known;
  const runs = runsOf(escape);
  if (!runs.every((run) => run !== undefined)) return undefined;
  if (escape.length <= LONGEST_KNOWN && KNOWN_ESCAPES.size < MOST_KNOWN) KNOWN_ESCAPES.set(escape, runs);
  return runs;
}

/** Square brackets are also plain text, so a bare number or letter in them is no escape. */
export function readBracketed(escape: string): readonly Run[] | undefined {
  if (/^\[[\d\s,$]+\]$/.test(escape)) return undefined;
  const runs = readEscape(escape);
  return runs?.some((run) => run.isUnderlined || run.isRaw) ? undefined : runs;
}
