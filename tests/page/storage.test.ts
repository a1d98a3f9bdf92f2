import { describe, expect, it } from 'vitest';
import { FakeBrowser, type FakeTab } from './fake-browser.js';

function write(tab: FakeTab, title: string, source = '10 print 1') {
  tab.workspace.open({ title, source });
  tab.workspace.touch();
  return tab.workspace.project.id;
}

const titles = async (tab: FakeTab) => (await tab.projects.list()).map(({ title }) => title);

describe('tabs', () => {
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
