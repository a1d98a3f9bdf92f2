// The lines of a listing as text that can be edited, and typed again.

import { fromByteString } from '../../commodore/text/characters.js';
import type { EnteredLine } from '../checksums/rules.js';
import { type Row, rowsOf } from '../layout/decode.js';
import { frame } from '../layout/framing.js';
import { layOut } from '../layout/index.js';
import { placesOf, textOf } from '../layout/pieces.js';
import { type CheckedLine, stripChecksums } from '../layout/printed-checksums.js';
import { ListingError, type Origin, type ReadOptions } from '../listing.js';
import { guessNotation, type Notation } from '../notation/index.js';
import { typeLine } from '../notation/typist.js';
import type { Position } from './rows.js';

/** A line of the program, from its number on and without its checksum. */
export interface Entry {
  readonly text: string;
  /** Of each character, and of the end. */
  readonly positions: readonly Position[];
  readonly checksum?: NonNullable<Origin['checksum']> & {
    readonly position?: Position;
    /** What stands in the row after the line, such as `:rem 123`. */
    readonly tail?: Position & { readonly text: string };
  };
}

/** An entry as the computer takes it. */
export interface TypedEntry extends EnteredLine {
  /** For each token, its offset in the entry. */
  readonly offsets: readonly number[];
  /** The offsets of what could not be typed, and of what the computer drops or takes for plain text. */
  readonly untypable: readonly number[];
  readonly misfits: readonly number[];
}

function checksumOf({ checksum, pieces }: CheckedLine, rows: readonly Row[]): Entry['checksum'] {
  if (!checksum) return undefined;
  const places = [pieces[pieces.length - 1], pieces[0]].flatMap(({ line, column, text }) => {
    const row = rows[line - 1].text;
    const index =
      checksum.style === 'before'
        ? row.slice(0, column - 1).indexOf(checksum.value)
        : row.indexOf(checksum.value, column - 1 + text.length);
    const rest = row.slice(column - 1 + text.length).trimStart();
    const tail = { line, column: row.length - rest.length + 1, text: rest.trimEnd() };
    return index < 0 ? [] : [{ position: { line, column: index + 1 }, tail }];
  });
  return { ...checksum, ...places.at(0) };
}

function entryOf(printed: CheckedLine, rows: readonly Row[]): Entry {
  const { line, column } = printed.pieces[0];
  const margin = rows[line - 1].text.slice(0, column - 1);
  const start = Math.max(margin.lastIndexOf(printed.digits), 0);
  const head = margin.slice(start);
  return {
    text: head + textOf(printed),
    positions: [
      ...Array.from(head, (_, at) => ({ line, column: start + at + 1 })),
      ...placesOf(printed.pieces),
    ],
    checksum: checksumOf(printed, rows),
  };
}

export function readEntries(text: string, options: ReadOptions): { entries: Entry[]; notation: Notation } {
  const rows = rowsOf(text);
  const framed = frame(rows, []);
  const laidOut = layOut(framed, [], options);
  const printed = framed.writer ? laidOut : stripChecksums(laidOut, []);
  return {
    entries: printed.map((line) => entryOf(line, rows)),
    notation: guessNotation(printed.map(textOf).join('\n'), options, [], framed),
  };
}

/** Made once, since making an error costs far more than typing a line. */
const UNTYPABLE = new ListingError('this cannot be typed');

const MOST_UNTYPABLE = 8;

/** Types a full stop in place of each character that cannot be typed. Undefined if there are too many, or no number. */
export function typeEntry(text: string, notation: Notation): TypedEntry | undefined {
  const [head, digits] = /^(\d+)\s*/.exec(text) ?? [];
  if (head === undefined) return undefined;
  const untypable: number[] = [];
  let body = text.slice(head.length).trimEnd();
  while (untypable.length <= MOST_UNTYPABLE) {
    const misfits: number[] = [];
    try {
      const { keys, tokens, offsets } = typeLine(body, notation, {
        remark: (offset, message) =>
          void (/dropped|not a known name/.test(message) && misfits.push(head.length + offset)),
        fail: (offset) => {
          untypable.push(head.length + offset);
          body =
            body.slice(0, offset) +
            body.slice(offset).replace(/^\{[^{}]*\}|^./s, (bad) => '.'.repeat(bad.length));
          throw UNTYPABLE;
        },
      });
      const typed = new Uint8Array(head.length + keys.length);
      typed.set(fromByteString(digits.padEnd(head.length)));
      typed.set(keys, head.length);
      return {
        number: Number(digits),
        typed,
        tokens,
        offsets: offsets.map((offset) => head.length + offset),
        untypable,
        misfits,
      };
    } catch (thrown) {
      if (thrown !== UNTYPABLE) throw thrown;
    }
  }
  return undefined;
}
