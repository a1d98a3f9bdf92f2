import type { BrowserContextOptions, CDPSession, Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { Game, GOALS } from '../games/treasure-hunt/game.js';
import { LACKS_CHROMIUM } from './chromium.js';
import { PHONE, visitBlank, visitGame } from './visits.js';
import { POLLING, type Visitor } from './visitor.js';

const LARGE_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };
const LAPTOP = { viewport: { width: 1280, height: 720 } };

const PRINT_CODES = '1 getkey k$:print asc(k$);:goto 1';
const NO_FUNCTION_KEY_TEXTS = 'for i=0 to 9:poke 4096+i,1:poke 4106+i,200+i:next';
const PRINT_JOYSTICKS = '1 print chr$(19);"joy";str$(joy(1));str$(joy(2));"    ":goto 1';

describe.skipIf(LACKS_CHROMIUM)('keys and joysticks', { timeout: 60_000 }, () => {
  let visitor: Visitor;
  let page: Page;
  let touchscreen: CDPSession;

  const sees = (text: RegExp | string) => visitor.sees(text);
  const seesCodes = (codes: number[]) =>
    expect
      .poll(async () => (await visitor.screen()).replaceAll('\n', '').match(/\d+/g)?.map(Number), POLLING)
      .toEqual(codes);

  async function arrive(device: BrowserContextOptions, start = visitGame) {
    visitor = await start(device);
    page = visitor.page;
    if (device.hasTouch) touchscreen = await page.context().newCDPSession(page);
  }

  async function run(device: BrowserContextOptions, line: string, before = '') {
    await arrive(device, visitBlank);
    await visitor.inserts(`${line}\n${before}\nscnclr:print"go":run`, /^(GO|JOY)/);
  }

  /** Where a finger must go, and the proof that nothing covers the place. */
  const centreOf = (selector: string) =>
    page
      .locator(`${selector}:visible`)
      .first()
      .evaluate((target) => {
        const { left, top, width, height } = target.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        if (!target.contains(document.elementFromPoint(x, y))) throw new Error('It is out of reach');
        return { x, y };
      });
  const cap = (key: string) => `[data-key='${key}']`;
  const touch = (type: 'touchStart' | 'touchEnd' | 'touchCancel', ...points: { x: number; y: number }[]) =>
    touchscreen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((at, id) => ({ ...at, id })),
    });

  /** The finger lifts at once, as no real one could. */
  async function tap(...selectors: string[]) {
    for (const selector of selectors) {
      const point = await centreOf(selector);
      await Promise.all([touch('touchStart', point), touch('touchEnd')]);
    }
  }
  const tapLine = (text: string) => tap(...[...text, 'return'].map(cap));

  it('plays Dark Dungeon by touch alone, and does not zoom on a double tap', async () => {
    await arrive(LARGE_PHONE);
    await tapLine('128');
    await tapLine('n');
    await tapLine('1');
    await tapLine('ann');
    await sees('ENTRANCE 1 1');
    await tapLine('e');
    await sees('ANN GOES EAST');
    await tapLine('m');
    await sees(/DUNGEON.128[^]*UNEXPLORED/);
    expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
  });

  it('plays Treasure Hunt by touch alone, one square for each tap of the joystick', async () => {
    const reference = new Game().start(1, 1);
    await arrive(LARGE_PHONE, visitBlank);
    await page.getByRole('button', { name: 'Menu' }).tap();
    await page.locator('#games').getByText('Treasure Hunt', { exact: true }).tap();
    await sees('BOARD NUMBER?');
    await tap(cap('1'));
    // Within one frame, the game would read the joystick before the key had been scanned.
    await sees('BOARD NUMBER? 1');
    await tap('.fire');
    await sees('PLAYERS?');
    await tap('.fire');
    await sees('SOMEWHERE HERE LIES');
    for (const direction of reference.routeTo(reference.where(GOALS[0]))) {
      await tap(`.arrow.${direction}`);
      reference.push(2, { [direction]: true });
      await visitor.seesExactly(reference.c128.screenText());
    }
    await tap('.fire');
    await sees('THE FIRST LOCK TURNS');
  });

  it('follows two thumbs on a turned phone, and lets go when the touch is cancelled', async () => {
    await run({ ...LARGE_PHONE, viewport: { width: 844, height: 390 } }, PRINT_JOYSTICKS);
    await touch('touchStart', await centreOf('.arrow.left'), await centreOf('.fire'));
    await sees(/JOY 0 +135 /);
    await touch('touchCancel');
    await sees(/JOY 0 +0 /);
    await tap('.plug');
    await touch('touchStart', await centreOf('.arrow.down'));
    await sees(/JOY 5 +0 /);
  });

  it('gives the special keys from a PC keyboard and from the picture, and lets Tab leave', async () => {
    await run(LAPTOP, PRINT_CODES, NO_FUNCTION_KEY_TEXTS);
    const presses = Object.entries({
      'End a': 176,
      '` 1': 129,
      'PageDown 3': 28,
      '~ 9': 18,
      'PageUp +': 219,
      'Shift+KeyS': 211,
      'End End a': 65,
      'Shift+Home': 147,
      Insert: 148,
      '~ Escape': 27,
      '~ Tab': 9,
      '~ Enter': 10,
      '\\': 92,
    });
    const codes = presses.map(([, code]) => code);
    for (const key of presses.flatMap(([keys]) => keys.split(' '))) await page.keyboard.press(key);
    await seesCodes(codes);
    for (const [index, key] of ['F1', 'F2', 'F3', 'F4', 'F9', 'F6', 'F7', 'F8'].entries()) {
      await page.keyboard.press(key);
      codes.push(200 + index);
    }
    await page.keyboard.press('F10');
    await seesCodes([...codes, 209]);

    await page.locator('#toggle-keyboard').click();
    await page.locator(cap('commodore')).click();
    expect(await page.locator(cap('commodore')).getAttribute('aria-pressed')).toBe('true');
    for (const key of ['q', 'q', 'control', '2']) await page.locator(cap(key)).click();
    await page.keyboard.press('z');
    await seesCodes([...codes, 209, 171, 81, 5, 90]);

    await page.keyboard.press('Escape+PageUp');
    await sees(/^\s*READY\.\s*$/);
    await page.keyboard.press('Tab');
    expect(await page.evaluate(() => document.activeElement?.id)).not.toBe('keyboard');
  });

  it('makes the first gamepad joystick 2 and the second joystick 1, until they are unplugged', async () => {
    await run(LAPTOP, PRINT_JOYSTICKS);
    await visitor.plugsIn(null, { axes: [0.9, -0.9], button: 0 }, { axes: [0.2, 0], button: 13 });
    await sees(/JOY 5 +130 /);
    await visitor.plugsIn();
    await sees(/JOY 0 +0 /);
  });
});
