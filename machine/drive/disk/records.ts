import { DosError, fail } from '../errors.js';
import type { Petscii } from '../names.js';
import type { Entry } from './directory.js';
import { at, linkTo } from './disk.js';
import { type Block, DATA_SIZE, LINK_SIZE, type Place } from './formats.js';
import type { Volume } from './volume.js';

/** A side sector lists 120 data blocks. Six make a group, and a 1581's super side sector lists the groups. */
const BLOCKS_PER_SIDE_SECTOR = 120;
const GROUP_SIZE = 6;
const SIDE_SECTOR_HEAD = 16;
const SUPER_MARK = 0xfe;
/** The first byte of a record that was never written. */
const UNUSED_RECORD = 0xff;

/** A relative file: records of one length, laid end to end over a chain of blocks. Records count from 0 here. */
export interface RecordFile {
  entry: Entry;
  dataBlocks: Block[];
  sideSectors: Block[];
  superSideSector: Block | undefined;
  recordCount: number;
}

export function createRecordFile(volume: Volume, name: Petscii, recordLength: number): RecordFile {
  if (recordLength === 0 || recordLength > DATA_SIZE) fail(DosError.overflowInRecord);
  const entry = { ...volume.create(name, 'rel'), recordLength };
  const file = {
    entry,
    dataBlocks: [entry.first],
    sideSectors: [],
    superSideSector: undefined,
    recordCount: 0,
  };
  growTo(volume, file, 0);
  // DOS counts the blocks only of a file that has been written to.
  file.entry = { ...file.entry, blocks: 0 };
  volume.directory.write(file.entry);
  return file;
}

/** The chain of data blocks is trusted, and the side sectors are made from it whenever the file grows. */
export function openRecordFile(volume: Volume, entry: Entry): RecordFile {
  const { disk } = volume;
  const dataBlocks = [...disk.chain(entry.first)];
  const sideSectors = [...disk.chain(entry.sideSector)];
  if (entry.recordLength === 0 || entry.recordLength > DATA_SIZE) fail(DosError.overflowInRecord);
  volume.checkUnshared([...dataBlocks, ...sideSectors]);
  const superSideSector =
    disk.byte(at(entry.sideSector, LINK_SIZE)) === SUPER_MARK ? sideSectors.shift() : undefined;
  const size = dataBlocks.reduce((sum, block) => sum + disk.data(block).length, 0);
  return {
    entry,
    dataBlocks,
    sideSectors,
    superSideSector,
    recordCount: Math.floor(size / entry.recordLength),
  };
}

export function readRecord({ disk }: Volume, file: RecordFile, record: number): number[] {
  const start = record * file.entry.recordLength;
  return Array.from({ length: file.entry.recordLength }, (_, index) =>
    disk.byte(placeOf(file, start + index)),
  );
}

export function writeInRecord(
  { disk }: Volume,
  file: RecordFile,
  record: number,
  offset: number,
  bytes: number[],
): void {
  const start = record * file.entry.recordLength + offset;
  bytes.forEach((byte, index) => disk.write(placeOf(file, start + index), [byte]));
}

/** Makes a record exist, and with it all that fit in the block where it ends. */
export function growTo(volume: Volume, file: RecordFile, record: number): void {
  const { recordLength } = file.entry;
  const blocks = Math.max(file.dataBlocks.length, Math.ceil(((record + 1) * recordLength) / DATA_SIZE));
  volume.checkWritable();
  checkRoom(volume, file, blocks);
  addBlocks(volume, file, blocks);
  const recordCount = Math.floor((blocks * DATA_SIZE) / recordLength);
  for (let position = file.recordCount * recordLength; position < blocks * DATA_SIZE; position++) {
    volume.disk.write(placeOf(file, position), [position % recordLength === 0 ? UNUSED_RECORD : 0]);
  }
  file.recordCount = recordCount;
  const end = placeOf(file, recordCount * recordLength - 1);
  file.dataBlocks.forEach((block, index) =>
    volume.disk.write(at(block, 0), linkAfter(file.dataBlocks, index, end.offset)),
  );
  writeSideSectors(volume, file);
}

function placeOf({ dataBlocks }: RecordFile, position: number): Place {
  return at(dataBlocks[Math.floor(position / DATA_SIZE)], LINK_SIZE + (position % DATA_SIZE));
}

function linkAfter(chain: readonly Block[], index: number, lastOffset: number): number[] {
  return index + 1 < chain.length ? linkTo(chain[index + 1]) : [0, lastOffset];
}

const sideSectorsFor = (blocks: number): number => Math.ceil(blocks / BLOCKS_PER_SIDE_SECTOR);

function checkRoom({ disk, bam }: Volume, file: RecordFile, blocks: number): void {
  const { hasSuperSideSector } = disk.format;
  const sideSectors = Math.max(sideSectorsFor(blocks) - file.sideSectors.length, 0);
  const needed =
    blocks - file.dataBlocks.length + sideSectors + Number(hasSuperSideSector && !file.superSideSector);
  if (needed > bam.blocksFree || (sideSectorsFor(blocks) > GROUP_SIZE && !hasSuperSideSector))
    fail(DosError.fileTooLarge);
}

/** Takes all the blocks or none. DOS links a block to the next one before it looks for a side sector to list it in. */
function addBlocks(volume: Volume, file: RecordFile, blocks: number): void {
  const [dataBlocks, sideSectors] = [[...file.dataBlocks], [...file.sideSectors]];
  const taken: Block[] = [];
  const take = (after = dataBlocks.at(-1)): Block => taken[taken.push(volume.allocate(after)) - 1];
  try {
    while (sideSectors.length < sideSectorsFor(blocks) || dataBlocks.length < blocks) {
      const unlisted = dataBlocks.slice(sideSectors.length * BLOCKS_PER_SIDE_SECTOR);
      if (unlisted.length > 1 || dataBlocks.length === blocks) sideSectors.push(take(unlisted[0]));
      else dataBlocks.push(take());
    }
    if (volume.disk.format.hasSuperSideSector) file.superSideSector ??= take();
    Object.assign(file, { dataBlocks, sideSectors });
  } catch (error) {
    volume.release(taken);
    throw error;
  }
}

function writeSideSectors({ disk, directory }: Volume, file: RecordFile): void {
  const { entry, dataBlocks, sideSectors, superSideSector } = file;
  sideSectors.forEach((block, index) => {
    const number = index % GROUP_SIZE;
    const group = sideSectors.slice(index - number, index - number + GROUP_SIZE);
    const pointers = dataBlocks
      .slice(index * BLOCKS_PER_SIDE_SECTOR, (index + 1) * BLOCKS_PER_SIDE_SECTOR)
      .flatMap(linkTo);
    const link = linkAfter(sideSectors, index, SIDE_SECTOR_HEAD + pointers.length - 1);
    disk.rewrite(block, [...link, number, entry.recordLength, ...group.flatMap(linkTo)]);
    disk.write(at(block, SIDE_SECTOR_HEAD), pointers);
  });
  if (superSideSector) {
    const groups = sideSectors.filter((_, index) => index % GROUP_SIZE === 0);
    const listed = groups.slice(0, Math.floor((DATA_SIZE - 1) / LINK_SIZE));
    disk.rewrite(superSideSector, [...linkTo(sideSectors[0]), SUPER_MARK, ...listed.flatMap(linkTo)]);
  }
  const blocks = dataBlocks.length + sideSectors.length + (superSideSector ? 1 : 0);
  file.entry = { ...entry, closed: true, sideSector: superSideSector ?? sideSectors[0], blocks };
  directory.write(file.entry);
}
