import { describe, expect, test } from 'vitest';
import { GLYPHS } from '../../machine/astrocade/font.js';
import { Astrocade, C128, dialectOfSnapshot, SnapshotError } from '../../interpreter/index.js';
import { readFixture } from '../setup/fixtures.js';
import { inkOf, printed, ran, rowsOf, typed, valueOf } from './console.js';

/** The program then waits, so that no prompt is drawn. */
const drawn = (line: string) => inkOf(ran(`${line};A=KP`));

describe('the screen', () => {
  test.each([
    ['BOX 0,0,1,1,1', ['0,0']],
    ['BOX 5,5,2,2,1', ['4,5', '5,5', '4,4', '5,4']],
    ['BOX 0,0,3,1,1;BOX 0,0,1,1,2', ['-1,0', '1,0']],
    ['BOX 0,0,2,1,1;BOX 1,0,2,1,3', ['-1,0', '1,0']],
    ['BOX 0,0,9,9,0;BOX 0,0,9,9,4;BOX 0,0,0,9,1', []],
    ['BOX 80,44,3,3,1;BOX -81,-45,3,3,1', ['79,43', '-80,-44']],
    ['LINE 2,2,1', ['2,2', '1,1', '0,0']],
    ['LINE -3,-1,4;LINE -3,1,1;LINE -3,0,3', ['-3,-1']],
    ['XY=256×5+250;LINE -5,5,1', ['-6,5', '-5,5']],
    ['LINE 78,0,0;LINE 100,0,1', ['78,0', '79,0']],
    ['BOX 0,0,99,99,1;CLEAR', []],
    ['%(16384)=128', ['-80,43']],
    ['CX=0;CY=0;PRINT "-",', ['-2,0', '-1,0', '0,0', '1,0', '2,0']],
    ['BOX -77,40,6,8,1;PRINT " ",', []],
  ])('after %s', (line, pixels) => expect(drawn(line)).toEqual(pixels));

  test('has a different glyph of 5 by 7 for each of 68 characters', () => {
    expect(new Set(GLYPHS.map(String)).size).toBe(68);
    expect(GLYPHS.every((rows) => rows.length === 7 && Math.max(...rows) < 32)).toBe(true);
  });

  test('recolours everything at once with BC and FC', () => {
    const astrocade = ran('BOX 0,0,9,9,1;BC=250;FC=90;&(4)=1');
    expect([...new Set(astrocade.screenPixels())].sort()).toEqual([250, 90]);
    expect([astrocade.screenMode().border, astrocade.screenCells()[0][0].colour]).toEqual([250, 90]);
  });

  test('has greys for its first hue, and red, green and blue where the wheel has them', () => {
    const { palette } = new Astrocade().dialect.picture;
    const strongest = (hue: number) => {
      const parts = [1, 3, 5].map((at) => parseInt(palette[8 * hue + 2].slice(at, at + 2), 16));
      return 'rgb'[parts.indexOf(Math.max(...parts))];
    };
    expect([palette.length, palette[0], palette[7], ...[9, 21, 30].map(strongest)]).toEqual([
      256,
      '#000000',
      '#eeeeee',
      ...'rgb',
    ]);
  });

  test("shows the program's bits left of the boundary, and the border below the last line", () => {
    const pixels = ran('&(0)=10;&(1)=11;&(9)=128+20;&(10)=100;FC=90;A=KP').screenPixels();
    const coloursIn = (from: number, to: number) => [...new Set(pixels.subarray(from, to))].sort();
    expect([coloursIn(0, 80), coloursIn(80, 160), coloursIn(50 * 160, 88 * 160)]).toEqual([
      [10, 11],
      [7],
      [90],
    ]);
  });

  test('scrolls the picture and leaves the program whole', () => {
    const astrocade = ran('BOX 0,0,1,1,1;CY=-40;PRINT ;A=KP');
    expect(inkOf(astrocade)).toEqual(['0,8']);
    expect(astrocade.listing()).toContain('10 BOX 0,0,1,1,1;CY=-40;PRINT ;A=KP');
  });

  test.each([
    [0, ['AB', 'C']],
    [1, ['', 'CB']],
    [2, ['', 'C']],
  ])('at its last row with SM=%i', (mode, lastRows) => {
    expect(printed(`SM=${mode};CY=-40;PRINT "AB";PRINT "C",;A=KP`).slice(9)).toEqual(lastRows);
  });

  test('starts a new page with SM=3, and with SM=4 after a key', () => {
    expect(printed('SM=3;CY=-40;PRINT "AB";PRINT "C"')).toEqual(['C']);
    const astrocade = ran('SM=4;CY=-40;PRINT "AB";PRINT "C"');
    expect([astrocade.state, rowsOf(astrocade).at(-1)]).toEqual(['input', 'AB']);
    astrocade.type(' ');
    astrocade.run();
    expect(rowsOf(astrocade)).toEqual(['C']);
  });

  test('brings a cursor that is under the last row back', () => {
    expect(printed('CY=-60;PRINT ;PRINT "A"').at(-1)).toBe('A');
  });

  test('reads as text until a box covers it', () => {
    expect(printed('PRINT "ABC";BOX -71,40,7,9,2;BOX -65,40,7,9,3')).toEqual(['A C']);
  });
});

describe('the hand controls', () => {
  const LOOP = 'X=JX(N),Y=JY(N),T=TR(N),K=KN(N),P=&(15+N),Q=&(27+N);GOTO 10';
  function reading(control: number) {
    const astrocade = typed(`10 ${LOOP}`, `N=${control}`);
    astrocade.type('RUN\n');
    astrocade.speed = 20;
    astrocade.advance(0.05);
    return astrocade;
  }
  function seen(astrocade: Astrocade, seconds = 0.05) {
    astrocade.advance(seconds);
    return [...'XYTKPQ'].map((name) => valueOf(astrocade, name));
  }

  test.each([1, 2, 3, 4])('number %i is read by its functions and its ports, and no other is', (control) => {
    const astrocade = reading(control);
    astrocade.setJoystick((control % 4) + 1, { left: true, knob: 9 });
    expect(seen(astrocade)).toEqual([0, 0, 0, 0, 0, 127]);
    astrocade.setJoystick(control, { up: true, right: true, knob: 127 });
    expect(seen(astrocade)).toEqual([1, 1, 0, 127, 9, 0]);
    astrocade.setJoystick(control, { down: true, left: true, fire: true });
    expect(seen(astrocade)).toEqual([-1, -1, 1, 127, 22, 0]);
  });

  test('follow the keys, and a tap lasts a tenth of a second', () => {
    const astrocade = reading(3);
    for (const key of ['left', 'space'] as const) astrocade.keyDown({ key });
    astrocade.keyUp({ key: 'space' });
    expect([seen(astrocade).slice(0, 3), seen(astrocade, 0.1).slice(0, 3)]).toEqual([
      [-1, 0, 1],
      [-1, 0, 0],
    ]);
  });

  test('keep quick taps, in order, for a program that looks only now and then', () => {
    const astrocade = ran('N=N+JX(1);IF TR(1)STOP', 'NT=12;MU=32;GOTO 10');
    for (const key of ['right', 'right', 'right', 'space'] as const) {
      astrocade.keyDown({ key });
      astrocade.keyUp({ key });
      astrocade.advance(0.05);
    }
    astrocade.advance(2);
    expect([valueOf(astrocade, 'N'), astrocade.state]).toEqual([3, 'ready']);
  });

  test.each([
    ['keep up to eight steps, but no lone space, through a pause', 3, 8],
    ['keep nothing for more than ten seconds', 12, 0],
  ])('%s', (_, seconds, steps) => {
    const astrocade = new Astrocade();
    astrocade.load(`10 N=JX(1);NT=60;FOR I=1TO ${seconds};MU=32;NEXT I
20 N=N+JX(1)+100×TR(1);NT=12;MU=32;GOTO 20`);
    astrocade.type('RUN\n');
    astrocade.advance(0.5);
    for (const key of ['space', ...Array(20).fill('right')]) {
      astrocade.keyDown({ key });
      astrocade.keyUp({ key });
      if (key === 'space') astrocade.advance(1.1);
    }
    astrocade.advance(20);
    astrocade.pressStop();
    expect(valueOf(astrocade, 'N')).toBe(steps);
  });

  test('take a space for themselves, so that it does not answer the next KP', () => {
    const astrocade = ran('IF TR(1)=0GOTO 10', 'K=KP');
    astrocade.keyDown({ key: 'space' });
    astrocade.advance(0.2);
    expect(astrocade.state).toBe('input');
  });

  test('have knobs that a bracket turns while it is held, up to their end', () => {
    const astrocade = reading(1);
    astrocade.keyDown({ key: ';', shift: true });
    expect(seen(astrocade, 3)[3]).toBe(127);
    astrocade.keyDown({ key: ':', shift: true });
    astrocade.advance(0.5);
    astrocade.releaseKeys();
    expect(seen(astrocade, 1)[3]).toBeCloseTo(127 - 64, -0.5);
  });

  test('refuse a fifth, or a knob beyond its end', () => {
    expect(() => new Astrocade().setJoystick(5, {})).toThrow(RangeError);
    expect(() => new Astrocade().setJoystick(1, { knob: 128 })).toThrow(RangeError);
  });
});

describe('the keypad', () => {
  test.each([
    ['return', [0, 0, 0, 1]],
    ['5', [0, 0, 4, 0]],
    ['h', [0, 2, 0, 0]],
    ['=', [16, 0, 0, 0]],
  ] as const)('shows %s in its ports while it is held', (key, columns) => {
    const astrocade = typed('10 A=&(20),B=&(21),C=&(22),D=&(23);GOTO 10', 'RUN');
    astrocade.keyDown({ key });
    astrocade.advance(1);
    expect([...'ABCD'].map((name) => valueOf(astrocade, name))).toEqual(columns);
  });

  test('types live keys at the prompt, but not those that a busy program never read', () => {
    const astrocade = typed('10 GOTO 10', 'CLEAR;RUN');
    astrocade.keyDown({ key: 'x' });
    astrocade.advance(1);
    astrocade.keyDown({ key: 'stop' });
    for (const key of ['a', '2'] as const) astrocade.keyDown({ key, shift: true });
    astrocade.advance(0.1);
    expect([astrocade.state, rowsOf(astrocade)]).toEqual(['ready', ['>A"']]);
  });

  test('has no key for a character that it lacks, and then types nothing', () => {
    const astrocade = typed();
    expect(() => astrocade.type('A~')).toThrow('no key for "~"');
    astrocade.run();
    expect(rowsOf(astrocade)).toEqual(['']);
  });
});

test('a reset restores the screen and keeps the program and its variables', () => {
  const astrocade = ran('A=5;BC=1;&(9)=20;GOTO 10');
  astrocade.pressRestore();
  expect([astrocade.screenMode().border, astrocade.screenText().trim(), valueOf(astrocade, 'A')]).toEqual([
    7,
    '>',
    5,
  ]);
  expect(astrocade.listing()).toContain('GOTO 10');
});

test('a breakpoint holds a program, and a step does one statement', () => {
  const astrocade = typed('10 A=1', '20 A=2;A=3');
  astrocade.breakpoints = [20];
  astrocade.type('RUN\n');
  const seen = [() => undefined, () => astrocade.step(), () => astrocade.proceed()].map((act) => {
    act();
    astrocade.run();
    return [valueOf(astrocade, 'A'), astrocade.place?.from];
  });
  expect(seen).toEqual([
    [1, 3],
    [2, 7],
    [3, undefined],
  ]);
});

describe('a snapshot', () => {
  test('of version 1, taken in mid-INPUT inside a loop and a subroutine, goes on', () => {
    const astrocade = new Astrocade();
    astrocade.restore(readFixture('astrocade-1.gz'));
    astrocade.type('2\n5\n');
    astrocade.run();
    expect([rowsOf(astrocade), astrocade.screenMode().border]).toEqual([['A 42', 'A 5', '      47'], 250]);
  });

  test('names its machine, and the other refuses it', () => {
    const [astrocade, c128] = [new Astrocade(), new C128()];
    expect([astrocade, c128].map((each) => dialectOfSnapshot(each.snapshot()).name)).toEqual([
      'bally',
      'basic7',
    ]);
    expect(() => c128.restore(astrocade.snapshot())).toThrow(SnapshotError);
    expect(() => astrocade.restore(c128.snapshot())).toThrow(SnapshotError);
  });
});
