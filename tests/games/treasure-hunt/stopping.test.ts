import fc from 'fast-check';
import { expect, test } from 'vitest';
import { C128 } from '../../../interpreter/index.js';
import { Game, GOALS } from './game.js';

const STOP_SCREEN = /^THE GAME IS STOPPED[^]*TYPE CONT[^]*GOTO 50[^]*READY\.\s*$/;
const WAYS_BACK = ['cont\n', 'goto 50\n', 'cnot\ngoto 50\n', 'list 10\ncont\n'];

/** The colour of a blank cannot be seen. */
const colourOf = ({ code, reverse, colour }) => (code === 32 && !reverse ? ' ' : colour.toString(16));
const look = ({ c128, hidden, border }: Game) => ({
  text: c128.screenText(),
  colours: c128.screenCells().map((row) => row.map(colourOf).join('')),
  border,
  hidden,
});

/** The steps of a game that visits every page, each with how the game looks after it. */
function playUnbroken() {
  const twin = new Game();
  const steps = [];
  const step = (keys, first = new Uint8Array()) =>
    steps.push({ first, keys, after: look(twin.press(first).press(keys)) });
  for (const keys of ['run\n', '4', '2', '\n', '3', '\n', '?', 'x', 'q', 'n']) step(keys);
  for (const object of ['2X SCORE', 'RUBY', 'LOSE A TURN', 'COMPASS', 'EXTRA TURN', 'PEARL', ...GOALS]) {
    const route = twin.keysTo(twin.where(object));
    step(route.slice(-1), route.slice(0, -1));
    step('\n');
  }
  step('\n');
  return steps;
}

test('after RUN/STOP at any moment, CONT or GOTO 50 brings back the game of an unbroken twin', () => {
  const steps = playUnbroken();
  const moment = fc.integer({ min: 5, max: 400 }).map((hundredths) => hundredths / 100);
  const stop = fc.record({
    moment,
    held: fc.constantFrom(0, 0, 0.2, 4),
    back: fc.constantFrom(...WAYS_BACK),
  });
  const property = fc.property(
    fc.array(stop, { minLength: steps.length, maxLength: steps.length }),
    (stops) => {
      const game = new Game();
      const { c128 } = game;
      steps.forEach(({ first, keys, after }, index) => {
        const { moment, held, back } = stops[index];
        game.press(first);
        c128.type(keys);
        c128.advance(moment);
        c128.keyDown({ key: 'stop' });
        c128.advance(held);
        c128.releaseKeys();
        c128.run({ maxSeconds: 12 });
        expect(game.screen).toMatch(STOP_SCREEN);
        c128.type(back);
        c128.run({ maxSeconds: 12 });
        expect(look(game)).toEqual(after);
      });
    },
  );
  fc.assert(property, { numRuns: 2, endOnFailure: true });
});

test.each([
  ['RUN/STOP', (game) => (game.c128.pressStop(), game.c128.advance(2))],
  ['quitting', (game) => game.press('qy')],
  ['loading another program', (game) => game.c128.load('10 rem')],
])('after %s the key stops other programs again', (_, leave) => {
  const game = new Game().start(1);
  leave(game);
  game.c128.type('do:loop\n');
  game.c128.advance(1);
  game.c128.pressStop();
  game.c128.advance(1);
  expect(game.screen).toContain('BREAK');
});

test('RUN/STOP leaves the colours of a machine just switched on, though fire is held', () => {
  const game = new Game().start(1).uncover('2X SCORE');
  game.c128.setJoystick(2, { fire: true });
  game.c128.pressStop();
  game.c128.advance(5);
  expect(game.screen).toMatch(STOP_SCREEN);
  expect([53280, 53281].map((address) => game.c128.peek(address))).toEqual(
    [53280, 53281].map((address) => new C128().peek(address)),
  );
});

test('GOTO 50 starts afresh once the variables are gone', () => {
  expect(new Game().start(1).press('qy').enter('clr', 'goto 50').screen).toContain('BOARD NUMBER?');
});
