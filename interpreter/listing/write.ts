import type { Line } from '../host/line.js';
import { asStored } from './layout/framing.js';
import { ListingError } from './listing.js';
import { hexadecimal } from './notation/petcat.js';
import { spell } from './notation/spelling.js';
import { typePetcat } from './notation/typist.js';
import { readText } from './read.js';
import { type Version, VERSION_7 } from './versions.js';

/** After this many bytes of a line have needed escaping, the whole line is written in hexadecimal. */
const MOST_REPAIRS = 12;

function firstDifference(wanted: Uint8Array, found: Uint8Array): number {
  return wanted.findIndex((code, at) => code !== found[at]);
}

/** Bytes that typing would not give back, such as the letters of a keyword left untokenised, go in hexadecimal. */
function writeText(text: Uint8Array, version: Version): string {
  const raw = new Set<number>();
  for (let repairs = 0; repairs < MOST_REPAIRS; repairs += 1) {
    const spelling = spell(text, version.language.keywords, raw);
    const wrong = firstDifference(text, typePetcat(spelling, version).tokens);
    if (wrong < 0) return spelling;
    raw.add(wrong);
  }
  return Array.from(text, hexadecimal).join('');
}

function readsAs(listing: string, lines: readonly Line[], version: Version): boolean {
  const isSame = ({ number, text }: Line, index: number): boolean =>
    number === lines[index].number && text.join() === lines[index].text.join();
  try {
    const found = readText(listing, { dialect: version.name }).lines;
    return found.length === lines.length && found.every(isSame);
  } catch (thrown) {
    if (thrown instanceof ListingError) return false;
    throw thrown;
  }
}

/** A program in petcat's notation. Where the reader would guess wrongly, a header tells it not to guess. */
export function writeListing(lines: readonly Line[], version = VERSION_7): string {
  const listing = lines.map(({ number, text }) => `${number} ${writeText(text, version)}\n`).join('');
  return readsAs(listing, lines, version) ? listing : `${asStored(version)}\n${listing}`;
}
