import { C128, createDisk, type DiskFormat } from '../../interpreter/index.js';

/** The same as the `disk` line of a recorded case gives. */
export const emptyDisk = (format: DiskFormat = 'd64') => createDisk({ format, name: 'test disk', id: '01' });

export function withEmptyDisk(c128 = new C128()) {
  c128.insertDisk(emptyDisk());
  return c128;
}
