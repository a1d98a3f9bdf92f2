import type { Line } from '../host/line.js';
import type { Listing } from './listing.js';

export interface SourceLine extends Line {
  /** The first and the last row of the text file that it was read from, counted from 1. */
  readonly rows?: readonly [first: number, last: number];
}

/** A program line by line, for an editor. */
export interface ProgramLines {
  readonly lines: readonly SourceLine[];
  /** What a .prg holds after its lines. */
  readonly tail?: Uint8Array;
  /** The link after the last line, if it is not 0. */
  readonly closingLink?: number;
}

/** In the order of the file, with those that are empty or that a later one replaces. */
export function linesOf({ lines, typed = lines, tail, closingLink }: Listing): ProgramLines {
  return {
    tail,
    ...(closingLink ? { closingLink } : {}),
    lines: typed.map(({ number, text, origin }) => ({
      number,
      text,
      rows: origin && [origin.line, origin.lastLine],
    })),
  };
}
