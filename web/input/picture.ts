import { capRow, keyCap, showModifier } from './caps.js';
import { make, group } from '../dom.js';
import type { Keys } from './keys.js';
import type { KeyLayout } from './layout.js';
import './picture.css';
import { keepGesturesOff } from './pointers.js';

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -15, ArrowDown: 15 };

/** A keyboard that can be clicked, and that says which PC key gives each special key. */
export function keyboardPicture(keys: Keys, layout: KeyLayout): HTMLElement {
  const rows = layout.picture.rows.map((row) => capRow(row, (name) => keyCap(name, keys, layout)));
  const board = group(
    'keys keyboard-picture',
    'Picture of the keyboard',
    ...rows,
    make('p', {}, layout.picture.note),
  );
  showModifier(board, keys);
  keepGesturesOff(board);
  walkWithArrows(board);
  return board;
}

/** The whole picture is one stop for Tab. */
function walkWithArrows(board: HTMLElement): void {
  const caps = [...board.querySelectorAll('button')];
  caps[0].tabIndex = 0;
  board.addEventListener('keydown', (event) => {
    const step = STEPS[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = caps.findIndex((cap) => cap === event.target);
    const to = (from + step + caps.length) % caps.length;
    caps.forEach((cap, place) => (cap.tabIndex = place === to ? 0 : -1));
    caps[to].focus();
  });
}
