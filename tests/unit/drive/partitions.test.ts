import { expect, test } from 'vitest';
import { C128 } from '../../../interpreter/index.js';
import { readDirectory, readDiskFile, writeDiskFile } from '../../../machine/drive/index.js';
import { bytesOf } from '../../setup/bytes.js';
import { emptyDisk } from '../../setup/disks.js';
import { restored } from '../../setup/running.js';
import { DriveClient, OK } from './client.js';

const TRACK_SIZE = 40 * 256;
const partitionAt = (track: number) => `/0:PART,${String.fromCharCode(track, 0, 120, 0)},C`;

function insidePartition(track: number) {
  const client = new DriveClient(emptyDisk('d81'));
  client.save('ROOT,S,W', 'root');
  client.command(partitionAt(track));
  client.command('/0:PART');
  return client;
}

test.each([1, 41, 78])('nothing done in a partition at track %i changes a byte outside it', (track) => {
  const client = insidePartition(track);
  const before = client.image.slice();
  expect(client.command('N:SUB,SB')).toBe(OK);
  expect(client.save('FITS,S,W', 'x'.repeat(77 * 254))).toBe(OK);
  expect(client.save('MORE,S,W', 'x'.repeat(4 * 254))).toMatch(/^72/);
  expect(client.command('S:*')).toBe('01, FILES SCRATCHED,02,00');
  expect(client.command('V')).toBe(OK);
  const [from, to] = [(track - 1) * TRACK_SIZE, (track + 2) * TRACK_SIZE];
  before.set(client.image.subarray(from, to), from);
  expect(Buffer.compare(client.image, before)).toBe(0);
});

test('a partition is not made over a file that the BAM has forgotten', () => {
  const client = new DriveClient(emptyDisk('d81'));
  client.save('ROOT,S,W', 'root');
  client.command('B-F 0 39 0');
  expect(client.command(partitionAt(37))).toBe('71,DIR ERROR,39,00');
  expect(client.load('ROOT')).toBe('root');
});

test('a partition cannot be written to as a file, or copied', () => {
  const client = insidePartition(1);
  client.command('/');
  const statuses = [
    ...['PART,A', '@:PART,W', 'NEW,C,W'].map((name) => client.save(name, 'x')),
    client.command('C:X=PART'),
  ];
  expect(new Set(statuses)).toEqual(new Set(['64, FILE TYPE MISMATCH,00,00']));
});

test('writeDiskFile does not replace a partition', () => {
  const { image } = insidePartition(1);
  expect(() => writeDiskFile(image, 'part', bytesOf('x'))).toThrow('"part" is a partition');
  expect(readDirectory(image).files[1]).toEqual({ name: 'part', type: 'cbm', blocks: 120 });
});

test('a new disk is entered at its top', () => {
  const client = insidePartition(1);
  client.drive.insert(client.image);
  expect(client.load('ROOT')).toBe('root');
});

test('a snapshot remembers the partition', () => {
  const c128 = new C128();
  c128.insertDisk(insidePartition(1).image);
  c128.type('open 1,8,15,"/0:part":print#1,"n:sub,sb"\n');
  c128.run();
  const twin = restored(c128.snapshot());
  twin.type('print#1,"b-a 0 9 0":poke 4864,ds\n');
  twin.run();
  expect(twin.peek(4864)).toBe(66);
});

test.each([
  ['d64', 'a.bas'],
  ['d71', 'a.bas'],
  ['d81', 'b.bak'],
] as const)('on a .%s readDiskFile takes *.bak for %s', (format, found) => {
  const image = emptyDisk(format);
  for (const name of ['a.bas', 'b.bak']) writeDiskFile(image, name, bytesOf(name));
  expect(readDiskFile(image, '*.bak')).toEqual(bytesOf(found));
});
