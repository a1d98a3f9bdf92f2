import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, it } from 'vitest';
import { writeWorker } from '../../web/offline/plugin.js';
import { readFixture } from '../page/fixtures.js';
import { LACKS_CHROMIUM } from './chromium.js';
import { EMPTY_PAGE, serveSite, type Site } from './site.js';
import { records } from './records.js';
import { GAME_TITLE, pageAddress, visit, visitGame, type VisitOptions } from './visits.js';
import { POLLING, type Visitor } from './visitor.js';

/** A program that waits at INPUT to multiply by 6, with itself on the disk as TIMES and a line more in the pane. */
const FIXTURE = JSON.parse(String(readFixture('work-1.json.gz')));
const SMALL = { viewport: { width: 480, height: 360 } };

describe.skipIf(LACKS_CHROMIUM)('what the page keeps', () => {
  /** With exactly one message on the page. */
  async function isOnlyTold(tab: Visitor, text: string): Promise<void> {
    await expect.poll(() => tab.messages(), POLLING).toEqual([expect.stringContaining(text)]);
  }

  describe('in storage', () => {
    async function visitWith(record: unknown, options?: VisitOptions): Promise<Visitor> {
      const tab = await visit(EMPTY_PAGE, { ...SMALL, ...options });
      await records(tab.page, FIXTURE.work.id, record);
      await tab.page.goto(pageAddress());
      return tab;
    }

    async function atInput(options?: VisitOptions): Promise<Visitor> {
      const tab = await visitWith(FIXTURE, options);
      await tab.sees('TIMES?');
      return tab;
    }

    it('goes on with a game after a reload, and from the saved projects, where no untouched one goes', async () => {
      const tab = await visitGame(SMALL);
      await tab.types('128\nn\n1\nann\n', 'ENTRANCE 1 1');
      await tab.page.reload();
      await tab.sees(/ANN[^]*ENTRANCE 1 1|ENTRANCE 1 1[^]*ANN/);
      await tab.choosesCard('#games', 'Treasure Hunt');
      await tab.choosesCard('#examples', 'Blank C128');
      await tab.hasSaved('Dark Dungeon');
      await tab.choosesCard('#projects', 'Dark Dungeon');
      await tab.sees('ENTRANCE 1 1');
      await tab.types('m\n', 'UNEXPLORED');
      expect(Object.keys(await records(tab.page))).toHaveLength(1);
      expect(await tab.messages()).toEqual([]);
    });

    it('opens a record of version 1, writes nothing while it waits, and keeps a key typed just before a reload', async () => {
      const tab = await atInput();
      const savedAt = async () => ((await records(tab.page))[FIXTURE.work.id] as typeof FIXTURE).savedAt;
      await expect.poll(savedAt, POLLING).toBeGreaterThan(FIXTURE.savedAt);
      const first = await savedAt();
      await tab.page.waitForTimeout(700);
      expect(await savedAt()).toBe(first);

      await tab.types('7');
      await tab.page.reload();
      await tab.sees('TIMES? 7');
      await tab.types('0\n', 'PRODUCT 420');
    });

    it('keeps a saved file and a draft when the tab is closed, and gives a new project the disk', async () => {
      const first = await atInput({ usualCompiling: true, hasSound: true });
      await first.types('1\ndsave"again"\n', /SAVING 0:AGAIN\s+READY/);
      await first.opensPane();
      await first.page.keyboard.insertText('5 rem a draft');
      await first.waitsForFrames(1);
      await first.page.close();
      const second = await first.opensTab();
      await second.sees('SAVING 0:AGAIN');
      expect(await second.opensPane()).toMatch(/5 rem a draft[^]*40 rem not yet run/);
      await second.choosesCard('#examples', 'Blank C128');
      await second.types('directory\n', /"TIMES"[^]*"AGAIN"[^]*BLOCKS FREE/);
    });

    it.each([
      ['with', ''],
      ['without', 'delete Navigator.prototype.locks'],
    ])('gives a second tab a copy, and each tab its own project back, %s Web Locks', async (_, script) => {
      const first = await atInput({ script });
      const second = await first.opensTab();
      await isOnlyTold(second, 'open in another tab');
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
        'has not answered',
        `const later = setTimeout;
         window.setTimeout = (action, ms) => later(action, ms / 20);
         IDBFactory.prototype.open = () => Object.assign(Object.create(IDBOpenDBRequest.prototype), { addEventListener() {} });`,
      ],
    ])('says once that storage %s, and play and the saved projects go on', async (trouble, script) => {
      const tab = await visitGame({ ...SMALL, script, hasSound: true });
      await tab.types('77', 'NUMBER? 77');
      await isOnlyTold(tab, `storage ${trouble}`);
      await tab.choosesCard('#examples', 'Blank C128');
      await tab.sees('BYTES FREE');
      await tab.hasSaved('Dark Dungeon');
      expect(await tab.messages()).toEqual([]);
      await tab.choosesCard('#projects', 'Dark Dungeon');
      await tab.sees('NUMBER? 77');
    });

    it('leaves alone a record that cannot be opened, says so, and starts a game', async () => {
      const record = { ...FIXTURE, snapshot: FIXTURE.snapshot.slice(0, 4000) };
      const tab = await visitWith(record);
      await tab.sees(GAME_TITLE);
      await isOnlyTold(tab, 'cannot be opened');
      await expect.poll(async () => Object.keys(await records(tab.page)), POLLING).toHaveLength(2);
      expect((await records(tab.page))[FIXTURE.work.id]).toEqual(record);
    });
  });

  describe('offline', () => {
    let site: Site;
    beforeAll(async () => {
      site = await serveSite(inject('packageFolder'), 'site/');
    });
    afterAll(() => site?.close());

    const address = (path: string) => new URL(`/${path}`, site.address).href;
    const cacheNames = (tab: Visitor) => tab.page.evaluate<string[]>('caches.keys()');

    async function install(name: string, earlier?: Visitor): Promise<Visitor> {
      cpSync(join(site.root, 'site'), join(site.root, name), { recursive: true });
      const copy = address(`${name}/`);
      const tab = await (earlier?.opensTab(copy) ??
        visit(copy, { ...SMALL, serviceWorkers: 'allow', hasSound: true }));
      await tab.sees(GAME_TITLE);
      await expect
        .poll(() => tab.page.evaluate('navigator.serviceWorker.controller?.scriptURL'), POLLING)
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

    /** Also with the parts that it had not yet loaded. */
    async function expectToWorkOffline(tab: Visitor): Promise<void> {
      rmSync(join(site.root, 'deep'), { recursive: true });
      await tab.page.context().setOffline(true);
      await tab.page.goto(address('deep/down/?from=elsewhere'));
      await tab.sees(GAME_TITLE);
      expect(await tab.opensPane()).toContain('dark dungeon');
      await tab.hasSaved();
      await tab.page.close();
      await tab.page.context().setOffline(false);
    }

    it('works after one visit, takes an update without breaking an open tab or another copy, then drops the old version', async () => {
      const other = await install('deep/down');
      await expectToWorkOffline(other);
      const tab = await install('updated', other);
      const [others, old] = await cacheNames(tab);
      await tab.types('55', 'NUMBER? 55');
      await publishUpdate('updated');
      await tab.page.reload();
      await isOnlyTold(tab, 'A new version');
      expect(await tab.opensPane()).toContain('dark dungeon');
      const [, , current] = await cacheNames(tab);
      expect(await cacheNames(tab)).toEqual([others, old, current]);

      await tab.page.reload();
      await tab.sees('NUMBER? 55');
      expect(await tab.page.locator('script[src]').getAttribute('src')).toContain('new-');
      await expect.poll(() => cacheNames(tab), POLLING).toEqual([others, current]);
    });
  });
});
