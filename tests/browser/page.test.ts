import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { C128, CHARACTER_ROM } from '../../interpreter/index.js';
import { LACKS_CHROMIUM, HOW_TO_GET_CHROMIUM } from './chromium.js';
import { compare, RGB, screenshot } from './picture.js';
import { visitBlank, visitGame, visitProgram } from './visits.js';
import { POLLING } from './visitor.js';

const GAME = readFileSync(new URL('../../programs/dark-dungeon.bas', import.meta.url), 'utf8');

/** A fractional ratio is the hard case for whole pixels. */
const PIXEL_RATIO = 1.25;

if (LACKS_CHROMIUM) {
  it('has a browser to test the page in', ({ skip }) => {
    if (process.env.CI) throw new Error(HOW_TO_GET_CHROMIUM);
    process.stderr.write(`${HOW_TO_GET_CHROMIUM}\n`);
    skip(HOW_TO_GET_CHROMIUM);
  });
}

describe.skipIf(LACKS_CHROMIUM)('the page', () => {
  it('plays a two-player game from the keyboard, screen for screen as the library does', async () => {
    const visitor = await visitGame({ hasSound: true });
    const reference = new C128();
    reference.load(GAME);
    reference.type('run\n');
    const enter = async (line: string) => {
      reference.type(`${line}\n`);
      reference.run({ maxSeconds: 120 });
      await visitor.enters(line);
      await visitor.seesExactly(reference.screenText());
    };

    for (const answer of ['128', 'n', '2', 'ann', 'bob']) await enter(answer);
    await visitor.sees('ENTRANCE 1 1');
    await enter('e');
    await visitor.sees(/BOB[^]*ANN GOES EAST/);

    for (let move = 0; move < 40 && !reference.screenText().includes('KILL TOTAL'); move++) {
      const ways = /\(([NSEW]+)\)/.exec(reference.screenText())?.[1] ?? '';
      await enter([...'SEWN'].find((way) => ways.includes(way)) ?? '');
    }
    await visitor.sees('KILL TOTAL');
    await enter('am');
    await visitor.sees(/(ANN|BOB) ROLLS/);

    await visitor.enters('m');
    await visitor.sees(/DUNGEON.128[^]*UNEXPLORED[^]*ANN.*BOB/);
  });

  it('lets a player break in, LIST the game and CONT', async () => {
    const visitor = await visitGame();
    await visitor.types('42', 'NUMBER? 42');
    await visitor.press('Escape');
    await visitor.sees(/TYPE CONT[^]*READY\./);
    await visitor.press('Shift+Home');
    await visitor.enters('list -9');
    await visitor.sees(/2 REM \* +DARK DUNGEON[^]*READY\./);
    await visitor.enters('cont');
    await visitor.press('7');
    await visitor.sees('NUMBER? 427');
  });

  it('keeps drawing and listening under 10 GOTO 10', async () => {
    const visitor = await visitBlank();
    await visitor.inserts('10 goto 10\nprint 6*7:run', ' 42');
    await visitor.waitsForFrames(10);
    expect(await visitor.screen()).not.toMatch(/ 42[^]*READY/);
    await visitor.press('Escape');
    await visitor.sees('BREAK IN 10');
  });

  it('types the character that a key gives on any layout, and names one that a C128 lacks', async () => {
    const visitor = await visitBlank();
    await visitor.page.keyboard.type('a""(*+:@^[');
    await visitor.page.keyboard.insertText('£');
    for (const key of ['Shift+KeyS', 'x', 'Backspace', 'b', 'ArrowLeft', 'Insert', 'c'])
      await visitor.press(key);
    await visitor.sees('A""(*+:@↑[£♥CB');
    await visitor.press('{');
    await visitor.reads('[role=alert]', 'no key for "{"');
  });

  it('types what is pasted, tells what the machine lacks, and has RUN/STOP with RESTORE', async () => {
    const visitor = await visitBlank();
    await visitor.pastes('10 x=peek(65000):print 6*7\r\nrun\r\n');
    await visitor.sees(' 42');
    await visitor.reads('[role=alert]', 'no ROM images');
    await visitor.press('Escape+PageUp');
    await visitor.sees(/^\s*READY\.\s*$/);
  });

  it("leaves the browser's shortcuts alone", async () => {
    const visitor = await visitProgram('10 input "number";n');
    const taken = await visitor.page.evaluateHandle(() => {
      const keys: string[] = [];
      addEventListener('keydown', (event) => event.defaultPrevented && keys.push(event.key));
      return keys;
    });
    for (const key of ['Control+l', 'Control+0', 'Meta+r', 'Alt+ArrowRight', 'F12', 'F11', '5', 'Tab']) {
      await visitor.press(key);
    }
    await visitor.sees(/NUMBER\? 5\D/);
    expect(await taken.jsonValue()).toEqual(['5']);
  });

  it('does not race to make up the time that it was hidden', async () => {
    const visitor = await visitProgram('10 t=ti:print 6*7:getkey k$:print "minutes";int((ti-t)/3600)');
    await visitor.sees(' 42');
    // A hidden tab gets no frames, and then one with a much later time.
    await visitor.page.evaluate(() => {
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (callback) => request((now) => callback(now + 600_000));
    });
    await visitor.waitsForFrames(3);
    await visitor.press('x');
    await visitor.sees('MINUTES 0');
  });

  it('draws all 512 glyphs as the font table has them, in whole pixels at any window size', async () => {
    const [border, background] = [2, 6];
    const drawn = (set: number) => async () =>
      compare(await screenshot(visitor.page), RGB[border], (x, y) => {
        const cell = (y >> 3) * 40 + (x >> 3);
        const row = CHARACTER_ROM[set * 2048 + (cell % 256) * 8 + (y % 8)];
        return RGB[row & (0x80 >> (x % 8)) ? (cell + (cell >> 8)) % 16 : background];
      });

    const listing = `10 poke 53280,${border}:poke 53281,${background}:for i=0 to 999
20 poke 1024+i,i and 255:poke 55296+i,i+i/256 and 15:next
30 getkey k$:print chr$(14);:getkey k$`;
    const visitor = await visitProgram(listing, { pixelRatio: PIXEL_RATIO });
    await visitor.page.getByLabel('Speed').selectOption('flat out');
    await visitor.waitsForFrames(3);
    await expect.poll(drawn(0), POLLING).toEqual({ width: 960, height: 600, wrongPixels: 0 });

    await visitor.press('x');
    await visitor.resizesWindow(701, 653);
    await visitor.waitsForFrames(3);
    await expect.poll(drawn(1), POLLING).toEqual({ width: 640, height: 400, wrongPixels: 0 });
  });
});
