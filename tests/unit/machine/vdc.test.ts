import { beforeEach, describe, expect, it } from 'vitest';
import { C128 } from '../../../interpreter/index.js';
import { CHARACTER_ROM } from '../../../machine/c128/font/index.js';
import { Clock } from '../../../machine/c128/timing/clock.js';
import { VdcDisplay } from '../../../machine/c128/vdc/display.js';
import { Vdc } from '../../../machine/c128/vdc/index.js';
import { Notices } from '../../../machine/notices.js';
import { restored } from '../../setup/running.js';

const ATTRIBUTES = 2048;
const CHARACTERS = 8192;
/** 264 lines of 63.5 microseconds. */
const FRAME = 17145;

let clock: Clock;
let notices: Notices;
let vdc: Vdc;
let display: VdcDisplay;

const load = (address: number, ...bytes: number[]) => vdc.loadRam(address, Uint8Array.from(bytes));
const set = (registers: Record<number, number>) =>
  Object.entries(registers).forEach(([register, value]) => vdc.writeRegister(Number(register), value));
const passFrames = (frames: number) => clock.charge(frames * FRAME);

/** The first pixels of a line, each as a hexadecimal digit, with a dot for black. */
function line(y: number, length = 8) {
  const start = y * display.format().width;
  return Array.from(display.pixels().subarray(start, start + length), (colour) =>
    colour ? colour.toString(16) : '.',
  ).join('');
}

// Character 1 stands in the top left cell, in colour 5.
beforeEach(() => {
  clock = new Clock();
  notices = new Notices();
  vdc = new Vdc(clock, notices);
  display = new VdcDisplay(vdc);
  vdc.loadRam(0, new Uint8Array(0x4000));
  load(0, 1);
  load(ATTRIBUTES, 5);
  load(CHARACTERS + 16, 0b11010001, 0b00110000);
});

describe('the picture', () => {
  it.each([
    ['a character in the colour of its attribute', {}, '55.5...5..'],
    ['the background', { 26: 2 }, '5525222522'],
    ['one foreground with attributes off', { 25: 7, 26: 0x90 }, '99.9...9..'],
    ['a reversed screen', { 24: 64 }, '..5.555...'],
    ['a scroll to the left', { 25: 64 + 5 }, '.5...5....'],
    ['a scroll upwards', { 24: 1 }, '..55......'],
    ['narrow characters', { 22: 0x73 }, '55.5......'],
    ['semigraphics', { 22: 0x73, 25: 96 + 7 }, '55.55555..'],
    ['semigraphics across a wide cell', { 22: 0x95, 25: 96 + 9 }, '55.5...555'],
    ['double pixels', { 22: 0x89, 25: 80 + 7 }, '55.5...5..'],
    ['a steady cursor', { 10: 0 }, '..5.555...'],
    ['nothing while the display is never enabled', { 34: 100 }, '..........'],
    ['a bitmap in two colours', { 25: 128 + 7, 26: 0x92 }, '2222222922'],
  ])('shows %s', (_, registers, expected) => {
    set(registers);
    expect(line(0, 10)).toBe(expected);
  });

  it('reverses, underlines and takes the second character set by attribute', () => {
    load(ATTRIBUTES, 0xe3);
    load(CHARACTERS + 4096 + 16, 0xf0);
    expect([line(0), line(6), line(7)]).toEqual(['....3333', '33333333', '........']);
    expect(display.cells()[0][0]).toEqual({
      code: 1,
      colour: 3,
      reverse: true,
      lowerCase: true,
      underline: true,
      flash: false,
    });
    expect(display.text()[0]).toBe('a');
  });

  it.each([
    ['slow flashing', { 24: 32 }, 16],
    ['fast flashing', { 24: 0 }, 8],
    ['a slow cursor', { 10: 96, 25: 7 }, 16],
    ['a fast cursor', { 10: 64, 25: 7 }, 8],
  ])('keeps the pace of %s', (_, registers, frames) => {
    load(ATTRIBUTES, 0x15);
    set(registers);
    const first = line(0);
    const seen = [frames - 0.5, 1, frames].map((step) => (passFrames(step), line(0) === first));
    expect(seen).toEqual([true, false, true]);
  });

  it('gives tall characters 32 bytes each, and cuts them off at their last line', () => {
    set({ 9: 19, 6: 10, 23: 17 });
    load(CHARACTERS + 32 + 17, 0xff, 0xff);
    expect([line(17), line(18)]).toEqual(['55555555', '........']);
  });

  it('skips the row increment in the text and in the attributes', () => {
    set({ 27: 5 });
    load(85, 1);
    load(ATTRIBUTES + 85, 6);
    expect(line(8)).toBe('66.6...6');
  });

  it('colours a bitmap by cell, with the background in the high bits', () => {
    set({ 25: 192 + 7, 20: 0x3f });
    load(0x3f00, 0x12, 0x34);
    load(7 * 80, 0xf0, 0x0f);
    expect(line(7, 16)).toBe('2222111133334444');
  });
});

describe('the format', () => {
  it('follows the registers', () => {
    const { pixelAspect } = display.format();
    set({ 1: 40, 6: 30, 22: 0x89, 25: 87 });
    expect(display.format()).toMatchObject({
      columns: 40,
      rows: 30,
      width: 320,
      height: 240,
      pixelAspect: 2 * pixelAspect,
    });
  });

  it.each([0, 255])('matches the pixels with %i in the registers that size it', (value) => {
    for (const register of [1, 9, 22, 25, 6]) {
      set({ [register]: value });
      const { width, height } = display.format();
      expect(display.pixels().length).toBe(width * height);
    }
  });

  it('is plain text until a character that is on the screen is redefined', () => {
    for (const code of [0, 1])
      load(CHARACTERS + 16 * code, ...CHARACTER_ROM.subarray(8 * code, 8 * code + 8));
    expect(display.isPlainText()).toBe(true);
    load(CHARACTERS + 16, 0x55);
    expect(display.isPlainText()).toBe(false);
  });
});

describe('the chip', () => {
  it('is busy after a block fill', () => {
    set({ 30: 100 });
    expect(vdc.status).toBe(2);
    clock.charge(67);
    expect(vdc.status).toBe(130);
  });

  it('gives a notice for interlace', () => {
    set({ 8: 3 });
    expect(notices.all).toEqual([expect.stringContaining('Interlace')]);
  });

  it('is the screen in use from when a program draws on it until a key is typed at the prompt, also after a snapshot', () => {
    const c128 = new C128();
    c128.type('poke 54784,18:poke 54785,0:poke 54784,19:poke 54785,0:poke 54784,31:poke 54785,42\n');
    c128.run();
    const copy = restored(c128.snapshot());
    expect([copy.columns, copy.columnsInUse, copy.peekVdc(1)]).toEqual([40, 80, 42]);
    copy.type('a');
    expect(copy.columnsInUse).toBe(40);
  });
});
