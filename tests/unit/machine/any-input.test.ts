import fc from 'fast-check';
import { expect, it } from 'vitest';
import { C128_MODEL } from '../../../machine/c128/c128-model.js';
import { screenCells } from '../../../machine/c128/display.js';
import { C128Editor } from '../../../machine/c128/editor/index.js';
import { Hardware } from '../../../machine/c128/hardware.js';
import { between, byte } from '../../property/whole-machine.js';
import { passFrames, print, tap } from './operator.js';

const editingKey = fc.constantFrom(13, 17, 145, 29, 157, 20, 148, 9, 10, 147).map((code) => [code]);
const longWord = between(1, 60).map((length) => Array<number>(length).fill(65));

function outputWith(escapeLetters: string, other: fc.Arbitrary<number>) {
  const escape = fc.constantFrom(...escapeLetters).map((letter) => [27, letter.charCodeAt(0)]);
  const piece = fc.oneof(editingKey, longWord, escape, fc.tuple(other));
  return fc.array(piece, { maxLength: 30, size: 'max' }).map((pieces) => pieces.flat());
}

it('keeps the cursor and every change inside the window, whatever is printed', () => {
  const notWindowCode = byte.filter((code) => code !== 19 && code !== 27);
  const window = fc.tuple(between(0, 19), between(0, 11), between(20, 39), between(12, 24));
  fc.assert(
    fc.property(window, outputWith('@ACDIJKLMOPQVW', notWindowCode), ([left, top, right, bottom], codes) => {
      const hardware = new Hardware(C128_MODEL);
      const { ram } = hardware.memory;
      const isInside = (row: number, column: number) =>
        row >= top && row <= bottom && column >= left && column <= right;
      ram.fill(42, 1024, 2048);
      C128Editor.of(hardware).setWindow(left, top, right, bottom);
      print(hardware, 19, ...codes);
      expect(isInside(ram[235], ram[236])).toBe(true);
      const outside = ram.slice(1024, 2048).filter((_, cell) => !isInside(Math.floor(cell / 40), cell % 40));
      expect(outside.every((code) => code === 42)).toBe(true);
    }),
  );
});

it('goes on, with its time in order, after any POKEs', () => {
  const address = fc.oneof(
    { arbitrary: between(208, 249), weight: 8 },
    between(852, 866),
    between(2592, 2619),
    between(4096, 4106),
    between(152, 154),
    fc.constantFrom(0, 1, 2619, 54534, 53296, 56576),
    between(56320, 56335),
    between(0, 65535),
  );
  const pokes = fc.array(fc.tuple(address, fc.oneof(byte, between(0, 41))), { maxLength: 12 });
  const round = fc.tuple(pokes, outputWith('@ABCDIJKLMOPQTVW', byte));
  fc.assert(
    fc.property(fc.array(round, { minLength: 1, maxLength: 3 }), (rounds) => {
      const hardware = new Hardware(C128_MODEL);
      for (const [writes, codes] of rounds) {
        for (const [at, value] of writes) hardware.bus.write(at, value, 15);
        print(hardware, ...codes);
        tap(hardware, { key: 'f1' }, { key: 'return' });
        passFrames(hardware, 2);
        for (let reads = 0; reads < 20; reads++) hardware.kernal.read();
        C128Editor.of(hardware).defineKey(3, codes.slice(0, 128));
        for (const [at] of writes) expect(hardware.bus.read(at, 15)).toBeLessThan(256);
      }
      expect(hardware.clock.now).toBeGreaterThan(0);
      expect(screenCells(hardware)[24][39].colour).toBeLessThan(16);
    }),
  );
});

it('does not type by itself when the screen is moved over the key count', () => {
  const hardware = new Hardware(C128_MODEL);
  hardware.bus.write(2619, 0, 15);
  print(hardware, 147);
  expect(hardware.kernal.get()).toBeUndefined();
});
