import { DosError, fail } from '../errors.js';
import { type Petscii, padded } from '../names.js';
import { Bam } from './bam.js';
import { Directory, type Entry, type FileType, NO_BLOCK } from './directory.js';
import { type Disk, at, linkTo } from './disk.js';
import { type Block, LINK_SIZE, type Place } from './formats.js';
import { Usage, blocksOf, chainsOf, isPartition } from './usage.js';

/** The link of a block that ends a chain, and is full. */
export const LAST_FULL_BLOCK = [0, 0xff];

/**
 * A disk's files and free space. A real drive believes the BAM, and so writes over files when that is wrong. Here a
 * block is checked against the files themselves before it is taken, freed or changed.
 */
export class Volume {
  readonly bam: Bam;
  readonly directory: Directory;
  private cachedUsage: Usage | undefined;

  constructor(readonly disk: Disk) {
    this.bam = new Bam(disk);
    this.directory = new Directory(disk);
  }

  /** To be called when the image may have changed in other ways than through this volume. */
  forgetUsage(): void {
    this.cachedUsage = undefined;
  }

  /** Takes a block for a file: its first, or the one after `previous`. */
  allocate(previous?: Block): Block {
    return this.take(previous ? this.bam.findNext(previous) : this.bam.findFirst());
  }

  /** Frees those of the blocks that no file uses any more. */
  release(blocks: readonly Block[]): void {
    this.forgetUsage();
    const unused = blocks.filter((block) => this.bam.covers(block.track) && !this.usage.isUsed(block));
    for (const block of unused) this.bam.release(block);
  }

  /** Enters an unclosed file of one empty block. */
  create(name: Petscii, type: FileType): Entry {
    const entry = { ...this.newEntry(name, type), first: this.allocate() };
    this.directory.write(entry);
    return entry;
  }

  /** The blocks keep their contents, but for the first, to which DOS writes a file of one zero. */
  createPartition(name: Petscii, blocks: readonly Block[]): void {
    for (const block of blocks) this.checkUnused(block);
    const entry = { ...this.newEntry(name, 'cbm'), closed: true, first: blocks[0], blocks: blocks.length };
    this.disk.rewrite(entry.first, [0, LINK_SIZE]);
    for (const block of blocks) this.bam.take(block);
    this.directory.write(entry);
  }

  remove(...entries: Entry[]): void {
    if (entries.length > 0) this.checkWritable();
    const blocks = entries.flatMap((entry) => blocksOf(this.disk, entry));
    for (const entry of entries) this.directory.remove(entry);
    this.release(blocks);
  }

  /** Drops unclosed files and makes the BAM anew. A broken chain ends it before anything has changed. */
  validate(): void {
    this.disk.checkFormatted(DosError.dosVersion, this.disk.format.bamEntry(1).count);
    this.checkWritable();
    const entries = [...this.directory.entries()];
    const linked = entries.filter(
      (entry) => entry.closed && entry.type !== 'del' && !isPartition(this.disk, entry),
    );
    for (const first of linked.flatMap(chainsOf)) Array.from(this.disk.chain(first));
    for (const entry of entries) if (!entry.closed) this.directory.remove(entry);
    this.forgetUsage();
    this.bam.rebuild((block) => this.usage.isUsed(block));
  }

  /** The directory may be changed only if it is whole, and does not stray into a file. */
  checkWritable(): void {
    const { directory } = this.disk.format;
    this.disk.checkFormatted();
    this.disk.checkWritable(directory);
    this.checkUnshared([...this.disk.chain(directory)].filter(({ track }) => track !== directory.track));
  }

  checkUnshared(blocks: readonly Block[]): void {
    const shared = blocks.find((block) => this.usage.isShared(block));
    if (shared) fail(DosError.directoryError, shared, 'two files share a block');
  }

  private get usage(): Usage {
    return (this.cachedUsage ??= new Usage(this.disk, this.directory));
  }

  private newEntry(name: Petscii, type: FileType): Entry {
    this.checkWritable();
    return {
      slot: this.directory.vacantSlot() ?? this.extendDirectory(),
      type,
      closed: false,
      locked: false,
      paddedName: padded(name),
      first: NO_BLOCK,
      sideSector: NO_BLOCK,
      recordLength: 0,
      blocks: 0,
    };
  }

  private checkUnused(block: Block): void {
    if (this.usage.isUsed(block))
      fail(DosError.directoryError, block, 'the BAM offers a block that is in use');
  }

  private take(block: Block): Block {
    this.checkUnused(block);
    this.disk.rewrite(block, [0, 1]);
    this.bam.take(block);
    return block;
  }

  private extendDirectory(): Place {
    const { directory } = this.disk.format;
    const last = [...this.disk.chain(directory)].at(-1) ?? directory;
    const block = this.take(this.bam.findForDirectory(last));
    this.disk.rewrite(block, LAST_FULL_BLOCK);
    this.disk.write(at(last, 0), linkTo(block));
    return at(block, 0);
  }
}
