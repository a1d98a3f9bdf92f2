import { FitAddon } from '@xterm/addon-fit';
import type { Terminal } from '@xterm/xterm';
import { GLYPH_PIXELS } from '../font/code-points.js';
import { COLUMNS, ROWS } from './cell-writer.js';
import type { Room } from './room.js';

/** Upright or turned. */
const PHONE = '(max-width: 480px), (max-height: 440px)';

/**
 * Keeps the terminal as large as its host allows with a whole number of device pixels to each of its own,
 * and reports the host's room at once and whenever it changes.
 */
export function keepScaled(terminal: Terminal, host: HTMLElement, onRoom: (room: Room) => void): void {
  const fit = new FitAddon();
  terminal.loadAddon(fit);

  const rescale = (): void => {
    // Inside the host, a CSS pixel is now a device pixel.
    host.style.zoom = String(1 / devicePixelRatio);
    terminal.options.fontSize = GLYPH_PIXELS;
    terminal.options.fontSize = GLYPH_PIXELS * largestScale(fit);
    host.style.setProperty('--cell', `${terminal.options.fontSize}px`);
    const { width, height } = getComputedStyle(host);
    onRoom({ width: parseFloat(width), height: parseFloat(height), isPhone: matchMedia(PHONE).matches });
  };
  rescale();
  new ResizeObserver(rescale).observe(host.parentElement ?? host);
  onPixelRatioChange(rescale);
}

/** The addon is only asked how many of the smallest cells would fit: the screen is 40 by 25 whatever it says. */
function largestScale(fit: FitAddon): number {
  const { cols, rows } = fit.proposeDimensions() ?? { cols: 0, rows: 0 };
  return Math.floor(Math.min(cols / COLUMNS, rows / ROWS)) || 1;
}

/** Dragging the window to another monitor changes the ratio without resizing anything. */
function onPixelRatioChange(listener: () => void): void {
  const changed = (): void => {
    listener();
    onPixelRatioChange(listener);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
}
