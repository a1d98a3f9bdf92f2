import fc from 'fast-check';
import { expect, test } from 'vitest';
import { C128 } from '../../interpreter/index.js';
import { peekWord } from '../setup/memory.js';
import {
  basic,
  between,
  byte,
  C64,
  type Columns,
  eitherScreen,
  inAnyStart,
  keyOf,
  press,
  runs,
  upTo,
} from './whole-machine.js';

const ROWS = 25;
/** Where each screen's first row is, in RAM or in the 80-column chip. */
const FIRST_ROW = { 40: 1024, 80: 0 };
const Editor = { rowPointer: 224, bottom: 228, top: 229, left: 230, right: 231, row: 235, column: 236 };
const C64Editor = { linePointer: 209, column: 211, lastColumn: 213, row: 214, lineLinks: 217 };
const Vdc = { select: 54784, data: 54785, addressAndData: [18, 19, 31] };
const [RETURN, HOME, ESCAPE] = [13, 19, 27];

const editingKey = fc.constantFrom(
  ...['{down}', '{up}', '{rght}', '{left}', '{del}', '{inst}', '{tab}', '{lf}', '{sret}', '{clr}', '"'],
);
const word = between(1, 90).map((length) => 'x'.repeat(length));
const escapes = (letters: string) => basic`{esc}${fc.constantFrom(...letters)}`;
const keysBut = (...codes: number[]) => byte.filter((code) => !codes.includes(code)).map(keyOf);

const anyKey = fc.oneof(
  editingKey,
  word,
  escapes('@abcdefghijklmnopqrstuvwxyz'),
  fc.constantFrom('{return}', '{home}'),
  keysBut(ESCAPE),
);
const keyThatKeepsTheWindow = fc.oneof(
  editingKey,
  word,
  escapes('@acdijklmopqvw'),
  keysBut(RETURN, HOME, ESCAPE),
);
const windowIn = (columns: Columns) =>
  fc.record({
    columns: fc.constant(columns),
    left: between(0, columns / 2 - 1),
    top: between(0, 11),
    right: between(columns / 2, columns - 1),
    bottom: between(12, 24),
  });
const window = eitherScreen.chain(windowIn);

/** A POKE reads the data register before it writes it, and that read moves the address on by one. */
function pokeVdc(c128: C128, address: number, value: number) {
  const before = (address - 1) & 0xffff;
  [before >> 8, before & 255, value].forEach((written, at) => {
    c128.poke(Vdc.select, Vdc.addressAndData[at]);
    c128.poke(Vdc.data, written);
  });
}

/** Gives neighbouring cells different codes, so that any cell that moves is seen. */
function fillScreen(c128: C128) {
  const { columns } = c128;
  for (let cell = 0; cell < ROWS * columns; cell++) {
    if (columns === 80) pokeVdc(c128, FIRST_ROW[columns] + cell, cell % 251);
    else c128.poke(FIRST_ROW[columns] + cell, cell % 251);
  }
}

const isInOrder = (...values: number[]) => values.every((value, at) => at === 0 || values[at - 1] <= value);

test('after any key the cursor is in the window, the window on the screen, and the row pointer at the row', () => {
  let keysChecked = 0;
  fc.assert(
    fc.property(eitherScreen, upTo(60, anyKey), (columns, keys) => {
      const c128 = new C128({ columns });
      for (const key of keys) {
        expect(press(c128, key)).toBe('waiting');
        const at = (name: keyof typeof Editor) => c128.peek(Editor[name]);
        // In a window of one row, ESC D takes the cursor out of it on the real machine too.
        if (at('top') === at('bottom')) return;
        keysChecked += 1;
        expect([at('top'), at('row'), at('bottom'), ROWS - 1]).toSatisfy((rows: number[]) =>
          isInOrder(...rows),
        );
        expect([at('left'), at('column'), at('right'), c128.columns - 1]).toSatisfy((places: number[]) =>
          isInOrder(...places),
        );
        expect(peekWord(c128, Editor.rowPointer)).toBe(FIRST_ROW[c128.columns] + c128.columns * at('row'));
      }
    }),
    runs(70),
  );
  expect(keysChecked).toBeGreaterThan(700);
});

test("after any key the C64's cursor is in its line, and the line pointer at the line's first row", () => {
  const key = fc.oneof(editingKey, word, fc.constantFrom('{return}', '{home}'), keysBut());
  fc.assert(
    fc.property(upTo(60, key), (keys) => {
      const c128 = new C128(C64);
      for (const each of keys) {
        expect(press(c128, each)).toBe('waiting');
        const at = (name: keyof typeof C64Editor, offset = 0) => c128.peek(C64Editor[name] + offset);
        const firstRow = at('row') - Math.floor(at('column') / 40);
        expect([0, firstRow, at('row'), ROWS - 1]).toSatisfy((rows: number[]) => isInOrder(...rows));
        expect([39, 79]).toContain(at('lastColumn'));
        expect(at('column')).toBeLessThanOrEqual(at('lastColumn'));
        expect(at('lineLinks', firstRow)).toBeGreaterThan(127);
        expect(peekWord(c128, C64Editor.linePointer)).toBe(FIRST_ROW[40] + 40 * firstRow);
      }
    }),
    runs(30),
  );
});

test('no key changes a cell outside the window', () => {
  fc.assert(
    fc.property(window, upTo(40, keyThatKeepsTheWindow), ({ columns, left, top, right, bottom }, keys) => {
      const c128 = new C128({ columns });
      const outside = () =>
        c128
          .screenCells()
          .flatMap((cells, row) =>
            cells.filter((_, column) => !isInOrder(top, row, bottom) || !isInOrder(left, column, right)),
          )
          .map(({ code, colour, reverse }) => `${code} ${colour} ${reverse}`)
          .join();
      press(c128, `window ${left},${top},${right},${bottom}{return}`);
      fillScreen(c128);
      expect(c128.screenCells()[1][0].code).toBe(columns);
      const before = outside();
      press(c128, keys.join(''));
      expect(outside()).toBe(before);
    }),
    runs(60),
  );
});

test('a line edited with the cursor keys, INST and DEL is read back as a plain list of letters would be', () => {
  const letter = fc.constantFrom(...'abcdefgh');
  const edit = fc.record({ place: fc.nat(), insert: fc.option(letter, { freq: 2 }) });
  const lineOf = (maxLength: number) =>
    fc.array(letter, { minLength: 21, maxLength, size: 'max' }).map((letters) => letters.join(''));
  const line = inAnyStart(lineOf(120), lineOf(52));
  fc.assert(
    fc.property(between(0, 30), line, upTo(20, edit), (rowsDown, [typed, options], edits) => {
      const c128 = new C128(options);
      const letters = [...typed];
      let cursor = letters.length;
      press(c128, `{clr}${'{down}'.repeat(rowsDown)}1 rem ${letters.join('')}`);
      for (const { place, insert } of edits) {
        const target = 1 + (place % letters.length);
        press(c128, (target < cursor ? '{left}' : '{rght}').repeat(Math.abs(target - cursor)));
        press(c128, insert ? `{inst}${insert}` : '{del}');
        if (insert) letters.splice(target, 0, insert);
        else letters.splice(target - 1, 1);
        cursor = target + (insert ? 1 : -1);
      }
      press(c128, '{return}{clr}list{return}');
      expect(c128.screenText().replace(/\s/g, '')).toBe(`LIST1REM${letters.join('').toUpperCase()}READY.`);
    }),
    runs(50),
  );
});
