import { createDisk, type DiskFormat } from '../../interpreter/index.js';

/** A disk that can be put in the drive: the user's own, or an image that was opened. */
export interface Disk {
  readonly id: string;
  readonly name: string;
  readonly image: Uint8Array;
  /** In release 0.1 each project had a disk of its own. These are the fingerprints of those that this one took over. */
  readonly origins?: readonly string[];
}

export const OWN_DISK = 'own';
export const OWN_LABEL = { name: 'basic128', id: '01' };

/** The largest image of each format, which has a byte for each sector's error. */
const LARGEST_D64 = 206_114;
const LARGEST_D71 = 351_062;

export const blankImage = (): Uint8Array => createDisk({ format: 'd64', ...OWN_LABEL });
export const blankOwnDisk = (): Disk => ({ id: OWN_DISK, name: 'My disk', image: blankImage() });

export function formatOf({ length }: Uint8Array): DiskFormat {
  if (length <= LARGEST_D64) return 'd64';
  return length <= LARGEST_D71 ? 'd71' : 'd81';
}

/** Two 32-bit hashes in the manner of FNV-1a. Stored records hold them, so they must never change. */
export function fingerprint(bytes: Uint8Array): string {
  let [one, other] = [0x811c9dc5, bytes.length];
  for (const byte of bytes) {
    one = Math.imul(one ^ byte, 0x01000193);
    other = Math.imul(other ^ byte ^ (other >>> 15), 0x5bd1e995);
  }
  return `${one >>> 0}-${other >>> 0}`;
}

/** `name`, or else `name 2`, `name 3` and so on. */
export function unusedDiskName(name: string, disks: Iterable<Disk>): string {
  const used = new Set(Array.from(disks, (disk) => disk.name));
  let candidate = name;
  for (let number = 2; used.has(candidate); number++) candidate = `${name} ${number}`;
  return candidate;
}
