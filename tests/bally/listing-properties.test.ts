import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Astrocade, DIALECTS, dialectOf, ListingError } from '../../interpreter/index.js';
import { isBally } from '../../interpreter/listing/bally/recognise.js';
import { programs } from '../../interpreter/testing/index.js';
import { programFile } from './console.js';

const { bally } = DIALECTS;

const fileOf = (lines: [number, string][]) =>
  programFile(
    lines.map(([number, text]) => `${String.fromCharCode(number & 255, number >> 8)}${text}\r`).join(''),
  );

const joined = (part: fc.Arbitrary<string>, maxLength: number, minLength = 0, between = '') =>
  fc.array(part, { minLength, maxLength, size: 'max' }).map((parts) => parts.join(between));
const sequence = (...parts: (fc.Arbitrary<string> | string)[]) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((all) => all.join(''));
const numbered = (text: fc.Arbitrary<string>, maxLength: number) =>
  fc
    .uniqueArray(fc.tuple(fc.integer({ min: 1, max: 32767 }), text), {
      minLength: 1,
      maxLength,
      selector: ([number]) => number,
    })
    .map((lines) => lines.toSorted(([one], [other]) => one - other));

// Stored text. As ASCII, × and ÷ are b and c, and the keywords are h to w.
const TRAPS = [
  ...'bchijklmnopqrstuvw "\'.;*/(=1STOPIFG',
  'TO',
  'STOP',
  'PRINT',
  'MUL',
  '[DIV]',
  'CALL',
  '  ',
];
const anyByte = fc
  .nat(255)
  .filter((byte) => byte !== 13)
  .map((byte) => String.fromCharCode(byte));
const anyText = joined(fc.oneof(anyByte, fc.constantFrom(...TRAPS), fc.constantFrom(...TRAPS)), 14);

const variable = fc.constantFrom(...'ABCOPSTX');
const operand = fc.oneof(
  variable,
  fc.nat(999).map(String),
  fc.constantFrom('v(6)', '*(1)', '@(A)', 'ABS(X)', 'CX'),
);
const expression = fc.oneof(operand, sequence(operand, fc.constantFrom(...'+-bc#<'), operand));
const statement = fc.oneof(
  sequence(variable, '=', expression),
  sequence('r', variable, '=', operand, 'w', operand),
  sequence('m', expression, 'n', operand),
  sequence('t"', joined(fc.constantFrom('TO', ' X', '*', '/', '1', ';', 'b'), 4), '",', expression),
  sequence('k', variable),
  fc.constantFrom('i', 'p', 'STOP'),
);

function listed(file: Uint8Array) {
  const machine = new Astrocade();
  machine.load(file);
  machine.type('CLEAR;LIST\n');
  machine.run();
  return machine.screenText();
}

test.each([
  ['in order', numbered(anyText, 6)],
  ['with any numbers', fc.array(fc.tuple(fc.nat(65535), anyText), { maxLength: 6 })],
])('lines of any bytes, %s, list as Bally text that loads as the same bytes', (_, lines) => {
  fc.assert(
    fc.property(lines.map(fileOf), (file) => {
      const listing = bally.toListing(file);
      expect(dialectOf(listing).readProgram(listing).prg).toEqual(file);
    }),
    { numRuns: 1000 },
  );
});

test('what LIST shows of short lines, typed again at the prompt, is the same program', () => {
  const short = statement.filter((text) => text.length <= 10);
  fc.assert(
    fc.property(numbered(short, 4).map(fileOf), (file) => {
      const machine = new Astrocade();
      const rows = listed(file)
        .split('\n')
        .filter((row) => /^ *\d/.test(row));
      machine.type(rows.map((row) => `${row.trim()}\n`).join(''));
      machine.run();
      expect(machine.program()).toEqual(file);
    }),
  );
});

test('the screen after LIST loads as the same program, though its lines are wrapped', () => {
  fc.assert(
    fc.property(numbered(joined(statement, 3, 1, ';'), 3).map(fileOf), (file) => {
      expect(bally.readProgram(listed(file)).prg).toEqual(file);
    }),
    { numRuns: 300 },
  );
});

test('any text or bytes load or give a ListingError, and can be told apart and highlighted', () => {
  const pieces = fc.constantFrom(
    ...TRAPS,
    ...'\n\n\r\t>{}×é😀\0x',
    '\n10 ',
    '\n  ',
    '```',
    '{$2a}',
    'for',
    'BALLYPRG\x01',
  );
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    joined(pieces, 30),
    sequence('10 ', joined(pieces, 12)),
  );
  const outcomes = { read: 0, refused: 0 };
  fc.assert(
    fc.property(
      fc.oneof(
        text,
        text.map((some) => Buffer.from(some)),
        fc.uint8Array(),
      ),
      (source) => {
        dialectOf(source);
        if (typeof source === 'string') bally.highlight(source);
        for (const read of [bally.readProgram, bally.toListing, bally.check]) {
          try {
            read(source);
            outcomes.read += 1;
          } catch (error) {
            expect(error).toBeInstanceOf(ListingError);
            outcomes.refused += 1;
          }
        }
      },
    ),
    { numRuns: 1000 },
  );
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(200);
});

test('no generated Commodore program is taken for a Bally one', () => {
  fc.assert(
    fc.property(programs(), (program) => {
      expect(isBally(program)).toBe(false);
    }),
    { numRuns: 1000 },
  );
});

test('a generated program in BASIC 7.0 stays on the C128', () => {
  fc.assert(fc.property(programs(), (program) => dialectOf(program).name === 'basic7'));
});
