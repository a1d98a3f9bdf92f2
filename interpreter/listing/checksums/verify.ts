import type { Fault, Note } from '../layout/faults.js';
import type { ListedLine } from '../listing.js';
import { type Tokenising, TOKENISINGS, shownFor } from './entering.js';
import { type Scheme, SCHEMES } from './schemes.js';

export interface Mismatch {
  readonly line: ListedLine;
  readonly message: string;
}

/** How the printed checksums fare under one scheme and one way of tokenising. */
interface Trial {
  readonly scheme: Scheme;
  readonly tokenising: Tokenising;
  readonly wrong: readonly ListedLine[];
}

const printedWith = (line: ListedLine): string | undefined => line.origin?.checksum?.value;
const hasChecksum = (line: ListedLine): boolean => printedWith(line) !== undefined;

/** Typists drop leading zeros and use small letters. */
export function isSameChecksum(one = '', other = ''): boolean {
  const plain = (checksum: string): string => checksum.toUpperCase().replace(/^0+(?=\d)/, '');
  return plain(one) === plain(other);
}

function tryOut(lines: readonly ListedLine[], scheme: Scheme, tokenising: Tokenising): Trial {
  const wrong = lines.filter(
    (line) => !isSameChecksum(printedWith(line), shownFor(line, scheme, tokenising)),
  );
  return { scheme, tokenising, wrong };
}

/** The trial with the fewest wrong lines, unless most are wrong: then the scheme is at fault, not the typist. */
function bestFit(printed: readonly ListedLine[], schemes: readonly Scheme[]): Trial | undefined {
  const styles = new Set(printed.map((line) => line.origin?.checksum?.style));
  return schemes
    .filter(({ style }) => styles.has(style))
    .flatMap((scheme) => TOKENISINGS.map((tokenising) => tryOut(printed, scheme, tokenising)))
    .filter(({ wrong }) => wrong.length <= printed.length / 2)
    .sort((one, other) => one.wrong.length - other.wrong.length)
    .at(0);
}

function titleOf({ name, confirmed }: Scheme): string {
  return confirmed ? name : `${name} (unconfirmed)`;
}

function mismatchesIn({ scheme, tokenising, wrong }: Trial): Mismatch[] {
  return wrong.map((line) => ({
    line,
    message:
      `the checksum printed for line ${line.number} is ${printedWith(line)}, ` +
      `but as typed it gives ${shownFor(line, scheme, tokenising)} by ${titleOf(scheme)}`,
  }));
}

function summaryOf({ scheme, tokenising }: Trial, agreeing: number, count: number): string {
  const tokenised = tokenising === 'C64' ? ', tokenised as on a C64' : '';
  return `checksums by ${titleOf(scheme)}${tokenised}: ${agreeing} of ${count} agree`;
}

/** The way of tokenising that the printed checksums speak for. Without such evidence it is the C128's. */
export function tokenisingOf(lines: readonly ListedLine[], scheme: Scheme): Tokenising {
  return bestFit(lines.filter(hasChecksum), [scheme])?.tokenising ?? 'C128';
}

/** One line may agree by chance. */
const ENOUGH_TO_TELL = 2;

/** The checker that made the printed checksums, if it is one for the C64. */
export function c64CheckerOf(lines: readonly ListedLine[]): Scheme | undefined {
  const printed = lines.filter(hasChecksum);
  const fit = bestFit(printed, SCHEMES);
  return fit?.scheme.isForC64 && printed.length - fit.wrong.length >= ENOUGH_TO_TELL ? fit.scheme : undefined;
}

/** The lines that disagree with their printed checksums. There are none if no scheme fits. */
export function checksumMismatches(lines: readonly ListedLine[]): Mismatch[] {
  const fit = bestFit(lines.filter(hasChecksum), SCHEMES);
  return fit ? mismatchesIn(fit) : [];
}

function unverified({ origin }: ListedLine, message: string): Fault {
  return { kind: 'unverified', line: origin?.line ?? 1, column: 1, message };
}

/** Says which scheme the printed checksums follow, which lines disagree with theirs, and which have none. */
export function verifyChecksums(lines: readonly ListedLine[]): Note[] {
  const printed = lines.filter(hasChecksum);
  if (printed.length === 0) return [];
  const fit = bestFit(printed, SCHEMES);
  if (!fit) {
    const message = 'no known scheme fits the printed checksums, so no line was verified';
    return [{ message }, unverified(printed[0], message)];
  }
  return [
    { message: summaryOf(fit, printed.length - fit.wrong.length, lines.length) },
    ...mismatchesIn(fit).map(({ line, message }) => ({ line: line.origin?.line, message })),
    ...lines
      .filter((line) => !hasChecksum(line))
      .flatMap((line) => {
        const message = `line ${line.number} has no checksum that can be read, so it was not verified`;
        return [{ line: line.origin?.line, message }, unverified(line, message)];
      }),
  ];
}
