import type { ListedLine, ReadOptions } from '../listing.js';
import { typePetcat } from '../notation/typist.js';
import { readListing } from '../read.js';
import { type Version, versionOf } from '../versions.js';
import { writeListing } from '../write.js';
import { shownFor } from './entering.js';
import { schemeNamed } from './schemes.js';
import { tokenisingOf } from './verify.js';

export interface LineChecksum {
  /** The row of the file, counted from 1. For a .prg it is the row of its listing. */
  readonly line: number;
  readonly basicLine: number;
  readonly checksum: string;
  /** The checksum that the listing carries for this line. */
  readonly printed?: string;
}

/** The checksum of each line as it is typed in the source. */
export function checksums(
  source: string | Uint8Array,
  scheme: string,
  options?: ReadOptions,
): LineChecksum[] {
  const checker = schemeNamed(scheme);
  const { lines } = readListing(source, options);
  const tokenising = tokenisingOf(lines, checker);
  return lines.map((line, index) => ({
    line: line.origin?.line ?? index + 1,
    basicLine: line.number,
    checksum: shownFor(line, checker, tokenising),
    ...(line.origin?.checksum && { printed: line.origin.checksum.value }),
  }));
}

/** A header that has the reader take every row as it stands is left out: it would make code of the checksums. */
function numberedRows(lines: readonly ListedLine[], version: Version): string[] {
  return writeListing(lines, version)
    .split('\n')
    .filter((row) => /^\d/.test(row));
}

/** The row spells out abbreviations, and a checksum must fit the text beside which it stands. */
function typedFrom(row: string, line: ListedLine): ListedLine {
  return {
    ...line,
    origin: { line: 1, lastLine: 1, places: [], typed: Uint8Array.from(typePetcat(row).keys) },
  };
}

/** Lists a program with each checksum where the magazine prints it. */
export function listWithChecksums(
  source: string | Uint8Array,
  scheme: string,
  options?: ReadOptions,
): string {
  const checker = schemeNamed(scheme);
  const { lines } = readListing(source, options);
  const tokenising = tokenisingOf(lines, checker);
  const withChecksum = (row: string, index: number): string =>
    `${checker.place(row, shownFor(typedFrom(row, lines[index]), checker, tokenising))}\n`;
  return numberedRows(lines, versionOf(options)).map(withChecksum).join('');
}
