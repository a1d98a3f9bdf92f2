import { HIGHEST_LINE } from '../commodore/text/line-numbers.js';
import { LINE_HEADER } from '../commodore/text/scanning.js';
import { verifyChecksums } from './checksums/index.js';
import { enter } from './entering.js';
import { checkSize, decode, LARGEST_FILE, rowsOf } from './layout/decode.js';
import { type Note, refuseUnreadable, remarksAndFaults, type TolerantListing } from './layout/faults.js';
import { type Frame, frame } from './layout/framing.js';
import { layOut } from './layout/index.js';
import { placesOf, textOf } from './layout/pieces.js';
import { type CheckedLine, stripChecksums } from './layout/printed-checksums.js';
import {
  LETTER_CASES,
  type ListedLine,
  type Listing,
  ListingError,
  type Origin,
  type ReadOptions,
} from './listing.js';
import { readMachineCode } from './machine-code/read.js';
import { survey } from './machine-code/survey.js';
import { guessNotation, type Notation, type Writer } from './notation/index.js';
import { type LenientReport, typeTolerantly } from './notation/lenient-typist.js';
import { suggestionAt } from './notation/stand-ins.js';
import { TypedOrigin } from './origin.js';
import { plainLinesOf } from './layout/plain-rows.js';
import { readPrg } from './prg.js';
import { type Version, versionOf } from './versions.js';

/** The memory for lines, less the closing link. */
function roomIn({ starts, limit }: Version): number {
  return limit - starts[0] - 3;
}

/** Lines that are replaced later take no room, but repeat counts must not make endless work of them. */
const MOST_KEYS = 2 * LARGEST_FILE;

/** Of one line. One with more is noise, and naming them all would help nobody. */
const MOST_FAULTS = 8;

const HIGHEST_STORED_LINE = 0xffff;

/** The editor drops blanks at the end of a line. petcat keeps them, and so do we unless they pad most lines. */
function keepsTrailingBlanks(texts: readonly string[], { code }: Notation, writer?: Writer): boolean {
  const padded = texts.filter((text) => /\s/.test(text.slice(-1))).length;
  return writer === 'petcat' || (code === 'lower' && (padded < 2 || padded * 2 < texts.length));
}

function readLine(
  printed: CheckedLine,
  text: string,
  notation: Notation,
  notes: Note[],
): ListedLine & { readonly origin: TypedOrigin } {
  let places: Origin['places'] | undefined;
  const placeOf = (offset: number): Origin['places'][number] => (places ??= placesOf(printed.pieces))[offset];
  let faults = 0;
  const said = new Set<string>();
  const report: LenientReport = {
    remark: (offset, message) => {
      if (!said.has(message)) notes.push({ line: placeOf(offset).line, message });
      said.add(message);
    },
    fail: (offset, cause) => {
      faults += 1;
      if (faults <= MOST_FAULTS)
        notes.push({ kind: 'unreadable', ...placeOf(offset), message: cause + suggestionAt(text, offset) });
    },
  };
  const typed = typeTolerantly(text, notation, report);
  return { number: printed.number, text: typed.tokens, origin: new TypedOrigin(printed, typed, text.length) };
}

function tooBig(version: Version, line?: number): ListingError {
  return new ListingError(`the program is too big for memory, which holds ${roomIn(version)} bytes`, line);
}

function checkRoom(lines: readonly ListedLine[], version: Version): void {
  let size = 0;
  const first = lines.find(({ text }) => (size += LINE_HEADER + text.length + 1) > roomIn(version));
  if (first) throw tooBig(version, first.origin?.line);
}

function readLines(
  printed: readonly CheckedLine[],
  notation: Notation,
  { writer, isAsStored }: Frame,
  notes: Note[],
): Required<ListedLine>[] {
  const texts = printed.map(textOf);
  const keepsBlanks = keepsTrailingBlanks(texts, notation, writer);
  const isTrimmed = !keepsBlanks && texts.some((text) => text !== text.trimEnd());
  if (isTrimmed) notes.push({ message: 'blanks at the ends of lines were dropped' });
  const highest = isAsStored ? HIGHEST_STORED_LINE : HIGHEST_LINE;
  let keys = 0;
  return printed.map((line, index) => {
    const row = line.pieces[0].line;
    if (line.number > highest)
      notes.push({ kind: 'unreadable', line: row, column: 1, message: `line numbers end at ${highest}` });
    const read = readLine(line, keepsBlanks ? texts[index] : texts[index].trimEnd(), notation, notes);
    keys += read.origin.keyCount;
    if (keys > MOST_KEYS) throw tooBig(notation.version, row);
    return read;
  });
}

function readTextTolerantly(source: string | Uint8Array, options: ReadOptions): TolerantListing {
  const notes: Note[] = [];
  const framed = frame(rowsOf(typeof source === 'string' ? source : decode(source, notes), notes), notes);
  const { writer, isAsStored } = framed;
  const laidOut = plainLinesOf(framed.rows) ?? layOut(framed, notes, options);
  const printed = writer ? laidOut : stripChecksums(laidOut, notes);
  const notation = guessNotation(printed.map(textOf).join('\n'), options, notes, framed);
  const typed = readLines(printed, notation, framed, notes);
  const lines = isAsStored ? typed : enter(typed, notes);
  checkRoom(lines, notation.version);
  if (lines.length === 0) notes.push({ message: 'there are no lines of BASIC, so the program is empty' });
  return { lines, typed, ...remarksAndFaults([...notes, ...verifyChecksums(lines)]) };
}

/** Reads a listing in any notation as if it were typed in. */
export function readText(source: string | Uint8Array, options: ReadOptions = {}): Listing {
  return refuseUnreadable(readTextTolerantly(source, options));
}

function checkOptions({ letterCase }: ReadOptions): void {
  if (letterCase === undefined || LETTER_CASES.includes(letterCase)) return;
  throw new RangeError(
    `letterCase must be 'lower', 'upper', 'any' or 'studio', not ${JSON.stringify(letterCase)}`,
  );
}

/** Reads past every faulty row. It throws only for the file as a whole: one that is binary, cut short or too big. */
export function readTolerantly(source: string | Uint8Array, options: ReadOptions = {}): TolerantListing {
  checkOptions(options);
  checkSize(source);
  const version = versionOf(options);
  const prg = typeof source === 'string' ? undefined : readPrg(source, version);
  if (!prg) return readTextTolerantly(source, options);
  checkRoom(prg.lines, version);
  return { ...prg, faults: [] };
}

/** Reads a listing, the bytes of a text file or a .prg, telling them apart by what they hold. */
export function readListing(source: string | Uint8Array, options: ReadOptions = {}): Listing {
  checkOptions(options);
  const code = survey(source);
  return code ? readMachineCode(code, versionOf(options)) : refuseUnreadable(readTolerantly(source, options));
}
