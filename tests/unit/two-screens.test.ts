// What the recorder cannot do or see: live keys, RESTORE, the 40/80 key's changes, and the time spent waiting for a key.

import { expect, test } from 'vitest';
import { C128 } from '../../interpreter/index.js';
import { decode, encode } from '../../interpreter/snapshot/format.js';
import { readFixture } from '../setup/fixtures.js';
import { enter, restored, runOn } from '../setup/running.js';

const ATTRIBUTES = 2048;
const GLYPH_OF_A = 8192 + 16;

function stopAndRestore(c128: C128) {
  c128.pressRestore();
  c128.run();
}

test('the 40/80 key does nothing until RUN/STOP+RESTORE', () => {
  const c128 = new C128();
  c128.isColumnsKeyDown = true;
  enter(c128, 'print');
  expect(c128.columns).toBe(40);
  stopAndRestore(c128);
  expect(c128.columns).toBe(80);
  c128.isColumnsKeyDown = false;
  stopAndRestore(c128);
  expect(c128.columns).toBe(40);
});

test('RUN/STOP+RESTORE clears both screens and resets the registers, but keeps redefined characters', () => {
  const c128 = new C128({ columns: 80 });
  enter(c128, 'color 6,3:sys 52684,32,18:sys 52684,16,19:sys 52684,129,31:graphic 0:print "forty"');
  stopAndRestore(c128);
  expect(c128.screenText({ columns: 40 }).trim()).toBe('');
  expect(c128.screenText({ columns: 80 }).trim()).toBe('READY.');
  expect(c128.screenMode().background).toBe(0);
  expect(c128.peekVdc(GLYPH_OF_A)).toBe(129);
});

test('the cell under the waiting cursor has the text colour, and gets its own back', () => {
  const c128 = new C128({ columns: 80 });
  c128.type(Uint8Array.of(147, 28));
  c128.advance(0.5);
  expect(c128.peekVdc(ATTRIBUTES)).toBe(8);
  c128.type(Uint8Array.of(29));
  c128.advance(0.5);
  expect([c128.peekVdc(ATTRIBUTES), c128.peekVdc(ATTRIBUTES + 1)]).toEqual([7, 8]);
});

test('Shift+Commodore changes the case of what is typed next, and not the other screen', () => {
  const c128 = new C128({ columns: 80 });
  c128.type(Uint8Array.of(147, 65));
  c128.run();
  c128.keyDown({ key: 'commodore', shift: true });
  c128.advance(0.05);
  c128.releaseKeys();
  c128.advance(0.2);
  c128.type('a');
  c128.run();
  expect(c128.screenText().trim()).toBe('Aa');
  expect(c128.peek(2604)).toBe(0x14);
});

test('a snapshot that has no 80-column chip can go to 80 columns', () => {
  const c128 = restored(readFixture('snapshot-1.gz'));
  runOn(c128, '10 graphic 5:print rwindow(0);rwindow(1);rclr(5);chr$(9);pos(0)');
  expect(c128.screenText({ columns: 80 })).toMatch(/^ 24 {2}79 {2}4 {7}16 /);
});

test('such a snapshot keeps its COLOR 6, which was a byte of RAM', () => {
  const saved = decode(readFixture('snapshot-1.gz')) as { ram: Uint8Array };
  saved.ram[0x12fb] = 6;
  const c128 = restored(encode(saved));
  runOn(c128, '10 graphic 5:print rclr(6)');
  expect(c128.screenText()).toMatch(/^ 7 /);
});
