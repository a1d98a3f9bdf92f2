import type { Workspace } from '../model/workspace.js';
import { traitsOf } from '../traits.js';
import { withoutAccents } from './dead-keys.js';
import type { JoystickKeys } from './joystick-keys.js';
import { keystrokeOf } from './key-map.js';
import type { Keys } from './keys.js';

/** As on the real machine, it restores only while RUN/STOP is held. */
const RESTORE_KEY = 'PageUp';

/** The `keyCode` of a key that went into composed text. Safari sends it after the composition has ended. */
const COMPOSING = 229;

/** As opposed to a character, or to the two that a dead key can leave. */
const KEY_NAME = /^[A-Z]\w+$/;
const MODIFIER_NAME = /^(Shift|Control|Alt|AltGraph|CapsLock)$/;

/**
 * Passes the host's keys to the machine. They arrive in an unseen text field, because only there does
 * a browser put together the characters that take a dead key or Option.
 */
export class Keyboard {
  private isAfterDeadKey = false;
  private isShiftDown = false;

  constructor(
    private readonly field: HTMLTextAreaElement,
    private readonly keys: Keys,
    private readonly joystick: JoystickKeys,
    private readonly workspace: Workspace,
  ) {
    field.addEventListener('keydown', (event) => this.reporting(() => this.press(event)));
    field.addEventListener('keyup', (event) => this.release(event));
    // A closing dialog returns the focus but not the selection, and pasted or composed text goes to the selection.
    field.addEventListener('focus', () => field.select());
    field.addEventListener('blur', () => this.releaseAll());
    field.addEventListener('compositionend', () => this.tapComposed());
    field.addEventListener('input', (event) => {
      if (!(event as InputEvent).isComposing) this.tapComposed();
    });
  }

  private press(event: KeyboardEvent): void {
    const { keys } = this;
    this.isShiftDown = event.shiftKey;
    if (event.isComposing || event.keyCode === COMPOSING || this.completesDeadKey(event)) return;
    // macOS reports no key going up while Command is down.
    if (event.metaKey) return this.releaseAll();
    if (event.key === RESTORE_KEY && keys.isDown('stop')) return keys.restore();
    const stroke = keystrokeOf(event, keys.modifiers, traitsOf(this.workspace.dialect).keys);
    if (stroke === undefined) return;
    if (event.key !== 'Shift') event.preventDefault();
    if (this.joystick.press(event.code)) return;
    // The machine repeats a held key itself. It is held by its place, as its character may change meanwhile.
    if (!event.repeat) keys.press(event.code, stroke);
  }

  /** Windows has no composition for a dead key: the next key looks ordinary, and only the field gets the right text. */
  private completesDeadKey({ key }: KeyboardEvent): boolean {
    if (MODIFIER_NAME.test(key)) return false;
    const completes = this.isAfterDeadKey && (key === 'Enter' || !KEY_NAME.test(key));
    this.isAfterDeadKey = key === 'Dead';
    return completes;
  }

  private release({ code, shiftKey }: KeyboardEvent): void {
    this.isShiftDown = shiftKey;
    this.keys.release(code);
    this.joystick.release(code);
    // With both Shift keys down, Windows reports only one of them going up.
    if (!shiftKey) for (const side of ['ShiftLeft', 'ShiftRight']) this.keys.release(side);
  }

  private releaseAll(): void {
    this.keys.releaseAll();
    this.joystick.releaseAll();
  }

  private tapComposed(): void {
    const text = this.field.value;
    this.field.value = '';
    this.isAfterDeadKey = false;
    for (const character of withoutAccents(text)) this.reporting(() => this.tap(character));
  }

  private tap(character: string): void {
    const stroke = traitsOf(this.workspace.dialect).keys.keystrokeNamed(character);
    if (stroke) this.keys.tap({ shift: this.isShiftDown && /[A-Z]/.test(character), ...stroke });
  }

  /** The machine refuses a character that it has no key for, and the person is told which. */
  private reporting(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.workspace.complain(error);
    }
  }
}
