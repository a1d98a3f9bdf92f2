import { SYSTEM_BANK } from '../../../../machine/c128/chips/mmu.js';
import { Editor, Io } from '../../../../machine/c128/locations.js';
import { BasicError, fail } from '../../errors.js';
import { Basic } from '../../locations.js';
import type { Runtime } from '../../runtime.js';
import { pointAtShapes } from '../sprites/index.js';
import { DrawingCost } from './costs.js';

// The graphics area: a bitmap and its colours, in the 9K where the program text otherwise starts.

const AREA_PAGES = 0x24;
export const COLOUR_CELLS = 0x1c00;
const SPRITE_POINTERS = 0x1ff8;
export const BITMAP = 0x2000;
const AREA_END = 0x4000;
const BACKGROUND = Io.vic + 33;
const PROCESSOR_PORT = 1;
const TEXT_COLOUR_BANK = 1;
const COLOUR_RAM_SIZE = 1024;

export function isMulticolour({ memory }: Runtime): boolean {
  return memory.read(Editor.graphicMode) >= 0x80;
}

export function requireArea({ memory }: Runtime): void {
  if (memory.read(Basic.hasBitmap) === 0) fail(BasicError.NoGraphicsArea);
}

export function reserveArea(runtime: Runtime): void {
  const { memory } = runtime;
  if (memory.read(Basic.hasBitmap) !== 0) return;
  moveText(runtime, AREA_PAGES);
  memory.write(Basic.hasBitmap, 0xff);
  // Until the first COLOR, nothing has packed the colours that the machine starts with.
  if (memory.readWord(Basic.hiresColours) === 0) packColours(runtime);
}

export function releaseArea(runtime: Runtime): void {
  if (runtime.memory.read(Basic.hasBitmap) === 0) return;
  moveText(runtime, -AREA_PAGES);
  runtime.memory.write(Basic.hasBitmap, 0);
}

/** From the prompt only the data pointer follows the text, so a stopped program cannot safely go on. */
function moveText({ memory, program, flow, stack, replay, locations }: Runtime, pages: number): void {
  program.move(pages * 256);
  memory.ram[locations.dataPointer + 1] += pages;
  if (!flow.inProgram) return;
  flow.position = (flow.position + pages * 256) & 0xffff;
  memory.ram[locations.restartPosition + 1] += pages;
  memory.ram[Basic.errorPosition + 1] += pages;
  stack.shiftPositions(pages);
  replay.followText(pages * 256);
}

/** A cell of the bitmap has two colours in one byte. */
export function packColours({ memory, hardware }: Runtime): void {
  const foreground = memory.read(Basic.foreground) << 4;
  memory.write(Basic.hiresColours, foreground | (hardware.bus.peek(BACKGROUND, SYSTEM_BANK) & 15));
  memory.write(Basic.multicolourColours, foreground | memory.read(Basic.multicolour1));
}

export function clearBitmap(runtime: Runtime): void {
  const { memory, code, clock } = runtime;
  const colours = memory.read(isMulticolour(runtime) ? Basic.multicolourColours : Basic.hiresColours);
  memory.ram.fill(colours, COLOUR_CELLS, BITMAP).fill(0, BITMAP, AREA_END);
  pointAtShapes(runtime, SPRITE_POINTERS);
  memory.writeWord(Basic.pixelX, 0);
  memory.writeWord(Basic.pixelY, 0);
  code.forget();
  clock.charge(DrawingCost.clearing);
}

/** The third colour of a multicolour bitmap lies in the bank of colour RAM that text does not use. */
export function clearThirdColour({ memory, hardware: { bus } }: Runtime): void {
  const port = bus.peek(PROCESSOR_PORT, SYSTEM_BANK);
  bus.write(PROCESSOR_PORT, port & ~TEXT_COLOUR_BANK, SYSTEM_BANK);
  for (let cell = 0; cell < COLOUR_RAM_SIZE; cell += 1) {
    bus.write(Io.colourRam + cell, memory.read(Basic.multicolour2), SYSTEM_BANK);
  }
  bus.write(PROCESSOR_PORT, port, SYSTEM_BANK);
}
