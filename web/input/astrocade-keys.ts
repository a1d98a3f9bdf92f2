import type { Keystroke } from '../../interpreter/index.js';
import { C128_KEYS } from './c128-keys.js';
import type { Half, KeyLayout } from './layout.js';

/** The keys and characters that are pressed just as on a C128. */
const SHARED_KEY = /^([ -_a-z↑←]|Escape|Enter|Backspace|Delete|Arrow\w+)$/;

const OWN_KEYS = new Map<string, Keystroke>([
  ['×', { key: '*', commodore: true }],
  ['÷', { key: '/', commodore: true }],
]);

/** The real keypad has 24 keys and three shifts. Here each character has a cap. */
const ROWS = [
  '! " # $ % & \' ( ) < > = ? @ stop×2',
  '1 2 3 4 5 6 7 8 9 0 + - × ÷ del×2',
  '×0.5 q w e r t y u i o p * / ↑ ← ×1.5',
  '×0.75 a s d f g h j k l ; : return×2.25 up ×1',
  '×1.25 z x c v b n m , . ×2.75 left down right',
  '×2.5 [ space×7 ] ×4.5',
];

const NOTE =
  'Type keywords letter by letter. The arrows are the stick, Space is the trigger, and [ and ] turn the knob.';

const LEFT: Half = {
  top: 'joystick×2 ; = "',
  letters: ['1 2 3 4 5', 'q w e r t', 'a s d f g', '( z x c v'],
  signs: ['! " # $ %', '+ - × ÷ =', '@ * / ↑ ←', '1 2 3 4 5'],
  bottom: 'signs [ ] space×2',
};

const RIGHT: Half = {
  top: 'left up down right del×1.5',
  letters: ['6 7 8 9 0', 'y u i o p', 'h j k l )', 'b n m , .'],
  signs: ["& ' ( ) ?", '\\ . , stop×2', '< > : ; ,', '6 7 8 9 0'],
  bottom: 'space×3 return×2',
};

export const ASTROCADE_KEYS: KeyLayout = {
  keystrokeNamed(name) {
    if (SHARED_KEY.test(name)) return C128_KEYS.keystrokeNamed(name);
    if (OWN_KEYS.has(name) || [...name].length !== 1) return OWN_KEYS.get(name);
    throw new RangeError(`An Astrocade has no key for ${JSON.stringify(name)}`);
  },
  renamed: {
    stop: { label: 'HALT', host: 'Esc' },
    return: { label: 'GO', host: 'Enter' },
    del: { label: 'ERASE', host: '⌫' },
  },
  hasLegends: false,
  picture: { rows: ROWS, note: NOTE },
  halves: [LEFT, RIGHT],
  stick: { up: 'up', down: 'down', left: 'left', right: 'right', fire: 'space' },
};
