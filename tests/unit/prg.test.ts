import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ListingError } from '../../interpreter/listing/listing.js';
import { readPrg, writePrg } from '../../interpreter/listing/prg.js';

/** 10 PRINT 1 and 20 END, as a machine saves them from the start of a page. */
const savedAt = (page: number) =>
  Uint8Array.of(1, page, 9, page, 10, 0, 0x99, 32, 49, 0, 15, page, 20, 0, 0x80, 0, 0, 0);

test.each([0x1c, 0x40, 0x08])('a program saved in page %i is relinked for the C128', (page) => {
  expect(writePrg(readPrg(savedAt(page))?.lines ?? [])).toEqual(savedAt(0x1c));
});

test('a C64 address is remarked on', () => {
  expect(readPrg(savedAt(0x08))?.remarks).toEqual([{ message: expect.stringContaining('Commodore 64') }]);
});

test('what follows the lines is kept and remarked on', () => {
  const listing = readPrg(Uint8Array.of(...savedAt(0x1c), 0xa9, 0, 0x60));
  expect([listing?.tail, listing?.remarks.length]).toEqual([Uint8Array.of(0xa9, 0, 0x60), 1]);
});

test('a truncated file names the last whole line', () => {
  expect(() => readPrg(savedAt(0x1c).subarray(0, 14))).toThrow(/truncated.*after line 10/);
});

test.each(['utf8', 'utf16le'] as const)('text in %s is no .prg', (encoding) => {
  expect(readPrg(Buffer.from('10 print 1\n', encoding))).toBeUndefined();
});

test('a damaged file gives lines that can be saved and read again, or a clear error', () => {
  const changes = fc.array(fc.tuple(fc.integer({ min: 1, max: 17 }), fc.nat(255)), { maxLength: 5 });
  const outcomes = { read: 0, refused: 0 };
  fc.assert(
    fc.property(changes, fc.integer({ min: 2, max: 18 }), (edits, length) => {
      const bytes = savedAt(0x1c).slice(0, length);
      for (const [at, value] of edits) bytes[at] = value;
      let lines;
      try {
        lines = readPrg(bytes)?.lines ?? [];
      } catch (error) {
        expect(error).toBeInstanceOf(ListingError);
        outcomes.refused += 1;
        return;
      }
      if (lines.length > 0) outcomes.read += 1;
      expect(readPrg(writePrg(lines))?.lines).toEqual(lines);
    }),
    { numRuns: 500 },
  );
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(10);
});
