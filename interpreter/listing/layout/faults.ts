import { type Listing, ListingError, type Remark } from '../listing.js';
import { inQuotes } from '../quoting.js';
import type { Row } from './decode.js';

/**
 * Where the program that was read may differ from the one that was printed.
 * - `unreadable`: the file cannot be loaded as it stands.
 * - `dropped`: a row that may be program text is not in the program.
 * - `replaced`: a line took the place of an earlier one, or deleted it.
 * - `misnumbered`: a line's number seems to have a letter in place of a digit.
 * - `joined`: a row that starts with a number was taken for the rest of the line above.
 * - `layout`: a page's footer was left out, or its columns were parted.
 * - `unverified`: a line of a listing with checksums could not be compared with one.
 */
export interface Fault {
  readonly kind: 'unreadable' | 'dropped' | 'replaced' | 'misnumbered' | 'joined' | 'layout' | 'unverified';
  /** The place in the file, counted from 1. */
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/** What each step of reading has to say: remarks for whoever loads the file, and faults for whoever checks it. */
export type Note = Remark | Fault;

/** The lines that could be read, and what is wrong with the rest, in the order in which it was found. */
export interface TolerantListing extends Listing {
  readonly faults: readonly Fault[];
}

/** A fault at the first character of a row. */
export function faultIn({ text, line, shift = 0 }: Row, kind: Fault['kind'], message: string): Fault {
  return { kind, line, column: shift + Math.max(text.search(/\S/), 0) + 1, message };
}

/** The start of a row, for a message. */
export function quoted({ text }: Row): string {
  return inQuotes(text.trim().slice(0, 40));
}

const isFault = (note: Note): note is Fault => 'kind' in note;

export function remarksAndFaults(notes: readonly Note[]): Pick<TolerantListing, 'remarks' | 'faults'> {
  return {
    remarks: notes.filter((note) => !isFault(note)).sort((one, other) => (one.line ?? 0) - (other.line ?? 0)),
    faults: notes.filter(isFault),
  };
}

export function refuseUnreadable({ faults, ...listing }: TolerantListing): Listing {
  const fault = faults.find(({ kind }) => kind === 'unreadable');
  if (fault) throw new ListingError(fault.message, fault.line);
  return listing;
}
