// Joins versions of a disk file by file. No file is ever dropped to make room for another.

import {
  createDisk,
  DiskError,
  type DiskFile,
  holdsOnlyFiles,
  readDirectory,
  readDiskFiles,
  sameDiskFile,
  withDiskFiles,
} from '../../interpreter/index.js';
import { sameBytes } from './bytes.js';
import {
  blankImage,
  blankOwnDisk,
  type Disk,
  fingerprint,
  OWN_DISK,
  OWN_LABEL,
  unusedDiskName,
} from './disk.js';

const NAME_LENGTH = 16;
/** How the id begins of a disk that holds what did not fit on the user's own. */
const OVERFLOW = 'overflow ';
const largeImage = (): Uint8Array => createDisk({ format: 'd81', ...OWN_LABEL });

/** The disks by their ids, and what the user should be told about changing them. */
export class DiskMerge {
  readonly remarks = new Set<string>();

  constructor(readonly disks: Map<string, Disk>) {}

  get own(): Disk {
    return this.disks.get(OWN_DISK) ?? blankOwnDisk();
  }

  /** Keeps an image as a disk of its own, unless there is one just like it. */
  keep(name: string, image: Uint8Array, id = fingerprint(image)): Disk {
    const disks = [...this.disks.values()];
    const same = disks.find((disk) => disk.id !== OWN_DISK && sameBytes(disk.image, image));
    if (same) return same;
    if (this.disks.has(id)) return this.keep(name, image, `${id}+`);
    return this.set({ id, name: unusedDiskName(name, [this.own, ...disks]), image });
  }

  set(disk: Disk): Disk {
    this.disks.set(disk.id, disk);
    return disk;
  }

  addOrigins(disk: Disk, origins: readonly string[] = []): void {
    this.set({ ...disk, origins: [...new Set([...(disk.origins ?? []), ...origins])] });
  }

  /**
   * Adds the files of an image to the user's own disk, where a file that is there already keeps its name. An image
   * with more than plain files is kept whole instead. Gives the disk that it went to.
   */
  addToOwn(name: string, image: Uint8Array): Disk {
    const { own } = this;
    if (sameBytes(own.image, image)) return own;
    if (sameBytes(own.image, blankImage())) return this.set({ ...own, image });
    if (holdsOnlyFiles(image) && ifItFits(largeImage(), readDiskFiles(image))) {
      for (const file of readDiskFiles(image)) this.addFile(file);
      return this.own;
    }
    const whole = this.keep(name, image);
    this.remarks.add(`A disk with more than plain files is kept whole as "${whole.name}".`);
    return whole;
  }

  /** Joins two versions that both began as `base`. If that cannot be done by files, the older becomes another disk. */
  join(disk: Disk, base: Uint8Array, newer: Uint8Array, older: Uint8Array): void {
    const image = this.joinFiles(base, newer, older);
    this.set({ ...disk, image: image ?? newer });
    if (image) return;
    const copy = this.keep(`${disk.name} (other tab)`, older);
    this.remarks.add(
      `Two tabs changed "${disk.name}" at once. The other version is the disk "${copy.name}".`,
    );
  }

  private joinFiles(...images: [Uint8Array, Uint8Array, Uint8Array]): Uint8Array | undefined {
    if (!images.every(holdsOnlyFiles) || new Set(images.map(labelOf)).size > 1) return undefined;
    const [base, newer, older] = images.map(readDiskFiles);
    const files = newer.filter((file) => !has(base, file) || has(older, file));
    const remarks: string[] = [];
    for (const file of older.filter((each) => !has(base, each) && !has(newer, each))) {
      const name = unusedFileName(file.name, files, older);
      files.push({ ...file, name });
      if (name !== file.name)
        remarks.push(`Two tabs saved "${file.name}". The earlier one is now "${name}".`);
    }
    const image = ifItFits(images[1], files);
    if (image) for (const remark of remarks) this.remarks.add(remark);
    return image;
  }

  /** What does not fit on the user's own disk goes on the next one that has room. */
  private addFile(file: DiskFile): void {
    const disks = [this.own, ...[...this.disks.values()].filter(({ id }) => id.startsWith(OVERFLOW))];
    const present = disks.flatMap(({ image }) => filesOn(image));
    if (present.some((each) => sameDiskFile(each, file) && isNamedAfter(each.name, file.name))) return;
    const name = unusedFileName(file.name, present);
    if (name !== file.name) this.remarks.add(`Another "${file.name}" is now "${name}".`);
    for (const disk of disks.filter(({ image }) => holdsOnlyFiles(image))) {
      const image = ifItFits(disk.image, [...readDiskFiles(disk.image), { ...file, name }]);
      if (image) return void this.set({ ...disk, image });
    }
    const image =
      ifItFits(blankImage(), [{ ...file, name }]) ?? withDiskFiles(largeImage(), [{ ...file, name }]);
    const added = this.keep(this.own.name, image, `${OVERFLOW}${fingerprint(image)}`);
    this.remarks.add(`What did not fit is on the disk "${added.name}".`);
  }
}

export function labelOf(image: Uint8Array): string {
  const directory = unlessDiskError(() => readDirectory(image));
  return `${directory?.name},${directory?.id} ${image.length}`;
}

export function has(files: readonly DiskFile[], file: DiskFile): boolean {
  return files.some((each) => each.name === file.name && sameDiskFile(each, file));
}

function filesOn(image: Uint8Array): DiskFile[] {
  return unlessDiskError(() => readDiskFiles(image)) ?? [];
}

function ifItFits(image: Uint8Array, files: readonly DiskFile[]): Uint8Array | undefined {
  return unlessDiskError(() => withDiskFiles(image, files));
}

export function unlessDiskError<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof DiskError) return undefined;
    throw error;
  }
}

/** `name.2`, cut to fit. A code such as `{$a0}` is one character. */
function numbered(name: string, number: number): string {
  const ending = `.${number}`;
  const characters = name.match(/\{\$..\}|./g) ?? [];
  return characters.slice(0, NAME_LENGTH - ending.length).join('') + ending;
}

function isNamedAfter(name: string, original: string): boolean {
  return name === original || name === numbered(original, Number(name.split('.').at(-1)));
}

/** A new name must also differ from those of the files that are still to come. */
function unusedFileName(name: string, files: readonly DiskFile[], toCome: readonly DiskFile[] = []): string {
  if (!files.some((file) => file.name === name)) return name;
  const used = new Set([...files, ...toCome].map((file) => file.name));
  let number = 2;
  while (used.has(numbered(name, number))) number++;
  return numbered(name, number);
}
