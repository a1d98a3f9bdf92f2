import { expect, test } from 'vitest';
import { holdJoystick } from '../joysticks.js';
import { game, stage, standsIn, UNBEATABLE, withDragon } from './stage.js';

const lostFight = [...withDragon, UNBEATABLE];

function runUntil(text: string): void {
  while (!game.screen.includes(text)) expect(game.c128.run({ maxSeconds: 0.05 })).toBe('timeout');
}

function tap(key: string): void {
  game.c128.keyDown({ key });
  game.c128.advance(0.05);
  game.c128.releaseKeys();
  game.press('');
}

test('the fire that skips a show does not attack again, however long it is held', () => {
  stage(1, ...lostFight).c128.setJoystick(2, { fire: true });
  game.c128.advance(0.2);
  game.c128.setJoystick(2, {});
  runUntil('PLUS THE DIE');
  game.c128.advance(0.4);
  holdJoystick(game.c128, 2, { fire: true }, 8);
  expect(game.press('').view.health).toBe(740);
});

test("a RETURN at the end of a turn does not pass the rival's", () => {
  stage(2).c128.type('e\n');
  runUntil("ANN'S TURN IS OVER");
  tap('return');
  expect(game.view).toMatchObject({ name: 'BOB', news: 'ANN GOES EAST.' });
});

test.each(['PLUS THE DIE', 'DEATH IN THE DARK'])(
  'a space at "%s" leaves the death page to be read',
  (moment) => {
    stage(1, ...lostFight, 's(1)=1').c128.type('am\n');
    runUntil(moment);
    tap('space');
    expect(game.screen).toMatch(/DEATH IN THE DARK.*PRESS A KEY/s);
  },
);

test.each([
  ['A LOST DUEL WOULD KILL YOU', 'h(1)=300', []],
  ['A LOST DUEL OR UNLOCKING WOULD KILL', 'h(1)=50', []],
  ['AP COULD KILL YOU', 'h(1)=300', [...lostFight, standsIn(2, 13)]],
])('the screen warns: %s', (warning, health, scene) => {
  expect(stage(2, ...scene, 'h(1)=301:x(2)=1000:s(2)=15').screen).not.toContain(warning);
  expect(game.arrange(health).screen).toContain(warning);
  expect(game.enter('ap').screen).toContain('ANN IS DEAD');
});

test('after Q and GOTO 1000, RUN/STOP still leaves a clean screen', () => {
  game.start(1).enter('q', 'y', 'goto 1000').c128.pressStop();
  game.c128.advance(0.1);
  expect(game.press('').screen).toMatch(/^THE GAME IS STOPPED/);
});
