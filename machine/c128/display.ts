/** The text screen as someone in front of it sees it. */

import { VicBit, VicRegister } from './chips/vic.js';
import { Screen } from './locations.js';
import type { Machine } from './machine.js';
import { REVERSE, screenCodeToUnicode } from './petscii.js';
import { textPlayfield } from './video/scan.js';

export interface Cell {
  /** The screen code, from 0 to 127. */
  code: number;
  colour: number;
  reverse: boolean;
}

export interface ScreenMode {
  border: number;
  background: number;
  lowerCase: boolean;
  /** The whole picture has the border's colour. */
  blanked: boolean;
}

function mapCells<T>(machine: Machine, convert: (code: number, colour: number) => T): T[][] {
  const text = textPlayfield(machine);
  const rows: T[][] = [];
  for (let start = 0; start < Screen.cells; start += Screen.columns) {
    const row: T[] = [];
    for (let cell = start; cell < start + Screen.columns; cell++)
      row.push(convert(text.code(cell), text.colour(cell)));
    rows.push(row);
  }
  return rows;
}

export function screenMode(machine: Machine): ScreenMode {
  const { vic } = machine;
  return {
    border: vic.peek(VicRegister.border) & 15,
    background: vic.peek(VicRegister.background) & 15,
    lowerCase: (textPlayfield(machine).mode.layout & VicBit.lowerCase) !== 0,
    blanked: !vic.displayEnabled,
  };
}

/** By row, then by column. */
export function screenCells(machine: Machine): Cell[][] {
  return mapCells(machine, (code, colour) => ({
    code: code & ~REVERSE,
    colour,
    reverse: code >= REVERSE,
  }));
}

/** 25 lines of 40 characters. Some graphics lie beyond U+FFFF, so count code points. */
export function screenText(machine: Machine): string {
  const { lowerCase } = screenMode(machine);
  return mapCells(machine, (code) => screenCodeToUnicode(code, lowerCase))
    .map((row) => row.join(''))
    .join('\n');
}
