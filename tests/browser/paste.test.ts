import { describe, expect, it } from 'vitest';
import { createDisk, readProgram } from '../../interpreter/index.js';
import { LACKS_CHROMIUM } from './chromium.js';
import { PHONE, visitBlank, visitProgram } from './visits.js';

const MINE = '10 print "mine"\n20 end\n';

describe.skipIf(LACKS_CHROMIUM)('bringing a program in', () => {
  it('says what a paste did, and offers the other readings and Undo, all in view on a phone', async () => {
    const visitor = await visitProgram(MINE, PHONE);
    await visitor.sees(/MINE\s+READY/);
    await visitor.pastes('Title\n100 REM THE DEMO\n110 PRINT "DEMO"\nListing 1. The demo');
    await visitor.isTold(/Left out “Listing 1. The demo”.*Opened “The demo”.*Type RUN/);
    for (const label of ['Undo paste', 'Add to mine', 'Type the paste', 'Try it on a C64']) {
      const isInView = await visitor.button(label).evaluate((button) => {
        const { left, bottom } = button.getBoundingClientRect();
        return document.elementFromPoint(left + 10, bottom - 2) === button;
      });
      expect(isInView, label).toBe(true);
    }
    await visitor.inserts('run', /RUN\s+DEMO/);
    await visitor.isTold(/^(?!.*Type RUN)/);

    await visitor.button('Add to mine').click();
    await visitor.isTold('Added 2 lines.');
    await visitor.pastes('10 print "other"');
    await visitor.isTold('Replaced line 10.');
    await visitor.inserts('30 rem since', '30 REM SINCE');
    await visitor.button('Undo paste').click();
    await visitor.isTold('undone');
    await visitor.inserts('list', /10 PRINT "MINE"\s+20 END\s+30 REM SINCE\s+100 REM/);

    await visitor.pastes('10 PRINT "HI"\n20 END\nDSAVE "HI"');
    await visitor.isTold('Left out “DSAVE "HI"”');
    await visitor.button('Type that row').click();
    await visitor.sees('SAVING 0:HI');
  });

  it('goes from a damaged paste to a running program, by fixes that can each be undone', async () => {
    const visitor = await visitBlank();
    const listing = () => visitor.texts('.cm-line').then((rows) => rows.join('\n'));
    const scan = 'l0 A=6\n20 PRINT "{D0WN}ANSWER";\n30 GOSUB I00\n40 END\n100 PRINT A*7:RETURN\n';
    await visitor.pastes(scan);
    await visitor.isTold('does not load yet');
    await visitor.button('Fix: 10 A=6').click();
    await visitor.button('Fix all (2 rows)').click();
    await visitor.reads('.pane-findings summary', 'No findings');
    await visitor.button('Undo').click();
    expect(await listing()).toBe(scan.replace('l0', '10'));
    await visitor.press('Control+z');
    expect(await listing()).toBe(scan);
    await visitor.button('Fix all (3 rows)').click();
    await visitor.reads('.pane-findings summary', 'No findings');
    await visitor.types('run\n', /ANSWER 42\s+READY/);
    await visitor.inserts('scnclr', /^\s*READY\.\s*$/);
    await visitor.button('Run').click();
    await visitor.sees(/ANSWER 42\s+READY/);
  });

  it('keeps all of several files', async () => {
    const visitor = await visitBlank();
    const files = {
      'one.bas': MINE,
      'two.d64': createDisk({ format: 'd64', name: 'two', id: '02' }),
      'three.prg': readProgram(MINE).prg,
      'four.bas': MINE,
    };
    const chosen = Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(content),
    }));
    await visitor.page.locator('#file').setInputFiles(chosen);
    await visitor.isTold('Opened 4 files');
    await visitor.page.reload();
    await visitor.reads('#title', 'four');
    await visitor.button('Menu').click();
    await visitor.reads('#projects', /^(?=.*one)(?=.*two)(?=.*three)/);
  });

  it('asks for the clipboard within the gesture, and shows the link if it is refused', async () => {
    const visitor = await visitProgram(`5 rem my name\n${MINE}`);
    await visitor.page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
      navigator.clipboard.write = async ([item]) => {
        if (window.event?.type !== 'submit' || window.copied) throw new Error('refused');
        window.copied = await (await item.getType('text/plain')).text();
      };
    });
    await visitor.chooses('Copy a link');
    await visitor.isTold('The link is copied');
    const link = await visitor.page.evaluate('copied');
    expect(link).toContain('#title=My+name&program=1.');
    await visitor.chooses('Copy a link');
    await visitor.isTold('Copy this link');
    expect(await visitor.page.getByLabel('Link', { exact: true }).inputValue()).toBe(link);
  });
});
