import { attempt } from '../errors.js';
import type { Directory, Entry } from './directory.js';
import type { Disk } from './disk.js';
import type { Block } from './formats.js';

/** A run of blocks with no links, as a partition is. One that is too long is cut a little after it has left the disk. */
export function blocksFrom({ format }: Disk, first: Block, count: number): Block[] {
  const sectors = format.sectorsOn(first.track);
  return Array.from({ length: Math.min(count, format.lastTrack * sectors + 1) }, (_, index) => ({
    track: first.track + Math.floor((first.sector + index) / sectors),
    sector: (first.sector + index) % sectors,
  }));
}

function partitionBlocks(disk: Disk, { first, blocks }: Entry): Block[] {
  const { firstTrack, lastTrack } = disk.format;
  return blocksFrom(disk, first, blocks).filter(({ track }) => track >= firstTrack && track <= lastTrack);
}

export const isPartition = (disk: Disk, entry: Entry): boolean =>
  entry.type === 'cbm' && disk.format.name === 'd81';

/** Where a file's chains begin. A relative file has a second one, of side sectors. */
export const chainsOf = (entry: Entry): Block[] =>
  entry.type === 'rel' ? [entry.first, entry.sideSector] : [entry.first];

/** The blocks of a file, as far as they can be followed. */
export const blocksOf = (disk: Disk, entry: Entry): Block[] =>
  isPartition(disk, entry)
    ? partitionBlocks(disk, entry)
    : chainsOf(entry).flatMap((first) => disk.intactChain(first));

/** Who uses each block, found by following every chain. Unlike the BAM, this cannot be wrong. */
export class Usage {
  private readonly users: Uint8Array;

  constructor(
    private readonly disk: Disk,
    directory: Directory,
  ) {
    this.users = new Uint8Array(disk.blockCount);
    for (const block of [...disk.format.reserved, ...disk.intactChain(disk.format.directory)])
      this.add(block);
    attempt(() => {
      for (const entry of directory.entries()) for (const block of blocksOf(disk, entry)) this.add(block);
    });
  }

  isUsed(block: Block): boolean {
    return this.usersOf(block) > 0;
  }

  isShared(block: Block): boolean {
    return this.usersOf(block) > 1;
  }

  private usersOf(block: Block): number {
    return this.users[this.disk.numberOf(block)] ?? 0;
  }

  private add(block: Block): void {
    this.users[this.disk.numberOf(block)] = this.isUsed(block) ? 2 : 1;
  }
}
