import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Astrocade, C128, DIALECTS, dialectOf, ListingError } from '../../interpreter/index.js';
import { bytesOf } from '../setup/bytes.js';
import { readFixture } from '../setup/fixtures.js';
import { runOn } from '../setup/running.js';
import { programFile } from './console.js';

const { bally } = DIALECTS;
const SAMPLES = new URL('../samples/bally/', import.meta.url);
const sample = (name: string) => readFileSync(new URL(name, SAMPLES));
const PRINTED = sample('printed.bas').toString();
const FIXTURE = new Uint8Array(readFixture('program-1.bally'));

/** As ASCII, × and ÷ are b and c, and the keywords are h to w. */
const stored = (text: string) => Buffer.from(bally.readProgram(text).prg.subarray(11, -1)).toString('latin1');
const remarksOn = (source) =>
  bally.readProgram(source).remarks.map(({ line, message }) => `${line}: ${message}`);

const STAIRS = programFile(
  [
    '\x0a\0.STAIRS',
    '\x14\0i;NT=0;S=2;P=6',
    '\x1e\0rA=SwPu2',
    '\x28\0*(A)=AbAc2;qAb9,0,8,*(A),1',
    '\x32\0mA#4t"A*A/2 IS",#3,*(A)',
    '\x3c\0kA',
    '\x46\0B=v(1)b7;C=ABS(-B)c(B-5)',
    '\x50\0o100;STOP',
    `\x64\0t"THAT'S ALL, FOR NOW",C;p\r`,
  ].join('\r'),
);

describe('styles', () => {
  test.each(readdirSync(SAMPLES))('%s is recognised, and loads as the same bytes', (name) => {
    expect(dialectOf(sample(name)).name).toBe('bally');
    expect(bally.readProgram(sample(name)).prg).toEqual(STAIRS);
  });

  test.each(
    Object.entries({
      'bare CR': Buffer.from(PRINTED.replaceAll('\n', '\r')),
      'UTF-8 with a mark': Buffer.from(`\ufeff${PRINTED}`),
      'UTF-16': Buffer.from(`\ufeff${PRINTED}`, 'utf16le'),
      'no-break spaces': PRINTED.replaceAll(' ', '\u00a0'),
      'trailing blanks': PRINTED.replaceAll('\n', '  \n'),
      'blank rows between': PRINTED.replaceAll('\n', '\n\n'),
      'a quoted message': PRINTED.replace(/^(?=\d)/gm, '> '),
      'a title with a year': `1981 STAIRS\n${PRINTED}`,
    }),
  )('a listing with %s loads too', (_, source) => {
    expect(dialectOf(source).readProgram(source).prg).toEqual(STAIRS);
  });

  test.each([
    ['10forA=StoP', 'rA=SwP'],
    ['10 FOR A=STOP', 'rA=SwP'],
    ['10ifTO=1', 'mTO=1'],
    ['10ifIforA=1to2', 'mIrA=1w2'],
    ['10 Print A', 'tA'],
    ['10 a=bxc', 'A=BbC'],
    ['10 if a=1b=2', 'mA=1B=2'],
    ['10 if a=1bc=2', 'mA=1BC=2'],
    ['10 A=Tc2', 'A=Tc2'],
    ['10 A=2**(1)', 'A=2b*(1)'],
    ['10 INPUT "N"*(1)', 's"N"*(1)'],
    ['10 CALL *(1)', 'CALL *(1)'],
    ['10 IF A*(1)=2×B', 'mA*(1)=2bB'],
    ['10print "1mul2 run",A', 't"1b2 j",A'],
    ['10print "time to run",A', 't"TIME TO RUN",A'],
    ['10 PRINT "1b2c3",AbB', 't"1b2c3",AbB'],
    ['10 .A{$00}{print}', '.A\0t'],
  ])('%s is stored as %j', (line, expected) => {
    expect(stored(line)).toBe(expected);
  });

  test('the samples run', () => {
    const machine = runOn(new Astrocade(), PRINTED);
    expect(machine.screenText()).toMatch(/A\*A\/2 IS {2}2 *\nA\*A\/2 IS 18 *\nTHAT'S ALL/);
  });
});

describe('remarks', () => {
  test.each([
    ['printed.bas', []],
    ['txt2prg.bas', [/^1: skipped .* and 1 more: a comment/, /^12: skipped "run": a direct command/]],
    ['star-and-slash.bas', [/^4: \* .* as ×/, /^4: \/ .* as ÷/]],
    ['lower-case.bas', [/^1: lower case/, /as ×/, /as ÷/]],
    ['notepad.bas', [/Windows-1252/]],
    ['tape.bin', [/300-baud/]],
    ['indented.bas', [/^1: skipped "3 STAIRS"/, /^2: skipped/, /line 40/, /line 50/, /joined to line 100/]],
    ['out-of-order.bas', [/20 is out of order/, /10 is out of order/, /replaces .* 20/, /deletes line 25/]],
  ])('%s says what was skipped or assumed', (name, expected) => {
    expect(remarksOn(sample(name))).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  });

  test('a * in a listing that has × is left, and that is said', () => {
    expect(remarksOn('10 A=2×3\n20 A=A*2')).toEqual([expect.stringMatching(/^2: \* was not read as ×/)]);
  });
});

describe('errors', () => {
  const filling = (size: number) => `1 A=1\n2 .${'X'.repeat(size - 10)}\n`;

  test.each([
    ['10 A=1\n20 PRINT "€"', 'line 2: an Astrocade has no character for "€"'],
    ['10 PRINT "{clr}"', 'line 1: an Astrocade has no character for "{clr}"'],
    ['10 .{$0d}', 'line 1: {$0d} would end the line'],
    ['0 A=1', 'line 1: line numbers run from 1 to 32767'],
    ['1 A=1\n32768 A=1', 'line 2: line numbers run from 1 to 32767'],
    [filling(1801), /^line 2: .* 1801 bytes, 1 more than the 1800 .* line 2 is the first/],
    [' '.repeat(1024 * 1024 + 1), 'over 1 MB'],
    ['PRINT 1', 'line 1: it does not start with a line number'],
    [DIALECTS.basic7.readProgram('10 print').prg, 'Commodore .prg'],
    [bytesOf('BALLYPRG'), 'truncated'],
    [bytesOf('BALLYPRG\0'), 'damaged'],
    [bytesOf('BALLYPRG\x02'), 'version 2, which needs a later release'],
    [STAIRS.subarray(0, -3), 'breaks off after line 80'],
  ])('bad input %# is refused, and the program stays', (source, message) => {
    const machine = new Astrocade();
    machine.load(PRINTED);
    expect(() => machine.load(source)).toThrow(ListingError);
    expect(() => machine.load(source)).toThrow(message);
    expect(machine.program()).toEqual(STAIRS);
  });

  test('a program of exactly 1,800 bytes fits', () => {
    expect(bally.readProgram(filling(1800)).prg).toHaveLength(9 + 1800);
  });
});

describe('writing', () => {
  test('a file of version 1 still loads, and lists in printed style', () => {
    expect(dialectOf(FIXTURE).toListing(FIXTURE)).toBe(PRINTED);
  });

  test.each([
    ['\x0a\0A=1\r', '. BALLY BASIC\n10 A=1\n'],
    ['\x0a\0A=B*2b3\r', '10 A=B{$2a}2×3\n'],
    ['\x0a\0.t\xff \r', '10 .{print}{$ff}{$20}\n'],
    ['\x0a\0rA=1 w9\r', '. BALLY BASIC\n10 FOR A=1 TO 9\n'],
    ['\x0a\0i\r\0\0\r', '. BALLY BASIC, AS STORED\n10 CLEAR\n0\n'],
  ])('%j lists as %j', (program, listing) => {
    expect(bally.toListing(programFile(program))).toBe(listing);
  });

  test('a program that has poked away its last GO can still be saved', () => {
    const machine = new Astrocade();
    machine.load('10 .A');
    machine.poke(-24576 + 4, 66);
    expect(machine.listing()).toBe('10 .AB\n');
  });
});

describe('the dialect', () => {
  test.each([
    '10 FOR A=1TO 9;PRINT A;NEXT A',
    '10 A=1;B=2',
    '10 CLEAR',
    '10 .HELLO',
    '10 A=B×2',
    '10 @(1)=5',
    '10 &(16)=49',
    '10 IF A#1GOTO 10',
    '10 IF A=1PRINT "ONE"',
    '10 IF A=1B=2',
    '10 LINE 10,10,1',
    '10 INPUT "N"A',
    '10 :RETURN ;NT=0',
    '10A=2mul B',
    '10 PRINT "HI";GOTO 10',
    '10 :RETURN\n20 NT=0;CLEAR',
    '10 REM OLD HABIT\n20 CLEAR\n30 A=1;B=2\n40 @(A)=B',
  ])('%j is Bally BASIC', (text) => {
    expect(dialectOf(text).name).toBe('bally');
  });

  test.each([
    '',
    '10 BOX 0,0,9,9,1',
    '10 PRINT "HI"\n20 GOTO 10',
    '10 PRINT A;B=1',
    '10 PRINT "AT";LINE',
    '10 PRINT "2×3;NEXT"',
    '10 REM 2×3;NEXT',
    '10 A%(1)=TR(2)',
    '10 mul=3\n20 PRINT mul',
    '10 IF A=1 GOTO 10',
    '10 INPUT "N";N',
    '10 FOR I=1 TO 9:PRINT I;NEXT',
    '1. LOAD IT\n2. RUN IT\n10 PRINT',
  ])('%j is left to the Commodore', (text) => {
    expect(dialectOf(text).name).toBe('basic7');
  });

  test('no Commodore sample or program is taken for a Bally one', () => {
    const files = ['../samples/', '../../programs/', '../../programs/examples/'].flatMap((folder) => {
      const url = new URL(folder, import.meta.url);
      return readdirSync(url)
        .filter((name) => /\.(bas|prg)$/.test(name))
        .map((name) => readFileSync(new URL(name, url)));
    });
    expect(new Set(files.map((source) => dialectOf(source).name))).toEqual(new Set(['basic7']));
  });

  test('a Commodore loads a Bally text with a remark, and refuses a Bally file', () => {
    const machine = new C128();
    expect(machine.load('10 a=1;b=2')).toEqual([
      { message: expect.stringContaining('looks like Bally BASIC') },
    ]);
    expect(machine.listing()).toContain('10 a=1;b=2');
    expect(() => machine.load(FIXTURE)).toThrow('for the Bally Astrocade');
  });
});

describe('check', () => {
  const findings = (text: string) =>
    bally
      .check(text)
      .map(({ severity, line, column, message }) => `${severity} ${line}:${column} ${message}`);

  test.each([
    PRINTED,
    '10 :RETURN;GOTO 10+A;.WHY',
    '10 PRINT "99999 THEN: REM";.99999 )',
    '10 IF A IF B GOTO 10',
  ])('it finds nothing in sound listing %#', (text) => {
    expect(findings(text)).toEqual([]);
  });

  test.each([
    ['10 A=1;B=2×-1', 'error 1:12 WHAT?: a sign can only open a sum'],
    ['10 BOX 1,2,3', 'error 1:13 WHAT?: BOX needs'],
    ['10 IF A PRINT 1)', 'error 1:16 WHAT?: this cannot'],
    ['10 A=1 2', 'error 1:8 WHAT?: this cannot'],
    ['10 A=1+\n   )', 'error 2:4 WHAT?'],
    ['10 IF A=1 THEN B=2', 'error 1:11 WHAT?: IF has no THEN'],
    ['10 REM A;B', 'error 1:4 WHAT?: a remark starts with a full stop'],
    ['10 A=1:B=2', 'error 1:7 WHAT?: a semicolon parts'],
    ['10 IF A<>1GOTO 10', 'error 1:8 WHAT?: not-equal is #'],
    ['10 F0R A=1TO 5', 'error 1:4 WHAT?: F0R is probably a slip for FOR'],
    ['10 G0TO 10', 'error 1:4 WHAT?: G0TO is probably a slip for GOTO'],
    ['10 FOR A=1T0 5', 'error 1:11 WHAT?: T0 is probably a slip for TO'],
    ['10 IF A=1PRlNT 2', 'error 1:10 WHAT?: PRLNT is probably a slip for PRINT'],
    ['10 PR1NT "A",1', 'error 1:4 WHAT?: PR1NT is probably a slip for PRINT'],
    ['10 A=1F', 'error 1:7 WHAT?: this cannot'],
    ['10 END', 'error 1:4 WHAT?: there is no END'],
    ['10 A=2×3*4', 'error 1:9 WHAT?: multiply is ×'],
    ['10 IF A GOSUB 20', 'error 1:15 HOW?: there is no line 20'],
    ['10 A=32767+32768', 'error 1:12 HOW?: 32768 is over 32767'],
    ['10 GOTO 10;A=1', 'warning 1:12 what follows GOTO'],
    ['10 CALL 5;CALL 6', 'warning 1:4 CALL needs the Z80'],
    ['10 :PRINT', 'warning 1:4 this needs the tape'],
    ['10 $+@(0),@(18),@(36)', "warning 1:4 this needs Bally BASIC's $"],
    [`10 .${'X'.repeat(102)}`, 'warning 1:106 the line takes 105 keys'],
  ])('%j gives %s', (text, expected) => {
    expect(findings(text)).toEqual([expect.stringContaining(expected)]);
  });

  test('in a program file it names the BASIC line', () => {
    expect(bally.check(programFile('\x14\0n5\r'))).toMatchObject([{ line: 20, basicLine: 20 }]);
  });
});

test('highlight marks words as the loader reads them, over wrapped rows too', () => {
  const text = '. TITLE\n10forA=StoP;NT=0;print"A{$00}\n   B";.é';
  const rows = text.split('\n');
  const marked = (lines?) =>
    bally
      .highlight(text, lines)
      .map(
        ({ kind, line, column, length, keyword }) =>
          `${keyword ?? kind} ${rows[line - 1].slice(column - 1, column - 1 + length)}`,
      );
  expect(marked({ lastLine: 2 })).toEqual([
    'remark . TITLE',
    'lineNumber 10',
    'FOR for',
    'TO to',
    'NT NT',
    'PRINT print',
    'string "A',
    'control {$00}',
  ]);
  expect(marked({ firstLine: 3 })).toEqual(['string B"', 'remark .é']);
});

test('keys are read with their names', () => {
  expect([...bally.readKeys('a×{return}{GO}\r\n{erase}{del}{space}{$68}')]).toEqual([
    65, 98, 13, 13, 13, 31, 31, 32, 104,
  ]);
  expect(() => bally.readKeys('{f1}')).toThrow(new ListingError('an Astrocade has no key for "{f1}"'));
  expect(() => bally.readKeys('{')).toThrow(ListingError);
});

describe('blanks', () => {
  const bytesIn = (listing: string) => bally.readProgram(listing).prg.length - 9;

  test('take a byte each, but for one after a keyword', () => {
    expect(['10 FOR A=1TO 9', '10 FOR  A = 1 TO 9'].map(bytesIn)).toEqual([9, 13]);
  });

  test('are dropped beside keywords, with a remark, only where the program would not fit', () => {
    const listing = Array.from({ length: 200 }, (_, index) => `${index + 1} FOR A=1 TO 9`).join('\n');
    expect(bytesIn(listing)).toBe(1800);
    expect(bally.readProgram(listing).remarks).toEqual([
      { line: 1, message: expect.stringContaining('to make the program fit') },
    ]);
  });
});

test.each([
  'IF A#KNEXT I',
  'IF A=KPRINT 1',
  'IF A=TRETURN',
  'IF A=TRUN',
  'IF A=TBOX 1,2,3,4,KP',
  'IF A=VCLEAR',
])('a variable before a keyword is not read as a name, in %s', (line) => {
  const [loaded, typedIn] = [new Astrocade(), new Astrocade()];
  loaded.load(`1 ${line}`);
  typedIn.type(`1 ${line}\n`);
  typedIn.run();
  expect(loaded.program()).toEqual(typedIn.program());
  expect(bally.check(`1 ${line}`)).toEqual([]);
});

test.each([
  ['A=1 2', 'cannot stand here'],
  ['GOTO (1', 'unfinished'],
  ['IF A=1 AND B=2 STOP', 'no AND'],
  ['PRINT "A"B', 'commas'],
  ['NEXT', 'its variable'],
  ['PRINT "A";B', 'semicolon'],
])('check names the slip in %s', (line, cause) => {
  expect(bally.check(`10 ${line}`)[0].message).toContain(cause);
});

test('reading a hand control marks a listing as Bally, but filling an array of that name does not', () => {
  const dialects = ['10 X=X+JX(1)\n20 GOTO 10', '10 TR(1)=5\n20 PRINT TR(1)'].map(
    (text) => dialectOf(text).name,
  );
  expect(dialects).toEqual(['bally', 'basic7']);
});
