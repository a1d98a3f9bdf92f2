import { describe, expect, test } from 'vitest';
import { differences } from '../property/whole-machine.js';
import { withEmptyDisk } from '../setup/disks.js';
import { aboutToRun, enter } from '../setup/running.js';

const [OPEN, CHRIN, CHROUT, STOP, GETIN] = [794, 804, 806, 808, 810];

/** Line 1 puts the code at 4864, and line 2 points the vector at it. */
const hooking = (vector: number, code: number[], program: string) =>
  [
    `1 for i=0 to ${code.length - 1}:read b:poke 4864+i,b:next:for i=0 to 10:read b:poke 5000+i,b:next`,
    '2 sys 5000',
    program,
    `9000 data ${code.join()}`,
    `9001 data 169,0,141,${vector & 255},3,169,19,141,${(vector & 255) + 1},3,96`,
  ].join('\n');

const FOREVER = [76, 0, 19];
/** Waits for the jiffy clock to move, and goes on to CHROUT's own routine. */
const SLOW_PRINTING = [72, 165, 162, 197, 162, 240, 252, 104, 76, 121, 239];

describe("a wedge on one of the KERNAL's vectors", () => {
  test.each([OPEN, CHRIN, CHROUT, STOP, GETIN])(
    'at %i that never ends yields to the host and to RESTORE',
    (vector) => {
      const c128 = aboutToRun(hooking(vector, FOREVER, '10 open 1,3:print "a":input#1,b$:get a$'));
      expect(c128.run({ maxSeconds: 1 })).toBe('timeout');
      c128.pressRestore();
      c128.type('print 6*7\n');
      c128.run({ maxSeconds: 1 });
      expect(c128.screenText()).toContain(' 42');
    },
  );

  test('that jumps into the ROM is unhooked, with a notice', () => {
    const c128 = aboutToRun(hooking(CHROUT, [76, 0, 253], '10 print "a"'));
    c128.run({ maxSeconds: 2 });
    expect(c128.notices).toEqual([expect.stringContaining('$FD00')]);
    expect(c128.screenText()).toContain('BREAK IN 10');
  });

  test('keeps the machine from counting as ready until READY. is out', () => {
    const c128 = aboutToRun(hooking(CHROUT, SLOW_PRINTING, '10 rem'));
    c128.advance(0.1);
    for (let frames = 0; frames < 120 && c128.state !== 'ready'; frames++) c128.advance(1 / 60);
    expect(c128.screenText()).toMatch(/RUN\s+READY\./);
  });

  test('gives the same machine when a snapshot is restored in every frame', () => {
    const listing = hooking(CHROUT, SLOW_PRINTING, '10 open 1,3:print#1,"ab",1;tab(18);"c":get a$:print 1/0');
    const [whole, cut] = [aboutToRun(listing), aboutToRun(listing)];
    for (let frame = 0; frame < 80; frame++) {
      for (const c128 of [whole, cut]) c128.advance(1 / 50);
      cut.restore(cut.snapshot());
    }
    expect(whole.screenText()).toContain('?DIVISION BY ZERO');
    expect(differences(whole, cut)).toEqual([]);
  });

  test('gives a notice when a disk command passes it by', () => {
    const c128 = aboutToRun(hooking(OPEN, [76, 189, 239], '10 open 1,3:getkey a$:directory'));
    c128.run();
    expect(c128.notices).toEqual([]);
    c128.type('x');
    c128.run();
    expect(c128.notices).toEqual([expect.stringContaining('OPEN at 794')]);
  });
});

describe('a POKE', () => {
  test.each([100, 107, 112])('of %i to 808 turns STOP off, with no notice', (value) => {
    const c128 = aboutToRun(`10 poke 808,${value}:do:loop`);
    c128.advance(0.2);
    c128.pressStop();
    expect([c128.run({ maxSeconds: 0.5 }), c128.notices]).toEqual(['timeout', []]);
  });

  test.each([107, 112])('of %i to 808 leaves RUN/STOP with RESTORE working', (value) => {
    const c128 = aboutToRun(`10 poke 808,${value}:do:loop`);
    c128.advance(0.2);
    c128.pressRestore();
    c128.advance(0.2);
    expect([c128.state, c128.notices]).toEqual(['ready', []]);
  });

  test('of a value for the C64 to 808 gives a notice', () => {
    const c128 = aboutToRun('10 poke 808,234:sleep 1');
    c128.run();
    expect(c128.notices).toEqual([expect.stringContaining('STOP at 808')]);
  });

  test('of 32 to 818 makes SAVE fail', () => {
    const c128 = enter(withEmptyDisk(), 'poke 818,32:dsave "p"');
    expect(c128.diskChanges).toBe(0);
    expect(c128.screenText()).toContain('ERROR');
    expect(c128.screenText()).not.toContain('SAVING');
  });
});
