import { describe, expect, test } from 'vitest';
import { readDirectory, readDiskFile } from '../../../machine/drive/index.js';
import { emptyDisk } from '../../setup/disks.js';
import { DriveClient, FORMATS, OK, offsetOf } from './client.js';

const BAM = offsetOf(18, 0);
const DIRECTORY = offsetOf(18, 1);
const LONG = 'long'.repeat(100);

/** ONE begins at 17/0 and goes on at 17/6. TWO is at 17/1. */
function withTwoFiles(): DriveClient {
  const client = new DriveClient();
  client.save('ONE,S,W', LONG);
  client.save('TWO,S,W', 'two');
  return client;
}

test('changes grow with writing, and not with reading', () => {
  const client = withTwoFiles();
  const { changes } = client.drive;
  client.load('ONE');
  client.load('$', 0);
  expect(client.drive.changes).toBe(changes);
  client.command('R:NEW=ONE');
  expect(client.drive.changes).toBeGreaterThan(changes);
});

test('a drive with no disk is not ready', () => {
  const client = withTwoFiles();
  client.drive.eject();
  expect(client.drive.image).toBeUndefined();
  expect(client.load('ONE')).toBe('74,DRIVE NOT READY,00,00');
});

test('a copy of the state and the image carries on in another drive', () => {
  const client = withTwoFiles();
  client.open(3, 'ONE');
  client.drive.read(3);
  const twin = new DriveClient(client.image.slice());
  Object.assign(twin.drive.state, JSON.parse(JSON.stringify(client.drive.state)));
  expect(twin.input(3)).toBe(LONG.slice(1));
});

test('a write-protected disk refuses every change', () => {
  const { image } = withTwoFiles();
  const client = new DriveClient(image.slice(), true);
  const statuses = [
    ...['NEW,W', '@:ONE,W', 'ONE,A', 'REL,L,A'].map((name) => client.save(name, 'x')),
    ...['S:*', 'R:A=ONE', 'C:A=ONE', 'N:A', 'N:A,ID', 'V', 'B-A 0 1 0'].map(client.command),
  ];
  for (const status of statuses) expect(status).toMatch(/^26, WRITE PROTECT ON/);
  expect(Buffer.compare(client.image, image)).toBe(0);
});

test('a replacement that does not fit leaves the old file, and validating gives the space back', () => {
  const client = withTwoFiles();
  expect(client.save('@0:ONE,S,W', 'x'.repeat(170000))).toBe('72, DISK FULL,00,00');
  expect(client.load('ONE')).toBe(LONG);
  expect(client.command('V')).toBe(OK);
  expect(readDirectory(client.image).blocksFree).toBe(661);
});

test('a locked file is marked, and is not scratched', () => {
  const client = withTwoFiles();
  client.image[DIRECTORY + 2] |= 0x40;
  expect(client.command('S:*')).toBe('01, FILES SCRATCHED,01,00');
  expect(client.load('$', 0)).toMatch(/"ONE" +SEQ</);
});

test('code cannot be run in the drive', () => {
  expect(new DriveClient().command('M-E\0\x05')).toBe('31,SYNTAX ERROR,00,00');
});

describe('a damaged disk', () => {
  test.each([
    ['loops', [17, 0], '17,00'],
    ['leaves the disk', [75, 1], '75,01'],
  ])('with a file that %s gives error 66, and the file can be scratched', (_, link, place) => {
    const client = withTwoFiles();
    client.image.set(link, offsetOf(17, 6));
    const statuses = [client.load('ONE'), client.save('ONE,A', 'x'), client.command('V')];
    expect(new Set(statuses)).toEqual(new Set([`66,ILLEGAL TRACK OR SECTOR,${place}`]));
    client.command('S:ONE');
    expect(readDirectory(client.image).blocksFree).toBe(663);
  });

  test('with a directory that loops still gives its files, and takes no new one', () => {
    const client = withTwoFiles();
    client.image.set([18, 1], DIRECTORY);
    expect(client.load('TWO')).toBe('two');
    expect(client.load('$', 0)).toMatch(/^66/);
    expect(client.save('NEW,W', 'x')).toMatch(/^66/);
  });

  test('with a directory that runs on into a long file gives error 71', () => {
    const client = new DriveClient();
    client.save('LONG,S,W', '\x11'.repeat(20000));
    client.image.set([17, 0], DIRECTORY);
    expect(client.load('$', 0)).toMatch(/^71/);
    expect(client.command('S:*')).toMatch(/^71/);
  });

  test('with a BAM that offers a used block gives error 71 until it is validated', () => {
    const client = withTwoFiles();
    client.image.set([21, 0xff, 0xff, 0x1f], BAM + 4 * 17);
    expect(client.save('NEW,W', 'x')).toBe('71,DIR ERROR,17,00');
    client.command('V');
    expect(client.save('NEW,W', 'x')).toBe(OK);
    expect(client.load('ONE')).toBe(LONG);
  });

  test('with two files on one block changes neither through the other', () => {
    const client = withTwoFiles();
    client.image.set([17, 1], offsetOf(17, 0));
    expect(client.save('ONE,A', 'x')).toBe('71,DIR ERROR,17,01');
    client.command('S:ONE');
    expect(client.save('NEW,W', LONG.repeat(20))).toBe(OK);
    expect(client.load('TWO')).toBe('two');
  });
});

describe('a relative file', () => {
  test.each([
    ['d64', 600, 605],
    ['d71', 720, 726],
    ['d81', 721, 729],
  ] as const)('on a .%s with %i blocks of data takes %i with its side sectors', (format, records, blocks) => {
    const client = new DriveClient(emptyDisk(format));
    client.open(2, 'REL,L,\xfe');
    client.position(2, records);
    expect(client.print(2, 'last')).toBe(OK);
    client.position(2, records + 100);
    expect(client.print(2, 'more')).toBe(format === 'd81' ? OK : '52, FILE TOO LARGE,00,00');
    expect(readDirectory(client.image).files[0].blocks).toBe(format === 'd81' ? blocks + 100 : blocks);
  });

  test.each(FORMATS)('on a .%s is copied whole, and gives all its blocks back', (format) => {
    const client = new DriveClient(emptyDisk(format));
    client.open(2, 'REL,L,d');
    client.position(2, 400);
    client.print(2, 'far');
    client.drive.close(2);
    expect(client.command('C:COPY=REL')).toBe(OK);
    expect(Buffer.compare(readDiskFile(client.image, 'copy'), readDiskFile(client.image, 'rel'))).toBe(0);
    client.command('S:*');
    expect(readDirectory(client.image)).toEqual(readDirectory(emptyDisk(format)));
  });
});
