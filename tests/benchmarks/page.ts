// How the page behaves flat out.

import { launchChromium } from '../browser/chromium.js';
import { serveSite } from '../browser/site.js';
import { ROOT } from '../setup/root.js';

const PROGRAMS = [
  '10 goto 10',
  '10 a=sin(a)+1:goto 10',
  '10 poke 646,rnd(1)*16:print chr$(205.5+rnd(1));:goto 10',
];
const TRIES = 3;

const pasting = (text: string) => `{
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', ${JSON.stringify(text)});
  document.querySelector('#keyboard').dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
}`;

/** Runs in the page: the longest wait for a frame during one second. */
const LONGEST_FRAME = `(async () => {
  const frame = () => new Promise(requestAnimationFrame).then(() => performance.now());
  const times = [await frame()];
  while (times.at(-1) - times[0] < 1000) times.push(await frame());
  return Math.max(...times.slice(1).map((time, index) => time - times[index]));
})()`;

/** Runs in the page: from the moment of the next key to the frame after the one that shows a BREAK. */
const WATCH_FOR_BREAK = `void (window.answered = new Promise((resolve) =>
  addEventListener('keydown', async ({ timeStamp }) => {
    const shown = () => [...document.querySelector('.xterm-rows').textContent]
      .map((glyph) => String.fromCharCode(64 + (glyph.charCodeAt(0) & 63))).join('');
    do await new Promise(requestAnimationFrame); while (!shown().includes('BREAK'));
    resolve(performance.now() - timeStamp);
  }, { once: true, capture: true })))`;

/** The worst of several tries with each program, in milliseconds. */
export async function timePage() {
  const [site, browser] = await Promise.all([serveSite(ROOT), launchChromium(1)]);
  const worst = { frame: 0, stop: 0 };
  try {
    const page = await browser.newPage({ viewport: null });
    await page.goto(site.address);
    await page.locator('#transcript').getByText('DUNGEON NUMBER?').waitFor({ state: 'attached' });
    // The first key of a visit starts the browser's sound, which holds up one frame.
    await page.keyboard.press('1');
    for (const program of PROGRAMS.flatMap((each) => Array(TRIES).fill(each))) {
      await page.evaluate(pasting(`${program}\n20 end\nrun\n`));
      await page.getByLabel('Speed').selectOption('flat out');
      await page.locator('#keyboard').focus();
      await page.waitForTimeout(500);
      worst.frame = Math.max(worst.frame, await page.evaluate<number>(LONGEST_FRAME));
      await page.evaluate(WATCH_FOR_BREAK);
      await page.keyboard.press('Escape');
      worst.stop = Math.max(worst.stop, await page.evaluate<number>('answered'));
    }
    return worst;
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
