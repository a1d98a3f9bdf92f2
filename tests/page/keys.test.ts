import { expect, it } from 'vitest';
import { Astrocade, C128 } from '../../interpreter/index.js';
import { ASTROCADE_KEYS } from '../../web/input/astrocade-keys.js';
import { C128_KEYS } from '../../web/input/c128-keys.js';
import { ControlPort } from '../../web/input/control-port.js';
import { JoystickKeys } from '../../web/input/joystick-keys.js';
import { keystrokeOf } from '../../web/input/key-map.js';
import { Keys } from '../../web/input/keys.js';
import { COLUMNS, Game } from '../games/treasure-hunt/game.js';
import { workspaceWith } from './workspace.js';

const press = (key: string, ...down: string[]) => ({
  key,
  code: '',
  shiftKey: down.includes('Shift'),
  ctrlKey: down.includes('Ctrl'),
  altKey: down.includes('Alt'),
  metaKey: down.includes('Meta'),
  getModifierState: (name: string) => down.includes(name),
});

it('leaves the browser its shortcuts', () => {
  const presses = [
    press('Tab'),
    press('F5'),
    press('F11'),
    press('F12'),
    press('l', 'Ctrl'),
    press('d', 'Alt'),
  ];
  expect(presses.filter((shortcut) => keystrokeOf(shortcut, [], C128_KEYS))).toEqual([]);
});

it('types a character that takes AltGr, and a digit that takes Shift', () => {
  expect(keystrokeOf(press('@', 'Ctrl', 'Alt', 'AltGraph'), [], C128_KEYS)).toEqual({
    key: '@',
    shift: false,
  });
  expect(keystrokeOf(press('1', 'Shift'), [], C128_KEYS)).toEqual({ key: '1', shift: false });
});

it('switches to lower case on a sticky Shift and Commodore, which are then spent', () => {
  const c128 = new C128();
  const keys = new Keys(workspaceWith(c128));
  for (const key of ['shift', 'commodore', 'a'] as const) {
    keys.tap({ key });
    c128.advance(0.1);
  }
  expect(c128.screenText()).toMatch(/ready\.\s+a/);
});

it('types every sign of an Astrocade, and has no sticky keys there', () => {
  const astrocade = new Astrocade();
  const keys = new Keys(workspaceWith(astrocade));
  const signs = '"×÷*/[]\\↑←!#$%&()<>?@;:aZ';
  for (const sign of signs) {
    keys.tap(keystrokeOf(press(sign), [], ASTROCADE_KEYS) ?? expect.unreachable(sign));
    astrocade.advance(0.1);
  }
  expect(astrocade.screenText().replaceAll('\n', '')).toContain(signs.toUpperCase());
  expect(keystrokeOf(press('End'), [], ASTROCADE_KEYS)).toBeUndefined();
  expect(() => keystrokeOf(press('~'), [], ASTROCADE_KEYS)).toThrow('An Astrocade has no key for "~"');
});

it.each([
  [1, 60],
  [20, 60],
  [20, 10],
])('moves one square for each of two instant taps, at speed %i and %i frames a second', (speed, rate) => {
  const game = new Game().start(1);
  const start = game.marker;
  const port = new ControlPort(workspaceWith(game.c128), 2);
  game.c128.speed = speed;
  for (const position of [{ right: true }, {}, { down: true }]) port.move('touch', position);
  for (let passed = 0; passed < 1; passed += 1 / rate) {
    port.move('touch', {});
    game.c128.advance(1 / rate);
  }
  expect(game.marker).toBe(start + 1 + COLUMNS);
});

it('works either joystick with the arrows and Space, but only in a program', () => {
  const machine = new C128({ mode: 'c64' });
  const workspace = workspaceWith(machine);
  const ports = new Map([2, 1].map((port) => [port, new ControlPort(workspace, port)]));
  const joystick = new JoystickKeys(workspace, ports);
  const closedSwitches = () => {
    machine.run({ seconds: 0.2 });
    for (const port of ports.values()) port.move('gamepad', {});
    return [56320, 56321].map((address) => ~machine.peek(address) & 31);
  };
  machine.load('10 j=peek(56320):goto 10');
  joystick.nextPort();
  expect(joystick.press('Space')).toBe(false);
  machine.type('run\n');
  expect(closedSwitches()).toEqual([0, 0]);
  expect(['ArrowLeft', 'Space', 'KeyA'].map((code) => joystick.press(code))).toEqual([true, true, false]);
  expect(closedSwitches()).toEqual([20, 0]);
  joystick.nextPort();
  joystick.press('ArrowUp');
  expect(closedSwitches()).toEqual([0, 1]);
  joystick.release('ArrowUp');
  expect(closedSwitches()).toEqual([0, 0]);
  joystick.nextPort();
  expect(joystick.press('Space')).toBe(false);
});
