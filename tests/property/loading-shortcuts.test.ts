import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromByteString } from '../../interpreter/commodore/text/characters.js';
import {
  BASIC_2_VOCABULARY,
  BASIC_7_VOCABULARY,
  keywordAt,
} from '../../interpreter/commodore/text/crunch.js';
import { C128 } from '../../interpreter/index.js';
import { rowsOf } from '../../interpreter/listing/layout/decode.js';
import { layOut } from '../../interpreter/listing/layout/index.js';
import { loadableOf, MOST_REMEMBERED, readLoadable } from '../../interpreter/listing/loadable.js';
import { readEscape, runsOf } from '../../interpreter/listing/notation/escapes.js';
import { PETCAT } from '../../interpreter/listing/notation/index.js';
import { Typist } from '../../interpreter/listing/notation/typist.js';
import { plainLinesOf } from '../../interpreter/listing/layout/plain-rows.js';
import { between, runs, upTo } from './whole-machine.js';

const outcomeOf = (work: () => unknown) => {
  try {
    return work();
  } catch (error) {
    return String(error);
  }
};

test.each([
  ['2.0', BASIC_2_VOCABULARY],
  ['7.0', BASIC_7_VOCABULARY],
])('the keywords of %s are found as by a search from the start of each table', (_, vocabulary) => {
  const fromStart = {
    ...vocabulary,
    tables: vocabulary.tables.map((table) => ({
      ...table,
      firstCandidate: () => ({ start: 0, index: 0 }),
    })),
  };
  const words = vocabulary.tables.flatMap(({ keywords }) => keywords).filter(Boolean);
  const typed = fc
    .tuple(fc.constantFrom(...words), between(1, 9), fc.boolean())
    .map(([word, length, isShifted]) => {
      const keys = [...fromByteString(word.slice(0, length))];
      return isShifted && keys.length > 1 ? keys.with(-1, keys.at(-1) | 0x80) : keys;
    });
  fc.assert(
    fc.property(upTo(3, typed), (pieces) => {
      const line = new Uint8Array(pieces.flat());
      expect(keywordAt(line, 0, vocabulary)).toEqual(keywordAt(line, 0, fromStart));
    }),
    runs(1000),
  );
});

test('a row of plain ASCII is read as it would be with an accented letter after it', () => {
  const unit = between(0x20, 0x7e).map((code) => String.fromCharCode(code));
  fc.assert(
    fc.property(fc.string({ unit, size: 'medium' }), (text) => {
      expect(`${rowsOf(text)[0].text}é`).toBe(rowsOf(`${text}é`)[0].text);
    }),
    runs(100),
  );
});

class CarefulTypist extends Typist {
  typePlain() {
    return false;
  }
}

test('plain characters are typed as any others would be', () => {
  const letterCase = fc.constantFrom('lower', 'upper', 'any');
  const notations = fc.record({ code: letterCase, strings: letterCase, hasBracketedNames: fc.boolean() });
  const unit = fc.oneof(
    between(1, 126).map((code) => String.fromCharCode(code)),
    fc.constantFrom('"', 'rem', '{down}', '[CLR]', 'é', '█'),
  );
  const fail = (_, cause: string) => {
    throw new Error(cause);
  };
  fc.assert(
    fc.property(fc.string({ unit }), notations, (text, notation) => {
      const [quick, careful] = [Typist, CarefulTypist].map((Kind) => {
        const remarks = [];
        const report = { remark: (...remark) => remarks.push(remark), fail };
        return [outcomeOf(() => new Kind(text, { ...PETCAT, ...notation }, report).typeLine()), remarks];
      });
      expect(quick).toEqual(careful);
    }),
    runs(500),
  );
});

test('rows that are taken for plain are laid out as the same lines, with nothing to remark', () => {
  const words = [
    'print',
    'rem',
    'run',
    'data',
    'a=1',
    'go',
    'then',
    'page',
    'May 1986',
    'the big book',
    '20',
    '"',
    ':',
  ];
  const signs = [' ', ' ', '   ', ' | ', ',', '~', '\\', '{:a}', '<12>', 'x'.repeat(30)];
  const text = fc.tuple(
    fc.constantFrom(...words),
    fc.string({ unit: fc.constantFrom(...words, ...signs), maxLength: 4 }),
  );
  const rest = fc.oneof(
    { weight: 4, arbitrary: text.map((both) => both.join('')) },
    fc.constantFrom('end', 'a=1     900 b=2', 'run page 3'),
  );
  const rows = upTo(5, fc.tuple(between(-1, 9), rest, fc.constantFrom('\n', '\n', '\n\n')));
  let plain = 0;
  fc.assert(
    fc.property(rows, fc.constantFrom(undefined, 'petcat'), (made, writer) => {
      let number = 9;
      const all = rowsOf(made.map(([step, line, end]) => `${(number += step)} ${line}${end}`).join(''));
      const [lines, notes] = [plainLinesOf(all), []];
      if (!lines) return;
      plain += 1;
      expect([lines, []]).toEqual([layOut({ rows: all, writer }, notes), notes]);
    }),
    runs(1000),
  );
  expect(plain).toBeGreaterThan(100);
});

test('an escape from the cache is the one that reading it again would give', () => {
  const name = fc.mixedCase(
    fc.constantFrom('clr', 'down', '3 down', 'rvs on', 'shift-a', 'a', '$93', 'up,up', 'nonsense'),
  );
  fc.assert(
    fc.property(name, (name) => {
      const read = runsOf(`{${name}}`);
      const expected = read.includes(undefined) ? undefined : read;
      expect([readEscape(`{${name}}`), readEscape(`{${name}}`)]).toEqual([expected, expected]);
    }),
    runs(100),
  );
});

test('a listing from the cache is the one that reading it again would give', () => {
  const text = fc.constantFrom(
    '10 print "Hi"',
    '10 PRINT "Hi"',
    '10 color 0,1',
    '20 end\n10 end',
    '10 {what}',
  );
  const source = fc.oneof(text, text.map(fromByteString));
  const options = fc.record(
    { dialect: fc.constantFrom('basic7', 'basic2'), letterCase: fc.constantFrom('lower', 'upper') },
    { requiredKeys: ['dialect'] },
  );
  fc.assert(
    fc.property(source, options, (...load) => {
      expect(outcomeOf(() => loadableOf(...load))).toEqual(outcomeOf(() => readLoadable(...load)));
    }),
    runs(300),
  );
});

test('the cache keeps the listings that were used last, and no more', () => {
  const load = (number: number) => loadableOf(`${number} end`, {});
  const [kept, dropped] = [load(1), load(2)];
  for (let number = 3; number <= MOST_REMEMBERED; number++) load(number);
  load(1);
  load(MOST_REMEMBERED + 1);
  expect(load(1)).toBe(kept);
  expect(load(2)).not.toBe(dropped);
});

test('changing the bytes that were loaded, or the remarks, changes no later load', () => {
  const c128 = new C128();
  const [remark] = c128.load('20 end\n10 print 1');
  const { message } = remark;
  Object.assign(remark, { message: 'changed' });
  expect(c128.load('20 end\n10 print 1')[0].message).toBe(message);
  const [prg, copy] = [c128.program(), c128.program()];
  c128.load(prg);
  prg[prg.indexOf(0x31)] = 0x32;
  c128.load(copy);
  expect(c128.listing()).toContain('print 1');
  c128.load(prg);
  expect(c128.listing()).toContain('print 2');
});
