import { wrap } from 'idb';
import { describe, expect, it } from 'vitest';
import {
  C128,
  createDisk,
  DIALECTS,
  readDiskFile,
  readDiskFiles,
  writeDiskFile,
} from '../../interpreter/index.js';
import { FakeBrowser, type FakeTab } from './fake-browser.js';
import { readFixture } from './fixtures.js';
import { pass } from './workspace.js';

const text = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');
const names = (tab: FakeTab, index = 0) =>
  readDiskFiles(tab.workspace.drive.disks[index].image)
    .map(({ name }) => name)
    .sort();
const diskNames = (tab: FakeTab) => tab.workspace.drive.disks.map(({ name }) => name);
const contents = (tab: FakeTab, name: string) => text(readDiskFile(tab.workspace.drive.inserted.image, name));
const saving = (name: string, data = name) => `dopen#1,"@${name}",w:print#1,"${data}";:dclose#1`;

function enter({ workspace }: FakeTab, line: string) {
  workspace.controls.type(`${line}\n`);
  workspace.touch();
  pass(workspace, 10);
}

async function blankTab(browser: FakeBrowser) {
  const tab = await browser.openTab();
  tab.workspace.open({ title: 'Blank' });
  return tab;
}

async function settle(browser: FakeBrowser) {
  for (let turn = 0; turn < 3; turn++) await browser.pass(500);
}

/** Fixtures hold bytes as { base64 }. */
function fixture(name: string) {
  const json = String(readFixture(`${name}.json.gz`));
  return JSON.parse(json, (_, value) =>
    value?.base64 ? new Uint8Array(Buffer.from(value.base64, 'base64')) : value,
  );
}

async function browserWith(version: number, stored: { stores: object; localStorage: object }) {
  const browser = new FakeBrowser();
  const request = browser.indexedDB.open('basic128', version);
  request.onupgradeneeded = () => {
    for (const [name, records] of Object.entries(stored.stores)) {
      const store = request.result.createObjectStore(name);
      for (const [key, record] of Object.entries(records)) store.put(record, key);
    }
  };
  (await wrap(request))?.close();
  for (const [key, value] of Object.entries(stored.localStorage)) browser.localStorage.setItem(key, value);
  return browser;
}

describe('my disk', () => {
  it('is the same after an image, an Astrocade and a reload, with no time to store it', async () => {
    const browser = new FakeBrowser();
    let tab = await blankTab(browser);
    enter(tab, saving('a'));
    tab.workspace.drive.openImage('games', createDisk({ format: 'd81', name: 'games', id: '02' }));
    enter(tab, saving('b'));
    tab.workspace.open({ title: 'Bally', dialect: DIALECTS.bally });
    tab.close();
    // Only what the tab wrote to localStorage is left.
    const localStorage = Object.fromEntries(browser.localStorage.items);
    tab = await blankTab(await browserWith(1, { stores: {}, localStorage }));
    expect([contents(tab, 'a'), diskNames(tab), names(tab, 1)]).toEqual(['A', ['My disk', 'games'], ['b']]);
  });

  it('keeps the files of two tabs that save at once, also under one name', async () => {
    const browser = new FakeBrowser();
    const [one, two] = [await blankTab(browser), await blankTab(browser)];
    enter(one, saving('gone'));
    await settle(browser);
    enter(one, `scratch"gone":${saving('one')}\ny\n${saving('both', '1')}`);
    enter(two, `dopen#1,"rel",l20:record#1,30:print#1,"x":dclose#1:${saving('both', '2')}`);
    await settle(browser);
    for (const tab of [one, two, await blankTab(browser)]) {
      expect(names(tab)).toEqual(['both', 'both.2', 'one', 'rel']);
      expect([contents(tab, 'both'), contents(tab, 'both.2')]).toEqual(['2', '1']);
    }
    enter(one, '1 dopen#1,"rel":record#1,30:get#1,a$:dclose#1:print"got ";a$\nrun');
    expect(one.workspace.video.screenText()).toContain('GOT X');
  });

  it('keeps both versions if together they do not fit', async () => {
    const browser = new FakeBrowser();
    const tabs = [await blankTab(browser), await blankTab(browser)];
    tabs.forEach(({ workspace }, index) => {
      writeDiskFile(workspace.drive.inserted.image, `big${index}`, new Uint8Array(100_000));
      workspace.emit('disks');
    });
    await settle(browser);
    for (const tab of tabs) expect([names(tab), names(tab, 1)]).toEqual([['big1'], ['big0']]);
  });

  it('does not make a change twice when its backup is left behind', async () => {
    const browser = new FakeBrowser();
    const tab = await blankTab(browser);
    enter(tab, saving('a', 'old'));
    tab.fire('hidden');
    const backups = [...browser.localStorage.items];
    enter(tab, saving('a', 'new'));
    await settle(browser);
    for (const [key, value] of backups) browser.localStorage.setItem(key, value);
    const next = await tab.reload();
    expect([names(next), contents(next, 'a')]).toEqual([['a'], 'NEW']);
  });

  it('is not put back by a resumed project, whose open file goes on if it is unchanged', async () => {
    const browser = new FakeBrowser();
    const tab = await blankTab(browser);
    const { id } = tab.workspace.project;
    enter(tab, `${saving('save', 'old')}:dopen#2,"log",w:print#2,"a";`);
    tab.workspace.open({ title: 'Other' });
    enter(tab, saving('save', 'new'));
    await browser.until(tab.projects.resume(id));
    enter(tab, 'print#2,"b";:dclose#2');
    expect([contents(tab, 'save'), contents(tab, 'log'), tab.messages]).toEqual(['NEW', 'AB', []]);
  });

  it('closes the open file of a resumed project if that file has changed', async () => {
    const browser = new FakeBrowser();
    const tab = await blankTab(browser);
    const { id } = tab.workspace.project;
    enter(tab, 'dopen#2,"log",w:print#2,"old";');
    tab.workspace.open({ title: 'Other' });
    enter(tab, saving('log', 'new'));
    await browser.until(tab.projects.resume(id));
    enter(tab, 'print#2,"b";:dclose#2');
    expect([contents(tab, 'log'), tab.messages[0]]).toEqual(['NEW', expect.stringContaining('closed it')]);
  });
});

it('tells of each error 63 that the program has not read, and leaves it for DS', async () => {
  const tab = await blankTab(new FakeBrowser());
  for (let saves = 0; saves < 3; saves++) enter(tab, 'dsave"mine"');
  expect(tab.messages).toEqual(Array(2).fill(expect.stringMatching(/63, FILE EXISTS.*DSAVE "@NAME"/)));
  enter(tab, 'print"ds is";ds');
  enter(tab, 'dsave"mine":a=ds');
  expect(tab.workspace.video.screenText()).toContain('DS IS 63');
  expect([tab.workspace.drive.error, tab.messages.length]).toEqual([undefined, 2]);
});

it('takes a removed disk out of the drive of every tab', async () => {
  const browser = new FakeBrowser();
  const [one, two] = [await blankTab(browser), await blankTab(browser)];
  one.workspace.drive.openImage('games', createDisk({ format: 'd64', name: 'games', id: '02' }));
  await settle(browser);
  enter(one, '');
  two.workspace.drive.remove(two.workspace.drive.disks[1].id);
  await settle(browser);
  expect([one.workspace.drive.inserted.name, diskNames(await one.reload())]).toEqual([
    'My disk',
    ['My disk'],
  ]);
});

it('merges disks from elsewhere, replaces nothing, and adds nothing the second time', async () => {
  const [here, there] = [await blankTab(new FakeBrowser()), await blankTab(new FakeBrowser())];
  enter(here, saving('a', 'here'));
  enter(there, saving('a', 'there'));
  there.workspace.drive.add('games', createDisk({ format: 'd71', name: 'games', id: '02' }));
  for (let times = 0; times < 2; times++) here.workspace.drive.merge(there.workspace.drive.disks);
  expect([names(here), diskNames(here)]).toEqual([
    ['a', 'a.2'],
    ['My disk', 'games'],
  ]);
  expect([contents(here, 'a'), contents(here, 'a.2')]).toEqual(['HERE', 'THERE']);
});

it('reads disks and their backups of version 1', async () => {
  const tab = await blankTab(await browserWith(2, fixture('disks-1')));
  expect([names(tab), diskNames(tab)]).toEqual([
    ['backed up', 'stored'],
    ['My disk', 'games'],
  ]);
  expect([contents(tab, 'stored'), contents(tab, 'backed up')]).toEqual(['STORED', 'BACKED UP']);
});

describe('the projects of release 0.1', () => {
  // Made in that release's page: two saves of Dungeon Core, two relative files of one name, four files of 237 blocks,
  // an unclosed file, an opened .d71, an untouched project, and one that is only in localStorage.
  const stored = fixture('project-disks-1');
  const backups = Object.values<string>(stored.localStorage).map((json) => JSON.parse(json));
  const projects = [
    ...Object.values(stored.stores.works),
    ...backups.map((backup) => ({
      ...backup,
      snapshot: new Uint8Array(Buffer.from(backup.snapshot, 'base64')),
    })),
  ]
    .sort((a, b) => b.savedAt - a.savedAt)
    .map(({ work, snapshot }) => {
      const c128 = new C128();
      c128.restore(snapshot);
      return { ...work, image: c128.disk };
    });
  const describeFiles = (image: Uint8Array) =>
    readDiskFiles(image).map(
      ({ name, type, recordLength, bytes }) =>
        `${name.replace(/\.\d$/, '')} ${type} ${recordLength} ${text(bytes)}`,
    );

  it('keep every file once, also when two tabs start together and one is closed', async () => {
    const browser = await browserWith(1, stored);
    const [first, second] = await Promise.all([browser.openTab(), browser.openTab()]);
    first.close();
    await settle(browser);
    const tab = await blankTab(browser);
    const kept = tab.workspace.drive.disks.flatMap(({ image }) => describeFiles(image));
    expect(kept.sort()).toEqual([...new Set(projects.flatMap(({ image }) => describeFiles(image)))].sort());
    expect(diskNames(tab).sort()).toEqual(['My disk', 'My disk 2', 'games']);
    expect(contents(tab, 'core.save')).toBe(text(readDiskFile(projects[0].image, 'core.save')));
    expect([...first.messages, ...second.messages].join()).toMatch(/share one disk.*"core.save.2".*/);
    expect(tab.messages.join()).not.toContain('disk');
  });

  it('keep their opened image, and bring back no file that was scratched since', async () => {
    const browser = await browserWith(1, stored);
    let tab = await blankTab(browser);
    enter(tab, 'open15,8,15,"s:*":close15');
    tab = await tab.reload();
    for (const { id, title } of projects.filter(({ game, title }) => game || title === 'games')) {
      await browser.until(tab.projects.resume(id));
      expect([tab.workspace.drive.inserted.name, names(tab)]).toEqual([
        title === 'games' ? 'games' : 'My disk',
        [],
      ]);
    }
  });
});
