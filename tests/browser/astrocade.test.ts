import { beforeEach, describe, expect, it } from 'vitest';
import { Astrocade } from '../../interpreter/index.js';
import { LACKS_CHROMIUM } from './chromium.js';
import { compare, readPng, rgbOf, screenshot } from './picture.js';
import { pageAddress, PHONE, visit, visitBlank } from './visits.js';
import { POLLING, type Visitor } from './visitor.js';

const LISTING = '10 NT=0;CLEAR ;BC=7;FC=90;BOX 0,0,160,88,1;PRINT 6×7\n';

describe.skipIf(LACKS_CHROMIUM)('an Astrocade on the page', () => {
  let visitor: Visitor;

  beforeEach(async () => {
    visitor = await visitBlank();
  });

  const isOn = (machine: string) => visitor.page.getByLabel(`${machine} keyboard`).waitFor();

  it('plays a turn of Treasure Hunt, and has it back after a reload', async () => {
    /** The game looks at the controls only when it is ready, so a player tries again. */
    async function pressesUntil(key: string, text: RegExp) {
      // Counted in frames, so that a busy host gets no second press while the first is still at work.
      for (let frame = 0; frame < 300 && !text.test(await visitor.screen()); frame++) {
        if (frame % 30 === 0) await visitor.press(key);
        await visitor.waitsForFrames(1);
      }
      await visitor.sees(text);
    }
    await visitor.chooses('Treasure Hunt (Astrocade)');
    await visitor.sees('←1→ PLAYERS');
    await visitor.isTold('Space or FIRE starts');
    await pressesUntil('ArrowRight', /←2→ PLAYERS/);
    await pressesUntil('Space', /READY\?/);
    await pressesUntil('Space', /PLAYER 1: FIND KEY 1/);
    await pressesUntil('Space', /PLAYER 2: FIND KEY/);
    await visitor.page.reload();
    await visitor.sees('PLAYER 2: FIND KEY');
    expect(await visitor.copiesLink()).toBe(`${pageAddress()}#game=bally-treasure-hunt`);
  });

  it('goes through a paste, a download, a drop and a link, and draws in whole pixels', async () => {
    await visitor.pastes(LISTING);
    await isOn('Bally Astrocade');
    await visitor.pastes('20 GOTO 20\n');
    const file = await visitor.downloads('Program as .bally');
    expect(file.name).toBe('pasted-listing.bally');

    await visitor.pastes('10 a$="back":print a$\nrun');
    await visitor.sees(/BACK\s+READY/);
    await visitor.drops(file.name, file.bytes);
    await isOn('Bally Astrocade');
    const link = await visitor.copiesLink();
    await visitor.page.goto('about:blank');
    await visitor.page.goto(link);
    await visitor.sees(/^\s+42\s*$/);
    await visitor.waitsForFrames(2);

    const astrocade = new Astrocade();
    astrocade.load(`${LISTING}20 GOTO 20\n`);
    astrocade.type('RUN\n');
    astrocade.advance(3);
    const rgb = (colour: number) => rgbOf(astrocade.dialect.picture.palette[colour]);
    const pixels = astrocade.screenPixels();
    const differences = (picture) =>
      compare(picture, rgb(astrocade.screenMode().border), (x, y) => rgb(pixels[160 * y + x]), 160);
    expect(differences(await screenshot(visitor.page))).toEqual({ width: 800, height: 440, wrongPixels: 0 });
    const saved = readPng((await visitor.downloads('Screen as PNG')).bytes);
    expect(differences(saved)).toEqual({ width: 960, height: 528, wrongPixels: 0 });
  });

  it('runs the pane in Bally BASIC, explains an error, and gives each gamepad a hand control', async () => {
    const { page } = visitor;
    await visitor.chooses('Blank Astrocade');
    await visitor.button('Listing').click();
    await page.locator('.cm-content').fill('10 IF (KN(3)>9)×TR(4)=0GOTO 10\n20 A=1;PRINT A÷0');
    await visitor.press('Control+Enter');
    await visitor.plugsIn({}, {}, { button: 5 }, { button: 0 });
    await visitor.isTold(/HOW\? in line 20.*divisor/);
    expect(await page.locator('#message mark').textContent()).toBe('PRINT A÷0');
    expect(await page.getByLabel('Checksums').isVisible()).toBe(false);
  });
});

it.skipIf(LACKS_CHROMIUM)("a phone's stick and FIRE serve both players of Treasure Hunt", async () => {
  const visitor = await visit('#game=bally-treasure-hunt', { ...PHONE, deviceScaleFactor: 2 });
  const stick = visitor.page.locator('.stick:visible');
  const fire = async (answer: string) => {
    await visitor.page.waitForTimeout(400);
    await visitor.button('FIRE').tap();
    await visitor.sees(answer);
  };
  await stick.waitFor();
  const { x, y, width, height } = await stick.boundingBox();
  await visitor.page.touchscreen.tap(x + 0.9 * width, y + height / 2);
  await visitor.sees('←2→ PLAYERS');
  await fire('READY?');
  await fire('PLAYER 1');
  // An extra turn or a lost one may come between.
  for (const player of ['PLAYER 2', 'PLAYER 1'])
    await expect
      .poll(async () => (await visitor.screen()).includes(player) || visitor.button('FIRE').tap(), {
        ...POLLING,
        interval: 350,
      })
      .toBe(true);
});
