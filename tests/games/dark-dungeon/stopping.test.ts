import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from './game.js';
import { game } from './stage.js';

const STOP_SCREEN = /^THE GAME IS STOPPED[^╭│]*TYPE CONT[^╭│]*GOTO 50[^╭│]*READY\.\s*$/;

function resume(stopped: Game, makesTypo: boolean): void {
  expect(stopped.screen).toMatch(STOP_SCREEN);
  if (!makesTypo) return void stopped.enter('cont');
  stopped.c128.type('i=5:lsit\n');
  stopped.c128.run();
  expect(stopped.screen).toContain('SYNTAX ERROR');
  stopped.enter('goto 50');
}

/** It passes through every page and question: a fight, a duel, a spell, two deaths and the end. */
const TOUR = [
  ...['run', '1', 'y', '', '', '', '2', 'ann', 'bob', 'm', '', 't', '', 'h', '', '', '', 'q', 'n'],
  ...['q', 'y', 'k(12)=2:m(12)=7:mk(7)=30:k(21)=4:te(1)=1:s(1)=14:h(1)=60:h(2)=50:cont'],
  ...['ap', '', 'tel', '12', 'am', '', 'u', '21', '', 'x'],
];

test('RUN/STOP at any moment leaves a clean screen, and CONT or GOTO 50 brings back the same game', () => {
  const twin = new Game();
  const steps = TOUR.map((line) => {
    const before = twin.c128.snapshot();
    const start = twin.c128.seconds;
    twin.enter(line);
    const isRunning = twin.c128.state !== 'ready';
    return { line, before, isRunning, seconds: twin.c128.seconds - start, screen: twin.screen };
  });
  expect(twin.isOver).toBe(true);
  const stopped = new Game();
  for (const [index, { line, before, isRunning, seconds, screen }] of steps.entries()) {
    if (!isRunning) continue;
    const property = fc.property(fc.integer({ min: 0, max: 110 }), fc.boolean(), (percent, makesTypo) => {
      stopped.c128.restore(before);
      stopped.c128.type(`${line}\n`);
      // By then the line has been read, so that none of it is left over for BASIC.
      const typing = line.length > 8 ? 1 : 0.4 * (line.length + 1);
      stopped.c128.advance(typing + (seconds * percent) / 100);
      stopped.c128.pressStop();
      stopped.c128.advance(0.1);
      resume(stopped.press(''), makesTypo);
      expect(stopped.screen).toBe(screen);
      const next = steps[index + 1];
      if (next) expect(stopped.enter(next.line).screen).toBe(next.screen);
    });
    fc.assert(property, { numRuns: 2 });
  }
});

test('a held RUN/STOP stops once, and a half-typed command is still there afterwards', () => {
  const before = game.start(1).press('ea').screen;
  game.c128.keyDown({ key: 'stop' });
  game.c128.advance(3);
  game.c128.releaseKeys();
  resume(game.press(''), false);
  expect(game.screen).toBe(before);
  expect(game.play('st').room).toBe(12);
});

test("stopping again and again does not fill BASIC's stack", () => {
  game.start(1);
  for (let count = 0; count < 60; count += 1) game.press(Uint8Array.of(3)).enter('cont');
  expect(game.play('e').room).toBe(12);
});

test('once the game is stopped, RUN/STOP breaks into other programs again', () => {
  const fresh = new Game().enter('run').press(Uint8Array.of(3));
  fresh.c128.type('do:loop\n');
  fresh.c128.advance(1);
  fresh.c128.pressStop();
  expect(fresh.press('').screen).toContain('BREAK');
});
