import { describe, expect, test } from 'vitest';
import {
  C128,
  check,
  checksums,
  chooseDialect,
  DIALECTS,
  dialectOf,
  highlight,
  listWithChecksums,
  pinDialect,
  readProgram,
  suspectWrongMachine,
  toListing,
  writeDiskFile,
} from '../../../interpreter/index.js';
import { emptyDisk } from '../../setup/disks.js';
import { runOn, startOn } from '../../setup/running.js';

const { basic2, basic7 } = DIALECTS;
const savedOnC64 = (prg) => Uint8Array.of(1, 8, ...prg.subarray(2));

describe('the choice between the C128 and the C64', () => {
  test.each([
    ['10 wait 198,1', 'Line 10 has WAIT 198, which is waiting for a key on a C64.'],
    ['10 SYS(58692)', 'SYS 58692'],
    ['10 if peek(197)=64 then 10', 'PEEK(197)'],
    ['10 gosub 90:if a then poke v+2*i,100\n90 v=53248:return', 'POKE 53248'],
    ['10 for i=828 to 830:read a:poke i,a:next', 'POKE 828'],
    ['10 s=12*4096:sys s', 'SYS 49152'],
    ['10 data 238,32,208,76\n20 data 49,234', 'machine code that uses $EA31'],
    ['10 loop=1', 'the variable LOOP, in which BASIC 7.0 would find its keyword LOOP'],
    ['10 volume=15', 'keyword VOL'],
    ['10 dim joy(3)\n20 print joy(1)', 'keyword JOY'],
    ['10 input el', 'EL, which BASIC 7.0 keeps for itself'],
    ['10 pO53280,0', 'abbreviation'],
    [';game.prg ==0801==\n10 print', '$0801'],
    ['#RetroDevStudio.MetaData.BASIC:2049,BASIC V2\n10 PRINT', '$0801'],
    [';BASIC 2.0\n10 graphic 1', 'Its header says BASIC 2.0.'],
    [listWithChecksums('10 PRINT "A"\n20 GOTO 10', 'ahoy-1984'), 'Bug Repellent'],
  ])('%j is for the C64', (text, reason) => {
    const { dialect, reasons } = chooseDialect(text);
    expect(dialect.name).toBe('basic2');
    expect(reasons[0]).toContain(reason);
  });

  test.each([
    '10 print "poke 198,0":rem wait 198,1',
    '10 data poke 646,1',
    '10 poke 53280,0:poke 1024,1:poke 55296,1:poke 54296,15:print peek(56320)',
    '10 poke s+198,1:poke s+960,1',
    '10 x=198:input x:poke x,1',
    '10 print dec(5)',
    listWithChecksums('10 PRINT "A"\n20 GOTO 10', 'gazette-1983'),
  ])('%j has no evidence, and stays on the C128', (text) => {
    expect(chooseDialect(text)).toEqual({ dialect: basic7, reasons: [] });
  });

  test.each([
    ['10 scnclr:poke 198,0:poke 646,1:sys 49152', 'SCNCLR'],
    ['10 poke 198,0\n20 loop until a=1', 'LOOP'],
    ['10 if a then poke 646,1:else a=1', 'ELSE'],
    ['10 poke 646,joy(2)', 'JOY'],
    ['10 poke 788,112:poke 208,0', 'POKE 208'],
    ['10 if peek(65532)=61 then x=peek(215)\n20 poke 56,1:poke 52,1:sys 49152', 'asks which machine'],
    [';basic 7.0\n10 wait 198,1', 'header'],
  ])('%j is for the C128, whatever else it holds', (text, reason) => {
    const { dialect, reasons } = chooseDialect(text);
    expect(dialect.name).toBe('basic7');
    expect(reasons[0]).toContain(reason);
  });

  test('a .prg goes by its address, unless that is the C64’s and it has statements of BASIC 7.0', () => {
    const prgOf = (text) => basic7.readProgram(text).prg;
    const files = [
      prgOf('10 wait 198,1'),
      savedOnC64(prgOf('10 print ds$')),
      savedOnC64(prgOf('10 graphic 1')),
    ];
    expect(files.map((file) => dialectOf(file).name)).toEqual(['basic7', 'basic2', 'basic7']);
  });

  test('a disk goes by its first program', () => {
    const disk = emptyDisk();
    expect(dialectOf(disk)).toBe(basic7);
    writeDiskFile(disk, 'game', basic2.readProgram('10 print').prg);
    expect(dialectOf(disk)).toBe(basic2);
  });

  test('load reads a listing in the BASIC of the machine, and never changes the mode', () => {
    const machines = [new C128(), new C128({ mode: 'c64' })];
    machines.forEach((machine) => machine.load('10 do=1'));
    expect(machines.map((machine) => [machine.mode, machine.program()[6], machine.listing()])).toEqual([
      ['c128', 0xeb, '10 do=1\n'],
      ['c64', 0x44, '10 do=1\n'],
    ]);
  });
});

describe('a listing in BASIC 2.0', () => {
  test('becomes a .prg at 2049', () => {
    expect([...basic2.readProgram('10 do=1').prg]).toEqual([
      1, 8, 10, 8, 10, 0, 0x44, 0x4f, 0xb2, 0x31, 0, 0, 0,
    ]);
  });

  test('gets a header only where it would be taken for another dialect, and loads back the same', () => {
    const files = [
      basic2.readProgram('10 print').prg,
      basic2.readProgram('10 wait 198,1').prg,
      basic7.readProgram('10 wait 198,1').prg,
    ];
    const listings = files.map((file) => pinDialect(dialectOf(file).toListing(file), dialectOf(file)));
    expect(listings).toEqual([';basic 2.0\n10 print\n', '10 wait 198,1\n', ';basic 7.0\n10 wait 198,1\n']);
    expect(listings.map((text) => dialectOf(text).readProgram(text))).toEqual(
      files.map((prg) => ({ prg, remarks: [] })),
    );
    expect(dialectOf(pinDialect(listings[0], basic7))).toBe(basic7);
  });

  test('is read as such by the plain functions only if a header or the options say so', () => {
    expect(check('10 poke 646,1')).toHaveLength(1);
    expect(check('10 poke 646,1', { dialect: 'basic2' })).toEqual([]);
    const listing = toListing('10 wait 198,1', { dialect: 'basic2' });
    expect([readProgram('10 wait 198,1').prg[1], readProgram(listing).prg[1]]).toEqual([0x1c, 0x08]);
  });

  test('keeps machine code that starts in the closing link', () => {
    // 10 SYS2059, and there LDY #0, INY, STY 251, RTS.
    const prg = Uint8Array.of(1, 8, 11, 8, 10, 0, 0x9e, 50, 48, 53, 57, 0, 0xa0, 0, 0xc8, 0x84, 251, 0x60);
    expect(basic2.readProgram(prg).prg).toEqual(prg);
    expect(basic2.writeProgram(basic2.readLines(prg))).toEqual(prg);
    const c64 = runOn(basic2.switchOn(), prg);
    expect([c64.peek(251), c64.program()]).toEqual([1, prg]);
  });

  test('must fit below 40960', () => {
    const text = Array.from({ length: 160 }, (_, line) => `${line} print"{250 a}"`).join('\n');
    expect(() => basic2.readProgram(text)).toThrow('too big for memory, which holds 38908 bytes');
  });

  test('is checked by its own keywords and names', () => {
    expect(basic2.check('10 volume=1:er=2:poke 646,volume')).toEqual([]);
    expect(basic2.check('10 graphic 1\n20 sys 65375\n30 {$de}1').map(({ message }) => message)).toEqual([
      'syntax error: GRAPHIC is a keyword of BASIC 7.0, which a C64 does not have',
      expect.stringContaining('on a C128, but not on a C64'),
      expect.stringContaining('this keyword is not in BASIC 2.0'),
    ]);
  });

  test('is highlighted and summed by its own tokens', () => {
    const text = ';basic 2.0\n10 for loop=1 to 2';
    expect(highlight(text).flatMap(({ keyword }) => keyword ?? [])).toEqual(['FOR', 'TO']);
    // This scheme adds up the bytes of the number and the tokens, without the spaces.
    const sum = [10, 0x81, ...Buffer.from('LOOP'), 0xb2, 0x31, 0xa4, 0x32].reduce(
      (one, other) => one + other,
    );
    expect(Number(checksums(text, '64er')[0].checksum)).toBe(sum % 256);
  });
});

describe('a stop', () => {
  function suspicionAfter(dialect, text) {
    const machine = startOn(dialect.switchOn(), text);
    machine.run({ maxSeconds: 0.5 });
    return suspectWrongMachine(machine);
  }

  test.each([
    [basic7, '10 loop=1', basic2],
    [basic7, '10 sys 58732', basic2],
    [basic7, '10 wait 198,1', basic2],
    [basic2, '10 poke 646,1\n20 graphic 1', basic7],
    [basic2, '10 wait 208,1', basic7],
  ])('number %# points to the other machine', (dialect, text, other) => {
    expect(suspicionAfter(dialect, text)).toEqual({
      dialect: other,
      reasons: [expect.stringMatching(/^Line/)],
    });
  });

  test.each([
    [basic7, '10 print 1/0'],
    [basic7, '10 poke 646,1'],
    [basic7, '10 poke 646,1\n20 goto 20'],
    [basic7, '10 scnclr\n20 loop=1'],
    [basic2, '10 poke 646,1:print 1/0'],
    [basic2, '10 wait 198,1'],
  ])('number %# is not blamed on the machine', (dialect, text) => {
    expect(suspicionAfter(dialect, text)).toBeUndefined();
  });
});

test('gives a reason once, however many lines show it', () => {
  expect(chooseDialect('10 wait 198,1\n20 wait 198,1').reasons).toEqual([expect.stringContaining('Line 10')]);
});

test.each([
  ['10 print "ask":getkey a$:print "got";a$', 'basic7'],
  ['10 GETKEYA$', 'basic7'],
  ['10 vol a=1', 'basic7'],
  ['10 get key$:print key$', 'basic2'],
])('a keyword followed by a name is not one name: %s', (listing, name) => {
  expect(chooseDialect(listing).dialect.name).toBe(name);
});
