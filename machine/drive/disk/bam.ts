import { DosError, fail } from '../errors.js';
import type { Disk } from './disk.js';
import type { Block } from './formats.js';

/** The block availability map: for each track a count of its free sectors, and a bit for each that is set if it is free. */
export class Bam {
  constructor(private readonly disk: Disk) {}

  /** The directory's track does not count. */
  get blocksFree(): number {
    const { firstTrack, lastTrack, header } = this.disk.format;
    let total = 0;
    for (let track = firstTrack; track <= lastTrack; track++)
      if (track !== header.track) total += this.countOn(track);
    return total;
  }

  covers(track: number): boolean {
    return track >= this.disk.format.firstTrack && track <= this.disk.format.lastTrack;
  }

  countOn(track: number): number {
    return this.disk.byte(this.disk.format.bamEntry(track).count);
  }

  freeSectorsOn(track: number): number[] {
    const { bits } = this.disk.format.bamEntry(track);
    const bytes = this.disk.read(bits).subarray(bits.offset);
    return this.sectorsOn(track).filter((sector) => (bytes[sector >> 3] ?? 0) & (1 << (sector & 7)));
  }

  take(block: Block): void {
    this.setFree(block.track, this.othersFree(block));
  }

  release(block: Block): void {
    this.setFree(block.track, [...this.othersFree(block), block.sector]);
  }

  takeTrack(track: number): void {
    this.setFree(track, []);
  }

  rebuild(isUsed: (block: Block) => boolean): void {
    for (let track = this.disk.format.firstTrack; this.covers(track); track++) {
      const free = this.sectorsOn(track).filter((sector) => !isUsed({ track, sector }));
      this.setFree(track, free);
    }
  }

  /** A file begins as near to the directory as it can, the lower track first. */
  findFirst(): Block {
    const { header, lastTrack } = this.disk.format;
    for (let distance = 1; distance < lastTrack; distance++) {
      const track = [header.track - distance, header.track + distance].find((each) => this.hasRoom(each));
      if (track !== undefined) return this.findOn(track, 0);
    }
    return fail(DosError.diskFull);
  }

  /** A file goes on round its track, then away from the directory, and at the disk's edge to the other half. */
  findNext(previous: Block): Block {
    const { header, interleave } = this.disk.format;
    const outward = previous.track < header.track ? -1 : 1;
    const legs = [
      { from: previous.track, step: outward, sector: previous.sector },
      { from: header.track - outward, step: -outward, sector: 0 },
      { from: header.track + outward, step: outward, sector: 0 },
    ];
    for (const { from, step, sector } of legs) {
      for (let track = from; this.covers(track); track += step) {
        if (track !== header.track && this.hasRoom(track))
          return this.findAfter({ track, sector }, interleave);
      }
    }
    return fail(DosError.diskFull);
  }

  findForDirectory({ sector }: Block): Block {
    const { header, directoryInterleave } = this.disk.format;
    if (!this.hasRoom(header.track)) fail(DosError.diskFull);
    return this.findAfter({ track: header.track, sector }, directoryInterleave);
  }

  /** A step past the end of the track comes out one sector short. */
  private findAfter({ track, sector }: Block, interleave: number): Block {
    const beyond = sector + interleave - this.disk.format.sectorsOn(track);
    return this.findOn(track, beyond < 0 ? sector + interleave : Math.max(beyond - 1, 0));
  }

  private findOn(track: number, from: number): Block {
    const free = this.freeSectorsOn(track);
    const sector = free.find((each) => each >= from) ?? free[0];
    if (sector === undefined || free.length !== this.countOn(track)) {
      fail(DosError.directoryError, { track, sector: from }, 'the BAM contradicts itself');
    }
    return { track, sector };
  }

  private hasRoom(track: number): boolean {
    return this.covers(track) && this.countOn(track) > 0;
  }

  private othersFree({ track, sector }: Block): number[] {
    return this.freeSectorsOn(track).filter((each) => each !== sector);
  }

  private sectorsOn(track: number): number[] {
    return [...Array(this.disk.format.sectorsOn(track)).keys()];
  }

  private setFree(track: number, free: readonly number[]): void {
    const { count, bits } = this.disk.format.bamEntry(track);
    const bytes = new Uint8Array(Math.ceil(this.disk.format.sectorsOn(track) / 8));
    for (const sector of free) bytes[sector >> 3] = (bytes[sector >> 3] ?? 0) | (1 << (sector & 7));
    this.disk.write(bits, bytes);
    this.disk.write(count, [free.length]);
  }
}
