import { describe, expect, it } from 'vitest';
import { LACKS_CHROMIUM } from './chromium.js';
import { visitBlank } from './visits.js';

/** Runs in the page. A browser may send `close` a frame late, when the user has already moved the focus. */
async function focusAroundClosing(dialog: HTMLDialogElement) {
  const closed = new Promise((resolve) => dialog.addEventListener('close', resolve, { once: true }));
  dialog.close();
  const atOnce = document.activeElement?.id;
  document.getElementById('open-menu')?.focus();
  await closed;
  return { atOnce, later: document.activeElement?.id };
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
