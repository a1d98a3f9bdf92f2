import type { Dialect } from '../../interpreter/index.js';
import type { Workspace } from '../model/workspace.js';
import { traitsOf } from '../traits.js';
import { capRow, keyCap, showModifier } from './caps.js';
import type { ControlPorts } from './control-port.js';
import { untabbedButton, make, group } from '../dom.js';
import type { Keys } from './keys.js';
import type { Half } from './layout.js';
import { keepGesturesOff, onGrip } from './pointers.js';
import { socketsOf } from './sockets.js';
import { TouchJoystick } from './touch-joystick.js';
import './touch.css';

/** A joystick and keys for thumbs. A phone's own keyboard hides half the screen, and has no RUN/STOP. */
export function touchControls(
  workspace: Workspace,
  keys: Keys,
  ports: ControlPorts,
  dialect: Dialect,
): HTMLElement {
  const { keys: layout } = traitsOf(dialect);
  const [left, right] = layout.halves;
  const board = group('keys touch-controls', 'Keys and joystick');
  const joystick = new TouchJoystick(socketsOf(workspace, ports, dialect));
  const capFor = (name: string): HTMLElement => {
    if (name === 'signs') return signsCap(board);
    return name === 'joystick' ? joystickCap(board, workspace) : keyCap(name, keys, layout);
  };
  board.append(half(left, capFor, joystick.pad), half(right, capFor, joystick.plug, joystick.fire));
  showModifier(board, keys);
  keepGesturesOff(board);
  return board;
}

function half(rows: Half, capFor: (name: string) => HTMLElement, ...controls: HTMLElement[]): HTMLElement {
  const row = (names: string): HTMLElement => capRow(names, capFor);
  return make(
    'div',
    { className: 'half' },
    make('div', { className: 'joystick-row' }, ...controls),
    row(rows.top),
    make('div', { className: 'letters' }, ...rows.letters.map(row)),
    make('div', { className: 'signs' }, ...rows.signs.map(row)),
    row(rows.bottom),
  );
}

function signsCap(board: HTMLElement): HTMLElement {
  const cap = untabbedButton('cap special', 'Signs', make('span', { className: 'label' }, '#+='));
  cap.setAttribute('aria-pressed', 'false');
  const turn = (): void => cap.setAttribute('aria-pressed', String(board.classList.toggle('shows-signs')));
  onGrip(cap, () => ({ release: turn }));
  return cap;
}

/** The joystick is folded away until a program reads one. A tap on this cap overrides that for the project. */
function joystickCap(board: HTMLElement, workspace: Workspace): HTMLElement {
  const cap = untabbedButton('cap special', '', make('span', { className: 'label' }, 'JOYSTICK'));
  let choice: boolean | undefined;
  const isWanted = (): boolean => choice ?? workspace.status.hasReadJoystick;
  const show = (): void => {
    const isShown = String(board.classList.toggle('shows-joystick', isWanted()));
    if (cap.ariaPressed !== isShown) cap.ariaPressed = isShown;
  };
  onGrip(cap, () => ({ release: () => (choice = !isWanted()) }));
  workspace.on('opened', () => (choice = undefined));
  workspace.on('frame', show);
  return cap;
}
