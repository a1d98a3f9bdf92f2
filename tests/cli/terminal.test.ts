import { describe, expect, test } from 'vitest';
import { photograph } from '../../cli/png.js';
import { finalText } from '../../cli/screen.js';
import { characterViews } from '../../cli/terminal/character-view.js';
import { Keyboard } from '../../cli/terminal/keyboard.js';
import { Painter } from '../../cli/terminal/painter.js';
import { pixelViews } from '../../cli/terminal/pixel-views.js';
import { captionAt } from '../../cli/terminal/play.js';
import { Astrocade, C128, RGBI_PALETTE, screenOf } from '../../interpreter/index.js';
import { CATALOGUE } from '../../programs/catalogue.js';
import { afterRun, runOn } from '../setup/running.js';
import { readPng } from './pictures.js';

test("a game's directions take turns under the screen, and each fits a row", () => {
  const { directions } = CATALOGUE.get('bally-treasure-hunt');
  const shown = [1, 7, 13, 19].map((seconds) => captionAt(seconds, [...directions, 'hint']));
  expect(shown).toEqual([...directions, 'hint', directions[0]]);
  expect(Math.max(...shown.map(({ length }) => length))).toBeLessThan(80);
});

describe('the painter', () => {
  function changesAfter(colourDepth: number, change: (c128: C128) => void) {
    const c128 = new C128();
    const screen = screenOf(c128);
    const painter = new Painter(screen, characterViews(screen)[0], { columns: 40, rows: 25 }, colourDepth);
    c128.poke(53281, 0);
    painter.paint('');
    change(c128);
    return painter.paint('');
  }

  test('sends nothing for a screen that has not changed', () => {
    expect(changesAfter(24, () => undefined)).toBe('');
  });

  test.each([
    [24, '\x1b[0;38;2;255;255;255;48;2;0;0;0;7m'],
    [8, '\x1b[0;38;5;231;48;5;16;7m'],
    [1, '\x1b[0;7m'],
  ])('sends one reversed white heart, and only that, at a colour depth of %i', (depth, pen) => {
    const changes = changesAfter(depth, (c128) => {
      c128.poke(1024 + 42, 83 + 128);
      c128.poke(55296 + 42, 1);
    });
    expect(changes).toBe(`\x1b[2;3H${pen}♥`);
  });
});

describe('the 80-column screen', () => {
  const after = (statements: string) => afterRun(`10 ${statements}:getkey k$`);
  const tilesOf = (c128: C128, room?) => characterViews(screenOf(c128), room)[0].tiles(screenOf(c128));

  test('is painted with both character sets, underline and flash', () => {
    const screen = screenOf(after('graphic 5:print "a"chr$(14)chr$(2)"a"chr$(15)chr$(18)"b"'));
    const painter = new Painter(screen, characterViews(screen)[0], { columns: 80, rows: 25 }, 1);
    expect(painter.paint('')).toContain('\x1b[1;1H\x1b[0mA\x1b[0;4ma\x1b[0;4;5;7mb');
  });

  test('shows its cursor', () => {
    const c128 = new C128({ columns: 80 });
    c128.type(Uint8Array.of(147, 27, 69));
    c128.run();
    expect(tilesOf(c128)[0].map(({ reverse }) => reverse)).toEqual([true, ...Array(79).fill(false)]);
  });

  test.each([
    [24, 25],
    [28, 28],
    [60, 30],
  ])('with 30 rows, in a terminal of %i, shows %i', (rows, shown) => {
    expect(tilesOf(after('graphic 5:sys 52684,30,6'), { columns: 80, rows })).toHaveLength(shown);
  });

  test('is printed when a program writes to it through the registers', () => {
    const c128 = after('sys 52684,0,18:sys 52684,79,19:sys 52684,26,31');
    expect(finalText(c128).split('\n')[0]).toBe('Z'.padStart(80));
  });

  test('is not printed in place of text that FAST has hidden', () => {
    expect(finalText(after('fast:print "forty"'))).toContain('FORTY');
  });

  test('has tall pixels and its own colours in a PNG', () => {
    const png = photograph(after('graphic 5:print chr$(5)chr$(18)" "'));
    const { width, height, colourAt } = readPng(png);
    expect([width, height]).toEqual([1472, 992]);
    expect(
      [
        [96, 96],
        [111, 127],
        [112, 127],
        [111, 128],
      ].map(([x, y]) => colourAt(x, y)),
    ).toEqual([15, 15, 0, 0].map((code) => RGBI_PALETTE[code]));
  });
});

/** At a KP that follows these statements, in yellow on blue. */
const astrocadeAfter = (statements: string) =>
  runOn(new Astrocade(), `10 NT=0;CLEAR;BC=249;FC=126;${statements};K=KP;PRINT K`);

describe("an Astrocade's picture", () => {
  const [halfBlocks, braille] = pixelViews(screenOf(new Astrocade()));
  const marksIn = (view: typeof braille, statements: string) =>
    view
      .tiles(screenOf(astrocadeAfter(statements)))
      .flatMap((tiles, row) => tiles.map((tile, column) => ({ row, column, ...tile })))
      .filter(({ character }) => character !== ' ');

  test('has two pixels in a half block', () => {
    expect(marksIn(halfBlocks, 'BOX -80,43,1,1,1;BOX 79,-44,1,1,1')).toEqual([
      { row: 0, column: 0, character: '▀', ink: 126, paper: 249 },
      { row: 43, column: 159, character: '▄', ink: 126, paper: 249 },
    ]);
  });

  test.each([...'⠁⠈⠂⠐⠄⠠⡀⢀'].map((dot, place) => [dot, place % 2, place >> 1] as const))(
    'has the braille dot %s for the pixel at %i across and %i down',
    (character, x, y) => {
      expect(marksIn(braille, `BOX ${x - 78},${39 - y},1,1,1`)).toEqual([
        { row: 1, column: 1, character, ink: 126, paper: 249 },
      ]);
    },
  );

  test('has solid edges to a box, where a block fits', () => {
    expect(marksIn(braille, 'BOX -79,42,2,3,1;BOX -76,42,1,4,1')).toMatchObject([
      { row: 0, column: 0, character: '▂', reverse: true },
      { row: 0, column: 2, character: '▌' },
    ]);
  });

  test('has a real letter in place of the dots, wherever that was printed', () => {
    for (let x = -3; x < 3; x++) {
      for (let y = -4; y < 4; y++) {
        expect(marksIn(braille, `CX=${x};CY=${y};TV=98`)).toEqual([
          { row: (43 - y) >> 2, column: (80 + x) >> 1, character: '×', ink: 126, paper: 249 },
        ]);
      }
    }
  });

  test('swaps the colours of a letter in an inverted box', () => {
    const marks = marksIn(braille, 'CX=0;CY=0;TV=65;BOX 0,0,9,9,3');
    expect(marks).toContainEqual({ row: 10, column: 40, character: 'A', ink: 249, paper: 126 });
  });

  test('keeps the dots of a letter that is partly drawn over', () => {
    const marks = marksIn(braille, 'CX=0;CY=0;TV=65;BOX 0,0,1,7,1');
    expect(marks.map(({ character }) => character).join('')).toMatch(/^[\u2801-\u28ff▌▐]+$/);
  });
});

describe('the keyboard', () => {
  function codesOf(...chunks: string[]) {
    const c128 = new C128();
    c128.load('10 getkey a$:poke 4864+n,asc(a$):n=n+1:poke 5000,n:goto 10');
    c128.poke(5000, 0);
    c128.type('run\n');
    c128.run();
    const keyboard = new Keyboard(c128);
    for (const chunk of chunks) keyboard.receive(chunk);
    for (let frame = 0; frame < 60; frame++) {
      c128.advance(1 / 30);
      keyboard.letTimePass(1 / 30);
    }
    return Array.from({ length: c128.peek(5000) }, (_, index) => c128.peek(4864 + index));
  }

  test.each([
    ['letters, with Shift, Alt and Ctrl', ['aA\x1ba\x05'], [65, 193, 176, 5]],
    ['the same key twice, and no more', ['ll'], [76, 76]],
    ['arrows in both spellings', ['\x1b[A\x1bOB'], [145, 17]],
    ['a sequence that arrives in pieces', ['\x1b', '[', 'C'], [29]],
    ['nothing for a key that a C128 lacks', ['\x1b[24~é1'], [49]],
    ['a paste as text', ['\x1b[200~Hi\r', '\x1b[201~'], [72, 73, 13]],
  ])('types %s', (_, chunks, codes) => {
    expect(codesOf(...chunks)).toEqual(codes);
  });

  test('lets an Astrocade take a character that a C128 lacks, in its turn, and refuse one that it lacks itself', () => {
    const astrocade = astrocadeAfter('K=0');
    const keyboard = new Keyboard(astrocade);
    keyboard.receive('÷1é');
    astrocade.run();
    expect(astrocade.screenText()).toContain('99');
    expect(keyboard.complaint).toBe('An Astrocade has no key for "é"');
  });
});
