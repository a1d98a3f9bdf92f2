import type { Workspace } from '../model/workspace.js';
import { traitsOf } from '../traits.js';
import { Boards } from './boards.js';
import { ControlPort, type ControlPorts } from './control-port.js';
import { make } from '../dom.js';
import { pollGamepads } from './gamepads.js';
import './input.css';
import { JoystickKeys } from './joystick-keys.js';
import { Keyboard } from './keyboard.js';
import { Keys } from './keys.js';

export interface Places {
  readonly field: HTMLTextAreaElement;
  readonly dock: HTMLElement;
  readonly joystickButton: HTMLElement;
  onPaste(text: string): void;
}

export interface Input {
  focus(): void;
  toggleKeyboard(): void;
}

const MODIFIER_NAMES = { shift: 'Shift', commodore: 'Commodore', control: 'Control' } as const;

export function installInput(workspace: Workspace, { field, dock, joystickButton, onPaste }: Places): Input {
  const keys = new Keys(workspace);
  const ports = plugInJoysticks(workspace);
  const joystick = new JoystickKeys(workspace, ports);
  new Keyboard(field, keys, joystick, workspace);
  workspace.on('opened', () => keys.releaseAll());
  field.inputMode = 'none';
  field.addEventListener('paste', (event) => {
    event.preventDefault();
    onPaste(event.clipboardData?.getData('text/plain') ?? '');
  });
  dock.append(modifierLamp(keys));

  const isTouched = matchMedia('(pointer: coarse)').matches;
  const focus = (): void => field.focus({ preventScroll: true });
  const boards = new Boards(workspace, async (dialect) => {
    const board = isTouched
      ? (await import('./touch.js')).touchControls(workspace, keys, ports, dialect)
      : (await import('./picture.js')).keyboardPicture(keys, traitsOf(dialect).keys);
    board.addEventListener('mousedown', focus);
    return dock.appendChild(board);
  });
  if (isTouched) boards.toggle();
  else offerJoystickKeys(workspace, joystick, joystickButton, focus);
  return { focus, toggleKeyboard: () => boards.toggle() };
}

function plugInJoysticks(workspace: Workspace): ControlPorts {
  const ports = new Map<number, ControlPort>();
  workspace.on('frame', () => pollGamepads(ports));
  workspace.on('opened', () => {
    ports.clear();
    for (const port of workspace.dialect.ports) ports.set(port, new ControlPort(workspace, port));
  });
  return ports;
}

function offerJoystickKeys(
  workspace: Workspace,
  joystick: JoystickKeys,
  button: HTMLElement,
  focus: () => void,
): void {
  button.addEventListener('click', () => {
    joystick.nextPort();
    focus();
  });
  workspace.on('frame', () => {
    const label = `Joystick keys: ${joystick.port === undefined ? 'off' : `port ${joystick.port}`}`;
    if (button.textContent !== label) button.textContent = label;
    button.toggleAttribute('hidden', !joystick.isOffered);
  });
}

/** Says that a sticky key is waiting, where no cap shows it. */
function modifierLamp(keys: Keys): HTMLElement {
  const lamp = make('div', { className: 'modifier-lamp' });
  lamp.setAttribute('aria-live', 'polite');
  keys.watch(() => {
    const names = keys.modifiers.map((modifier) => MODIFIER_NAMES[modifier]).join(' + ');
    if (lamp.textContent !== names) lamp.textContent = names;
  });
  return lamp;
}
