import type { Entry } from '../disk/directory.js';
import type { Disk } from '../disk/disk.js';
import { type Block, LINK_SIZE } from '../disk/formats.js';
import { DosError, fail } from '../errors.js';
import { type Reply, SILENCE, reply } from './reply.js';

/** Bytes on their way to the computer: a chain of blocks, read one at a time, or a listing of the directory. */
export interface Reader {
  readonly kind: 'reader';
  readonly entry?: Entry;
  bytes: number[];
  position: number;
  /** The block to read when these bytes are used up. */
  next: Block | undefined;
  readonly visited: number[];
}

export const readerOfBytes = (bytes: Iterable<number>): Reader => ({
  kind: 'reader',
  bytes: [...bytes],
  position: 0,
  next: undefined,
  visited: [],
});

export function readerOfChain(disk: Disk, first: Block): Reader {
  const reader = readerOfBytes([]);
  load(disk, reader, first);
  return reader;
}

/** DOS misses the end of a file of one byte, and goes round its buffer: the block's link follows, and the byte again. */
export function readerOfFile(disk: Disk, entry: Entry): Reader {
  const reader = { ...readerOfChain(disk, entry.first), entry };
  if (reader.bytes.length === 1) reader.bytes.push(...disk.read(entry.first).subarray(0, LINK_SIZE + 1));
  return reader;
}

export function readByte(disk: Disk, reader: Reader): Reply {
  if (reader.position === reader.bytes.length && reader.next) load(disk, reader, reader.next);
  if (reader.position === reader.bytes.length) return SILENCE;
  const byte = reader.bytes[reader.position++];
  return reply(byte, reader.position === reader.bytes.length && !reader.next);
}

function load(disk: Disk, reader: Reader, block: Block): void {
  const number = disk.numberOf(block);
  if (reader.visited.includes(number)) fail(DosError.illegalTrackOrSector, block);
  reader.visited.push(number);
  const link = disk.link(block);
  reader.bytes = [...disk.data(block)];
  reader.position = 0;
  reader.next = link.track === 0 ? undefined : link;
}
