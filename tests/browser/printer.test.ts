import { describe, expect, it } from 'vitest';
import { LACKS_CHROMIUM } from './chromium.js';
import { visitBlank } from './visits.js';

describe.skipIf(LACKS_CHROMIUM)('the printer', () => {
  it('shows a printout, keeps it over a reload, downloads it and clears it', async () => {
    const visitor = await visitBlank();
    const { page } = visitor;
    expect(await page.locator('#open-printout').isVisible()).toBe(false);
    await visitor.inserts('10 print "<b>"\nopen 4,4:cmd 4:list\nprint#4,"end":close 4');
    await visitor.button('Show it').click();
    await visitor.reads('#printout pre', /10 PRINT "<B>"[^]*END\n/);

    await page.reload();
    await page.locator('#open-printout').click();
    const file = await visitor.downloads(visitor.button('Download'));
    expect(file.name).toMatch(/-printout\.txt$/);
    expect(String(file.bytes)).toMatch(/10 PRINT "<B>"[^]*END\n$/);

    await visitor.button('Clear').click();
    expect(await page.locator('#open-printout').isVisible()).toBe(false);
    await visitor.button('Undo').click();
    await visitor.chooses('Printout');
    await visitor.reads('#printout pre', '10 PRINT');
  });
});
