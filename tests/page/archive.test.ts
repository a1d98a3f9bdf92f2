import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { createDisk, readDirectory } from '../../interpreter/index.js';
import { exportEverything, importEverything } from '../../web/storage/everything.js';
import { FakeBrowser, type FakeTab } from './fake-browser.js';
import { readFixture } from './fixtures.js';
import { pass } from './workspace.js';

/** "Times", which is also on the user's disk, waits at INPUT with a line more in the pane. "Stars" is an Astrocade's. */
const FIXTURE = new Uint8Array(readFixture('everything-1.zip'));

const titles = async (tab: FakeTab) => (await tab.projects.list()).map(({ title }) => title).sort();
const fileNames = (image: Uint8Array) => readDirectory(image).files.map(({ name }) => name);
const changed = (files: Record<string, Uint8Array>) =>
  zipSync({ ...unzipSync(FIXTURE), ...files }, { level: 0 });

async function imported(): Promise<FakeTab> {
  const tab = await new FakeBrowser().openTab();
  await importEverything(tab, FIXTURE);
  return tab;
}

describe('the download of everything', () => {
  it('opens whole in version 1', async () => {
    const tab = await (await imported()).reload();
    await tab.projects.resume('1-2-3');
    expect(await titles(tab)).toEqual(['Stars']);
    expect(tab.workspace.video.screenText()).toContain('TIMES?');
    expect(tab.workspace.program.text).toContain('40 rem not yet run');
    expect(fileNames(tab.workspace.drive.disk)).toEqual(['times']);
  });

  it('has listings and disk images that can be used by themselves, also where two have one name', async () => {
    const tab = await imported();
    tab.workspace.open({ title: 'Times', source: '10 print "open"' });
    const files = unzipSync(await exportEverything(tab));
    const listings = ['listings/times.bas', 'listings/times-2.bas'].map((path) => strFromU8(files[path]));
    expect(listings.sort()).toEqual([expect.stringContaining('40 rem not yet run'), '10 print "open"\n']);
    expect(fileNames(files['disks/my-disk.d64'])).toEqual(['times']);
  });

  it('gives a project its own version of an image, where another version is here', async () => {
    const [there, here] = [await new FakeBrowser().openTab(), await new FakeBrowser().openTab()];
    for (const { workspace } of [there, here])
      workspace.drive.openImage('Demos', createDisk({ format: 'd64', name: 'demos', id: '02' }));
    there.workspace.controls.type('10 rem\ndsave "mine"\n');
    pass(there.workspace, 2);
    await importEverything(here, await exportEverything(there));
    await here.projects.resume(there.workspace.project.id);
    expect(fileNames(here.workspace.drive.disk)).toEqual(['mine']);
  });

  it('doubles nothing when it is opened again, though a project has been open since', async () => {
    const tab = await imported();
    await tab.projects.resume('1-2-3');
    tab.workspace.advance(0.05);
    await importEverything(tab, FIXTURE);
    await importEverything(tab, await exportEverything(tab));
    expect(await titles(tab)).toEqual(['Stars']);
    expect(tab.workspace.drive.disks.map(({ image }) => fileNames(image))).toEqual([['times']]);
  });

  it('goes beside a project that has changed since, and only once', async () => {
    const tab = await imported();
    await tab.projects.resume('1-2-3');
    tab.workspace.program.edit('10 rem newer\n');
    await importEverything(tab, FIXTURE);
    await importEverything(tab, FIXTURE);
    expect(tab.workspace.program.text).toBe('10 rem newer\n');
    expect(await titles(tab)).toEqual(['Stars', expect.stringMatching(/^Times \(.*2001/)]);
  });

  it.each([
    ['is cut short', FIXTURE.slice(0, -100), 'damaged or incomplete'],
    [
      'has a changed disk',
      changed({ 'disks/my-disk.d64': new Uint8Array(174_848) }),
      'my-disk.d64 in it is damaged',
    ],
    ['has a broken index', changed({ 'basic128.json': strToU8('{"version":1}') }), 'damaged'],
    ['is newer', changed({ 'basic128.json': strToU8('{"version":2}') }), 'newer version'],
    ['is another .zip', zipSync({ 'game.bas': strToU8('10 end') }), 'Unpack it'],
  ])('adds nothing if it %s, and says so', async (_, zip, message) => {
    const tab = await new FakeBrowser().openTab();
    await expect(importEverything(tab, zip)).rejects.toThrow(message);
    expect(await titles(tab)).toEqual([]);
  });
});
