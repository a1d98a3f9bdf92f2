import type { Entry } from '../disk/directory.js';
import type { Block, TrackRange } from '../disk/formats.js';
import { blocksFrom, blocksOf } from '../disk/usage.js';
import type { Volume } from '../disk/volume.js';
import { DosError, fail } from '../errors.js';
import { type Petscii, bytesOf } from '../names.js';
import { type Dos, report } from '../state.js';
import { parseFileName } from '../syntax.js';

const FEWEST_TRACKS = 3;

/**
 * `/0:NAME` enters a partition, and `/` goes back to the whole disk. `/0:NAME,` makes one, if four bytes (track, sector,
 * and the number of blocks, low and high) and `,C` follow.
 */
export function partition(dos: Dos, command: Petscii): void {
  if (command === '/') return select(dos, undefined);
  const { volume, model } = dos;
  const [file] = command.slice(1).split(',');
  const parameters = command.slice(file.length + 2);
  const name = parseFileName(file, model);
  const entry = volume.directory.find(name);
  if (parameters.length < 3)
    return select(dos, entry?.type === 'cbm' ? tracksOf(volume, entry) : fail(DosError.fileNotFound));
  if (entry) fail(DosError.fileExists);
  if (parameters[5] !== 'C') fail(DosError.syntax);
  const [track, sector, low, high] = bytesOf(parameters);
  create(volume, name, { track, sector }, low + 256 * high);
}

function create(volume: Volume, name: Petscii, first: Block, count: number): void {
  if (count === 0) fail(DosError.illegalPartition);
  const { disk, bam } = volume;
  disk.numberOf(first);
  const blocks = blocksFrom(disk, first, count);
  for (const block of blocks) {
    disk.numberOf(block);
    const isOnMainDirectory = !disk.partition && block.track === disk.format.header.track;
    if (isOnMainDirectory || !bam.freeSectorsOn(block.track).includes(block.sector))
      fail(DosError.illegalSystemBlock, block);
  }
  volume.createPartition(name, blocks);
}

/** Only a partition of three whole tracks or more can hold a directory. */
function tracksOf(volume: Volume, entry: Entry): TrackRange {
  const { disk } = volume;
  const { track, sector } = entry.first;
  const tracks = entry.blocks / disk.format.sectorsOn(track);
  if (sector !== 0 || !Number.isInteger(tracks) || tracks < FEWEST_TRACKS) fail(DosError.illegalPartition);
  const last = track + tracks - 1;
  for (const end of [track, last]) disk.numberOf({ track: end, sector });
  volume.checkUnshared(blocksOf(disk, entry));
  return { first: track, last };
}

/** Open files are dropped, not closed. */
function select(dos: Dos, tracks: TrackRange | undefined): void {
  const { state } = dos;
  state.partition = tracks;
  state.channels = [];
  state.lastProgram = undefined;
  const { firstTrack, lastTrack } = dos.volume.disk.format;
  report(state, DosError.selectedPartition, firstTrack, lastTrack);
}
