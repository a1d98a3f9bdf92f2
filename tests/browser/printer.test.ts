import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { visitBlank } from './stage.js';

it('shows a printout, keeps it over a reload, downloads it and clears it', async () => {
  const visitor = await visitBlank();
  const { page } = visitor;
  expect(await page.locator('#open-printout').isVisible()).toBe(false);
  await visitor.inserts('10 print "<b>"\nopen 4,4:cmd 4:list\nprint#4,"end":close 4');
  await visitor.button('Show it').click();
  await visitor.reads('#printout pre', /10 PRINT "<B>"[^]*END\n/);

  await page.reload();
  await page.locator('#open-printout').click();
  const [file] = await Promise.all([page.waitForEvent('download'), visitor.button('Download').click()]);
  expect(file.suggestedFilename()).toMatch(/-printout\.txt$/);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/10 PRINT "<B>"[^]*END\n$/);

  await visitor.button('Clear').click();
  expect(await page.locator('#open-printout').isVisible()).toBe(false);
  await visitor.button('Undo').click();
  await visitor.chooses('Printout');
  await visitor.reads('#printout pre', '10 PRINT');
});
