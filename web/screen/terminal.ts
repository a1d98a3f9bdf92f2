import { Terminal, type ITheme } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';
import fontAddress from 'virtual:web-font';
import { PALETTE } from '../../interpreter/index.js';
import { FONT_FAMILY, GLYPH_PIXELS } from '../font/code-points.js';
import { COLUMNS, ROWS } from './cell-writer.js';

/** The machine blinks its own cursor, by reversing a cell. */
const HIDE_CURSOR = '\x1b[?25l';

/** A terminal that only shows: 40 by 25 cells in our font, with the VIC-II's colours as its first sixteen. */
export async function openTerminal(host: HTMLElement): Promise<Terminal> {
  // xterm.js measures its cells as it opens, so the font has to be there first.
  document.fonts.add(await new FontFace(FONT_FAMILY, `url("${fontAddress}")`).load());
  const terminal = new Terminal({
    cols: COLUMNS,
    rows: ROWS,
    scrollback: 0,
    fontFamily: FONT_FAMILY,
    fontSize: GLYPH_PIXELS,
    lineHeight: 1,
    letterSpacing: 0,
    customGlyphs: false,
    minimumContrastRatio: 1,
    disableStdin: true,
    theme: theme(),
  });
  terminal.open(host);
  terminal.write(HIDE_CURSOR);
  return terminal;
}

function theme(): ITheme {
  // prettier-ignore
  const slots: (keyof ITheme)[] = [
    'black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white',
    'brightBlack', 'brightRed', 'brightGreen', 'brightYellow', 'brightBlue', 'brightMagenta', 'brightCyan', 'brightWhite',
  ];
  return Object.fromEntries(slots.map((slot, colour) => [slot, PALETTE[colour]]));
}
