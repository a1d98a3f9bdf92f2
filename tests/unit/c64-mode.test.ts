import { describe, expect, test } from 'vitest';
import { Astrocade, C128, createDisk, DIALECTS, dialectOfSnapshot } from '../../interpreter/index.js';
import { readFixture } from '../setup/fixtures.js';

function after(keys: string, c128 = new C128({ mode: 'c64' })) {
  c128.type(keys);
  c128.run({ maxSeconds: 5 });
  return c128;
}

function running(listing: string) {
  const c64 = after(`${listing}\n`);
  c64.type('run\n');
  c64.advance(0.2);
  return c64;
}

function tap(c64: C128, stroke: Parameters<C128['keyDown']>[0]) {
  c64.keyDown(stroke);
  c64.keyUp(stroke);
  c64.advance(0.1);
}

describe('changing the mode', () => {
  test('GO64 keeps the time, the disk, the speed, the RAM and the keys that are queued', () => {
    const c128 = new C128();
    c128.insertDisk(createDisk({ format: 'd64', name: 'kept', id: '01' }));
    c128.speed = 2;
    c128.advance(3);
    after('poke 5000,7:go64\ny\nprint peek(5000)*6:load"$",8\nlist\n', c128);
    expect([c128.mode, c128.dialect, c128.speed]).toEqual(['c64', DIALECTS.basic2, 2]);
    expect(c128.screenText()).toMatch(/ 42 [^]*"KEPT/);
    expect(c128.seconds).toBeGreaterThan(3);
    expect(c128.notices).toEqual([]);
  });

  test('GO64 stays on the C128 if the answer is no', () => {
    expect(after('go64\nn\n', new C128()).mode).toBe('c128');
  });

  test.each(['10 go64\nrun\n', 'sys 65357\n', 'fast:graphic 1:graphic 5:go64\ny\n'])(
    '%j gives the screen of a machine switched on in C64 mode',
    (keys) => {
      const [changed, fresh] = [after(keys, new C128()), after('')];
      expect(changed.screenPixels()).toEqual(fresh.screenPixels());
      expect([changed.columnsInUse, changed.listing()]).toEqual([40, '']);
    },
  );

  test('the clock of TI starts again, and keeps time', () => {
    const c128 = new C128();
    c128.advance(100);
    after('10 go64\nrun\n', c128).advance(2);
    expect(256 * c128.peek(161) + c128.peek(162)).toBeCloseTo(120, -0.5);
  });

  test('reset comes back to the C128, and a jump through the reset vector does not', () => {
    const c64 = after('10 rem\nsys 64738\n');
    expect([c64.mode, c64.listing()]).toEqual(['c64', '']);
    c64.reset();
    expect(c64.screenText()).toBe(new C128().screenText());
    expect(after('print hex$(255)\n', c64).screenText()).toContain('00FF');
  });

  test('an unknown mode is refused', () => {
    expect(() => new C128({ mode: 'vic' as 'c64' })).toThrow(`The mode must be 'c128' or 'c64', not "vic"`);
  });
});

describe('memory', () => {
  test('bank 15 follows the port, and bank 0 is the RAM beneath', () => {
    const c64 = new C128({ mode: 'c64' });
    c64.poke(53280, 9, 0);
    expect([c64.peek(53280), c64.peek(53280, 0)]).toEqual([254, 9]);
    c64.poke(1, 52);
    expect(c64.peek(53280)).toBe(9);
  });

  test('switching the KERNAL out from BASIC stops the program with a notice, and the keys still work', () => {
    const c64 = running('10 poke 1,52:goto 10');
    expect([c64.state, c64.peek(1)]).toEqual(['ready', 119]);
    expect(c64.haltedBy).toContain('the KERNAL was switched out');
    tap(c64, { key: 'z' });
    expect(c64.screenText()).toContain('\nZ');
  });

  test.each([
    [3, true],
    [2, false],
    [1, true],
    [0, false],
  ])('with %i at 56576, the video chip sees the font: %s', (bits, seesFont) => {
    const c64 = new C128({ mode: 'c64' });
    c64.poke(56576, 148 | bits);
    expect(c64.isPlainText).toBe(seesFont);
  });
});

describe('live keys', () => {
  test('show in 197 and 653, and the arrows press the cursor keys', () => {
    const c64 = running('10 goto 10');
    c64.keyDown({ key: 'up' });
    c64.advance(0.1);
    expect([197, 203, 653, 198, 631].map((address) => c64.peek(address))).toEqual([7, 7, 1, 1, 145]);
    c64.keyUp({ key: 'up' });
    tap(c64, { key: 'esc' });
    expect([197, 198].map((address) => c64.peek(address))).toEqual([64, 1]);
  });

  test.each([
    [0, false],
    [128, true],
  ])('with %i in 650, a letter that is held repeats: %s', (mode, repeats) => {
    const c64 = after(`poke 650,${mode}\n`);
    c64.keyDown({ key: 'a' });
    c64.advance(1);
    expect(c64.screenText()).toMatch(repeats ? /\nAAA/ : /\nA[^A]/);
  });

  test.each([
    ['', true],
    ['print chr$(8)\n', false],
  ])('after %j, Shift+Commodore changes the case once: %s', (keys, changes) => {
    const c64 = after(keys);
    c64.keyDown({ key: 'commodore', shift: true });
    c64.advance(0.5);
    expect(c64.screenMode().lowerCase).toBe(changes);
  });

  test.each([
    ['rem', 'ready', 'ready'],
    ['poke 808,239', 'running', 'ready'],
    ['poke 788,52', 'running', 'ready'],
    ['poke 56334,0', 'running', 'ready'],
    ['poke 808,234', 'running', 'running'],
    ['poke 788,52:poke 792,193', 'running', 'running'],
  ])('after %s, STOP leaves it %s and RESTORE %s', (pokes, afterStop, afterRestore) => {
    const c64 = running(`10 ${pokes}\n20 goto 20`);
    c64.pressStop();
    c64.advance(0.2);
    expect(c64.state).toBe(afterStop);
    c64.pressRestore();
    c64.advance(0.2);
    expect([c64.state, c64.notices]).toEqual([afterRestore, []]);
  });

  test('RESTORE brings back a screen that a program has moved', () => {
    const c64 = running('10 poke 56576,148:poke 648,196:poke 1,51:wait 2,0');
    c64.pressRestore();
    expect(after('print 6*7\n', c64).screenText()).toContain(' 42');
  });

  test('a joystick shows at 56320', () => {
    const c64 = new C128({ mode: 'c64' });
    c64.setJoystick(2, { left: true, fire: true });
    expect(after('print peek(56320)\n', c64).screenText()).toContain(' 107');
  });
});

describe('snapshots', () => {
  test('carry the mode, whichever the machine that restores them is in', () => {
    const [c64, c128] = [new C128({ mode: 'c64' }), new C128()];
    const [of64, of128] = [c64.snapshot(), c128.snapshot()];
    c64.restore(of128);
    c128.restore(of64);
    expect([c64.mode, c128.mode]).toEqual(['c128', 'c64']);
    expect(dialectOfSnapshot(of64)).toBe(DIALECTS.basic2);
    expect(() => new Astrocade().restore(of64)).toThrow('another kind of machine');
  });

  test('the stored one of version 1 goes on from the middle of an INPUT', () => {
    const c128 = new C128();
    c128.restore(readFixture('snapshot-1-c64.gz'));
    after('2\n', c128);
    expect(c128.mode).toBe('c64');
    expect(c128.screenText()).toMatch(/NUMBER\? 42 [^]*KEPT 126 ON DISK/);
  });
});
