export type Speed = 'original' | 'fast' | 'flat out';

/** What is kept with a machine: one game in progress, or one program being written. */
export interface Project {
  readonly id: string;
  readonly title: string;
  /** The title was taken from the first REM, and changes with it. */
  readonly isTitleAutomatic?: boolean;
  /** The name of the game, if it is one of ours. */
  readonly game?: string;
  /** The listing pane's text, and the program as it was when pane and machine last agreed. */
  readonly draft?: { readonly text: string; readonly agreed: string };
  readonly speed: Speed;
  /** A game's snapshot from just before it was last stopped, in base64. */
  readonly resumePoint?: string;
}

/** `randomUUID` is missing on a page that is served over plain HTTP. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}
