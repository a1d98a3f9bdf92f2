import { describe, expect, test } from 'vitest';
import { CHARACTER_ROM, RGBI_PALETTE } from '../../interpreter/index.js';
import { LACKS_CHROMIUM } from './chromium.js';
import { compare, RGB, rgbOf, screenshot } from './picture.js';
import { visitProgram } from './visits.js';
import { POLLING } from './visitor.js';

const [BORDER, BACKGROUND] = [2, 6];

/** Each key shows the next page. Over ten pages, each of the 512 glyphs comes in each of the 16 colours. */
const PAGES = 10;
const PROGRAM = [
  `10 poke 53280,${BORDER}:poke 53281,${BACKGROUND}:for p=0 to 9:print chr$(142+128*(p>4));`,
  '20 for i=0 to 999:n=p*1000+i:poke 1024+i,n and 255:poke 55296+i,n+int(n/256) and 15:next',
  '30 getkey k$:next',
].join('\n');

function pixelOf(page: number, x: number, y: number) {
  const cell = page * 1000 + (y >> 3) * 40 + (x >> 3);
  const row = CHARACTER_ROM[(page > 4 ? 2048 : 0) + (cell % 256) * 8 + (y % 8)];
  return RGB[row & (0x80 >> (x % 8)) ? (cell + (cell >> 8)) % 16 : BACKGROUND];
}

describe.skipIf(LACKS_CHROMIUM)('all 512 glyphs in 16 colours', () => {
  test.each([1, 2, 2.625])('equal the font table, pixel for pixel, at a pixel ratio of %f', async (ratio) => {
    const visitor = await visitProgram(PROGRAM, { pixelRatio: ratio });
    await visitor.resizesWindow(500, 480);
    await visitor.page.getByLabel('Speed').selectOption('flat out');
    for (let page = 0; page < PAGES; page += 1) {
      const drawn = async () => {
        const { width, height, wrongPixels } = compare(await screenshot(visitor.page), RGB[BORDER], (x, y) =>
          pixelOf(page, x, y),
        );
        return { isWholeScale: width % 320 === 0 && height * 320 === width * 200, wrongPixels };
      };
      await visitor.waitsForFrames(3);
      await expect.poll(drawn, POLLING).toEqual({ isWholeScale: true, wrongPixels: 0 });
      await visitor.press('x');
    }
  });
});

test.skipIf(LACKS_CHROMIUM)(
  'the terminal draws 80 columns exactly, each pixel twice as high as wide',
  async () => {
    const visitor = await visitProgram(
      '10 graphic 5:color 5,2:print "{clr}{rvon}";:for i=1 to 80:print "a";:next\n20 goto 20',
    );
    await visitor.page.locator('.columns-80:not(.graphic)').waitFor();
    const white = rgbOf(RGBI_PALETTE[15]);
    const model = (x, y) => (CHARACTER_ROM[129 * 8 + (y >> 1)] & (0x80 >> (x % 8)) ? white : 0);
    const drawn = async () => compare(await screenshot(visitor.page), 0, model, 640);
    await expect.poll(drawn, POLLING).toEqual({ width: 640, height: 16, wrongPixels: 0 });
  },
);
