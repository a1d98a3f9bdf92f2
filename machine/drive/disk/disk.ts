import { DosError, attempt, fail } from '../errors.js';
import {
  BLOCK_SIZE,
  type Block,
  type Format,
  LINK_SIZE,
  type Layout,
  type Place,
  type TrackRange,
  formatOf1581,
  layoutOf,
} from './formats.js';

/** The part of a drive's state that writing looks at and changes. */
export interface WriteHead {
  writeProtected: boolean;
  changes: number;
}

/** The DOS error that each error byte of an image stands for. The others do not hinder reading. */
const READ_ERRORS: Readonly<Record<number, number>> = {
  2: 20,
  3: 21,
  4: 22,
  5: 23,
  6: 24,
  9: 27,
  11: 29,
  15: 74,
};
/** Errors in a block's data, which writing it mends. */
const DATA_ERRORS: readonly (number | undefined)[] = [22, 23, 24];
const NO_ERROR = 1;

export const at = ({ track, sector }: Block, offset: number): Place => ({ track, sector, offset });
export const linkTo = ({ track, sector }: Block): number[] => [track, sector];
export const sameBlock = (one: Block, other: Block): boolean =>
  one.track === other.track && one.sector === other.sector;

/** An image as numbered blocks, or one partition of it. Every read and write is checked here. */
export class Disk {
  readonly format: Format;
  private readonly layout: Layout;

  constructor(
    private readonly image: Uint8Array,
    private readonly head: WriteHead = { writeProtected: false, changes: 0 },
    readonly partition?: TrackRange,
  ) {
    this.layout =
      layoutOf(image.length) ??
      fail(DosError.driveNotReady, undefined, `no .d64, .d71 or .d81 image has ${image.length} bytes`);
    this.format = partition ? formatOf1581(partition) : this.layout.format;
  }

  get blockCount(): number {
    return this.layout.blocks;
  }

  /** A block's position in the image, counted in blocks. */
  numberOf(block: Block): number {
    const start = this.layout.trackStarts[block.track - 1];
    if (
      start === undefined ||
      this.isOutsidePartition(block) ||
      block.sector >= this.format.sectorsOn(block.track)
    ) {
      fail(DosError.illegalTrackOrSector, block);
    }
    return start + block.sector;
  }

  /** A view of the block, not a copy. */
  read(block: Block): Readonly<Uint8Array> {
    const start = this.startOf(block);
    return this.image.subarray(start, start + BLOCK_SIZE);
  }

  byte(place: Place): number {
    return this.image[this.startOf(place) + place.offset] ?? 0;
  }

  /** The track and sector that stand at a place. */
  link(block: Block, offset = 0): Block {
    const start = this.startOf(block) + offset;
    return { track: this.image[start] ?? 0, sector: this.image[start + 1] ?? 0 };
  }

  /** The bytes of a file that lie in this block. */
  data(block: Block): Readonly<Uint8Array> {
    const { track, sector: lastOffset } = this.link(block);
    return this.read(block).subarray(LINK_SIZE, track === 0 ? lastOffset + 1 : BLOCK_SIZE);
  }

  write(place: Place, bytes: ArrayLike<number>): void {
    this.checkWritable(place);
    this.image.set(bytes, this.startOf(place) + place.offset);
    this.head.changes++;
  }

  /** Replaces a whole block, with zeros after the given bytes. */
  rewrite(block: Block, bytes: ArrayLike<number>): void {
    this.checkWritable(block);
    if (DATA_ERRORS.includes(this.errorOf(this.numberOf(block)))) this.mend(block);
    const contents = new Uint8Array(BLOCK_SIZE);
    contents.set(bytes);
    this.write(at(block, 0), contents);
  }

  /** What formatting does: zeros everywhere, and no bad blocks. */
  erase(): void {
    const { blockCount, partition, layout } = this;
    this.checkWritable({ track: this.format.firstTrack, sector: 0 });
    const from = partition ? layout.trackStarts[partition.first - 1] : 0;
    const to = (partition && layout.trackStarts.at(partition.last)) ?? blockCount;
    this.image.fill(0, from * BLOCK_SIZE, to * BLOCK_SIZE);
    this.image.subarray(blockCount * BLOCK_SIZE).fill(NO_ERROR, from, to);
  }

  /** A partition has no directory until it is formatted, which puts the DOS version and its complement in the BAM. */
  checkFormatted(error: number = DosError.driveNotReady, place?: Block): void {
    if (!this.partition) return;
    const version = this.format.dosType.charCodeAt(1);
    const [mark, complement] = this.read(this.format.bamEntry(1).count).subarray(LINK_SIZE);
    if (mark !== version || complement !== (version ^ 0xff)) fail(error, place);
  }

  checkWritable(block: Block): void {
    if (this.head.writeProtected) fail(DosError.writeProtectOn, block);
  }

  /** The blocks of a chain, one by one. A link back into the chain is as illegal as one off the disk. */
  *chain(first: Block): Generator<Block> {
    const seen = new Set<number>();
    let block = first;
    do {
      const number = this.numberOf(block);
      if (seen.has(number)) fail(DosError.illegalTrackOrSector, block, 'a chain of blocks runs in a circle');
      seen.add(number);
      yield block;
      block = this.link(block);
    } while (block.track !== 0);
  }

  contents(first: Block): number[] {
    return [...this.chain(first)].flatMap((block) => [...this.data(block)]);
  }

  /** A chain as far as it can be followed. */
  intactChain(first: Block): Block[] {
    const blocks: Block[] = [];
    attempt(() => {
      for (const block of this.chain(first)) blocks.push(block);
    });
    return blocks;
  }

  private isOutsidePartition({ track }: Block): boolean {
    return this.partition !== undefined && (track < this.partition.first || track > this.partition.last);
  }

  private startOf(block: Block): number {
    const number = this.numberOf(block);
    const error = this.errorOf(number);
    return error === undefined ? number * BLOCK_SIZE : fail(error, block);
  }

  private errorOf(number: number): number | undefined {
    return READ_ERRORS[this.image[this.blockCount * BLOCK_SIZE + number] ?? NO_ERROR];
  }

  private mend(block: Block): void {
    this.image[this.blockCount * BLOCK_SIZE + this.numberOf(block)] = NO_ERROR;
  }
}
