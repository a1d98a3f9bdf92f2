import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Browser, BrowserContext } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, inject, it } from 'vitest';
import { writeWorker } from '../../web/offline/plugin.js';
import { findChromium, launchChromium } from './chromium.js';
import { serveSite, type Site } from './site.js';
import { Tab } from './tab.js';
import { PATIENCE } from './visitor.js';

/** A program that waits at INPUT to multiply by 6, with itself on the disk as TIMES and a line more in the pane. */
const FIXTURE = JSON.parse(
  gunzipSync(readFileSync(new URL('../fixtures/work-1.json.gz', import.meta.url))).toString(),
);
const TITLE = 'DUNGEON NUMBER?';

describe.skipIf(findChromium() === undefined)('what the page keeps', () => {
  let site: Site;
  let browser: Browser;
  let context: BrowserContext;
  let faults: string[];

  const address = (path: string) => new URL(`/${path}`, site.address).href;
  const visit = (path = 'site/') => Tab.open(context, address(path));

  async function visitWith(record: unknown): Promise<Tab> {
    const tab = await visit('blank.html');
    await tab.records(FIXTURE.work.id, record);
    await tab.page.goto(address('site/'));
    return tab;
  }

  async function atInput(): Promise<Tab> {
    const tab = await visitWith(FIXTURE);
    await tab.sees('TIMES?');
    return tab;
  }

  async function atTitle(path?: string): Promise<Tab> {
    const tab = await visit(path);
    await tab.sees(TITLE);
    return tab;
  }

  async function freshProfile(serviceWorkers: 'allow' | 'block'): Promise<void> {
    context = await browser.newContext({ serviceWorkers, viewport: { width: 480, height: 360 } });
    faults = [];
    context.on('weberror', (fault) => faults.push(fault.error().message));
    context.on('request', (request) => request.url().includes(address('')) || faults.push(request.url()));
  }

  beforeAll(async () => {
    site = await serveSite(inject('packageFolder'), 'site/');
    writeFileSync(join(site.root, 'blank.html'), '');
    browser = await launchChromium(1);
  });

  afterEach(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await site?.close();
  });

  describe('in storage', () => {
    beforeEach(() => freshProfile('block'));

    it('goes on with a game after a reload, and from the shelf, where no untouched work goes', async () => {
      const tab = await atTitle();
      await tab.types('128\nn\n1\nann\n', 'ENTRANCE 1 1');
      await tab.page.reload();
      await tab.sees(/ANN[^]*ENTRANCE 1 1|ENTRANCE 1 1[^]*ANN/);
      await tab.chooses('#games', 'Treasure Hunt');
      await tab.chooses('#examples', 'Blank C128');
      await tab.hasSaved('Dark Dungeon');
      await tab.chooses('#projects', 'Dark Dungeon');
      await tab.sees('ENTRANCE 1 1');
      await tab.types('m\n', 'UNEXPLORED');
      expect(Object.keys(await tab.records())).toHaveLength(1);
      expect(await tab.messages()).toEqual([]);
    });

    it('opens a record of version 1, and keeps a key typed into INPUT just before a reload', async () => {
      const tab = await atInput();
      await tab.types('7');
      await tab.page.reload();
      await tab.sees('TIMES? 7');
      await tab.types('0\n', 'PRODUCT 420');
    });

    it('keeps a saved file and a draft when the tab is closed, and gives a new work the disk', async () => {
      const first = await atInput();
      await first.types('1\ndsave"again"\n', /SAVING 0:AGAIN\s+READY/);
      await first.opensPane();
      await first.page.keyboard.insertText('5 rem a draft');
      await first.page.close();
      const second = await visit();
      await second.sees('SAVING 0:AGAIN');
      expect(await second.opensPane()).toMatch(/5 rem a draft[^]*40 rem not yet run/);
      await second.chooses('#examples', 'Blank C128');
      await second.types('directory\n', /"TIMES"[^]*"AGAIN"[^]*BLOCKS FREE/);
    });

    it('writes nothing while the machine waits', async () => {
      const tab = await atInput();
      const savedAt = async () => ((await tab.records())[FIXTURE.work.id] as typeof FIXTURE).savedAt;
      await expect.poll(savedAt, PATIENCE).toBeGreaterThan(FIXTURE.savedAt);
      const first = await savedAt();
      await tab.page.waitForTimeout(700);
      expect(await savedAt()).toBe(first);
    });

    it.each([
      ['with', ''],
      ['without', 'delete Navigator.prototype.locks'],
    ])('gives a second tab a copy, and each tab its own work back, %s Web Locks', async (_, script) => {
      await context.addInitScript({ content: `${script};` });
      const first = await atInput();
      const second = await visit();
      await second.isTold('open in another tab');
      await second.sees('TIMES?');
      await first.types('2\n', 'PRODUCT 12');
      await second.types('3\n', 'PRODUCT 18');
      await Promise.all([first.page.reload(), second.page.reload()]);
      await first.sees('PRODUCT 12');
      await second.sees('PRODUCT 18');
      expect([await first.messages(), await second.messages()]).toEqual([[], []]);
    });

    it.each([
      [
        'is blocked',
        `for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
           Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } });`,
      ],
      [
        'is full',
        `IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };`,
      ],
      [
        'does not answer',
        `const later = setTimeout;
         window.setTimeout = (action, ms) => later(action, ms / 20);
         IDBFactory.prototype.open = () => Object.assign(Object.create(IDBOpenDBRequest.prototype), { addEventListener() {} });`,
      ],
    ])('says once that storage %s, and play and the shelf go on', async (trouble, content) => {
      await context.addInitScript({ content });
      const tab = await atTitle();
      await tab.types('77', 'NUMBER? 77');
      await tab.isTold(`storage ${trouble}`);
      await tab.chooses('#examples', 'Blank C128');
      await tab.sees('BYTES FREE');
      await tab.hasSaved('Dark Dungeon');
      expect(await tab.messages()).toEqual([]);
      await tab.chooses('#projects', 'Dark Dungeon');
      await tab.sees('NUMBER? 77');
    });

    it.each([
      ['is no record', 'rubbish', 'It is damaged'],
      ['has half a snapshot', { ...FIXTURE, snapshot: FIXTURE.snapshot.slice(0, 4000) }, 'cannot be opened'],
      ['is of a newer version', { ...FIXTURE, version: 2 }, 'newer version'],
    ])('leaves alone what %s, says so, and starts a game', async (_, record, message) => {
      const tab = await visitWith(record);
      await tab.sees(TITLE);
      await tab.isTold(message);
      await expect.poll(async () => Object.keys(await tab.records()), PATIENCE).toHaveLength(2);
      expect((await tab.records())[FIXTURE.work.id]).toEqual(record);
    });
  });

  describe('offline', () => {
    beforeEach(() => freshProfile('allow'));

    const cacheNames = (tab: Tab) => tab.page.evaluate<string[]>('caches.keys()');

    async function install(name: string): Promise<Tab> {
      cpSync(join(site.root, 'site'), join(site.root, name), { recursive: true });
      const tab = await atTitle(`${name}/`);
      await expect
        .poll(() => tab.page.evaluate('navigator.serviceWorker.controller?.scriptURL'), PATIENCE)
        .toBe(address(`${name}/service-worker.js`));
      return tab;
    }

    /** As a new build does, this gives every script a new name and leaves none of the old. */
    async function publishUpdate(name: string): Promise<void> {
      const [copy, assets] = [join(site.root, name), join(site.root, name, 'assets')];
      const scripts = readdirSync(assets).filter((file) => file.endsWith('.js'));
      for (const path of [join(copy, 'index.html'), ...scripts.map((file) => join(assets, file))]) {
        const text = scripts.reduce(
          (all, file) => all.replaceAll(file, `new-${file}`),
          readFileSync(path, 'utf8'),
        );
        writeFileSync(path, text);
      }
      for (const file of scripts) renameSync(join(assets, file), join(assets, `new-${file}`));
      await writeWorker(copy);
    }

    it('works after the first visit, with the parts that it had not yet loaded', async () => {
      const tab = await install('deep/down');
      rmSync(join(site.root, 'deep'), { recursive: true });
      await context.setOffline(true);
      await tab.page.goto(address('deep/down/?from=elsewhere'));
      await tab.sees(TITLE);
      expect(await tab.opensPane()).toContain('dark dungeon');
    });

    it('takes an update without breaking an open tab or another copy, then drops the old version', async () => {
      await (await install('other')).page.close();
      const tab = await install('updated');
      const [others, old] = await cacheNames(tab);
      await tab.types('55', 'NUMBER? 55');
      await publishUpdate('updated');
      await tab.page.reload();
      await tab.isTold('A new version');
      expect(await tab.opensPane()).toContain('dark dungeon');
      const [, , current] = await cacheNames(tab);
      expect(await cacheNames(tab)).toEqual([others, old, current]);

      await tab.page.reload();
      await tab.sees('NUMBER? 55');
      expect(await tab.page.locator('script[src]').getAttribute('src')).toContain('new-');
      await expect.poll(() => cacheNames(tab), PATIENCE).toEqual([others, current]);
    });
  });
});
