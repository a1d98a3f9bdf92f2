import type { BrowserContext, Page } from 'playwright-core';
import { expect } from 'vitest';
import { PATIENCE } from './visitor.js';

/** @deprecated Use `visit` and `Visitor.opensTab`. */
export class Tab {
  private constructor(readonly page: Page) {}

  static async open(context: BrowserContext, address: string): Promise<Tab> {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(address);
    return tab;
  }

  async screen(): Promise<string> {
    return (await this.page.locator('#transcript > *').allTextContents()).join('\n');
  }

  async sees(text: RegExp | string): Promise<void> {
    await expect.poll(() => this.screen(), PATIENCE).toMatch(text);
  }

  messages(): Promise<string[]> {
    return this.page.locator('#message > *').allTextContents();
  }

  async isTold(text: string): Promise<void> {
    await expect.poll(() => this.messages(), PATIENCE).toEqual([expect.stringContaining(text)]);
  }

  async types(keys: string, answer?: RegExp | string): Promise<void> {
    await this.page.keyboard.type(keys);
    if (answer) await this.sees(answer);
  }

  /** A card of the menu, in `#games`, `#examples` or `#projects`. */
  async chooses(list: string, title: string): Promise<void> {
    await this.page.locator('#open-menu').dispatchEvent('click');
    await this.page.locator(`${list} button`, { hasText: title }).first().dispatchEvent('click');
  }

  async hasSaved(...titles: string[]): Promise<void> {
    await this.page.locator('#open-menu').dispatchEvent('click');
    await expect
      .poll(() => this.page.locator('#projects li').allTextContents(), PATIENCE)
      .toEqual(titles.map((title) => expect.stringContaining(title)));
    await this.page.locator('#close-menu').dispatchEvent('click');
  }

  async opensPane(): Promise<string> {
    await this.page.locator('#toggle-pane').dispatchEvent('click');
    return this.page.locator('.cm-content').innerText();
  }

  /** Stores a record, if one is given, and gives all that are stored. A snapshot travels as base64. */
  records(id?: string, record?: unknown): Promise<Record<string, unknown>> {
    return this.page.evaluate(`(async (id, record) => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open('basic128');
      opening.onupgradeneeded = () => opening.result.createObjectStore('works');
      const store = (await answer(opening)).transaction('works', 'readwrite').objectStore('works');
      if (record?.snapshot) record.snapshot = Uint8Array.from(atob(record.snapshot), (c) => c.charCodeAt(0));
      if (id) store.put(record, id);
      const [ids, all] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      for (const one of all)
        if (one.snapshot) one.snapshot = btoa(Array.from(one.snapshot, (b) => String.fromCharCode(b)).join(''));
      return Object.fromEntries(ids.map((id, index) => [id, all[index]]));
    })(${JSON.stringify(id)}, ${JSON.stringify(record)})`);
  }
}
