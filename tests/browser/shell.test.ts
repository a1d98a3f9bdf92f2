import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import {
  C128,
  CHARACTER_ROM,
  createDisk,
  readDiskFile,
  readProgram,
  writeDiskFile,
} from '../../interpreter/index.js';
import { LACKS_CHROMIUM } from './chromium.js';
import { compare, readPng, RGB } from './picture.js';
import { pageAddress, visitBlank, visitGame } from './visits.js';
import { POLLING, type Visitor } from './visitor.js';

const LINK = readFileSync(new URL('fixtures/link-1.txt', import.meta.url), 'utf8').trim();
const LISTING = '10 print "answer";6*7\n';
const PRG = readProgram(LISTING).prg;
const MARKUP = '<img src=x onerror=alert(1)>';

describe.skipIf(LACKS_CHROMIUM)('the bar, the menu and the messages', () => {
  let visitor: Visitor;
  let page: Page;

  async function start(visit = visitBlank) {
    visitor = await visit();
    page = visitor.page;
  }

  const button = (name: string) => visitor.button(name);
  const title = () => page.locator('#title').textContent();
  const savedProjects = () => page.locator('#projects b').allTextContents();
  const follow = (fragment: string) => page.goto(`${pageAddress()}#${fragment}`);

  async function open(name: string, content: string | Uint8Array) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), visitor.chooses('Open a file')]);
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
  }

  it('loads a pasted listing, joins more lines to it, and types anything else to the last key', async () => {
    await start(visitGame);
    await visitor.pastes(`My program\n${LISTING}`);
    await visitor.isTold(/Row 1 of the text.*Opened “Pasted listing”/);
    await visitor.pastes('20 do:getkey k$:n=n+1:loop until k$=".":print n;"keys"\nRUN\n');
    await visitor.sees('ANSWER 42');
    await visitor.pastes('print 1\nprint "€"\n');
    await visitor.isTold(/Nothing was pasted.*no key for "€"/);
    await page.getByLabel('Speed').selectOption('flat out');
    await visitor.pastes(`${'abc\n'.repeat(2500)}{down}.`);
    await visitor.sees('10002 KEYS');

    await visitor.pastes('10 print "other"\n20 end\nrun');
    await visitor.sees('OTHER');
    await button('Menu').click();
    await expect.poll(savedProjects, POLLING).toContain('Pasted listing');
  });

  it('opens a text file, and takes a dropped .prg and a disk image', async () => {
    await start();
    await open('first.bas', '10 print "from text"');
    await visitor.isTold('first is loaded');
    await visitor.inserts('run', 'FROM TEXT');

    await visitor.drops('second.prg', PRG);
    await visitor.isTold('second is loaded');
    await visitor.inserts('run', 'ANSWER 42');

    const disk = createDisk({ format: 'd71', name: 'third', id: '03' });
    writeDiskFile(disk, 'on disk', PRG);
    await open('third.d71', disk);
    await page.getByLabel('Speed').selectOption('fast');
    await visitor.sees(/"ON DISK"[^]*READY/);
    await visitor.pastes('run "*"\n');
    await visitor.sees('ANSWER 42');
    expect(await visitor.downloads('Disk image')).toEqual({ name: 'third.d71', bytes: Buffer.from(disk) });
  });

  it('downloads the program, the disk and the screen', async () => {
    await start();
    const keys = 'dsave "kept":scnclr:print "{wht}saved{rvon}!":sleep 999\n';
    await visitor.pastes(LISTING);
    await page.getByLabel('Speed').selectOption('fast');
    await visitor.pastes(keys);
    await visitor.sees(/^SAVED!/);

    expect(await visitor.downloads('Program as text')).toEqual({
      name: 'pasted-listing.bas',
      bytes: Buffer.from(LISTING),
    });
    expect((await visitor.downloads('Program as .prg')).bytes).toEqual(Buffer.from(PRG));
    expect([...readDiskFile((await visitor.downloads('Disk image')).bytes, 'kept')]).toEqual([...PRG]);
    expect(String((await visitor.downloads('Screen as text')).bytes)).toBe(`${await visitor.screen()}\n`);

    const picture = readPng((await visitor.downloads('Screen as PNG')).bytes);
    const { border, background } = new C128().screenMode();
    const codes = [19, 1, 22, 5, 4, 128 + 33];
    const isInk = (x, y) => y < 8 && CHARACTER_ROM[(codes[x >> 3] ?? 32) * 8 + y] & (0x80 >> (x % 8));
    expect(compare(picture, RGB[border], (x, y) => RGB[isInk(x, y) ? 1 : background])).toEqual({
      width: 960,
      height: 600,
      wrongPixels: 0,
    });
  });

  it('shares a program as a link, which a reload does not open again', async () => {
    await start();
    await visitor.pastes(LISTING);
    const link = await visitor.copiesLink();
    await page.goto('about:blank');
    await page.goto(link);
    await visitor.sees('ANSWER 42');
    expect(page.url()).toBe(pageAddress());
    await visitor.inserts('print 1000+1', ' 1001');
    await page.reload();
    await visitor.sees(/ANSWER 42[^]* 1001/);
  });

  it('shares a game with its number', async () => {
    await start();
    await follow('game=treasure-hunt&number=4711');
    await visitor.sees('PLAYERS?');
    expect(await title()).toBe('Treasure Hunt');
    expect(await visitor.copiesLink()).toBe(`${pageAddress()}#game=treasure-hunt&number=4711`);
    await follow('game=treasure-hunt');
    await visitor.sees('BOARD NUMBER?');
  });

  it('says what is wrong with a link or a file, and changes nothing', async () => {
    await start(visitGame);
    await visitor.types('42', 'NUMBER? 42');
    await follow(LINK.slice(0, -5));
    await visitor.isTold('The link could not be opened: it is damaged');
    await follow('game=pong');
    await visitor.isTold('no game called "pong"');
    await visitor.drops('short.d64', new Uint8Array(100));
    await visitor.isTold('short.d64 could not be opened: no disk image has 100 bytes');
    await visitor.drops('cut.prg', PRG.subarray(0, 9));
    await visitor.isTold('cut.prg could not be opened');
    await visitor.pastes('a{nonsense}');
    await visitor.isTold(/Nothing was pasted: .*nonsense/);
    await visitor.press('7');
    await visitor.sees('NUMBER? 427');
  });

  it('shows HTML and terminal escapes in a listing and a file name as text', async () => {
    await start();
    await visitor.drops(`${MARKUP}\x1b[2J.bas`, '');
    await visitor.isTold(`${MARKUP}[2J.bas could not be opened`);
    await visitor.drops(`${MARKUP}\x1b[2J.bas`, `10 print "${MARKUP}":print "\x1b[[2j":a="${MARKUP}"`);
    await visitor.isTold('is loaded');
    await visitor.inserts('run', /<IMG SRC=X ONERROR=ALERT\(1\)>\s+\[2J\s+\?TYPE MISMATCH/);
    expect(await page.locator('#message mark').textContent()).toBe(`a="${MARKUP}"`);
    expect(await title()).toBe(`${MARKUP}[2J`);
    expect((await visitor.downloads('Program as text')).name).toBe('img-src-x-onerror-alert-1-2j.bas');
    await visitor.chooses('Blank C128');
    await button('Menu').click();
    await expect.poll(savedProjects, POLLING).toContain(`${MARKUP}[2J`);
    // The editor puts empty images of its own beside its widgets.
    expect(await page.locator('img:not(.cm-widgetBuffer), img[src], [onerror]').count()).toBe(0);
  });

  it('explains an error until the program is run again', async () => {
    await start();
    await visitor.pastes('10 print "x":print 1/d:end\nrun');
    await visitor.isTold(/DIVISION BY ZERO ERROR in line 10.*divi/);
    expect(await page.locator('#message mark').textContent()).toBe('print 1/d');
    await visitor.pastes('10 print "mended"\nrun');
    await visitor.sees('MENDED');
    await visitor.isTold(/^Replaced line 10(?!.*DIVISION)/);
  });

  it('pauses, stops and resets, and keeps what was there saved until it is removed', async () => {
    await start();
    await visitor.pastes('10 n=n+1:print n:goto 10\nrun');
    await visitor.sees(' 3 ');
    await button('Pause').click();
    const paused = await visitor.screen();
    await visitor.waitsForFrames(5);
    expect(await visitor.screen()).toBe(paused);
    await page.getByLabel('Speed').selectOption('flat out');
    await button('RUN/STOP').click();
    await visitor.sees('BREAK IN 10');

    await visitor.chooses('Reset');
    await visitor.inserts('list', /BYTES FREE[^]*10 N=N\+1/);
    await visitor.chooses(/^Pasted listing/);
    await visitor.sees('BREAK IN 10');

    await visitor.chooses('Remove Pasted listing');
    await visitor.press('Enter');
    expect(await savedProjects()).toEqual(['Pasted listing']);
    await button('Remove Pasted listing').click();
    await button('Remove').click();
    await expect.poll(() => page.locator('#projects li').count(), POLLING).toBe(0);
  });

  it('opens an example by keyboard alone, and fills the display on request', async () => {
    await start(visitGame);
    await visitor.press('Shift+Tab');
    await visitor.press('Enter');
    await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName), POLLING).toBe('HTML');
    for (const [key, name] of [
      ['Shift+Tab', 'Menu'],
      ['Tab', 'Maze'],
    ]) {
      const isThere = async () => (await visitor.texts(':focus')).join().trim().startsWith(name);
      for (let presses = 0; presses < 20 && !(await isThere()); presses++) await visitor.press(key);
      await visitor.press('Enter');
      if (name === 'Menu') await visitor.reads('#menu[open]', 'Maze');
    }
    expect(await title()).toBe('Maze');
    await visitor.sees(/[╱╲]{8}/);
    await visitor.press('Escape');
    await visitor.sees('BREAK');
  });

  it('has no serious fault of accessibility, with a note, the pane, the keys or the menu open', async () => {
    await start();
    await page.evaluate(axe.source);
    const faults = async () => {
      const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    };
    await visitor.pastes('10 print "a";1/0:rem b\nrun');
    await visitor.isTold('DIVISION');
    await button('Listing').click();
    await button('Keyboard').click();
    await page.locator('.cm-editor').waitFor();
    await page.locator('#toggle-keyboard[aria-expanded=true]').waitFor();
    expect(await faults()).toEqual([]);
    await visitor.chooses('Reset');
    await button('Menu').click();
    await page.locator('#projects li').first().waitFor();
    expect(await faults()).toEqual([]);
  });

  it('first loads at most 350 kB gzipped, all from its own folder, and loses nothing if a later part fails', async () => {
    await start(visitGame);
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(fetched.filter((address) => !address.startsWith(pageAddress()))).toEqual([]);
    expect(fetched.some((address) => address.endsWith('.js'))).toBe(true);
    let bytes = 0;
    for (const address of [pageAddress(), ...fetched])
      bytes += gzipSync(await (await fetch(address)).arrayBuffer()).length;
    expect(bytes).toBeLessThanOrEqual(350_000);

    await visitor.types('42', 'NUMBER? 42');
    await page.route('**/*.js', (request) => request.abort());
    await button('Menu').click();
    await visitor.isTold(/The menu could not be shown: .*did not arrive.*reload/);
    await page.unrouteAll();
    await page.reload();
    await visitor.sees('NUMBER? 42');
    await visitor.hasSaved();
  });
});
