import { describe, expect, it } from 'vitest';
import { LACKS_CHROMIUM } from './chromium.js';
import { GAME_TITLE, PHONE, visitBlank, visitGame, visitProgram } from './visits.js';
import { POLLING } from './visitor.js';

/** Stands in for an iPhone's audio session, and notes the loudest sample that is sent to the speaker. */
const SPEAKER = `
  navigator.audioSession = { type: 'auto' };
  window.loudest = 0;
  window.AudioWorkletNode = class {
    port = { postMessage: (samples) => samples.forEach((sample) => (loudest = Math.max(loudest, sample))) };
    connect() {}
  };
`;

describe.skipIf(LACKS_CHROMIUM)('stopping and going on', () => {
  it('resumes a game on a phone after a typo, a new line and a reload', async () => {
    const visitor = await visitGame(PHONE);
    const { page } = visitor;
    const isTitleWhole = () =>
      page
        .locator('#title')
        .evaluate((title) => title.scrollHeight <= title.clientHeight && title.clientWidth > 60);
    expect(await isTitleWhole()).toBe(true);
    await visitor.types('4711', '4711');
    await page.locator('#stop').tap();
    await visitor.sees('READY.');
    await visitor.press('Shift+Home');
    await visitor.inserts('lsit\n1 rem mine\ncont', "CAN'T CONTINUE");
    await visitor.isTold(/^CAN'T CONTINUE ERRORCONT works only.*choose Resume game/);
    // The two do not fit on this phone, so the earlier one is folded away, not cut off.
    const overflow = () => page.locator('#message').evaluate((list) => list.scrollHeight - list.clientHeight);
    expect(await overflow()).toBe(0);
    await visitor.button('Earlier messages').tap();
    expect([await overflow(), await visitor.texts('#message > .visually-hidden')]).toEqual([0, []]);
    await page.reload();
    await visitor.sees("CAN'T CONTINUE");
    expect(await isTitleWhole()).toBe(true);

    await visitor.button('Resume game').tap();
    await visitor.sees(`${GAME_TITLE} 4711`);
    await visitor.types('2', '47112');
    expect(await page.locator('#resume').isHidden()).toBe(true);
    await visitor.chooses(/Dark Dungeon \(your changes\)/);
    await visitor.sees("CAN'T CONTINUE");
    await visitor.inserts('list 1', /CONTINUE[^]*1 REM MINE/);
  });

  it('stops PLAY and CIRCLE with one tap, and offers RESTORE at an INPUT', async () => {
    const visitor = await visitProgram(
      '10 print "a":play "icdefg":goto 10\n20 graphic 2:print "b":circle 1,50,50,30:goto 20\n30 input a$',
    );
    await visitor.sees(/^A\s*$/m);
    await visitor.press('Escape');
    await visitor.sees('BREAK IN 10');
    await visitor.inserts('run 20', /^B\s*$/m);
    await visitor.button('RUN/STOP').click();
    await visitor.sees('BREAK IN 20');
    await visitor.inserts('run 30', /^\?/m);
    await visitor.press('Escape');
    await visitor.button('Press RESTORE').click();
    await visitor.sees(/^\s*READY\.\s*$/);
  });

  it('ignores keys during Pause, and never leaves the keyboard dead without a sign', async () => {
    const visitor = await visitBlank();
    const { page } = visitor;
    const sign = page.locator('#unfocused');
    await visitor.button('Pause').click();
    await visitor.enters('print 1+1');
    await visitor.isTold('Keys do nothing while the machine is paused');
    await visitor.button('Pause').focus();
    await sign.waitFor();
    await visitor.button('Go on').click();
    await page.locator('#title').click();
    await visitor.types('?6*7\n', ' 42');
    expect(await visitor.screen()).not.toContain('1+1');
    expect(await sign.isHidden()).toBe(true);
  });

  it('sends sound to the speaker despite a silent switch, and remembers Mute', async () => {
    const visitor = await visitBlank({ script: SPEAKER, hasSound: true });
    const { page } = visitor;
    await visitor.press('Shift');
    await visitor.inserts('vol 15:sound 1,4000,9999');
    await expect.poll(() => page.evaluate('loudest'), POLLING).toBeGreaterThan(0.05);
    expect(await page.evaluate('navigator.audioSession.type')).toBe('playback');

    await visitor.button('Mute').click();
    await page.reload();
    await visitor.sees('READY.');
    await visitor.types('?6*7\n', ' 42');
    expect(await visitor.button('Mute').getAttribute('aria-pressed')).toBe('true');
    expect(await page.evaluate('loudest')).toBe(0);
  });
});
