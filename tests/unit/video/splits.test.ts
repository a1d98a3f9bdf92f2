import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Astrocade, C128 } from '../../../interpreter/index.js';
import { runs } from '../../property/whole-machine.js';
import { aboutToRun, afterRun } from '../../setup/running.js';
import { calling, looping, on, RASTER_PROGRAMS, stores } from './raster-programs.js';

const FRAME = 17095 / 1022727;
const RTS = 0x60;

function running(listing: string) {
  const c128 = aboutToRun(listing);
  c128.speed = 100;
  while (c128.currentLine !== 30) c128.advance(0.01);
  c128.speed = 1;
  c128.advance(0.1);
  return c128;
}

/** Each colour with the raster line on which it begins. */
const runsOf = (colours: number[], firstLine: number) =>
  colours
    .flatMap((colour, at) => (colour === colours[at - 1] ? [] : `${firstLine + at}:${colour}`))
    .join(' ');
const border = (c128: C128) => runsOf([...c128.borderColours()], 27);
const column = (c128: C128, x: number) =>
  runsOf(
    [...c128.screenPixels()].filter((_, at) => at % 320 === x),
    51,
  );
const picture = (c128: C128) => Buffer.concat([c128.screenPixels(), c128.borderColours()]).toString('latin1');

describe('as in x128', () => {
  test('bars cross the border and the background', () => {
    const c128 = running(RASTER_PROGRAMS.bars);
    expect([border(c128), column(c128, 100)]).toEqual(['27:0 40:2 101:7 254:0', '51:6 101:5']);
    expect(c128.isPlainText).toBe(false);
  });

  test('a bitmap stands over text, which screenText reads at any moment', () => {
    const c128 = running(RASTER_PROGRAMS.bitmapOverText);
    expect(column(c128, 0)).toBe('51:1 147:11 211:7 219:11');
    for (let step = 0; step < 5; step++) {
      c128.advance(FRAME / 5);
      expect(c128.screenCells()[20][0]).toEqual({ code: 32, colour: 7, reverse: true });
    }
  });

  test('another video bank or colour bank shows from the next row on', () => {
    expect(column(running(RASTER_PROGRAMS.videoBank), 0)).toBe('51:11 139:13');
    expect(column(running(RASTER_PROGRAMS.colourBank), 0)).toBe('51:13 139:2');
  });

  test('a sprite runs to its end, and comes again with another place, colour and shape', () => {
    const c128 = running(RASTER_PROGRAMS.reusedSprite);
    expect([5, 100, 105].map((x) => column(c128, x))).toEqual([
      '51:11 61:1 82:11',
      '51:11 151:7 172:11',
      '51:11',
    ]);
  });

  test("a raster interrupt's bars stand still under slow BASIC statements", () => {
    const c128 = running(RASTER_PROGRAMS.barsBesideBasic);
    for (let step = 0; step < 20; step++) {
      c128.advance(FRAME * 0.7);
      expect(border(c128)).toBe('27:0 101:2 201:7 253:0');
    }
  });

  test("the system's interrupt ends a part that a handler began", () => {
    const c128 = running(RASTER_PROGRAMS.modeUndoneBySystem);
    for (let step = 0; step < 5; step++) {
      c128.advance(FRAME / 5);
      expect(column(c128, 0)).toBe('51:13 147:11');
    }
  });

  test('one band scrolls across', () => {
    const c128 = running(RASTER_PROGRAMS.scrolledBand);
    expect(column(c128, 0)).toMatch(/ 131:10 139:11$/);
    expect(column(c128, 9)).toMatch(/^51:11 147:12 155:13 /);
  });

  test('a later vertical scroll opens a gap between two rows', () => {
    expect(column(running(RASTER_PROGRAMS.gapBetweenRows), 0)).toMatch(/ 131:10 139:11 151:12 159:13 /);
  });
});

describe('the picture is whole, and shows at once', () => {
  test('what BASIC pokes, however often', () => {
    const c128 = running('30 poke 53280,1:color 4,3:goto 30');
    for (let step = 0; step < 20; step++) {
      c128.advance(FRAME / 7);
      expect([border(c128), c128.isPlainText]).toEqual([`27:${c128.peek(53280) & 15}`, true]);
    }
  });

  test('what machine code changes once in a frame', () => {
    const c128 = running(looping('', on(100, [0xee, 0x20, 0xd0]), on(101)));
    expect([border(c128), c128.isPlainText]).toEqual([`27:${c128.peek(53280) & 15}`, true]);
  });

  test('a POKE to a register that was split, while the other stays split', () => {
    const c128 = running(RASTER_PROGRAMS.bars);
    c128.poke(53280, 4);
    expect([border(c128), column(c128, 100)]).toEqual(['27:4', '51:6 101:5']);
  });

  test('the screen after RESTORE', () => {
    const c128 = running(RASTER_PROGRAMS.bars);
    c128.pressRestore();
    expect([border(c128), c128.isPlainText]).toEqual(['27:13', true]);
  });

  test('the screen of a program that has drawn bars and ended', () => {
    const bars = [...on(100, stores(53280, 2)), ...on(200, stores(53280, 5))];
    const c128 = afterRun(calling('', [...bars, ...bars, ...bars, ...bars, RTS]));
    expect([border(c128), c128.isPlainText]).toEqual(['27:5', true]);
  });
});

test('a row that is moved behind the raster keeps in step with its fine scroll', () => {
  // In turn, a block in column 1 with no scroll, and one in column 0 with a scroll of 7.
  const step = (scroll: number, ...cells: number[]) => [
    ...on(30, stores(53270, scroll)),
    ...on(100, stores(53270, 9, ...cells)),
  ];
  const c128 = running(looping('scnclr', step(8, 1024, 160, 1025, 32), step(15, 1024, 32, 1025, 160)));
  const edges = new Set<number>();
  for (let moment = 0; moment < 20; moment++) {
    c128.advance(FRAME / 7);
    edges.add(c128.screenPixels().indexOf(13));
  }
  expect([...edges].sort()).toEqual([7, 8]);
});

test('a sprite collides in the place that it has on each line', () => {
  const c128 = running(
    looping(
      'scnclr:for i=0 to 62:poke 3584+i,255:next:sprite 1,1:poke 1104,160',
      on(30, stores(53248, 24, 53249, 60)),
      on(120, stores(53249, 150), [0xad, 0x1f, 0xd0, 0x85, 250]),
      on(200, [0xad, 0x1f, 0xd0, 0x85, 251]),
    ),
  );
  expect([c128.peek(250), c128.peek(251)]).toEqual([1, 0]);
});

test.each(['barsBesideBasic', 'modeUndoneBySystem', 'reusedSprite', 'scrolledBand'])(
  '%s is the same in any slices, and after a snapshot',
  (name) => {
    const start = running(RASTER_PROGRAMS[name]).snapshot();
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1, maxLength: 4 }), (slices) => {
        const [whole, sliced] = [new C128(), new C128()];
        for (const c128 of [whole, sliced]) c128.restore(start);
        for (const slice of slices) {
          sliced.advance(slice / 1024);
          sliced.restore(sliced.snapshot());
        }
        whole.advance(slices.reduce((sum, slice) => sum + slice) / 1024);
        expect(whole.isPlainText).toBe(false);
        expect(picture(sliced) === picture(whole)).toBe(true);
      }),
      runs(8),
    );
  },
);

test("an Astrocade's border has one colour", () => {
  const astrocade = new Astrocade();
  expect([...astrocade.borderColours()]).toEqual(Array(88).fill(astrocade.screenMode().border));
});
