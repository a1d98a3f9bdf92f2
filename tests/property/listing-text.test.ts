import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ListingError } from '../../interpreter/index.js';
import { readListing } from '../../interpreter/listing/read.js';
import { writeListing } from '../../interpreter/listing/write.js';

const SAMPLES = new URL('../samples/', import.meta.url);
const samples = readdirSync(SAMPLES)
  .filter((name) => name !== 'bally')
  .map((name) => [...readFileSync(new URL(name, SAMPLES))]);

/** Bytes that the reader might take for something else: keywords, names, checksums, quotes, REM and DATA. */
const TRAPS = [
  'TO',
  'PRINT',
  '[CLEAR]',
  '[<A>]',
  ':\x8f 12',
  '<123>',
  '  AB',
  '"',
  ' ',
  '\x8f',
  '\x83',
  ':',
  '\xc8I',
];

const fragment = fc.oneof(
  fc.integer({ min: 1, max: 255 }).map((code) => [code]),
  fc.constantFrom(...TRAPS, '\xcb\xa4', '\xfe', '\xce').map((trap) => [...Buffer.from(trap, 'latin1')]),
);
const text = fc.array(fragment, { maxLength: 20 }).map((fragments) => Uint8Array.from(fragments.flat()));
const program = fc.array(fc.record({ number: fc.nat(65535), text }), { maxLength: 4 });

test('any program that is written out loads back byte for byte', () => {
  const property = fc.property(program, fc.boolean(), (unsorted, isSorted) => {
    const lines = isSorted ? unsorted.toSorted((one, other) => one.number - other.number) : unsorted;
    expect(readListing(writeListing(lines)).lines.map(({ number, text }) => ({ number, text }))).toEqual(
      lines,
    );
  });
  fc.assert(property, { numRuns: 500 });
});

const mutated = fc
  .tuple(
    fc.constantFrom(...samples),
    fc.array(fc.tuple(fc.nat(300), fc.nat(20), fc.uint8Array({ maxLength: 3 }))),
  )
  .map(([sample, edits]) =>
    Uint8Array.from(edits.reduce((bytes, [at, cut, put]) => bytes.toSpliced(at, cut, ...put), sample)),
  );

const PARTS = '10 ,2,\n,\n   ,",{,},[,],[<,>],3,*,down,CLEAR,print,A,~,\\,```,:rem 1,<12>,KM ,\t,█,;'.split(
  ',',
);
const jumble = fc
  .array(fc.constantFrom(...PARTS), { maxLength: 60, size: 'max' })
  .map((parts) => parts.join(''));

function readOrRefused(source: string | Uint8Array) {
  try {
    return readListing(source).lines;
  } catch (thrown) {
    expect(thrown).toBeInstanceOf(ListingError);
    return [];
  }
}

test('any bytes or text give lines that know their places, or a ListingError', () => {
  let linesChecked = 0;
  const property = fc.property(
    fc.oneof(fc.uint8Array(), fc.string({ unit: 'binary' }), mutated, jumble),
    (source) => {
      for (const { text, origin } of readOrRefused(source)) {
        if (!origin) continue;
        expect(origin.places.filter(({ line }) => line >= origin.line)).toHaveLength(text.length + 1);
        linesChecked += 1;
      }
    },
  );
  fc.assert(property, { numRuns: 1500 });
  expect(linesChecked).toBeGreaterThan(100);
});
