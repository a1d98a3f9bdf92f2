import { describe, expect, it } from 'vitest';
import { createDisk, readDirectory, readProgram } from '../../interpreter/index.js';
import { LACKS_CHROMIUM } from './chromium.js';
import { visitBlank } from './visits.js';

describe.skipIf(LACKS_CHROMIUM)('the drive', () => {
  it('keeps my disk beside an opened image, and shows the drive and its error', async () => {
    const visitor = await visitBlank();
    await visitor.inserts('10 print 42\ndsave"mine"\ndsave"mine"');
    await visitor.isTold(/63, FILE EXISTS.*DSAVE "@NAME"/);
    await visitor.page.locator('#open-drive.error').click();
    await visitor.reads('#drive', '63, FILE EXISTS');
    expect(await visitor.downloads(visitor.button('Download: mine'))).toEqual({
      name: 'mine.prg',
      bytes: Buffer.from(readProgram('10 print 42').prg),
    });
    await visitor.press('Escape');

    await visitor.drops('games.d64', createDisk({ format: 'd64', name: 'games', id: '02' }));
    await visitor.isTold('games is in drive 8, and saves go to it');
    await visitor.inserts('dsave"theirs"', /SAVING 0:THEIRS\s+READY/);
    await visitor.chooses('Blank C128');
    await visitor.inserts('dload"mine"\nlist', '10 PRINT 42');

    await visitor.chooses('Drive and disks');
    await visitor.button('Insert: games').click();
    await visitor.reads('#drive', /Drive 8: games.*theirs/);
    const image = await visitor.downloads(visitor.button('Download image: games'));
    expect(readDirectory(image.bytes).files.map(({ name }) => name)).toEqual(['theirs']);
    await visitor.button('Remove: games').click();
    await visitor.button('Remove for good: games').click();
    await visitor.reads('#drive', /Drive 8: My disk.*mine/);
    expect(await visitor.texts('#drive [aria-label=Disks] li')).toHaveLength(1);
  });

  it("finds Dungeon Core's save after the Astrocade and a reload, from an older project", async () => {
    const visitor = await visitBlank();
    await visitor.inserts('print 6*7', ' 42');
    await visitor.page.goto(new URL('#game=dungeon-core&number=1', visitor.page.url()).href);
    await visitor.sees('MANA');
    await visitor.types('s', 'SAVED.');
    expect(await visitor.texts('#message')).toEqual([expect.not.stringContaining('FILE NOT FOUND')]);
    await visitor.chooses('Blank Astrocade');
    await visitor.page.reload();
    await visitor.sees(/\S/);
    await visitor.chooses(/^Shared program/);
    await visitor.sees(' 42');
    await visitor.inserts('directory', '"CORE.SAVE"');
    await visitor.page.goto(new URL('#game=dungeon-core&number=2', visitor.page.url()).href);
    await visitor.sees('MANA');
    await visitor.types('ly', 'DUNGEON 1 IS RESUMED');
  });
});
