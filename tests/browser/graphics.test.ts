import { describe, expect, test } from 'vitest';
import { CHARACTER_ROM } from '../../interpreter/index.js';
import { RASTER_PROGRAMS } from '../unit/video/raster-programs.js';
import { LACKS_CHROMIUM } from './chromium.js';
import { compare, type Picture, readPng, RGB, screenshot } from './picture.js';
import { visitProgram } from './visits.js';
import { POLLING } from './visitor.js';

const [BLACK, WHITE, RED, BLUE, YELLOW] = [0, 1, 2, 6, 7];
const TEXT_ROW = 22;
const SPLIT_ROW = 20;

/** A row of white letters on blue. Each key then shows the next scene. */
const PROGRAM = `10 color 0,7:color 4,3:color 1,1:scnclr
20 for i=0 to 39:poke 1024+${TEXT_ROW}*40+i,i:poke 55296+${TEXT_ROW}*40+i,1:next
30 for i=0 to 62:poke 3584+i,255:next:getkey k$
40 sprite 1,1,8,0:movspr 1,24+3,50+170:getkey k$
50 movspr 1,24+150,50+170:getkey k$
60 sprite 1,1,8,1:movspr 1,24+290,50+170:getkey k$
70 sprite 1,0:graphic 1,1:graphic 2,0,${SPLIT_ROW}:for i=0 to 199:poke 8192+int(i/8)*328+(i and 7),2^(7-(i and 7)):next:getkey k$
80 graphic 0:getkey k$
`;

type Scene = (x: number, y: number) => number;

const isInk = (x: number, y: number) =>
  y >> 3 === TEXT_ROW && (CHARACTER_ROM[(x >> 3) * 8 + (y % 8)] & (0x80 >> (x % 8))) !== 0;
const text: Scene = (x, y) => (isInk(x, y) ? WHITE : BLUE);
const spriteAt =
  (left: number, isBehind = false): Scene =>
  (x, y) =>
    x >= left && x < left + 24 && y >= 170 && y < 191 && !(isBehind && isInk(x, y)) ? YELLOW : text(x, y);
const split: Scene = (x, y) => (y < SPLIT_ROW * 8 && x === y ? BLACK : text(x, y));

describe.skipIf(LACKS_CHROMIUM)('the page', () => {
  test('shows a sprite crossing text, a split screen, and then text again, pixel for pixel', async () => {
    const visitor = await visitProgram(PROGRAM, { pixelRatio: 2.625 });
    const { page } = visitor;
    await visitor.resizesWindow(500, 480);
    await page.getByLabel('Speed').selectOption('fast');

    for (const scene of [text, spriteAt(3), spriteAt(150), spriteAt(290, true), split, text]) {
      const drawn = async () => {
        const { width, wrongPixels } = compare(await screenshot(page), RGB[RED], (x, y) => RGB[scene(x, y)]);
        return { isWholeScale: width % 320 === 0, wrongPixels };
      };
      await visitor.waitsForFrames(3);
      await expect.poll(drawn, POLLING).toEqual({ isWholeScale: true, wrongPixels: 0 });
      expect(await page.locator('#picture canvas').isVisible()).toBe(scene !== text);
      await visitor.press('x');
    }
  });

  test('shows bars in the border, level with those in the picture, and saves them', async () => {
    const visitor = await visitProgram(RASTER_PROGRAMS.bars, { pixelRatio: 2.625 });
    await visitor.resizesWindow(500, 480);
    /** The raster lines on which the border changes, by the scale of the picture's blue part. */
    const measure = ({ width, height, colourAt }: Picture) => {
      const down = (x: number) => Array.from({ length: height }, (_, y) => RGB.indexOf(colourAt(x, y)));
      const [edge, middle] = [down(1), down(width >> 1)];
      const scale = (middle.lastIndexOf(BLUE) + 1 - middle.indexOf(BLUE)) / 50;
      const lineOf = (y: number) => 51 + (y - middle.indexOf(BLUE)) / scale;
      return [edge.indexOf(RED), edge.indexOf(YELLOW), edge.lastIndexOf(YELLOW) + 1].map(lineOf);
    };
    await expect.poll(async () => measure(await screenshot(visitor.page)), POLLING).toEqual([40, 101, 254]);
    const saved = readPng((await visitor.downloads('Screen as PNG')).bytes);
    expect(measure(saved)).toEqual([40, 101, 254]);
  });
});
