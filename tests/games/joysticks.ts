import fc from 'fast-check';
import type { HomeComputer, Joystick } from '../../interpreter/index.js';

const contact = fc.boolean();

/** Opposite switches may be closed together, as they can be from a keyboard. */
export const anyJoystick = fc.record({
  up: contact,
  down: contact,
  left: contact,
  right: contact,
  fire: contact,
});

/** Holds a joystick for a while, and lets go. */
export function holdJoystick(machine: HomeComputer, port: number, joystick: Joystick, seconds: number) {
  machine.setJoystick(port, joystick);
  machine.advance(seconds);
  machine.setJoystick(port, {});
}
