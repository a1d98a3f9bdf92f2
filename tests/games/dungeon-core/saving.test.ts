import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDiskFile, writeDiskFile } from '../../../interpreter/index.js';
import { emptyDisk } from '../../setup/disks.js';
import { finishedFloor, game, INNER, Placement, puts, range, Stage } from './stage.js';
import { at } from './view.js';

const FILE = 'core.save';

function diskWith(save: Uint8Array): Uint8Array {
  const disk = emptyDisk();
  writeDiskFile(disk, FILE, save, 'seq');
  return disk;
}

function save(from: Stage, disk = emptyDisk()): Uint8Array {
  from.c128.insertDisk(disk);
  expect(from.press('s').news, from.screen).toContain('SAVED');
  return readDiskFile(disk, FILE);
}

function load(into: Stage, file: Uint8Array): Stage {
  into.c128.insertDisk(diskWith(file));
  return into.press('ly');
}

/** Two floors, a party gone by, a respawner, and a phase half played. */
function midGame(): Stage {
  finishedFloor().buy('m', INNER, { respawner: true }).endPhase();
  game.arrange(...range(3, 4).map((column) => puts(Placement.trap + 3, at(4, column)))).endPhase();
  return game
    .arrange(...range(2, 2).map((column) => puts(Placement.monster + 3, at(6, column))))
    .press('1f\n\n');
}

const picture = (stage: Stage) =>
  stage
    .redraw()
    .c128.screenCells()
    .slice(0, 23)
    .map((row) => row.map(({ code }) => code));

function expectPlayGoesOn(stage: Stage): void {
  stage.endPhase();
  expect(stage.phase).toBe(2);
}

describe('a saved game', () => {
  test('resumes exactly on another machine, and has the same future', () => {
    const file = save(midGame());
    const resumed = load(new Stage().start(99), file);
    expect(picture(resumed)).toEqual(picture(game));
    expect(save(resumed)).toEqual(file);
    expect(resumed.endPhase()).toBe(game.endPhase());
    expect(game.isOver).toBe(false);
    expect(save(resumed)).toEqual(save(game));
  });

  test('starts with its version', () => {
    expect(Buffer.from(save(game.start())).toString('latin1')).toMatch(/^DUNGEON CORE 1\r/);
  });

  test('of version 1 still loads, and plays on', () => {
    load(game.start(99), readFileSync(new URL('version-1.seq', import.meta.url)));
    expect([game.floor, game.phase, game.mana]).toEqual([1, 2, 92]);
    expect(game.waiting).toEqual([0, 20, 5, 25, 23, 15]);
    expect([game.doors(0).length, game.doors(1), game.placementCount()]).toEqual([10, [[1, 6]], 1]);
    expect(game.screen).toContain('27/62');
    expect(game.endPhase()).toContain('RAT');
  });

  test.each([
    ['another dungeon', 2, 1],
    ['a later phase', 1, 5],
  ])('of %s is replaced only after Y', (_, dungeon, phase) => {
    const disk = emptyDisk();
    const first = save(game.start(dungeon, `ph=${phase}`), disk);
    expect(game.start(1).press('s').news).toContain(`REPLACE DUNGEON ${dungeon}, PHASE ${phase}?`);
    expect(game.press('\n').news).toContain('NOT SAVED');
    expect(readDiskFile(disk, FILE)).toEqual(first);
    game.press('sy');
    expect(readDiskFile(disk, FILE)).toEqual(save(game));
  });

  test('is loaded by L at the title, which says when there is none', () => {
    const file = save(game.start(3, 'ma=33'));
    game.press('qyy').c128.insertDisk(emptyDisk());
    expect(game.press('l').screen).toMatch(/DUNGEON NUMBER[^]*NO SAVED GAME/);
    game.c128.insertDisk(diskWith(file));
    expect([game.press('l').mana, game.press('1').news]).toEqual([33, expect.stringContaining('ARROWS')]);
  });

  test('replaces the one before', () => {
    const disk = emptyDisk();
    save(game.start(1, 'ma=11'), disk);
    const second = save(game.arrange('ma=22'), disk);
    expect(load(game.start(), second).mana).toBe(22);
  });
});

describe.each([
  ['saving', 's'],
  ['loading', 'ly'],
])('%s', (_, keys) => {
  test('with no drive gets a message, and the game goes on', () => {
    const stage = new Stage().start();
    expect(stage.press(keys).news).toMatch(/NO .*DRIVE/);
    expectPlayGoesOn(stage);
  });

  test('with no disk gets a message, and the game goes on', () => {
    game.start().c128.insertDisk(emptyDisk());
    game.c128.ejectDisk();
    expect(game.press(keys).news).toContain('NO DISK');
    expectPlayGoesOn(game);
  });
});

test('a write-protected disk gets a message, and keeps its save', () => {
  const file = save(game.start());
  const disk = diskWith(file);
  game.arrange('ma=5').c128.insertDisk(disk, { writeProtected: true });
  expect(game.press('s').news).toContain('PROTECT');
  expect(readDiskFile(disk, FILE)).toEqual(file);
  expectPlayGoesOn(game);
});

test('a disk with no save gets a message, and the game goes on', () => {
  game.start().c128.insertDisk(emptyDisk());
  expect(game.press('ly').news).toContain('NO SAVE');
  expectPlayGoesOn(game);
});

describe('a damaged save gets a message and changes nothing', () => {
  const REFUSAL = /DAMAGED|VERSION/;

  function tryDamage(damage: (file: Uint8Array) => fc.Arbitrary<Uint8Array>, mayBeHarmless = false): void {
    const file = save(midGame());
    const current = save(game.start(7));
    const property = fc.property(damage(file), (damaged) => {
      const isRefused = REFUSAL.test(load(game, damaged).news);
      expect(isRefused || mayBeHarmless, game.screen).toBe(true);
      expect(save(game)).toEqual(isRefused ? current : file);
      if (!isRefused) load(game, current);
    });
    fc.assert(property, { numRuns: 25, endOnFailure: true });
    expectPlayGoesOn(game);
  }

  test('when it is cut short', () => {
    tryDamage((file) => fc.integer({ min: 1, max: file.length - 3 }).map((length) => file.slice(0, length)));
  });

  test('when a byte is changed, unless the game that it holds is the same', () => {
    const change = (file: Uint8Array) =>
      fc
        .tuple(fc.nat(file.length - 1), fc.integer({ min: 1, max: 255 }))
        .map(([place, bits]) => file.map((byte, index) => (index === place ? byte ^ bits : byte)));
    tryDamage(change, true);
  });

  test('when a number is no number, which is an error of INPUT#', () => {
    const file = save(game.start());
    file[file.length - 3] = 'A'.charCodeAt(0);
    expect(load(game, file).news).toMatch(REFUSAL);
    expectPlayGoesOn(game);
  });

  test('when it is of another version', () => {
    const file = save(game.start(1, 'ma=9'));
    file[file.indexOf(13) - 1] = '2'.charCodeAt(0);
    expect(load(game.start(), file).news).toMatch(REFUSAL);
    expect(game.redraw().mana).toBe(1);
  });
});
