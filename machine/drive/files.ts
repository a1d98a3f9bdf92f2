// Files as values, for a host that moves them from one image to another.

import { createFile, writeByte } from './channels/writer.js';
import { type Entry, type FileType, nameOf } from './disk/directory.js';
import { Disk } from './disk/disk.js';
import { DATA_SIZE } from './disk/formats.js';
import { createRecordFile, growTo, writeInRecord } from './disk/records.js';
import { Usage, isPartition } from './disk/usage.js';
import { Volume } from './disk/volume.js';
import { DosError, attempt, fail } from './errors.js';
import { nameToText, textToName } from './names.js';

export interface DiskFile {
  readonly name: string;
  readonly type: FileType;
  /** Of a relative file, the records end to end. */
  readonly bytes: Uint8Array;
  /** 0 unless the file is relative. */
  readonly recordLength: number;
  readonly closed: boolean;
  readonly locked: boolean;
}

function fileOf(disk: Disk, entry: Entry): DiskFile {
  const { type, closed, locked } = entry;
  const parts = disk.intactChain(entry.first).map((block) => disk.data(block));
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.forEach((part, index) => bytes.set(part, index * DATA_SIZE));
  const recordLength = type === 'rel' ? entry.recordLength : 0;
  return { name: nameToText(nameOf(entry)), type, bytes, recordLength, closed, locked };
}

/** In the order of the directory. A damaged file is read as far as it can be followed. */
export function readDiskFiles(image: Uint8Array): DiskFile[] {
  const { disk, directory } = new Volume(new Disk(image));
  return Array.from(directory.entries(), (entry) => fileOf(disk, entry));
}

/** Whether copying its files copies all of a disk: no damage, no partition, and no block reserved outside a file. */
export function holdsOnlyFiles(image: Uint8Array): boolean {
  const { disk, directory, bam } = new Volume(new Disk(image.slice()));
  let isPlain = false;
  attempt(() => {
    const entries = [...directory.entries()];
    if (entries.some((entry) => isPartition(disk, entry))) return;
    if (new Set(entries.map(nameOf)).size < entries.length) return;
    for (const { first } of entries) Array.from(disk.chain(first));
    const { blocksFree } = bam;
    const usage = new Usage(disk, directory);
    bam.rebuild((block) => usage.isUsed(block));
    isPlain = bam.blocksFree === blocksFree;
  });
  return isPlain;
}

/** A copy of the image that holds just these files. Those that it has already stay where they are. */
export function withDiskFiles(image: Uint8Array, files: readonly DiskFile[]): Uint8Array {
  const copy = image.slice();
  const volume = new Volume(new Disk(copy));
  const missing = new Set(files);
  const unwanted = [...volume.directory.entries()].filter((entry) => {
    const present = fileOf(volume.disk, entry);
    const wanted = files.find((file) => file.name === present.name && sameDiskFile(file, present));
    return !wanted || !missing.delete(wanted);
  });
  volume.remove(...unwanted);
  for (const file of missing) {
    const entry = file.type === 'rel' ? writeRecords(volume, file) : writeBytes(volume, file);
    volume.directory.write({ ...entry, closed: file.closed, locked: file.locked });
  }
  return copy;
}

/** Whether two files are the same in all but their names. */
export function sameDiskFile(one: DiskFile, other: DiskFile): boolean {
  return (
    one.type === other.type &&
    one.recordLength === other.recordLength &&
    one.closed === other.closed &&
    one.bytes.length === other.bytes.length &&
    one.bytes.every((byte, index) => byte === other.bytes[index])
  );
}

function writeBytes(volume: Volume, { name, type, bytes }: DiskFile): Entry {
  if (type === 'cbm' || type === '???') fail(DosError.fileTypeMismatch);
  const writer = createFile(volume, textToName(name), type);
  for (const byte of bytes) writeByte(volume, writer, byte);
  return { ...writer.entry, blocks: writer.blocks };
}

function writeRecords(volume: Volume, { name, bytes, recordLength }: DiskFile): Entry {
  const file = createRecordFile(volume, textToName(name), recordLength);
  growTo(volume, file, Math.ceil(bytes.length / recordLength) - 1);
  writeInRecord(volume, file, 0, 0, [...bytes]);
  return file.entry;
}
