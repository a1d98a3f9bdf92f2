import { closeWriter, createFile, writeByte } from './channels/writer.js';
import { type FileType, nameOf } from './disk/directory.js';
import { Disk } from './disk/disk.js';
import { BLOCK_SIZE, type DiskFormat, STANDARD_LAYOUTS, layoutOf } from './disk/formats.js';
import { writeEmptyDirectory } from './disk/formatting.js';
import { isPartition } from './disk/usage.js';
import { Volume } from './disk/volume.js';
import { DosError, fail } from './errors.js';
import { PADDING, nameToText, textToName, unpadded } from './names.js';

export interface DiskDirectory {
  name: string;
  id: string;
  blocksFree: number;
  files: { name: string; type: FileType; blocks: number }[];
}

const ID_LENGTH = 2;
const volumeOf = (image: Uint8Array): Volume => new Volume(new Disk(image));

export const isDiskImage = (bytes: Uint8Array): boolean => layoutOf(bytes.length) !== undefined;

/** A freshly formatted disk. */
export function createDisk({
  format,
  name,
  id,
}: {
  format: DiskFormat;
  name: string;
  id: string;
}): Uint8Array {
  if (!Object.hasOwn(STANDARD_LAYOUTS, format))
    throw new RangeError(`format must be d64, d71 or d81, not ${format}`);
  const image = new Uint8Array(STANDARD_LAYOUTS[format].blocks * BLOCK_SIZE);
  writeEmptyDirectory(volumeOf(image), textToName(name), textToName(id, ID_LENGTH).padEnd(ID_LENGTH));
  return image;
}

export function readDirectory(image: Uint8Array): DiskDirectory {
  const { directory, bam } = volumeOf(image);
  return {
    name: nameToText(unpadded(directory.label.paddedName)),
    id: nameToText(unpadded(directory.label.id)),
    blocksFree: bam.blocksFree,
    files: Array.from(directory.entries(), (entry) => ({
      name: nameToText(nameOf(entry)),
      type: entry.type,
      blocks: entry.blocks,
    })),
  };
}

/** The bytes of the file with this very name, or else of the first that it matches as a pattern. */
export function readDiskFile(image: Uint8Array, name: string): Uint8Array {
  const { disk, directory } = volumeOf(image);
  const wanted = textToName(name);
  const entry =
    directory.findExactly(wanted) ??
    directory.find(wanted) ??
    fail(DosError.fileNotFound, undefined, JSON.stringify(name));
  if (!entry.closed) fail(DosError.writeFileOpen, undefined, `${JSON.stringify(name)} was never closed`);
  return Uint8Array.from(disk.contents(entry.first));
}

/** Adds a file, or replaces the one of that name. After an error the image is as it was. */
export function writeDiskFile(
  image: Uint8Array,
  name: string,
  bytes: Uint8Array,
  type: 'prg' | 'seq' | 'usr' = 'prg',
): void {
  if (!['prg', 'seq', 'usr'].includes(type))
    throw new RangeError(`type must be prg, seq or usr, not ${type}`);
  const fileName = textToName(name);
  if (fileName === '') fail(DosError.noFileName, undefined, 'a file needs a name');
  if (/[*?,:=]/.test(fileName) || fileName.includes(PADDING)) {
    fail(DosError.badFileName, undefined, `${JSON.stringify(name)} has one of * ? , : = or a shifted space`);
  }
  const draft = Uint8Array.from(image);
  const volume = volumeOf(draft);
  const old = volume.directory.find(fileName);
  if (old?.locked) fail(DosError.fileExists, undefined, `${JSON.stringify(name)} is locked`);
  if (old && isPartition(volume.disk, old))
    fail(DosError.fileExists, undefined, `${JSON.stringify(name)} is a partition`);
  if (old) volume.remove(old);
  const writer = createFile(volume, fileName, type);
  for (const byte of bytes) writeByte(volume, writer, byte);
  closeWriter(volume, writer);
  image.set(draft);
}
