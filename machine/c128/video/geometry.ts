/** Places are given as the chip counts them: `x` as a sprite's, and `line` as the raster's. */

/** The part of the frame inside the border, with 40 columns and 25 rows. */
export const Picture = { left: 24, top: 51, width: 320, height: 200 } as const;

/** A frame begins on this line, in the vertical blank. The lines from 0 to 18 are the end of the lower border. */
export const FIRST_LINE = 19;

/** With no vertical scroll, the chip fetches its first row here. */
export const FIRST_FETCH_LINE = 48;

/** How many lines of the border a television shows, above the picture and below it. */
export const BORDER_LINES = 24;

export const CELL_SIZE = 8;

/** A strip is this many pixels side by side, as the bits of a number with the leftmost highest. */
export const STRIP_WIDTH = 24;
export const WHOLE_STRIP = 2 ** STRIP_WIDTH - 1;

/** Something that a sprite can run into. */
export interface Shape {
  /** Which pixels are solid, in the strip that starts at `x`. */
  strip(x: number, line: number): number;
}

export const X_RANGE = 512;

/** How far `x` lies to the right of `origin`, by the shorter way: past 511 a line begins again. */
export function distance(origin: number, x: number): number {
  return ((x - origin + X_RANGE / 2) & (X_RANGE - 1)) - X_RANGE / 2;
}
