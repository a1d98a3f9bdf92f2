import type { DialectName } from '../listing/listing.js';
import { decode, SnapshotError } from './format.js';
import { checked, oneOf, optional, record } from './schema.js';

const NAMED = record<{ dialect?: DialectName }>({ dialect: optional(oneOf('basic7', 'bally')) });

/** A C128's snapshot names none. */
export function dialectNamedIn(data: unknown): DialectName {
  return checked(NAMED, data).dialect ?? 'basic7';
}

/** The data of a snapshot of this kind of machine, not yet checked. */
export function decodeFor(dialect: DialectName, snapshot: Uint8Array): unknown {
  const data = decode(snapshot);
  if (dialectNamedIn(data) !== dialect)
    throw new SnapshotError('This snapshot is of another kind of machine');
  return data;
}
