import { type Entry, type FileType, NO_BLOCK } from '../disk/directory.js';
import { at, linkTo } from '../disk/disk.js';
import { BLOCK_SIZE, type Block, LINK_SIZE } from '../disk/formats.js';
import { blocksOf } from '../disk/usage.js';
import type { Volume } from '../disk/volume.js';
import { type Petscii, RETURN } from '../names.js';

/** A file that is being written. Each byte goes straight into the image, and the chain is whole at every moment. */
export interface Writer {
  readonly kind: 'writer';
  /** The entry that closing will write. */
  readonly entry: Entry;
  /** The file that closing will drop. Until then it stays as it is. */
  readonly replaces?: Entry;
  block: Block;
  offset: number;
  blocks: number;
}

const writerOf = (entry: Entry): Writer => ({
  kind: 'writer',
  entry,
  block: entry.first,
  offset: LINK_SIZE,
  blocks: 1,
});

export const createFile = (volume: Volume, name: Petscii, type: FileType): Writer =>
  writerOf(volume.create(name, type));

export function replaceFile(volume: Volume, old: Entry, type: FileType): Writer {
  volume.checkWritable();
  const entry = { ...old, type, first: volume.allocate(), sideSector: NO_BLOCK, recordLength: 0 };
  return { ...writerOf(entry), replaces: old };
}

/** DOS counts the old last block a second time, so the directory shows one block too many. */
export function appendToFile(volume: Volume, entry: Entry): Writer {
  const chain = [...volume.disk.chain(entry.first)];
  const block = chain.at(-1) ?? entry.first;
  volume.checkWritable();
  volume.checkUnshared(chain);
  return {
    kind: 'writer',
    entry,
    block,
    offset: LINK_SIZE + volume.disk.data(block).length,
    blocks: chain.length + 1,
  };
}

export function writeByte(volume: Volume, writer: Writer, byte: number): void {
  if (writer.offset === BLOCK_SIZE) addBlock(volume, writer);
  volume.disk.write(at(writer.block, writer.offset), [byte]);
  volume.disk.write(at(writer.block, 0), [0, writer.offset++]);
}

function addBlock(volume: Volume, writer: Writer): void {
  const next = volume.allocate(writer.block);
  volume.disk.write(at(writer.block, 0), linkTo(next));
  writer.block = next;
  writer.offset = LINK_SIZE;
  writer.blocks++;
}

/** DOS has no empty files: it gives such a one a RETURN. */
export function closeWriter(volume: Volume, writer: Writer): void {
  if (writer.offset === LINK_SIZE) writeByte(volume, writer, RETURN);
  const dropped = writer.replaces ? blocksOf(volume.disk, writer.replaces) : [];
  volume.directory.write({ ...writer.entry, closed: true, locked: false, blocks: writer.blocks });
  volume.release(dropped);
}
