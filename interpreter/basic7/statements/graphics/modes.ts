import { Editor } from '../../../../machine/c128/locations.js';
import { NO_80_COLUMNS, Unsupported } from '../../../../machine/notices.js';
import { Petscii } from '../../../../machine/c128/petscii.js';
import { within } from '../../errors.js';
import { Basic } from '../../locations.js';
import type { Builders, Expression, Statement } from '../../nodes.js';
import type { Runtime } from '../../runtime.js';
import { clearBitmap, clearThirdColour, releaseArea, requireArea, reserveArea } from './area.js';

/** The editor's flags for text, hires, split hires, multicolour and split multicolour. */
const MODE_FLAGS = [0, 0x20, 0x60, 0xa0, 0xe0];
const TEXT = 0;
const WIDE_TEXT = 5;
const FIRST_RASTER = 48;
const DEFAULT_SPLIT_ROW = 20;

function checkMode(mode: number): number {
  if (within(mode, TEXT, WIDE_TEXT) === WIDE_TEXT) throw new Unsupported(NO_80_COLUMNS);
  return mode;
}

function currentMode({ memory }: Runtime): number {
  const flags = memory.read(Editor.graphicMode);
  return (flags >> 6) + ((flags >> 5) & 1);
}

function clearScreen(runtime: Runtime, mode: number): void {
  const { memory, terminal } = runtime;
  if (mode === TEXT) return terminal.write(Petscii.clear);
  requireArea(runtime);
  if (mode % 2 === 0) {
    terminal.write(Petscii.clear);
    terminal.moveToRow(((memory.read(Editor.splitRaster) - FIRST_RASTER) & 0xff) >> 3);
  }
  // The ROM tests one bit of the mode, which picks 2 and 3 and not the two multicolour modes.
  if (mode & 2) clearThirdColour(runtime);
  clearBitmap(runtime);
}

/** The mode is set, and the text moved, before the other arguments are read. */
class Graphic implements Statement {
  constructor(
    private readonly mode: Expression,
    private readonly clear: Expression | undefined,
    private readonly splitRow: Expression | undefined,
  ) {}

  execute(runtime: Runtime): void {
    const { memory } = runtime;
    const mode = checkMode(this.mode.evaluate(runtime));
    memory.write(Editor.graphicMode, MODE_FLAGS[mode]);
    if (mode !== TEXT) reserveArea(runtime);
    const clear = within(this.clear?.evaluate(runtime) ?? 0, 0, 1);
    const splitRow = within(this.splitRow?.evaluate(runtime) ?? DEFAULT_SPLIT_ROW, 0, 25);
    memory.write(Editor.splitRaster, FIRST_RASTER + 8 * splitRow);
    if (clear) clearScreen(runtime, mode);
    memory.write(Basic.isScaled, 0);
  }
}

class GraphicClr implements Statement {
  execute(runtime: Runtime): void {
    releaseArea(runtime);
    runtime.memory.write(Editor.graphicMode, MODE_FLAGS[TEXT]);
  }
}

class Scnclr implements Statement {
  constructor(private readonly mode: Expression | undefined) {}

  execute(runtime: Runtime): void {
    clearScreen(runtime, checkMode(this.mode?.evaluate(runtime) ?? currentMode(runtime)));
  }
}

export const graphicModes: Builders = { Graphic, GraphicClr, Scnclr };
