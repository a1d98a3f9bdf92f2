import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  DiskError,
  isDiskImage,
  readDirectory,
  readDiskFile,
  writeDiskFile,
} from '../../../interpreter/index.js';
import { bytesOf, sameBytes } from '../../setup/bytes.js';
import { emptyDisk } from '../../setup/disks.js';
import { temporaryFolders } from '../../setup/folders.js';
import { FORMATS, offsetOf } from './client.js';

const counting = (length: number) => Uint8Array.from({ length }, (_, index) => index % 251);

test.each([
  ['d64', 174848, 664],
  ['d71', 349696, 1328],
  ['d81', 819200, 3160],
] as const)('a .%s has %i bytes, and holds %i blocks and not a byte more', (format, size, blocksFree) => {
  const image = emptyDisk(format);
  expect(image.length).toBe(size);
  expect(readDirectory(image)).toEqual({ name: 'test disk', id: '01', blocksFree, files: [] });
  expect(() => writeDiskFile(image, 'big', counting(blocksFree * 254 + 1))).toThrow('72, disk full');
  expect(sameBytes(image, emptyDisk(format))).toBe(true);
  writeDiskFile(image, 'big', counting(blocksFree * 254));
  expect(readDirectory(image).blocksFree).toBe(0);
  expect(sameBytes(readDiskFile(image, 'big'), counting(blocksFree * 254))).toBe(true);
});

test('the directory of a .d64 holds 144 files', () => {
  const image = emptyDisk();
  for (let file = 0; file < 144; file++) writeDiskFile(image, `f${file}`, bytesOf('x'));
  expect(() => writeDiskFile(image, 'more', bytesOf('x'))).toThrow('72, disk full');
});

test('names are spelt as petcat spells them, and writing a name again replaces its file', () => {
  const image = emptyDisk();
  writeDiskFile(image, 'aB{$1b}', counting(600));
  writeDiskFile(image, 'aB{$1b}', bytesOf('new'), 'seq');
  expect([...image.subarray(offsetOf(18, 1) + 5).slice(0, 4)]).toEqual([0x41, 0xc2, 0x1b, 0xa0]);
  expect(readDirectory(image)).toMatchObject({
    blocksFree: 663,
    files: [{ name: 'aB{$1b}', type: 'seq', blocks: 1 }],
  });
  expect(readDiskFile(image, 'a*')).toEqual(bytesOf('new'));
});

test.each(['', 'a,b', 'a*', 'é', 'seventeen letters'])('"%s" is refused as a file name', (name) => {
  expect(() => writeDiskFile(emptyDisk(), name, bytesOf('x'))).toThrow(/^3[34],syntax error,00,00: ./);
});

test('an image of a wrong size is an error that names the size', () => {
  expect(isDiskImage(new Uint8Array(174847))).toBe(false);
  expect(() => readDirectory(new Uint8Array(174847))).toThrow(DiskError);
  expect(() => readDirectory(new Uint8Array(174847))).toThrow('174847 bytes');
});

test('a file may lie on track 40, and an error byte makes its block unreadable', () => {
  const image = new Uint8Array(768 * 257);
  image.set(emptyDisk());
  writeDiskFile(image, 'far', bytesOf('x'));
  image.set([40, 16], offsetOf(18, 1) + 3);
  image.set([0, 2, 7], 767 * 256);
  expect([...readDiskFile(image, 'far')]).toEqual([7]);
  image[image.length - 1] = 5;
  expect(() => readDiskFile(image, 'far')).toThrow('23,read error,40,16');
});

describe.skipIf(spawnSync('cc1541').error && !process.env.CI)('beside cc1541', () => {
  const newFolder = temporaryFolders();
  const cc1541 = (folder: string, ...words: string[]) =>
    execFileSync('cc1541', words, { cwd: folder, encoding: 'latin1' });

  test('an empty .d64 is the same, byte for byte', () => {
    const folder = newFolder();
    cc1541(folder, '-n', 'test disk', '-i', '01#a02a', 'empty.d64');
    expect(sameBytes(readFileSync(join(folder, 'empty.d64')), emptyDisk())).toBe(true);
  });

  test.each(FORMATS)('each reads the .%s that the other wrote to', (format) => {
    const image = emptyDisk(format);
    writeDiskFile(image, 'ours', counting(30000));
    const folder = newFolder({ [`both.${format}`]: image, theirs: counting(9000) });
    const path = join(folder, `both.${format}`);
    expect(cc1541(folder, '-w', 'theirs', path)).toMatch(/119 +"ours" +prg/i);
    expect(sameBytes(readDiskFile(readFileSync(path), 'theirs'), counting(9000))).toBe(true);
    expect(sameBytes(readDiskFile(readFileSync(path), 'ours'), counting(30000))).toBe(true);
  });
});
