import type { Joystick, Keystroke } from '../../interpreter/index.js';

/** The halves meet under the screen of an upright phone, and stand on either side of it when it is turned. */
export interface Half {
  readonly top: string;
  readonly letters: readonly string[];
  /** Shown in place of the letters. RUN/STOP is among them, where no slip in a game can reach it. */
  readonly signs: readonly string[];
  readonly bottom: string;
}

/**
 * A machine's keys on the page. A row is the names of its caps, each a special key or a character, with a
 * width after `×` if that is not 1.
 */
export interface KeyLayout {
  /** For a character, or for a key as the browser names it. Throws for a character that the machine lacks. */
  keystrokeNamed(name: string): Keystroke | undefined;
  /** The special keys that a C128 calls something else, each with the PC's key for it. */
  readonly renamed: Readonly<Partial<Record<string, { label: string; host: string }>>>;
  /** Whether the caps show the graphics, colours and signs that the modifiers give. */
  readonly hasLegends: boolean;
  readonly picture: { readonly rows: readonly string[]; readonly note: string };
  readonly halves: readonly [left: Half, right: Half];
  /** The keys that work all the machine's joysticks at once, if any do. */
  readonly stick?: StickKeys;
}

export type StickKeys = Readonly<Record<keyof Joystick, Keystroke['key']>>;
