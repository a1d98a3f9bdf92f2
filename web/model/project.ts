import type { Pin } from './reading.js';
import type { Start } from './start.js';

export type Speed = 'original' | 'fast' | 'flat out';

/** A program's text, and how its rows were read. */
export interface PinnedText {
  readonly text: string;
  readonly pins?: readonly Pin[];
}

export interface Draft extends PinnedText {
  /** The machine's listing when its changes were last brought into the text. */
  readonly agreed: string;
}

/** What is kept with a machine: one game in progress, or one program being written. */
export interface Project {
  readonly id: string;
  readonly title: string;
  /** The title was taken from the first REM, and changes with it. */
  readonly isTitleAutomatic?: boolean;
  /** The name of the game, if it is one of ours. */
  readonly game?: string;
  /** With none, the text is the machine's listing. */
  readonly draft?: Draft;
  readonly earlierTexts?: readonly PinnedText[];
  readonly speed: Speed;
  /** How Reset and links switch its machine on. */
  readonly start?: Start;
  /** Otherwise the page shows the screen that is in use. */
  readonly showsBothScreens?: boolean;
  /** The id of the disk in its drive. A project of release 0.1 has none, but a disk of its own in its snapshot. */
  readonly disk?: string;
  /** A game's snapshot from just before it was last stopped, in base64. */
  readonly resumePoint?: string;
  /** What its machine has sent to the printer. */
  readonly printout?: string;
}

/** Pins hold one BASIC's tokens, so they cannot go with a text into the other mode. */
export function withoutPins(texts: readonly PinnedText[]): PinnedText[] {
  return texts.map(({ text }) => ({ text }));
}

/** `randomUUID` is missing on a page that is served over plain HTTP. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}
