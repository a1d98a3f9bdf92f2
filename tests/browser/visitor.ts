import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { resizeWindow } from './chromium.js';

export const POLLING = { timeout: 30_000, interval: 50 };

const SCREEN_ROWS = '#transcript > *';

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Runs in the page, where waiting costs next to nothing. When time is up, it gives the text as it is. */
async function textOnceItMatches({ selector, pattern, timeout }): Promise<string> {
  const deadline = performance.now() + timeout;
  for (;;) {
    const text = [...document.querySelectorAll(selector)].map((one) => one.textContent).join('\n');
    if (pattern.test(text) || performance.now() > deadline) return text;
    await new Promise((resolve) => setTimeout(resolve, 15));
  }
}

/** Someone at the page, who reads the screen as a screen reader does and never clicks before typing. */
export class Visitor {
  constructor(readonly page: Page) {}

  /** Another tab, which shares this one's storage. */
  async opensTab(address = this.page.url()): Promise<Visitor> {
    const page = await this.page.context().newPage();
    await page.goto(address);
    return new Visitor(page);
  }

  /** The text of each element that a CSS selector matches. */
  texts(selector: string): Promise<string[]> {
    return this.page.evaluate(
      (css) => [...document.querySelectorAll(css)].map((one) => one.textContent),
      selector,
    );
  }

  /** Waits until those texts, one to a line, match. */
  async reads(selector: string, text: RegExp | string): Promise<void> {
    const pattern = typeof text === 'string' ? new RegExp(escaped(text)) : text;
    const wait = () => this.page.evaluate(textOnceItMatches, { selector, pattern, timeout: POLLING.timeout });
    // If the page is replaced meanwhile, the wait goes on in the new one.
    expect(await wait().catch(wait)).toMatch(text);
  }

  async screen(): Promise<string> {
    return (await this.texts(SCREEN_ROWS)).join('\n');
  }

  sees(text: RegExp | string): Promise<void> {
    return this.reads(SCREEN_ROWS, text);
  }

  seesExactly(screen: string): Promise<void> {
    return this.sees(new RegExp(`^${escaped(screen)}$`));
  }

  messages(): Promise<string[]> {
    return this.texts('#message > *');
  }

  isTold(text: RegExp | string): Promise<void> {
    return this.reads('#message', text);
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async types(keys: string, answer?: RegExp | string): Promise<void> {
    await this.page.keyboard.type(keys);
    if (answer) await this.sees(answer);
  }

  /** Gives lines to the machine all at once, as an input method does. It is cheaper than a key at a time. */
  async inserts(lines: string, answer?: RegExp | string): Promise<void> {
    await this.page.keyboard.insertText(`${lines}\n`);
    if (answer) await this.sees(answer);
  }

  press(key: string): Promise<void> {
    return this.page.keyboard.press(key);
  }

  enters(line: string): Promise<void> {
    return this.page.keyboard.type(`${line}\n`);
  }

  pastes(text: string): Promise<void> {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.querySelector('#keyboard')?.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    }, text);
  }

  drops(name: string, content: string | Uint8Array): Promise<void> {
    return this.page.evaluate(
      ({ name, bytes }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      { name, bytes: [...Buffer.from(content)] },
    );
  }

  /** With a button of the menu, given by its label, or with any other. */
  async downloads(button: Locator | string): Promise<{ name: string; bytes: Buffer }> {
    const pressing = () => (typeof button === 'string' ? this.chooses(button) : button.click());
    const [file] = await Promise.all([this.page.waitForEvent('download'), pressing()]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  async copiesLink(): Promise<string> {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.chooses('Copy a link');
    await this.isTold('The link is copied');
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async chooses(name: RegExp | string): Promise<void> {
    await this.button('Menu').press('Enter');
    await this.page.getByRole('dialog').getByRole('button', { name }).first().press('Enter');
  }

  /** A card of the menu, in `#games`, `#examples` or `#projects`. */
  async choosesCard(list: string, title: string): Promise<void> {
    await this.page.locator('#open-menu').dispatchEvent('click');
    await this.page.locator(`${list} button`, { hasText: title }).first().dispatchEvent('click');
  }

  async hasSaved(...titles: string[]): Promise<void> {
    await this.page.locator('#open-menu').dispatchEvent('click');
    await this.reads('#menu[open]', /\S/);
    await expect
      .poll(() => this.texts('#projects li'), POLLING)
      .toEqual(titles.map((title) => expect.stringContaining(title)));
    await this.page.locator('#close-menu').dispatchEvent('click');
  }

  /** Opens the listing pane, and gives its text. */
  async opensPane(): Promise<string> {
    await this.page.locator('#toggle-pane').dispatchEvent('click');
    return this.page.locator('.cm-content').innerText();
  }

  /** Replaces the pane's text, or with `Control+End` adds to it. */
  async writes(text: string, where = 'Control+a'): Promise<void> {
    await this.page.locator('.cm-content').focus();
    await this.press(where);
    await this.page.keyboard.insertText(text);
  }

  /** Leaves the pane, and gives lines to the machine. */
  async commands(lines: string, answer?: RegExp): Promise<void> {
    await this.page.locator('#keyboard').focus();
    await this.inserts(lines, answer);
  }

  /** Each gamepad has at most one button down. Null is an empty socket. */
  plugsIn(...pads: ({ axes?: number[]; button?: number } | null)[]): Promise<void> {
    const gamepads = pads.map(
      (pad) =>
        pad && {
          axes: pad.axes ?? [],
          buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: at === pad.button })),
        },
    );
    return this.page.evaluate((all) => void Object.assign(navigator, { getGamepads: () => all }), gamepads);
  }

  async waitsForFrames(count: number): Promise<void> {
    await this.page.evaluate(async (frames) => {
      while (frames-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  async resizesWindow(width: number, height: number): Promise<void> {
    await resizeWindow(await this.page.context().newCDPSession(this.page), { width, height });
  }
}
