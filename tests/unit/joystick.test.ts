import { describe, expect, test } from 'vitest';
import { Astrocade, C128 } from '../../interpreter/index.js';
import { enter } from '../setup/running.js';

function printed(c128: C128, expression: string) {
  enter(c128, `scnclr:print ${expression}`);
  return Number(c128.screenText().split('\n')[0]);
}

test.each([
  [{}, 0],
  [{ up: true }, 1],
  [{ up: true, right: true }, 2],
  [{ right: true }, 3],
  [{ down: true, right: true }, 4],
  [{ down: true }, 5],
  [{ down: true, left: true }, 6],
  [{ left: true }, 7],
  [{ up: true, left: true }, 8],
  [{ fire: true }, 128],
  [{ left: true, fire: true }, 135],
])('JOY reads %o as %i, in its own port alone', (joystick, value) => {
  const c128 = new C128();
  c128.setJoystick(2, joystick);
  expect([printed(c128, 'joy(1)'), printed(c128, 'joy(2)')]).toEqual([0, value]);
});

test('the switches pull down the lines at 56321 and 56320', () => {
  const c128 = new C128();
  c128.setJoystick(1, { up: true, fire: true });
  c128.setJoystick(2, { right: true });
  expect([printed(c128, 'peek(56321)'), printed(c128, 'peek(56320)')]).toEqual([255 - 1 - 16, 127 - 8]);
});

test('there are only two ports', () => {
  expect(() => new C128().setJoystick(3 as 1, {})).toThrow(/port/);
});

describe('hasReadJoystick', () => {
  function after(machine, line) {
    expect(enter(machine, line).lastError).toBeUndefined();
    return machine;
  }

  const LOAD_PORT_A = 'poke 2816,173:poke 2817,0:poke 2818,220:poke 2819,96:sys 2816';

  test.each(['a=joy(1)', 'a=joy(2)', 'a=peek(56320)', 'a=peek(56321)', 'wait 56321,16', LOAD_PORT_A])(
    'a C128 has read a joystick after %s',
    (line) => expect(after(new C128(), line).hasReadJoystick).toBe(true),
  );

  test.each([
    '1 get a$:sleep 1\nrun',
    'poke 56320,127',
    'a=peek(56324)+rnd(0)',
    'a=peek(56576)',
    'bank 0:a=peek(56320)',
  ])('a C128 has read no joystick after %s', (line) =>
    expect(after(new C128(), line).hasReadJoystick).toBe(false),
  );

  test.each(['A=JX(1)', 'A=JY(2)', 'A=TR(3)', 'A=KN(4)', 'A=&(16)', 'A=&(28)'])(
    'an Astrocade has read a hand control after %s',
    (line) => expect(after(new Astrocade(), line).hasReadJoystick).toBe(true),
  );

  test.each([C128, Astrocade])('what the host does is no read', (Kind) => {
    const machine = after(new Kind(), 'PRINT 1');
    machine.setJoystick(1, { fire: true });
    machine.keyDown({ key: 'up' });
    machine.releaseKeys();
    if (machine instanceof C128) machine.peek(56320);
    machine.advance(1);
    expect(machine.hasReadJoystick).toBe(false);
  });

  test('a snapshot does not hold the read', () => {
    const machine = after(new C128(), 'a=joy(2)');
    machine.restore(machine.snapshot());
    expect(machine.hasReadJoystick).toBe(false);
  });
});
