import { wrap } from 'idb';
import { describe, expect, it, vi } from 'vitest';
import { readDirectory } from '../../interpreter/index.js';
import { FIRST_GAME } from '../../web/model/games.js';
import { Database } from '../../web/storage/database.js';
import { FakeBrowser, FakeStorage, type FakeTab } from './fake-browser.js';
import { readFixture } from './fixtures.js';

function write(tab: FakeTab, title: string, source = '10 print 1') {
  tab.workspace.open({ title, source });
  tab.workspace.touch();
  return tab.workspace.project.id;
}

const titles = async (tab: FakeTab) => (await tab.projects.list()).map(({ title }) => title);

describe('tabs', () => {
  it('keeps an edit although the tab is ended with no event, before the next autosave', async () => {
    const browser = new FakeBrowser();
    const tab = await browser.openTab();
    write(tab, 'Mine');
    await browser.pass(1000);
    tab.workspace.program.edit('10 print 1\n20 rem new');
    await browser.pass(1);
    expect((await browser.openTab()).workspace.program.text).toContain('20 rem new');
  });

  it('keeps its project over reloads, however long the browser holds the old lock', async () => {
    const browser = new FakeBrowser();
    let tab = await browser.openTab();
    const id = write(tab, 'Mine');
    await browser.pass();
    for (let reloads = 0; reloads < 3; reloads++) {
      tab = await tab.reload({ keepsLocks: true });
      expect([tab.workspace.project.id, tab.messages, await titles(tab)]).toEqual([id, [], []]);
    }
  });

  it('gives a duplicate of a reloaded tab a copy', async () => {
    const browser = new FakeBrowser();
    const first = await browser.openTab();
    const id = write(first, 'Mine');
    await browser.pass();
    const tab = await first.reload();
    const copy = await tab.duplicate();
    expect(copy.messages).toEqual(['"Mine" is open in another tab, so this is a copy.']);
    expect(copy.workspace.project.id).not.toBe(id);
    expect([tab.workspace.project.id, tab.messages]).toEqual([id, []]);
  });

  it('goes on with a copy if another tab took the project while it was in the back-forward cache', async () => {
    const browser = new FakeBrowser();
    const cached = await browser.openTab();
    const id = write(cached, 'Mine');
    await browser.pass();
    cached.fire('pagehide');
    const other = await browser.openTab();
    cached.fire('pageshow');
    expect(other.workspace.project.id).toBe(id);
    expect(cached.workspace.project.id).not.toBe(id);
    expect(cached.workspace.program.listing()).toContain('10 print 1');
  });
});

describe('titles', () => {
  it('follow the first REM of an untitled program until the user chooses one', async () => {
    const browser = new FakeBrowser();
    let tab = await browser.openTab();
    const id = write(tab, 'Untitled');
    const titleAfter = async (text: string) => {
      tab.workspace.program.edit(text);
      tab = await tab.reload();
      return tab.workspace.project.title;
    };
    expect(await titleAfter('10 print 2')).toBe('Untitled');
    expect(await titleAfter('10 rem mo')).toBe('Mo');
    expect(await titleAfter('10 rem ** moon lander **')).toBe('Moon lander');
    await tab.projects.rename(id, 'Untitled');
    expect(await titleAfter('10 rem other')).toBe('Untitled');
  });

  it('can be changed for a saved project, unless another tab has it open', async () => {
    const browser = new FakeBrowser();
    const tab = await browser.openTab();
    const first = write(tab, 'First');
    const second = write(tab, 'Second');
    await tab.projects.rename(first, 'Renamed');
    await browser.pass(500);
    const other = await browser.openTab();
    expect(await titles(other)).toEqual(['Second', 'Renamed']);
    await expect(other.projects.rename(second, 'Lost')).rejects.toThrow('open in another tab');
  });
});

describe('storage', () => {
  /** Holds back every answer of the database until the returned function is called. */
  function slowDown() {
    const { use } = Database.prototype;
    let answer = () => {};
    const gate = new Promise<void>((resolve) => (answer = resolve));
    const spy = vi.spyOn(Database.prototype, 'use').mockImplementation(function (this: Database, action) {
      return use.call(this, (database) => gate.then(() => action(database)));
    });
    return () => (spy.mockRestore(), answer());
  }

  const startGame = (tab: FakeTab) => tab.workspace.open({ title: 'Game', game: FIRST_GAME });

  it('is asked to persist once there is something to lose', async () => {
    const browser = new FakeBrowser();
    const tab = await browser.openTab();
    startGame(tab);
    await browser.pass(500);
    expect(browser.persistRequests).toBe(0);
    write(tab, 'One');
    write(tab, 'Two');
    await browser.pass(500);
    expect(browser.persistRequests).toBe(1);
  });

  it('is not spoken of when it is slow on a first visit', async () => {
    const browser = new FakeBrowser();
    const answer = slowDown();
    const tab = await browser.openTab();
    await browser.pass(10_000);
    answer();
    await browser.pass();
    expect(tab.messages).toEqual([]);
  });

  it.each([
    [false, 'Mine'],
    [true, 'Game'],
  ])(
    'gives the last project when it answers late (the user has begun to play: %s)',
    async (isPlaying, title) => {
      const browser = new FakeBrowser();
      let tab = await browser.openTab();
      write(tab, 'Mine');
      await browser.pass(500);
      const answer = slowDown();
      for (let reloads = 0; reloads < 2; reloads++) startGame((tab = await tab.reload()));
      if (isPlaying) tab.workspace.touch();
      answer();
      await browser.pass();
      await browser.pass();
      expect(tab.workspace.project.title).toBe(title);
      expect(await titles(tab)).toEqual(isPlaying ? ['Mine'] : []);
      expect(tab.messages.at(-1)).toContain(isPlaying ? '"Mine", is in the menu' : 'is slow');
    },
  );

  it.each([
    ['is no record', () => 'rubbish', 'It is damaged'],
    [
      'has half a snapshot',
      (good) => ({ ...good, snapshot: good.snapshot.slice(0, 3000) }),
      'cannot be opened',
    ],
    ['is of a newer version', (good) => ({ ...good, version: 3 }), 'newer version'],
  ])('leaves alone what %s, says so, and stores the next project', async (_, spoil, message) => {
    const browser = new FakeBrowser();
    const first = await browser.openTab();
    const id = write(first, 'Mine');
    await browser.pass(500);
    first.close();
    await browser.pass();
    browser.localStorage.items.clear();
    const database = await wrap(browser.indexedDB.open('basic128'));
    const record = spoil(await database.get('works', id));
    await database.put('works', record, id);

    const tab = await browser.openTab();
    expect([tab.workspace.project.id, tab.messages]).toEqual(['', [expect.stringContaining(message)]]);
    startGame(tab);
    await browser.pass(500);
    expect(await database.count('works')).toBe(2);
    expect(await database.get('works', id)).toEqual(record);
  });

  it('has each kind of trouble reported once', async () => {
    const browser = new FakeBrowser();
    const tab = await browser.openTab();
    for (const name of ['UnknownError', 'UnknownError', 'QuotaExceededError', 'QuotaExceededError']) {
      const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
        throw new DOMException('', name);
      });
      write(tab, name);
      await browser.pass(500);
      put.mockRestore();
    }
    expect(tab.messages).toEqual([
      expect.stringContaining('blocked or damaged'),
      expect.stringContaining('is full'),
    ]);
    expect(await titles(tab)).toHaveLength(3);
  });
});

describe.each([1, 2])('a project of version %i', (version) => {
  const text = String(readFixture(`work-${version}.json.gz`));

  function expectWhole({ workspace }: FakeTab) {
    expect(workspace.project).toMatchObject({ id: '1-2-3', title: 'Times', speed: 'original' });
    expect(workspace.program.text).toContain('40 rem not yet run');
    expect(workspace.video.screenText()).toContain('TIMES?');
    // From version 2 on, disks have records of their own.
    if (version === 1)
      expect(readDirectory(workspace.drive.disk).files.map(({ name }) => name)).toEqual(['times']);
  }

  it('opens whole from the first database, while a tab of the first release has that open', async () => {
    const browser = new FakeBrowser();
    const request = browser.indexedDB.open('basic128', 1);
    request.onupgradeneeded = () => request.result.createObjectStore('works');
    const old = await wrap(request);
    old.onversionchange = () => old.close();
    const record = JSON.parse(text);
    await old.put(
      'works',
      { ...record, snapshot: new Uint8Array(Buffer.from(record.snapshot, 'base64')) },
      '1-2-3',
    );
    const tab = await browser.openTab();
    expectWhole(tab);
    await browser.pass(500);
    expectWhole(await tab.reload());
  });

  it('opens whole from a backup in localStorage', async () => {
    const browser = new FakeBrowser();
    browser.localStorage.setItem('basic128 note 1-2-3 1000000000000', text);
    expectWhole(await browser.openTab(new FakeStorage(new Map([['basic128 work', '1-2-3']]))));
    expect(browser.localStorage.getItem('basic128 note 1-2-3 1000000000000')).toBeNull();
  });
});
