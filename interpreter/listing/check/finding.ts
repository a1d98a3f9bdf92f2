import type { Fault } from '../layout/faults.js';
import type { ListedLine } from '../listing.js';

/** A change to one row of a file. */
export interface Fix {
  /** The row of the file, counted from 1. */
  readonly line: number;
  /** The whole row before the change, and after it. */
  readonly from: string;
  readonly to: string;
  readonly reason: string;
}

export interface Finding {
  /** An error stops the program if it is reached. A warning is something that was probably not meant. */
  readonly severity: 'error' | 'warning';
  /** The row of the file, counted from 1. For a .prg it is the BASIC line. */
  readonly line: number;
  /** Counted from 1. A .prg has none. */
  readonly column?: number;
  /** The BASIC line that it is in. For a row that is part of none, the line above it. */
  readonly basicLine: number;
  /** Set if the row is part of no BASIC line, as a title or a page's footer is. */
  readonly isOutsideLines?: true;
  readonly message: string;
  /** Set if a row of the text was not read as it stands, or its checksum does not vouch for it. */
  readonly fault?: Fault['kind'];
  /** From `repair`: the readings that would mend the line, the best first. */
  readonly fixes?: readonly Fix[];
}

/** A byte of a line's tokenised text. */
export interface Place {
  readonly line: ListedLine;
  readonly offset: number;
}

function finding(severity: Finding['severity'], { line, offset }: Place, message: string): Finding {
  const place = line.origin?.places[offset] ?? { line: line.origin?.line ?? line.number };
  return { severity, ...place, basicLine: line.number, message };
}

export function error(place: Place, message: string): Finding {
  return finding('error', place, message);
}

export function warning(place: Place, message: string): Finding {
  return finding('warning', place, message);
}

/** Keeps the first of the findings that say the same. */
export function onceEach(findings: readonly Finding[]): Finding[] {
  const said = new Set<string>();
  return findings.filter(({ message }) => !said.has(message) && said.add(message));
}

/** Leaves out those that are about a place of which something has been said, or that say the same again. */
export function notYetSaid(findings: readonly Finding[], said: readonly Finding[]): Finding[] {
  const placeOf = ({ line, column }: Finding): string => `${line}:${column}`;
  const places = new Set(said.map(placeOf));
  const messages = new Set(said.map(({ message }) => message));
  return findings.filter((finding) => !places.has(placeOf(finding)) && !messages.has(finding.message));
}
