import { describe, expect, it } from 'vitest';
import { LACKS_CHROMIUM } from './chromium.js';
import { visitBlank } from './visits.js';

describe.skipIf(LACKS_CHROMIUM)('C64 mode', () => {
  it('runs a C64 listing, colours it as BASIC 2.0, and keeps the machine over a reload', async () => {
    const visitor = await visitBlank();
    await visitor.pastes('10 loop=6:wait 198,1\n20 print loop*7\nrun');
    await visitor.isTold('Opened on a Commodore 64');
    await visitor.sees('RUN');
    await visitor.types('x', ' 42');
    await visitor.opensPane();
    expect(await visitor.texts('.basic-keyword')).toEqual(['wait', 'print']);
    await visitor.page.reload();
    await visitor.sees(' 42');
    expect(await visitor.page.locator('#keyboard').getAttribute('aria-label')).toBe('Commodore 64 keyboard');
  });
});
