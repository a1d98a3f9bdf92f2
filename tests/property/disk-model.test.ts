import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDirectory } from '../../machine/drive/index.js';
import { emptyDisk } from '../setup/disks.js';
import { DriveClient, FORMATS } from '../unit/drive/client.js';

const names = fc.constantFrom('A', 'B', 'AB', 'SIXTEEN LETTERS.');
const texts = fc
  .tuple(fc.oneof(fc.constantFrom(1, 253, 254, 255, 508), fc.integer({ min: 1, max: 6000 })), fc.nat(255))
  .map(([length, start]) =>
    String.fromCharCode(...Array.from({ length }, (_, index) => (start + index * 7) % 256)),
  );
const steps = fc.record({
  verb: fc.constantFrom('write', 'write', 'replace', 'append', 'scratch', 'rename', 'copy', 'join'),
  name: names,
  other: names,
  text: texts,
});
type Step = typeof steps extends fc.Arbitrary<infer Value> ? Value : never;

function onDrive(client: DriveClient, { verb, name, other, text }: Step): string {
  if (verb === 'write') return client.save(`${name},S,W`, text);
  if (verb === 'replace') return client.save(`@0:${name},S,W`, text);
  if (verb === 'append') return client.save(`${name},A`, text);
  if (verb === 'scratch') return client.command(`S0:${name[0]}*`);
  if (verb === 'join') return client.command(`C0:A=0:A,${other}`);
  return client.command(`${verb.toUpperCase()}0:${name}=${other}`);
}

/** Returns the number of the DOS message. */
function onModel(files: Map<string, string>, { verb, name, other, text }: Step): number {
  if (verb === 'scratch') {
    for (const each of files.keys()) if (each[0] === name[0]) files.delete(each);
    return 1;
  }
  const target = verb === 'join' ? 'A' : name;
  const source = ['rename', 'copy', 'join'].includes(verb) ? files.get(other) : text;
  const start = ['append', 'join'].includes(verb) ? files.get(target) : '';
  if (source === undefined || start === undefined) return 62;
  if (['write', 'rename', 'copy'].includes(verb) && files.has(target)) return 63;
  if (verb === 'rename') files.delete(other);
  files.set(target, start + source);
  return 0;
}

/** DOS reads past the end of a file of one byte. */
const asRead = (text: string) => (text.length === 1 ? `${text}\0\x02${text}` : text);

test('a disk behaves as a map from names to contents, and its BAM is what validating would make', () => {
  const property = fc.property(
    fc.constantFrom(...FORMATS),
    fc.array(steps, { maxLength: 15, size: 'max' }),
    (format, script) => {
      const client = new DriveClient(emptyDisk(format));
      const files = new Map<string, string>();
      const capacity = readDirectory(client.image).blocksFree;
      for (const step of script) expect(parseInt(onDrive(client, step))).toBe(onModel(files, step));
      for (const [name, text] of files) expect(client.load(name)).toBe(asRead(text));
      const listed = readDirectory(client.image);
      const sizes = [...files].map(
        ([name, text]) => [name.toLowerCase(), Math.ceil(text.length / 254)] as const,
      );
      expect(listed.files.map(({ name }) => name).sort()).toEqual(sizes.map(([name]) => name).sort());
      expect(listed.blocksFree).toBe(sizes.reduce((free, [, blocks]) => free - blocks, capacity));
      const before = client.image.slice();
      client.command('V');
      expect(Buffer.compare(client.image, before)).toBe(0);
    },
  );
  fc.assert(property, { numRuns: 40 });
});

test('a relative file behaves as an array of records', () => {
  const writes = fc.array(
    fc.tuple(fc.integer({ min: 1, max: 400 }), fc.string({ minLength: 1, maxLength: 30 })),
  );
  const property = fc.property(
    fc.constantFrom(...FORMATS),
    fc.integer({ min: 14, max: 254 }),
    writes,
    (format, length, script) => {
      const client = new DriveClient(emptyDisk(format));
      const records = ['', '\xff'];
      client.open(2, `R,L,${String.fromCharCode(length)}`);
      for (const [record, text] of script) {
        client.position(2, record);
        expect(parseInt(client.print(2, text))).toBe(text.length > length ? 51 : 0);
        records[record] = text.slice(0, length);
      }
      client.drive.close(2);
      client.open(3, 'R');
      const expected = Array.from(records.slice(1), (text = '\xff') => text);
      expect(expected.map(() => client.input(3))).toEqual(expected);
    },
  );
  fc.assert(property, { numRuns: 20 });
});
