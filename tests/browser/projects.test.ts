import { describe, expect, it } from 'vitest';
import { LACKS_CHROMIUM } from './chromium.js';
import { records } from './records.js';
import { PHONE, visitBlank } from './visits.js';
import type { Visitor } from './visitor.js';

async function renames(visitor: Visitor, from: string, to: string): Promise<void> {
  await visitor.button(`Rename ${from}`).press('Enter');
  await visitor.page.keyboard.insertText(to);
  await visitor.press('Enter');
  await visitor.reads('.project b', to);
}

describe.skipIf(LACKS_CHROMIUM)('saved projects', () => {
  it('are told apart on a phone by name, machine and picture, and come back from one download', async () => {
    const visitor = await visitBlank(PHONE);
    await visitor.choosesCard('#examples', 'Blank C128');
    await visitor.inserts('10 rem moon lander\ndsave"moon"', /SAVING 0:MOON\s+READY/);
    await visitor.reads('#title', 'Moon lander');
    await visitor.choosesCard('#examples', 'Blank Astrocade');
    await visitor.button('Menu').press('Enter');
    await visitor.reads('#projects li', /^Moon landerCommodore 128/);
    await renames(visitor, 'Untitled Astrocade', 'Stars <b>');
    await visitor.reads('#open-project', /^Stars <b>.*Astrocade/);
    await renames(visitor, 'Moon lander', 'Dungeon of the long and winding name');

    const title = await visitor.page.locator('#projects b').evaluate((b) => [b.clientWidth, b.scrollWidth]);
    expect(title[0]).toBeGreaterThan(120);
    expect(title[1]).toBe(title[0]);
    const colours = await visitor.page.locator('#projects canvas').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    expect(colours).toBe(2);

    await visitor.button('Remove Dungeon of the long and winding name').press('Enter');
    await visitor.press('Escape');
    await visitor.reads('#projects b', 'Dungeon');
    await visitor.button('Close the menu').press('Enter');
    const { name, bytes } = await visitor.downloads('Download everything');
    expect(name).toMatch(/^basic128-[\d-]{10}\.zip$/);

    const elsewhere = await visitBlank();
    await elsewhere.drops(name, bytes.subarray(0, 500));
    await elsewhere.isTold('damaged or incomplete');
    await elsewhere.drops(name, bytes);
    await elsewhere.isTold('Added 2 projects');
    await elsewhere.drops(name, bytes);
    await elsewhere.isTold('you had 2 already');
    await elsewhere.inserts('directory', '"MOON"');
    await elsewhere.hasSaved('Stars <b>', 'Dungeon of the long');
  });

  it('survive a reload on a busy computer, which is slow to free locks and to read storage', async () => {
    const script = `
      if (navigator.storage) navigator.storage.persist = async () => (window.isPersisted = true);
      const [later, open] = [setTimeout, IDBFactory.prototype.open];
      if (location.host && sessionStorage.isSlow) {
        window.setTimeout = (action, ms) => later(action, ms / 20);
        IDBFactory.prototype.open = function (...details) {
          const request = open.apply(this, details);
          const listen = request.addEventListener.bind(request);
          const answered = new Promise((resolve) => (window.answer = resolve));
          request.addEventListener = (name, listener) => listen(name, (event) => answered.then(() => listener(event)));
          return request;
        };
      }`;
    const visitor = await visitBlank({ script });
    expect(await visitor.page.evaluate('window.isPersisted')).toBeUndefined();
    await visitor.inserts('print 6*7', '42');
    await visitor.page.waitForFunction('window.isPersisted');
    const ids = Object.keys(await records(visitor.page));

    // Another page queues for the lock and never frees it, as if the old page were still there.
    const lingering = await visitor.opensTab(new URL('licences.txt', visitor.page.url()).href);
    await lingering.page.evaluate(
      (id) =>
        void navigator.locks.request(`basic128 work ${id}`, () => new Promise(() => {})).catch(() => {}),
      ids[0],
    );
    await visitor.page.bringToFront();
    await visitor.page.reload();
    await visitor.sees('42');
    expect(await visitor.messages()).toEqual([]);

    await visitor.page.evaluate('sessionStorage.isSlow = 1');
    await visitor.page.reload();
    await visitor.isTold('storage is slow');
    await visitor.page.evaluate('answer()');
    await visitor.sees('42');
    await visitor.inserts('print 6*8', '48');
    expect(Object.keys(await records(visitor.page))).toEqual(ids);
  });
});
