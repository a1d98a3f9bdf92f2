import { describe, expect, it, vi } from 'vitest';
import { toListing } from '../../interpreter/index.js';
import { readLink } from '../../web/transfer/link.js';
import { LACKS_CHROMIUM } from './chromium.js';
import { POLLING } from './visitor.js';
import { PHONE, visitBlank } from './visits.js';

describe.skipIf(LACKS_CHROMIUM)('one program', () => {
  it('has a text that was never run in downloads, links, DSAVE, Reset and a reload', async () => {
    const visitor = await visitBlank();
    await visitor.opensPane();
    await visitor.writes('Notes\n10 PRINT 1');
    const text = await visitor.downloads('Program as text');
    expect([text.name, String(text.bytes)]).toEqual(['shared-program.bas', 'Notes\n10 PRINT 1']);
    expect(toListing((await visitor.downloads('Program as .prg')).bytes)).toBe('10 print 1\n');
    const link = await readLink(new URL(await visitor.copiesLink()).hash.slice(1));
    expect(toListing(link['program'])).toBe('10 print 1\n');

    await visitor.chooses('Reset');
    await visitor.sees(/BYTES FREE[^]*READY\.\s*$/);
    await visitor.writes('\n20 END', 'Control+End');
    await visitor.commands('dsave "a"\nnew\ndload "a"\nlist', /10 PRINT 1\s+20 END/);
    await visitor.page.reload();
    await visitor.reads('.cm-line', /^10 print 1\n20 end/);
    await visitor.page.getByText('Earlier texts (1)').click();
    await visitor.page.getByRole('button', { name: /^Bring back 3 rows/ }).click();
    await visitor.reads('.cm-line', 'Notes\n10 PRINT 1\n20 END');
  });

  it('steps straight after Ctrl+Enter, marks a change while held, and keeps graphics', async () => {
    const visitor = await visitBlank();
    await visitor.opensPane();
    await visitor.writes('10 A=1:INPUT N:PRINT N*7');
    await visitor.press('F9');
    await visitor.press('Control+Enter');
    await visitor.reads('.pane-held', 'A=1');
    await visitor.press('F10');
    await visitor.reads('.pane-held', 'INPUT N');
    await visitor.button('Step').click();
    await visitor.page.locator('#keyboard:focus').waitFor();
    await visitor.enters('6');
    await visitor.reads('.pane-held', 'PRINT N*7');

    await visitor.writes('10 PRINT "{SHIFT U}{SHIFT C}{SHIFT I}"');
    await visitor.reads('.pane-notice:not([hidden])', 'Changed');
    expect(await visitor.texts('.pane-held')).toEqual([]);
    await visitor.button('Run again').click();
    await visitor.reads('.pane-held', 'PRINT');
    await visitor.press('F8');
    await visitor.sees(/╭.╮\s+READY/u);

    await visitor.page.locator('.pane-breakpoint').click();
    await visitor.commands('20 rem');
    await visitor.reads('.cm-line', '20 REM');
    await visitor.writes('\n30 PRINT "OK"', 'Control+End');
    await visitor.press('Control+Enter');
    await visitor.sees(/╭.╮\s+OK/u);
  });

  it('shows on a small phone why a text does not load', async () => {
    const visitor = await visitBlank(PHONE);
    await visitor.opensPane();
    await visitor.writes('10 end\n20 print "{oops}"');
    await visitor.reads('.pane-notice:not([hidden])', 'does not load');
    await visitor.reads('.pane-findings li', 'oops');
    // The list is drawn again when the fixes arrive, and an item that has just been replaced has no box.
    const { y, height } = await vi.waitUntil(
      () => visitor.page.locator('.pane-findings li').boundingBox(),
      POLLING,
    );
    expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
    await visitor.chooses('Program as .prg');
    await visitor.isTold('does not load');
    expect(String((await visitor.downloads('Program as text')).bytes)).toContain('{oops}');
  });
});
