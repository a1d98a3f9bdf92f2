import type { Key, Keystroke } from '../../interpreter/index.js';
import type { Workspace } from '../model/workspace.js';

const MODIFIERS = ['shift', 'commodore', 'control'] as const;

export type Modifier = (typeof MODIFIERS)[number];

export function isModifier(key: Key): key is Modifier {
  return MODIFIERS.some((modifier) => modifier === key);
}

/**
 * The keys that are down, each under the name of what holds it: a host key or a finger. Shift, Commodore and
 * Control are sticky: one that is tapped counts for the next key, and one that is held counts until it is let go.
 */
export class Keys {
  private readonly held = new Map<string, Keystroke>();
  private readonly stuck = new Set<Modifier>();
  private readonly watchers: (() => void)[] = [];

  constructor(private readonly workspace: Workspace) {}

  /** Those that the next key will have. */
  get modifiers(): Modifier[] {
    return MODIFIERS.filter((modifier) => this.stuck.has(modifier) || this.isDown(modifier));
  }

  isDown(key: Key): boolean {
    return [...this.held.values()].some((stroke) => stroke.key === key);
  }

  watch(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  press(holder: string, stroke: Keystroke): void {
    this.release(holder);
    const modified = { ...stroke };
    // The host's Shift is the right-hand one. Some layouts need it for a digit, so it leaves the sticky keys be.
    if (stroke.key !== 'right-shift') {
      for (const modifier of this.modifiers) if (modifier !== stroke.key) modified[modifier] = true;
      if (stroke.control === false) modified.control = false;
      this.stick(stroke.key);
    }
    this.held.set(holder, modified);
    this.workspace.controls.keyDown(modified);
    this.tell();
  }

  release(holder: string): void {
    const stroke = this.held.get(holder);
    if (stroke === undefined) return;
    this.held.delete(holder);
    if (!this.isDown(stroke.key)) this.workspace.controls.keyUp(stroke);
    this.tell();
  }

  tap(stroke: Keystroke): void {
    this.press('tap', stroke);
    this.release('tap');
  }

  /** RUN/STOP with RESTORE. */
  restore(): void {
    this.workspace.controls.restore();
  }

  releaseAll(): void {
    this.held.clear();
    this.stuck.clear();
    this.workspace.controls.releaseKeys();
    this.tell();
  }

  private stick(key: Key): void {
    if (!isModifier(key) || this.switchesCase(key)) this.stuck.clear();
    else if (!this.stuck.delete(key)) this.stuck.add(key);
  }

  /** Shift with Commodore is a whole keystroke. */
  private switchesCase(key: Modifier): boolean {
    const together = [key, ...this.modifiers];
    return together.includes('commodore') && (together.includes('shift') || this.isDown('right-shift'));
  }

  private tell(): void {
    for (const watcher of this.watchers) watcher();
  }
}
