import { describe, expect, it } from 'vitest';
import { LACKS_CHROMIUM } from './chromium.js';
import { GAME_TITLE, visitBlank, visitGame } from './visits.js';

/** Runs in the page. A browser may send `close` a frame late, when the user has already moved the focus. */
async function focusAroundClosing(dialog: HTMLDialogElement) {
  const closed = new Promise((resolve) => dialog.addEventListener('close', resolve, { once: true }));
  dialog.close();
  const atOnce = document.activeElement?.id;
  document.getElementById('open-menu')?.focus();
  await closed;
  return { atOnce, later: document.activeElement?.id };
}

const RUSSIAN_CONTROL_V = { key: 'м', code: 'KeyV', windowsVirtualKeyCode: 86, modifiers: 2 };
const DVORAK_CONTROL_K = { key: 'k', code: 'KeyV', windowsVirtualKeyCode: 75, modifiers: 2 };
const BRITISH_OPTION_3 = { key: '#', code: 'Digit3', text: '#', modifiers: 1 };

/** Playwright's own keyboard has only the US layout. */
async function pressOnOtherLayout(page, stroke) {
  const protocol = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp']) await protocol.send('Input.dispatchKeyEvent', { type, ...stroke });
}

describe.skipIf(LACKS_CHROMIUM)('a dialog', () => {
  it.each(['menu', 'drive', 'printout'])(
    'gives the keys to the machine as it closes, and then leaves the focus alone: %s',
    async (id) => {
      const visitor = await visitBlank();
      await visitor.inserts('open 4,4:print#4,"a":close 4');
      await visitor.isTold('printed something');
      await visitor.page.locator(`#open-${id}`).press('Enter');
      const focus = await visitor.page.locator(`#${id}[open]`).evaluate(focusAroundClosing);
      expect(focus).toEqual({ atOnce: 'keyboard', later: 'open-menu' });
    },
  );
});

describe.skipIf(LACKS_CHROMIUM)('the menu', () => {
  it('stays open after a double click', async () => {
    const visitor = await visitBlank();
    const { page } = visitor;
    await visitor.button('Menu').click();
    await visitor.reads('#menu[open]', 'paste a listing');
    await page.mouse.click(2, 2);
    await visitor.button('Menu').dblclick({ position: { x: 3, y: 3 } });
    expect(await page.locator('#menu').isVisible()).toBe(true);
  });

  it('closes for each key that pastes, but not for a key that is only like one', async () => {
    const visitor = await visitBlank();
    const { page } = visitor;
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    const pastes = [
      () => visitor.press('Control+v'),
      () => visitor.press('Shift+Insert'),
      () => pressOnOtherLayout(page, RUSSIAN_CONTROL_V),
    ];
    for (const [index, paste] of pastes.entries()) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), `print 6*7+${index}\n`);
      await visitor.button('Menu').click();
      await visitor.press('Control+Alt+v');
      await pressOnOtherLayout(page, DVORAK_CONTROL_K);
      expect(await page.locator('#menu').isVisible()).toBe(true);
      await paste();
      await visitor.sees(new RegExp(` ${42 + index}\\s+READY`));
      expect(await page.locator('#menu').isVisible()).toBe(false);
    }
  });

  it('has a button that passes a Mac’s # on to the machine, and leaves Alt+D to the browser', async () => {
    const visitor = await visitBlank();
    const { page } = visitor;
    await visitor.button('Menu').press('Alt+d');
    expect(await page.evaluate(() => document.activeElement?.id)).toBe('open-menu');
    await pressOnOtherLayout(page, BRITISH_OPTION_3);
    await visitor.sees(/READY\.\s+#/);
  });

  it('offers the way back to a game that was chosen again', async () => {
    const visitor = await visitGame();
    await visitor.inserts('128\nn\n1\nann', 'YOUR MOVE?');
    await visitor.choosesCard('#games', 'Dark Dungeon');
    await visitor.sees(GAME_TITLE);
    await visitor.button('Go back to it').click();
    await visitor.sees('YOUR MOVE?');
  });
});
