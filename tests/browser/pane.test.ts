import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { LACKS_CHROMIUM } from './chromium.js';
import { visitForSuite } from './visits.js';
import { POLLING, type Visitor } from './visitor.js';

/** One visit, in which each test starts by writing its own listing. */
describe.skipIf(LACKS_CHROMIUM)('the listing pane', () => {
  let visitor: Visitor;
  let page: Page;

  const texts = (selector: string) => visitor.texts(`#pane ${selector}`);
  const shown = (selector: string) => expect.poll(() => texts(selector), POLLING);
  const click = (name: string) => page.locator('#pane').getByRole('button', { name, exact: true }).click();

  async function run(listing: string, result: RegExp) {
    await visitor.writes(listing);
    await visitor.press('Control+Enter');
    await visitor.sees(result);
  }

  visitForSuite(async (started) => {
    visitor = started;
    page = visitor.page;
    await visitor.opensPane();
  });

  it('runs what is typed beside the game, and gives the machine the keys', async () => {
    await shown('.cm-content').toEqual([expect.stringMatching(/dark dungeon/i)]);
    await visitor.writes('10 input n\n');
    await page.keyboard.type('20 print n*7');
    await click('Run');
    await visitor.sees(/RUN\s+\?/);
    expect(await page.locator('body').innerText()).toContain('“Dark Dungeon” is kept');
    await visitor.enters('6');
    await visitor.sees(/ 42\s+READY/);
  });

  it('shows a keyword inside a name, its help, and the finding in place', async () => {
    await visitor.writes('10 print:cargo$="x":end');
    await shown('.basic-keyword').toEqual(['print', 'go', 'end']);
    await shown('.pane-help code').toEqual(['END']);
    await shown('.cm-lintRange-error').not.toEqual([]);
    expect('cargo$="x"').toContain((await texts('.cm-lintRange-error')).join(''));
    await shown('.pane-findings li').toContainEqual(expect.stringMatching(/in line 10 .*GO/));
  });

  it('explains GETKEY as GET, though it crunches to two keywords', async () => {
    await visitor.writes('10 getkey');
    await shown('.pane-help code').toEqual([expect.stringMatching(/^GET/)]);
  });

  it('marks the row of a text that does not load', async () => {
    await visitor.writes('10 end\n20 print"{oops}"');
    await shown('.pane-findings li').toEqual(['error in line 20 "{oops}" is not a known name']);
    await shown('.basic-keyword').toEqual(['end', 'print']);
  });

  it('has the checksum of the chosen magazine in the gutter', async () => {
    await visitor.writes('10 ?');
    await page.getByLabel('Checksums').selectOption('gazette-1983');
    // That scheme adds up the codes of all but the blanks.
    await shown('.pane-checksums .cm-gutterElement').toEqual([String(49 + 48 + 63)]);
    expect(await texts('option')).toContain('run-1985 (unconfirmed)');
  });

  it('follows the machine, and can undo what was done there', async () => {
    await run('10 print 11', / 11\s+READY/);
    await visitor.commands('20 end');
    await shown('.cm-line').toEqual(['10 print 11', '20 end']);
    await click('Undo');
    await shown('.cm-line').toEqual(['10 print 11']);
  });

  it('holds at a breakpoint, steps, shows the variables and continues', async () => {
    await visitor.writes('10 a=1\n20 a=2:b$="x":print a*111');
    await visitor.press('F9');
    await shown('.pane-breakpoint').toHaveLength(1);
    await visitor.press('Control+Enter');
    await shown('.pane-held').toEqual(['a=2']);
    await shown('dl div').toEqual(['a1']);
    await click('Step');
    await shown('.pane-held').toEqual(['b$="x"']);
    await shown('dl div').toEqual(['a2']);

    await page.evaluate(axe.source);
    const { violations } = await page.evaluate<axe.AxeResults>('axe.run("#pane")');
    expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);

    await visitor.press('F8');
    await visitor.sees(/ 222\s+READY/);
    await page.locator('.pane-breakpoint').click();
    await shown('.pane-breakpoint').toEqual([]);
  });

  it('shows HTML as text, in the listing, the findings and the variables', async () => {
    const html = '<img src=x onerror=alert(1)>';
    await run(`${html}\n10 a$="${html}"\n20 ${html}`, /SYNTAX ERROR IN 20/);
    await shown('.pane-findings li').toContainEqual(expect.stringContaining(html));
    await shown('dd').toEqual([expect.stringMatching(/^"<img src=x/i)]);
    await shown('.pane-status').toEqual([expect.stringMatching(/in 20: <img/i)]);
    expect(await page.locator('img[src=x]').count()).toBe(0);
  });

  it('runs over its own program, but beside one that was started at the machine', async () => {
    const isKept = async () => (await page.locator('body').innerText()).includes('(copy)” is kept');
    await run('10 print 33:do:loop', / 33/);
    await run('10 print 44:if a then do:loop', / 44\s+READY/);
    expect(await isKept()).toBe(false);
    await visitor.commands('a=1:print 55:goto 10');
    await visitor.sees(/ 55\s+44\s*$/);
    await run('10 print 66', / 66\s+READY/);
    expect(await isKept()).toBe(true);
  });

  it('lets Tab out of the text', async () => {
    await visitor.writes('10 end');
    await visitor.press('Tab');
    expect(await page.locator('.cm-content:focus').count()).toBe(0);
    await shown('.cm-line').toEqual(['10 end']);
  });
});
