import { beforeEach, describe, expect, it } from 'vitest';
import { C128_MODEL } from '../../../machine/c128/c128-model.js';
import { screenMode } from '../../../machine/c128/display.js';
import { C128Editor } from '../../../machine/c128/editor/index.js';
import { Hardware } from '../../../machine/c128/hardware.js';
import { keystrokeFor } from '../../../machine/c128/keyboard/index.js';
import { typedToPetscii } from '../../../machine/c128/petscii.js';
import type { Key } from '../../../machine/controls.js';
import { aboutToRun } from '../../setup/running.js';
import { passFrames, takeKeys, tap } from './operator.js';

let hardware: Hardware;
beforeEach(() => {
  hardware = new Hardware(C128_MODEL);
});

const peek = (address: number) => hardware.bus.peek(address, 15);
const poke = (address: number, value: number) => hardware.bus.write(address, value, 15);
const tapKeys = (...keys: Key[]) => tap(hardware, ...keys.map((key) => ({ key })));

/** The frames, counted from 1, in which a reader finds a key. */
function framesWithKeys(frames: number) {
  const found = [];
  for (let frame = 1; frame <= frames; frame++) {
    passFrames(hardware);
    if (takeKeys(hardware) !== '') found.push(frame);
  }
  return found;
}

describe('typed text', () => {
  it('stays outside the buffer until a read finds that empty', () => {
    hardware.keyboard.type(typedToPetscii('a long line of more than ten keys'));
    poke(842, 88);
    poke(208, 1);
    passFrames(hardware);
    expect(peek(208)).toBe(1);
    expect(takeKeys(hardware)).toBe('XA LONG LINE OF MORE THAN TEN KEYS');
  });
});

describe('a live key', () => {
  it('shows in 212 and 211 and enters the buffer at the next interrupt', () => {
    hardware.keyboard.keyDown({ key: 'a', shift: true });
    expect(peek(208)).toBe(0);
    passFrames(hardware);
    expect([212, 213, 211, 208, 842].map(peek)).toEqual([10, 10, 1, 1, 193]);
    hardware.keyboard.keyUp({ key: 'a' });
    passFrames(hardware);
    expect([212, 213, 211].map(peek)).toEqual([88, 88, 0]);
  });

  it('pulls its row down while its column is driven', () => {
    hardware.keyboard.keyDown({ key: 'space' });
    hardware.keyboard.keyDown({ key: 'esc' });
    passFrames(hardware);
    expect(peek(56321)).toBe(0xef);
    poke(56320, 0xff);
    expect(peek(56321)).toBe(0xff);
    poke(53295, 0xfd);
    expect(peek(56321)).toBe(0xfe);
  });

  it('comes up although the program has stopped the interrupts on seeing it', () => {
    // Waits for a key in the buffer, and then loops after SEI.
    const c128 = aboutToRun(
      '10 for i=0 to 7:read b:poke 4864+i,b:next:sys 4864:data 165,208,240,252,120,76,5,19',
    );
    c128.advance(1);
    c128.keyDown({ key: 'space' });
    c128.advance(0.1);
    expect(c128.peek(56321)).toBe(239);
    c128.keyUp({ key: 'space' });
    c128.advance(0.1);
    expect(c128.peek(56321)).toBe(255);
  });

  it('is never missed between two interrupts, even twice over', () => {
    tapKeys('a', 'l', 'l');
    passFrames(hardware);
    expect(takeKeys(hardware)).toBe('ALL');
  });

  it('waits for room when a burst fills the buffer', () => {
    tapKeys(...([...'abcdefghijklmno'] as Key[]));
    passFrames(hardware, 5);
    expect(takeKeys(hardware)).toBe('ABCDEFGHIJ');
    passFrames(hardware);
    expect(takeKeys(hardware)).toBe('KLMNO');
  });

  it('overflows a buffer that nobody reads', () => {
    tapKeys(...([...'abcdefghijklmno'] as Key[]));
    passFrames(hardware, 120);
    tapKeys('z');
    passFrames(hardware);
    poke(208, 0);
    passFrames(hardware);
    expect(takeKeys(hardware)).toBe('');
  });

  it('is not typed again when a newer key is let go', () => {
    hardware.keyboard.keyDown({ key: 'a' });
    tapKeys('b');
    passFrames(hardware, 5);
    expect(takeKeys(hardware)).toBe('AB');
  });

  it('takes the modifiers that are held', () => {
    hardware.keyboard.keyDown({ key: 'control' });
    tapKeys('3');
    hardware.keyboard.releaseAll();
    tapKeys('3');
    passFrames(hardware);
    expect(takeKeys(hardware)).toBe('\x1c3');
  });

  it('repeats every four frames after a delay', () => {
    hardware.keyboard.keyDown({ key: 'a' });
    expect(framesWithKeys(30)).toEqual([1, 20, 24, 28]);
  });

  it.each([
    [64, 'space', [1]],
    [0, 'a', [1]],
    [0, 'space', [1, 20]],
  ] as const)('with %i in 2594 and %s held, comes in frames %j', (mode, key, frames) => {
    poke(2594, mode);
    hardware.keyboard.keyDown({ key });
    expect(framesWithKeys(22)).toEqual(frames);
  });

  it('can be found for every character that PETSCII has', () => {
    for (let petscii = 32; petscii < 224; petscii++) {
      if (petscii >= 96 && petscii < 160) continue;
      tap(hardware, keystrokeFor(petscii) ?? { key: 'stop' });
      passFrames(hardware);
      expect(takeKeys(hardware)).toBe(String.fromCharCode(petscii));
    }
  });
});

describe('a function key', () => {
  it('types its text in its turn', () => {
    tapKeys('a', 'f7', 'b');
    let typed = '';
    for (let frame = 0; frame < 3; frame++) {
      passFrames(hardware);
      typed += takeKeys(hardware);
    }
    expect(typed).toBe('ALIST\rB');
  });

  it('can be redefined without harm to the others, while there is room', () => {
    const editor = C128Editor.of(hardware);
    expect(editor.defineKey(0, new Uint8Array(128).fill(65))).toBe(true);
    expect(editor.defineKey(1, new Uint8Array(128))).toBe(false);
    expect(editor.keyDefinition(1)).toEqual(typedToPetscii('dload"'));
    expect(editor.keyDefinition(9)).toEqual(typedToPetscii('help\n'));
  });
});

describe('STOP', () => {
  it('is seen for one frame after a tap, and empties the buffer', () => {
    tapKeys('a', 'stop', 'b');
    passFrames(hardware);
    expect(hardware.kernal.stopPressed()).toBe(true);
    expect(takeKeys(hardware)).toBe('');
    passFrames(hardware);
    expect(hardware.kernal.stopPressed()).toBe(false);
  });

  it('is RUN with Shift', () => {
    tap(hardware, { key: 'stop', shift: true });
    passFrames(hardware);
    expect(hardware.kernal.stopPressed()).toBe(false);
    expect(takeKeys(hardware)).toBe('D\xcc"*\rRUN\r');
  });

  it('is turned off by POKE 808,100', () => {
    poke(808, 100);
    tapKeys('stop');
    passFrames(hardware);
    expect(hardware.kernal.stopPressed()).toBe(false);
  });
});

describe("the editor's vectors", () => {
  it('give a function key its own code after POKE 828,183, with no notice', () => {
    poke(828, 183);
    tapKeys('f1');
    passFrames(hardware);
    expect([takeKeys(hardware), hardware.notices.all]).toEqual(['\x85', []]);
  });

  it.each([826, 828, 832])('give a notice when a key passes a change at %i by', (vector) => {
    poke(vector + 1, 19);
    passFrames(hardware);
    expect(hardware.notices.all).toEqual([]);
    tapKeys('a');
    passFrames(hardware);
    expect(hardware.notices.all).toEqual([expect.stringContaining(`at ${vector}`)]);
  });

  it.each([
    [820, [17]],
    [822, [193]],
    [824, [27, 79]],
  ])('give a notice when printing passes a change at %i by', (vector, codes) => {
    poke(vector + 1, 19);
    hardware.editor.print(65);
    expect(hardware.notices.all).toEqual([]);
    for (const code of codes) hardware.editor.print(code);
    expect(hardware.notices.all).toEqual([expect.stringContaining(`at ${vector}`)]);
  });
});

describe('the keys that type nothing', () => {
  it('switch character sets with Shift+Commodore, unless that is locked', () => {
    tap(hardware, { key: 'commodore', shift: true });
    passFrames(hardware, 2);
    expect(screenMode(hardware).lowerCase).toBe(true);
    hardware.editor.print(11);
    tap(hardware, { key: 'commodore', shift: true });
    passFrames(hardware, 2);
    expect(screenMode(hardware).lowerCase).toBe(true);
  });

  it.each([{ key: 's', control: true }, { key: 'no-scroll' }] as const)('pause output with %j', (stroke) => {
    tap(hardware, stroke);
    passFrames(hardware, 10);
    expect(hardware.editor.paused).toBe(true);
    tapKeys('a');
    passFrames(hardware);
    expect(hardware.editor.paused).toBe(false);
  });
});
