export type { DiskFormat } from './disk/formats.js';
export { Drive, type DriveIndicators, type InsertOptions } from './drive.js';
export { type DiskFile, holdsOnlyFiles, readDiskFiles, sameDiskFile, withDiskFiles } from './files.js';
export { DiskError } from './errors.js';
export {
  type DiskDirectory,
  createDisk,
  isDiskImage,
  readDirectory,
  readDiskFile,
  writeDiskFile,
} from './images.js';
