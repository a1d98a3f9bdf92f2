import { type RecordFile, growTo, readRecord, writeInRecord } from '../disk/records.js';
import type { Volume } from '../disk/volume.js';
import { DosError, fail } from '../errors.js';
import { type Reply, reply } from './reply.js';

/** A place in a relative file, for both reading and writing. */
export interface Relative extends RecordFile {
  readonly kind: 'relative';
  record: number;
  offset: number;
  /** What the computer has sent since it began to write, up to one byte more than fits. */
  received: number[];
}

export const relativeOf = (file: RecordFile): Relative => ({
  ...file,
  kind: 'relative',
  record: 0,
  offset: 0,
  received: [],
});

/** Both numbers count from 1, and 0 is taken as 1. */
export function position(channel: Relative, record: number, offset: number): void {
  const fits = offset <= channel.entry.recordLength;
  channel.record = Math.max(record - 1, 0);
  channel.offset = fits ? Math.max(offset - 1, 0) : 0;
  checkPresent(channel);
  if (!fits) fail(DosError.overflowInRecord);
}

/** A record ends at its last byte that is not zero. */
export function readRelative(volume: Volume, channel: Relative): Reply {
  checkPresent(channel);
  const [byte, ...rest] = readRecord(volume, channel, channel.record).slice(channel.offset++);
  const isLast = rest.every((each) => each === 0);
  if (isLast) toNextRecord(channel);
  return reply(byte, isLast);
}

export function writeRelative({ received, entry }: Relative, byte: number): void {
  if (received.length <= entry.recordLength) received.push(byte);
}

/** One PRINT# fills one record: zeros follow what was sent, and what does not fit is lost. */
export function finishRecord(volume: Volume, channel: Relative): void {
  const { record, offset } = channel;
  const received = channel.received.splice(0);
  if (received.length === 0) return;
  const room = channel.entry.recordLength - offset;
  if (record >= channel.recordCount || channel.entry.blocks === 0) growTo(volume, channel, record);
  writeInRecord(
    volume,
    channel,
    record,
    offset,
    Array.from({ length: room }, (_, index) => received[index] ?? 0),
  );
  toNextRecord(channel);
  if (received.length > room) fail(DosError.overflowInRecord);
}

function checkPresent({ record, recordCount }: Relative): void {
  if (record >= recordCount) fail(DosError.recordNotPresent);
}

function toNextRecord(channel: Relative): void {
  channel.record++;
  channel.offset = 0;
}
