import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DiskError, readDirectory, readDiskFile, writeDiskFile } from '../../machine/drive/index.js';
import { bytesOf } from '../setup/bytes.js';
import { emptyDisk } from '../setup/disks.js';
import { DriveClient, FORMATS } from '../unit/drive/client.js';

const BYSTANDERS = ['keep1', 'keep2'];
const STATUS = /^\d\d,[ A-Z0-9.]+,\d\d+,\d\d+$/;

function filledDisk(format: (typeof FORMATS)[number]) {
  const client = new DriveClient(emptyDisk(format));
  for (const name of ['KEEP1', 'A', 'KEEP2', 'B']) client.save(`${name},S,W`, name.repeat(300));
  client.save('R,L,d', 'record');
  const { image } = client;
  const blocks = [...Array(image.length / 256).keys()].filter((block) => image[block * 256 + 1] !== 0);
  return { image, blocks };
}

/** Damage goes where it matters: to links, entries and the BAM, and it often points at blocks in use. */
const mutations = fc.record({
  block: fc.nat(),
  offset: fc.oneof(fc.constant(0), fc.constantFrom(34, 35, 99, 131, 149, 151, 68, 244), fc.nat(254)),
  values: fc.tuple(fc.oneof(fc.constantFrom(17, 18, 39, 40), fc.nat(255)), fc.oneof(fc.nat(12), fc.nat(255))),
});
const mutated = fc
  .tuple(fc.constantFrom(...FORMATS.map(filledDisk)), fc.array(mutations, { minLength: 1, maxLength: 6 }))
  .map(([{ image, blocks }, changes]) => {
    const copy = image.slice();
    for (const { block, offset, values } of changes)
      copy.set(values, 256 * blocks[block % blocks.length] + offset);
    return copy;
  });

/** With small bytes, most links lead somewhere. */
const noise = fc
  .tuple(
    fc.constantFrom(0, 1000, 174848, 175531, 196608, 349696, 819200),
    fc.constantFrom(19, 41, 256),
    fc.nat(),
  )
  .map(([size, limit, seed]) =>
    new Uint8Array(size).map(() => ((seed = (Math.imul(seed, 1664525) + 1013904223) | 0) >>> 8) % limit),
  );

const operations = fc.constantFrom<(client: DriveClient) => unknown>(
  ...['NEW,S,W', '@0:A,S,W', 'A,A', 'B,A', 'Q,L,x'].map(
    (name) => (client: DriveClient) => client.save(name, 'x'.repeat(900)),
  ),
  ...[
    'S:A',
    'S:R,B',
    'R:C=A',
    'C:D=A,B',
    'C:A=:A,B',
    'C:E=R',
    'V',
    'I',
    '/',
    '/:A',
    '/:P,\x26\x00\x50\x00,C',
  ].map((text) => (client: DriveClient) => client.command(text)),
  ...['$', '*', 'A', 'R'].map((name) => (client: DriveClient) => client.load(name, name === '$' ? 0 : 2)),
  (client) => [client.open(3, 'R'), client.position(3, 30), client.print(3, 'grown'), client.drive.close(3)],
  (client) => orDiskError(() => writeDiskFile(client.image, 'b', bytesOf('b'.repeat(700)))),
);

function orDiskError<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    expect(error).toBeInstanceOf(DiskError);
    return undefined;
  }
}

/** A file whose chain strays onto the directory's track is itself the damage, and changes as the directory does. */
function soundContents(image: Uint8Array, name: string): string | undefined {
  const text = orDiskError(() => Buffer.from(readDiskFile(image, name)).toString('latin1'));
  return text?.includes('\xa0\xa0\xa0') || text?.includes('\xff\xff') || text?.includes('\0\0\0')
    ? undefined
    : text;
}

test('any bytes give each reader and the drive a result or a DOS error', () => {
  let inserted = 0;
  const property = fc.property(fc.oneof(noise, mutated), fc.array(operations), (image, script) => {
    for (const { name } of orDiskError(() => readDirectory(image))?.files.slice(0, 5) ?? []) {
      orDiskError(() => readDiskFile(image, name));
    }
    const client = orDiskError(() => new DriveClient(image));
    if (!client) return;
    inserted += 1;
    for (const operation of script) operation(client);
    expect(client.status()).toMatch(STATUS);
  });
  fc.assert(property, { numRuns: 40 });
  expect(inserted).toBeGreaterThan(20);
});

test('work on a damaged disk harms no other file', () => {
  let compared = 0;
  const property = fc.property(mutated, fc.array(operations, { minLength: 3 }), (image, script) => {
    const before = BYSTANDERS.map((name) => soundContents(image, name));
    compared += before.filter(Boolean).length;
    const client = new DriveClient(image.slice());
    for (const operation of script) operation(client);
    expect(BYSTANDERS.map((name, index) => before[index] && soundContents(client.image, name))).toEqual(
      before,
    );
  });
  fc.assert(property, { numRuns: 100 });
  expect(compared).toBeGreaterThan(100);
});

test('any traffic on the bus leaves the drive answering, and other files as they were', () => {
  const words = fc.constantFrom(
    ...'A B R @0: : , = ,W ,A ,M ,L, ,L,\x05 # $ S: R: C: V I UJ U1 B-R B-P P \x02 \xff 2 17 ?'.split(' '),
    ' ',
  );
  const calls = fc.tuple(
    fc.constantFrom('open', 'open', 'print', 'input', 'close'),
    fc.constantFrom(0, 1, 2, 3, 15),
    fc.array(words, { maxLength: 4 }).map((parts) => parts.join('')),
  );
  const { image } = filledDisk('d64');
  const property = fc.property(fc.array(calls, { maxLength: 60, size: 'max' }), (script) => {
    const client = new DriveClient(image.slice());
    for (const [call, channel, text] of script) {
      if (call === 'close') client.drive.close(channel);
      else client[call](channel, text);
    }
    expect(client.status()).toMatch(STATUS);
    for (const name of BYSTANDERS)
      expect(soundContents(client.image, name)).toBe(name.toUpperCase().repeat(300));
  });
  fc.assert(property, { numRuns: 100 });
});
