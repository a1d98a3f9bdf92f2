import type { Line } from '../host/line.js';

/** Something that was skipped, replaced or assumed while a listing was read. */
export interface Remark {
  /** The row of the file, counted from 1. */
  readonly line?: number;
  readonly message: string;
}

export type DialectName = 'basic7' | 'basic2' | 'bally';

export const LETTER_CASES = ['lower', 'upper', 'any', 'studio'] as const;

export interface ReadOptions {
  /** For the functions that take any listing. Else it is told from the text. */
  readonly dialect?: DialectName;
  /** Which program of a .zip, a .t64 or a disk image to read. Else it is the first. */
  readonly file?: string;
  /**
   * Which letters are the unshifted ones: 'lower' as in petcat, 'upper' as in print, 'any', or 'studio' as in
   * CBM prg Studio, where only capitals between quotes are shifted. Else it is guessed.
   */
  readonly letterCase?: (typeof LETTER_CASES)[number];
}

/** Where a line of the program stood in a text file. */
export interface Origin {
  /** The row of the file on which it starts, counted from 1. */
  readonly line: number;
  /** And on which it ends. */
  readonly lastLine: number;
  /** For each byte of the tokenised text, and one more for its end, the place in the file, counted from 1. */
  readonly places: readonly { readonly line: number; readonly column: number }[];
  /** The PETSCII of the whole line as it would be typed, with its number and without any checksum. */
  readonly typed: Uint8Array;
  /** The magazine checksum that was printed with it, without its dressing: `123` or `KM`. */
  readonly checksum?: {
    readonly value: string;
    readonly style: 'rem' | 'rem*' | 'angle' | 'before' | 'after';
  };
}

export interface ListedLine extends Line {
  /** A .prg has none. */
  readonly origin?: Origin;
}

/** What a listing of machine code holds. */
export interface MachineCode {
  /** All of its bytes, after their own address. */
  readonly prg: Uint8Array;
  /** The command that starts it, as far as the address tells: `RUN` or `SYS 49152`. */
  readonly start: string;
  /** Whether it begins with lines of BASIC, so that the listing's `lines` and `tail` hold it too. */
  readonly isInProgram: boolean;
}

export interface Listing {
  readonly lines: readonly ListedLine[];
  /** The lines of a text in the order of the file, before any has replaced or deleted another. */
  readonly typed?: readonly ListedLine[];
  /** What a .prg holds after its lines, which loads along with them. */
  readonly tail?: Uint8Array;
  /** The link after the last line. To a C64 any below 256 will do, so machine code may start in it. */
  readonly closingLink?: number;
  readonly machineCode?: MachineCode;
  readonly remarks: readonly Remark[];
}

/** A file that cannot be read as a program. */
export class ListingError extends Error {
  override readonly name = 'ListingError';

  constructor(
    override readonly cause: string,
    /** The row of the file, counted from 1. */
    readonly line?: number,
  ) {
    super(line === undefined ? cause : `line ${line}: ${cause}`);
  }
}

export interface Highlight {
  readonly kind: 'lineNumber' | 'keyword' | 'string' | 'control' | 'remark' | 'data';
  /** The row of the file, counted from 1. */
  readonly line: number;
  /** Counted from 1. */
  readonly column: number;
  readonly length: number;
  /** A keyword in full and in capitals, however it was typed. */
  readonly keyword?: string;
}

/** The result, or undefined if a `ListingError` was thrown. */
export function ifReadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ListingError) return undefined;
    throw error;
  }
}
