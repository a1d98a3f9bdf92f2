import { keystrokeFor, typedToPetscii, type Keystroke } from '../../interpreter/index.js';
import type { Half, KeyLayout } from './layout.js';

/** Tab, F5, F11 and F12 stay the browser's. The characters here are ones that a C128 does not have. */
const NAMED_KEYS = new Map<string, Keystroke>([
  ['Escape', { key: 'stop' }],
  ['Enter', { key: 'return' }],
  ['Home', { key: 'home' }],
  ['Backspace', { key: 'del' }],
  ['Delete', { key: 'del' }],
  ['Insert', { key: 'del', shift: true }],
  ['ArrowUp', { key: 'up' }],
  ['ArrowDown', { key: 'down' }],
  ['ArrowLeft', { key: 'left' }],
  ['ArrowRight', { key: 'right' }],
  ['F1', { key: 'f1' }],
  ['F2', { key: 'f1', shift: true }],
  ['F3', { key: 'f3' }],
  ['F4', { key: 'f3', shift: true }],
  ['F9', { key: 'f5' }],
  ['F6', { key: 'f5', shift: true }],
  ['F7', { key: 'f7' }],
  ['F8', { key: 'f7', shift: true }],
  ['F10', { key: 'help' }],
  ['Pause', { key: 'no-scroll' }],
  ['ScrollLock', { key: 'no-scroll' }],
  ['PageUp', { key: 'shift' }],
  ['|', { key: 'shift' }],
  ['End', { key: 'commodore' }],
  ['`', { key: 'commodore' }],
  ['PageDown', { key: 'control' }],
  ['~', { key: 'control' }],
  ['\\', { key: '£' }],
]);

/** The main keyboard, with the function keys brought in from above the keypad. */
const ROWS = [
  'esc tab alt ×0.4 help line-feed no-scroll ×0.4 up down left right ×0.4 f1 f3 f5 f7',
  '←×1.25 1 2 3 4 5 6 7 8 9 0 + - £ home del×1.25',
  'control×1.75 q w e r t y u i o p @ * ↑ restore×1.75',
  'stop×2 a s d f g h j k l : ; = return×2.5',
  'commodore×1.25 shift×1.5 z x c v b n m , . / shift×1.75 crsr-down crsr-right',
  '×3.5 space×9 ×4',
];

const NOTE =
  'Yellow is what to press on your keyboard: ~ Esc is ~ and then Esc. SHIFT, C= and CTRL hold for the next key.';

const LEFT: Half = {
  top: 'joystick×2 esc tab home',
  letters: ['1 2 3 4 5', 'q w e r t', 'a s d f g', 'shift z x c v'],
  signs: ['! " # $ %', '+ - * / =', '@ £ ↑ ← π', 'shift f1 f3 f5 f7'],
  bottom: 'signs commodore control space×2',
};

const RIGHT: Half = {
  top: 'left up down right del',
  letters: ['6 7 8 9 0', 'y u i o p', 'h j k l ?', 'b n m , .'],
  signs: ["& ' ( ) ?", '< > : ; ,', '[ ] stop×1.4 restore×1.6', 'alt help line-feed no-scroll .'],
  bottom: 'space×2 " return×2',
};

export const C128_KEYS: KeyLayout = {
  keystrokeNamed(name) {
    const isCharacter = [...name].length === 1;
    return NAMED_KEYS.get(name) ?? (isCharacter ? keystrokeFor(typedToPetscii(name)[0]) : undefined);
  },
  renamed: {},
  hasLegends: true,
  picture: { rows: ROWS, note: NOTE },
  halves: [LEFT, RIGHT],
};
