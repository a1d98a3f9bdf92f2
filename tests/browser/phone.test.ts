import { describe, expect, test } from 'vitest';
import { LACKS_CHROMIUM } from './chromium.js';
import { PHONE, visitBlank, visitGame } from './visits.js';
import { POLLING } from './visitor.js';

const UPRIGHT = PHONE.viewport;
const TURNED = { width: 667, height: 331 };

describe.skipIf(LACKS_CHROMIUM)('phones and foreign keyboards', () => {
  test('a small phone has a picture of full width, and a joystick when it is wanted', async () => {
    const visitor = await visitBlank({ ...PHONE, deviceScaleFactor: 2 });
    const { page } = visitor;
    const shown = (selector) => page.locator(`${selector}:visible`);
    const hasJoystick = (count) => expect.poll(() => shown('.stick').count(), POLLING).toBe(count);
    const widthOf = async (selector) => (await shown(selector).boundingBox())?.width ?? 0;
    async function fillsWidth() {
      for (const viewport of [TURNED, UPRIGHT]) {
        await page.setViewportSize(viewport);
        const part = async () => (await widthOf('#picture canvas')) / (await widthOf('#border'));
        await expect.poll(async () => Math.abs((await part()) - 0.965), POLLING).toBeLessThan(0.035);
        const { y, height } = await shown('[data-key="return"]').boundingBox();
        expect(y + height).toBeLessThanOrEqual(viewport.height + 0.5);
      }
      expect(await widthOf('#border')).toBe(UPRIGHT.width);
    }

    await fillsWidth();
    await hasJoystick(0);
    await page.keyboard.insertText('1 j=joy(2):goto 1\nrun\n');
    await hasJoystick(1);
    await fillsWidth();

    expect(await shown('[data-key="stop"]').count()).toBe(0);
    await shown('[title="Signs"]').tap();
    await shown('[data-key="stop"]').tap();
    await visitor.sees('BREAK IN 1');

    const fold = page.getByRole('button', { name: 'JOYSTICK', exact: true });
    await fold.tap();
    await hasJoystick(0);
    await visitor.chooses(/Blank Astrocade/);
    await visitor.sees(/^\s*>/);
    await fillsWidth();
    await hasJoystick(0);
    expect(await shown('[data-key="stop"]').count()).toBe(0);
    await fold.tap();
    await hasJoystick(1);
    await fillsWidth();
  });

  test.each(['closed', 'open'])(
    'a turned phone counts the messages that do not fit, with the pane %s',
    async (pane) => {
      const visitor = await visitGame({ ...PHONE, viewport: { width: 740, height: 360 } });
      const { page } = visitor;
      await page.locator('#stop').tap();
      await visitor.sees('READY.');
      await visitor.inserts('1 rem mine\ncont', "CAN'T CONTINUE");
      await visitor.isTold(/CONT works only.*choose Resume game/);
      if (pane === 'open') await page.locator('[aria-controls="pane"]').tap();
      const earlier = visitor.button('Earlier messages');
      await expect.poll(() => earlier.isVisible(), POLLING).toBe(true);
      expect(await earlier.textContent()).toBe('+1');
      await earlier.tap();
      expect(await visitor.texts('#message > .visually-hidden')).toEqual([]);
      expect(await page.locator('#message').evaluate((list) => list.scrollTop)).toBe(0);
    },
  );

  test('dead keys type what is printed on them, and full screen asks for Escape', async () => {
    const visitor = await visitBlank();
    const { page } = visitor;
    const session = await page.context().newCDPSession(page);
    /** A key with a text types it, unless the page prevents that. */
    async function press(key, code, windowsVirtualKeyCode, text?) {
      const event = { key, code, windowsVirtualKeyCode };
      await session.send('Input.dispatchKeyEvent', { type: text ? 'keyDown' : 'rawKeyDown', text, ...event });
      await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
    }
    async function compose(accent, key, code, text) {
      await press('Dead', 'Quote', 229);
      await session.send('Input.imeSetComposition', { text: accent, selectionStart: 1, selectionEnd: 1 });
      await press(key, code, 229);
      await session.send('Input.insertText', { text });
    }

    // German, on Linux and then on Windows, which has no composition.
    await page.keyboard.type('?7');
    await compose('^', '2', 'Digit2', '²');
    await page.keyboard.type('+3');
    await press('Dead', 'Backquote', 220);
    await press('2', 'Digit2', 50, '^2');
    await page.keyboard.type('\n');
    await visitor.sees(/\?7↑2\+3↑2\s+58/);

    // US-International on Windows.
    await page.keyboard.type('?');
    await press('Dead', 'Quote', 222);
    await press('ä', 'KeyA', 65, 'ä');
    await press('Dead', 'Quote', 222);
    await press(' ', 'Space', 32, '"');
    await page.keyboard.type(';');
    // Safari sends the last key of each composition again when it has ended.
    await compose('"', 'e', 'KeyE', 'ë');
    await press('e', 'KeyE', 229);
    await compose('"', ' ', 'Space', '"');
    await press(' ', 'Space', 229);
    await page.keyboard.type(';1\n');
    await visitor.sees(/\?"A";"E";1\s+AE 1/);

    const options = page.evaluate(
      () =>
        new Promise((resolve) =>
          Object.assign(document.documentElement, {
            requestFullscreen: async (asked) => resolve(asked),
          }),
        ),
    );
    await page.locator('#full-screen').click();
    expect(await options).toEqual({ keyboardLock: 'browser' });
  });
});
