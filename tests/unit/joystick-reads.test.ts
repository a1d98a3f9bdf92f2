import { expect, test } from 'vitest';
import { Astrocade, C128 } from '../../interpreter/index.js';

function after(machine, line) {
  machine.type(`${line}\n`);
  machine.run();
  expect(machine.lastError).toBeUndefined();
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

test.each([C128, Astrocade])('what the host does is no read', (Machine) => {
  const machine = after(new Machine(), 'PRINT 1');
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
