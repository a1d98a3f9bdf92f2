import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyDisk } from '../../setup/disks.js';
import { codesOf, Key } from './game.js';
import { finishedFloor, game, INNER, OUTER, Placement, puts } from './stage.js';

const SPRITES_ON = 53269;
/** Every question that the game asks: building, buying, doors, help, the disk, two visits, the ending and the title. */
const KEYS = [
  ...`1f\n\n2 f\n\n3f\n\nm${Key.up}\nxd\n${Key.left}v${Key.down}xp${Key.right}\nonh..snlne..1f\n\n2f\n\n3f\n\ne.qyy7\n`,
];

const isVisiting = () => /THE PARTY|ARRIVE\./.test(game.screen);

/** Lets a visit play to its report, so that the next key is never taken as a skip. */
function settle(): void {
  do game.press('');
  while (isVisiting());
}

const type = (key: string) => game.c128.type(codesOf(key));

function state() {
  const values = game.c128.variables().filter(({ name }) => /^(dn|sd|ph|dp|ma|me|wa|ps|rp)$/i.test(name));
  return {
    values,
    floors: ['r$', 'p$', 'd$'].map((name) => game.arrays.strings(name)),
    waiting: game.waiting,
  };
}

function stopAndResume(afterError: boolean): void {
  game.c128.pressStop();
  game.c128.advance(0.1);
  game.press('');
  expect(game.screen).toMatch(/^THE GAME IS STOPPED[^]*TYPE CONT[^]*GOTO 50[^]*READY\.\s*$/);
  expect([game.c128.state, game.c128.peek(SPRITES_ON)]).toEqual(['ready', 0]);
  if (afterError) {
    game.c128.type('cnot\n');
    game.c128.run();
    expect(game.c128.lastError?.message).toBe('SYNTAX');
  }
  game.enter(afterError ? 'goto 50' : 'cont');
}

test('RUN/STOP at any moment, then CONT or a typo and GOTO 50, leaves the same game', () => {
  game.c128.insertDisk(emptyDisk());
  game.start(2).press('s');
  finishedFloor().arrange('op=1:pw(5)=99', puts(Placement.monster, OUTER), puts(Placement.trap + 1, INNER));
  const start = game.c128.snapshot();
  const twin = KEYS.map((key) => (type(key), settle(), state()));
  expect(new Set(twin.map(({ values }) => JSON.stringify(values.at(-1)))).size).toBeGreaterThan(13);

  const stop = fc.record({ percent: fc.nat(100), afterError: fc.boolean() });
  const stops = fc.array(stop, { minLength: KEYS.length, maxLength: KEYS.length });
  const property = fc.property(fc.noBias(stops), (moments) => {
    game.c128.restore(start);
    KEYS.forEach((key, at) => {
      const { percent, afterError } = moments[at];
      type(key);
      game.c128.advance(0.2 + percent * (key === 'e' ? 0.2 : 0.02));
      stopAndResume(afterError);
      settle();
      expect(state(), `after key ${at}\n${game.screen}`).toEqual(twin[at]);
    });
  });
  fc.assert(property, { numRuns: 2, endOnFailure: true });
});

test('going back redraws the room in hand where it was', () => {
  const { screen } = game.start().press('1f');
  stopAndResume(true);
  expect(game.screen).toBe(screen);
});
