import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyDisk } from '../../setup/disks.js';
import { anyJoystick, holdJoystick } from '../joysticks.js';
import { panel } from '../screen.js';
import { codesOf, Key } from './game.js';
import { finishedFloor, game, Stage } from './stage.js';

const words = (...texts: string[]) => fc.constantFrom(...texts).map((text) => [...codesOf(text)]);
const cursorKeys = fc.array(fc.constantFrom(...codesOf(Key.up + Key.down + Key.left + Key.right)), {
  maxLength: 8,
});

/** Pure noise would hardly build a room, so most of it is commands in no sensible order. */
const burst = fc.oneof(
  { weight: 3, arbitrary: words('x1f\n\n2f\n\n3f\n\ne', '4f\n\n', '5f\n\n', '6 f\n\n') },
  { weight: 6, arbitrary: words(...'123456mtcrbdvfpoeslhy+-x \n\n\n') },
  { weight: 4, arbitrary: cursorKeys },
  { weight: 2, arbitrary: fc.array(fc.nat(255), { maxLength: 8 }) },
  { weight: 2, arbitrary: anyJoystick },
);
type Burst = typeof burst extends fc.Arbitrary<infer Value> ? Value : never;

const showsPage = ({ screen, mana }: Stage) =>
  /PRESS A KEY|PLAY AGAIN|DUNGEON NUMBER/.test(screen) && Number.isNaN(mana);

function expectWholeScreen({ screen }: Stage): void {
  expect(panel(screen, 0, 0, 0, 22).join(''), screen).toMatch(/^╭[│>]{21}╰$/);
  expect(panel(screen, 22, 0, 22, 22).join(''), screen).toMatch(/^╮│{21}╯$/);
  expect(panel(screen, 23, 0, 39, 22).join('\n'), screen).toMatch(
    /RESERVE[^]*MANA \(\d+\)[^]*HELP$|^THE (PARTY|REPORT)\n\w+, RANK/,
  );
}

/** Returns how many screens it checked. Stops early if the player leaves for BASIC from the last page. */
function play(stage: Stage, bursts: Burst[]): number {
  let screens = 0;
  for (const each of bursts) {
    if (!Array.isArray(each)) {
      holdJoystick(stage.c128, 2, each, 0.5);
    }
    for (const keys of Array.isArray(each) ? each.map((key) => [key]) : [[]]) {
      const wasOver = stage.isOver;
      stage.press(Uint8Array.from(keys));
      if (wasOver && stage.c128.state === 'ready') return screens;
      if (stage.isStopped) stage.enter('cont');
      if (showsPage(stage)) continue;
      expectWholeScreen(stage);
      screens += 1;
    }
  }
  return screens;
}

const bursts = fc.array(burst, { minLength: 30, maxLength: 90, size: 'max' });

test('no keys or joystick moves break a new game or its screen', () => {
  let screens = 0;
  const property = fc.property(fc.integer({ min: 1, max: 999_999 }), bursts, (dungeon, input) => {
    screens += play(game.start(dungeon), input);
  });
  fc.assert(property, { numRuns: 4, endOnFailure: true });
  expect(screens).toBeGreaterThan(100);
});

test('none break a rich dungeon of two floors, with parties and a disk', () => {
  let screens = 0;
  const property = fc.property(bursts, (input) => {
    finishedFloor().endPhase();
    game.c128.insertDisk(emptyDisk());
    screens += play(game.arrange('ma=5000:for i=0 to 4:kr(i)=3:next'), input);
  });
  fc.assert(property, { numRuns: 4, endOnFailure: true });
  expect(screens).toBeGreaterThan(100);
});

test('none break the title page', () => {
  const property = fc.property(fc.array(burst, { minLength: 10 }), (input) => {
    const stage = new Stage().enter('run');
    expect(stage.screen).toContain('DUNGEON NUMBER');
    play(stage, input);
  });
  fc.assert(property, { numRuns: 2, endOnFailure: true });
});
