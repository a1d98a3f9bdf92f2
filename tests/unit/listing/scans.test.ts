import { describe, expect, test } from 'vitest';
import {
  check,
  dialectOf,
  DIALECTS,
  listWithChecksums,
  readProgram,
  toListing,
} from '../../../interpreter/index.js';
import { readListing } from '../../../interpreter/listing/read.js';
import { rows, straightened } from './rows.js';

const remarksOn = (text: string) => readProgram(text).remarks.map(({ message }) => message);

describe.each(Object.values(DIALECTS))('in $name', (dialect) => {
  const found = (text: string) => dialect.check(text).map(({ line, message }) => `${line}: ${message}`);

  test.each([
    ['l0 A=5\n20 PRINT A', /^1: "l0 A=5" is left out.*slip for the line number 10/],
    ['10 PRINT 1\nI5 PRINT 2\n20 PRINT 3', /^2: .*line number 15/],
    ['10 PRINT 1\n2O PRINT 2', /^2: .*line number 20/],
    ['10 PRINT 1\n2O PRINT 2\n30 PRINT 3', /^2: .*line number 20/],
    ['n=0\n10 print n', /^1: "n=0" is left out.*no line number/],
    ['10 n=0\nprint n', /^2: "print n" is left out/],
    ['#include "sound.bas"\n10 PRINT 1', /^1: .*directive/],
    ['10 PRINT 1\nPRIMT X\n20 PRINT 3', /^2: "PRIMT X" is left out/],
    ['~10 PRINT 1\n20 PRINT 3', /^1: .*left out/],
    ["'10 PRINT 1\n20 PRINT 3", /^1: .*left out/],
    ['10 PRINT 1\n```\n20 PRINT 2\n```', /^1: .*outside the code block/],
    ['10 A=1\n20 A=2\n10 A=3', /^3: this row replaces line 10, which is in row 1$/],
    ['10 A=1\n20 A=2\n10\n30 A=3', /^3: .*deletes line 10, which is in row 1$/],
    ['100 A=1\n7\n110 A=3', /^2: "7" is left out/],
  ])('a row that is lost from %j is a finding', (text, finding) => {
    expect(found(text)).toContainEqual(expect.stringMatching(finding));
  });

  test.each([
    'Treasure Hunt\nby A. Reader, 1986\n\n10 PRINT 1\nREADY.',
    'FOR THE WHOLE FAMILY\nPrint Shop\n10 PRINT 1\nRUN',
    '1986 Treasure Hunt\n\n10 PRINT 1',
    'LOAD"GAME",8\nLIST\n10 PRINT 1\n\n20 PRINT 2\n20 PRINT 2',
  ])('what stands around the program in %j is no finding', (text) => {
    expect(found(text)).toEqual([]);
  });

  test('every fault of a file is reported, each once', () => {
    const text = rows('10 PRINT "€"', '20 A=1¦2', '30 GOTO 99', '70000 A=1');
    const places = dialect.check(text).map(({ severity, line, column }) => [severity, line, column]);
    expect(places).toEqual([
      ['error', 1, 11],
      ['error', 2, 7],
      ['error', 3, 9],
      ['error', 4, 1],
    ]);
    expect(() => dialect.readProgram(text)).toThrow(/^line \d: /);
  });

  test('a text without a line is still refused', () => {
    expect(() => dialect.check('Dear reader')).toThrow('does not start with a line number');
  });

  const PROGRAM = ['10 A=1', '20 PRINT "A  B"', '30 GOTO 50', '40 PRINT A', '50 B=2', '60 PRINT B'];
  const expected = dialect.toListing(rows(...PROGRAM));

  test.each([
    '20 AHOY!',
    'AHOY! 21',
    "40 COMPUTE!'s Gazette March 1985",
    'RUN JUNE 1986 / 45',
    '10 / RUN JUNE 1986',
    "Ausgabe 5/Mai 1985 64'er 33",
    'ARCADIAN Vol. 2 No. 3',
    'Listing continued on page 98',
    '- 12 -',
    '10 MORE BASIC GAMES',
  ])('the footer %j is left out', (footer) => {
    const text = rows(...PROGRAM.toSpliced(3, 0, footer));
    expect(dialect.toListing(text)).toBe(expected);
    expect(straightened(text)).toBe(rows(...PROGRAM));
    expect(found(text)).toHaveLength(/^\d/.test(footer) ? 1 : 0);
  });

  const beside = (left: string[], right: string[], gap: (text: string) => string) =>
    left.map((text, row) => (right[row] ? gap(text) + right[row] : text));

  test.each([
    ['aligned', (text: string) => text.padEnd(24)],
    ['ragged', (text: string) => `${text}   `],
    ['parted by a tab', (text: string) => `${text}\t`],
    ['parted by a rule', (text: string) => `${text.padEnd(20)} | `],
  ])('two columns that are %s are read one after the other', (_, gap) => {
    const text = rows(...beside(PROGRAM.slice(0, 3), PROGRAM.slice(3), gap));
    expect(dialect.toListing(text)).toBe(expected);
    expect(straightened(text)).toBe(rows(...PROGRAM));
    expect(found(text)).toEqual([expect.stringMatching(/^1: a second column/)]);
  });

  test('blanks that pad every row do not get into a wrapped string', () => {
    const text = rows('10 PRINT "THE FIRST LINE IS NOT  ', '   ABLY LONG"  ', '20 RUN  ');
    expect(dialect.toListing(text)).toMatch(/is notably long"\n/i);
  });

  test('colour codes are taken out', () => {
    const text = rows(...PROGRAM.map((row) => row.replace(/^\d+|"[^"]*"/g, '\x1b[1;32m$&\x1b[0m')));
    expect(dialect.toListing(text)).toBe(expected);
  });

  test('accented letters and bare braces in a string become the nearest characters', () => {
    const { prg, remarks } = dialect.readProgram('10 PRINT "CAFÉ E\u0301 Æ {";"}"');
    expect(prg).toEqual(dialect.readProgram('10 PRINT "CAFE E AE (";")"').prg);
    expect(remarks).toContainEqual({ line: 1, message: 'É was read as E' });
  });
});

test.each([
  ['10 PRINT"{D0WN}"', /{DOWN} was probably meant/],
  ['10 PRINT"{CLR)HELLO"', /{CLR} was probably meant/],
  ['10 PRINT"(CLR}HELLO"', /{CLR} was probably meant/],
  ['10 PRINT"{3 D0WN)"', /{3 DOWN} was probably meant/],
  ['10 PRINT"{CLRHELLO"', /{CLR} was probably meant/],
  ['10 A=1¦B=2', /slip for .*":"/],
  ['10 É=1', /U\+00C9/],
])('%s is an error with its likely cause, and the next line is checked', (line, message) => {
  expect(check(`${line}\n20 GOTO 99`)).toMatchObject([
    { severity: 'error', basicLine: 10, message: expect.stringMatching(message) },
    { severity: 'error', basicLine: 20 },
  ]);
  expect(() => readProgram(line)).toThrow(message);
});

test('a character that cannot be read does not hide which machine a listing is for', () => {
  expect(dialectOf('10 print "{d0wn}":poke 198,0')).toBe(DIALECTS.basic2);
});

describe('printed checksums', () => {
  const PROGRAM = rows('10 A=1', '20 B=2', '30 C=3', '40 D=4', '50 E=5');
  const damaged = (scheme: string, from: RegExp, to: string) =>
    listWithChecksums(PROGRAM, scheme)
      .split('\n')
      .map((row, index) => (index === 2 ? row.replace(from, to) : row))
      .join('\n');

  test.each([
    ['gazette-1983', /\d+$/, '1O'],
    ['gazette-1986', /^../, '8O'],
    ['ahoy-1987', /..$/, '0O'],
    ['run-1988', /\d+$/, 'I2'],
    ['64er', /\d+>/, '1Z3>'],
  ])('a damaged one of %s is a finding, and no part of the line', (scheme, from, to) => {
    const text = damaged(scheme, from, to);
    expect(check(text)).toMatchObject([{ line: 3, message: expect.stringContaining('printed for line 30') }]);
    expect(remarksOn(text)).toContainEqual(expect.stringContaining('4 of 5 agree'));
    expect(toListing(text)).toBe(toListing(PROGRAM));
  });

  test('a missing one is a finding', () => {
    const text = damaged('gazette-1983', / +:rem.*/, '');
    expect(check(text)).toMatchObject([{ line: 3, message: expect.stringContaining('not verified') }]);
    expect(remarksOn(text)).toContainEqual(expect.stringContaining('4 of 5 agree'));
  });

  test('it is a finding when no scheme fits', () => {
    expect(check('10 A=1 <001>\n20 B=2 <002>')).toMatchObject([
      { message: expect.stringContaining('no line was verified') },
    ]);
  });
});

test.each([
  ['60 DATA 169,0,141,32,208,1', '69,1,96', '70 END'],
  ['100 DATA 169,0,141,32,208,1', '69,1,96', '110 END'],
  ['100 DATA 169,0,141,32,208,', '96', '110 END'],
  ['100 IF A=1 AND B=2 AND C=1', '0 THEN 110', '110 END'],
])('under %j the row %j is the rest of the line', (first, rest, next) => {
  const text = rows(first, rest, next);
  expect(toListing(text)).toBe(toListing(rows(first + rest, next)));
  expect(check(text)).toMatchObject([{ severity: 'warning', line: 2 }]);
  expect(straightened(text)).toBe(rows(first + rest, next));
});

test('a string that is wrapped one column early gets a space, and the remark says so', () => {
  const full = (number: number) => [`${number} PRINT "${'-'.repeat(30)}`, '   -"'];
  const text = rows(`20 PRINT "${'GAME'.padStart(29, '.')}`, '   OVER"', ...full(30), ...full(40));
  expect(toListing(text)).toContain('game over"');
  expect(remarksOn(text)).toContain('was joined to line 20, with a space added inside the string');
});

test.each([
  ['basic7', '10 PRINT "THIS LINE WAS WRAPPED BY A MAIL\nPROGRAM"\n20 END'],
  ['bally', '10 PRINT "THE FIRST LINE.\nIS LONG"\n20 RUN'],
])('in %s, a space that is added to the string of %j is reported', (name, text) => {
  expect(DIALECTS[name].readProgram(text).remarks).toContainEqual({
    line: 2,
    message: 'was joined to line 10, with a space added inside the string',
  });
});

test('a fault in the right column belongs to the line in that column', () => {
  const text = rows('10 A=1              30 PRINT "€"', '20 B=2              40 D=4');
  expect(check(text).find(({ fault }) => fault === 'unreadable')).toMatchObject({ line: 1, basicLine: 30 });
});

test.each(['I5', '1-5', ')15'])('the number %s is not lost under a remark that fills its row', (number) => {
  const text = rows(`10 REM ${'*'.repeat(33)}`, `${number} A=5`, '20 PRINT A');
  expect(check(text)).toMatchObject([{ line: 2, basicLine: 10 }]);
});

test('pages of two columns keep their wrapped lines, and findings keep their places', () => {
  const text = rows(
    '10 PRINT "THE FIRST LINE I  30 PRINT "THE THIRD LINE I',
    '   S LONG"                     S LONG"',
    '20 PRINT "THE SECOND ONE I  40 GOTO 99',
    '   S TOO"',
    '',
    '20 AHOY!',
    '',
    '50 A=1                      70 C=3',
    '60 B=2                      80 D=4',
  );
  expect(toListing(text)).toBe(
    rows(
      '10 print "the first line is long"',
      '20 print "the second one is too"',
      '30 print "the third line is long"',
    ) + rows('40 goto 99', '50 a=1', '60 b=2', '70 c=3', '80 d=4'),
  );
  expect(check(text)).toContainEqual(expect.objectContaining({ line: 3, column: 37, basicLine: 40 }));
});

test.each([
  ['a table in remarks', rows('10 rem    100 print a', '20 rem    200 print b', '30 end')],
  ['a listing in strings', rows('10 print "try    100 print a"', '20 print "and    200 goto 100"')],
  ['a RUN with a line number', rows('10 run 20', '20 run')],
])('%s is neither a second column nor a footer', (_, text) => {
  expect(toListing(text)).toBe(text);
});

test('colour codes that stand only between quotes are part of the program', () => {
  expect(
    [...readListing('10 PRINT"\x1b[1M\x1b[K"').lines[0].text].filter((byte) => byte === 27),
  ).toHaveLength(2);
});

test('a checksum may have no-break spaces', () => {
  expect(toListing('10 A=1\u00a0:rem\u00a016')).toBe('10 a=1\n');
});

test('accents are taken off in a remark and in DATA', () => {
  expect(toListing('10 rem größe\n20 data andré')).toBe('10 rem grosse\n20 data andre\n');
});

describe('CBM prg Studio', () => {
  test('has small letters for plain text and capitals for graphics', () => {
    expect(toListing('10 PRINT"{clear}menu"\n20 PRINT"UCCCI"')).toBe(
      '10 print"{clr}menu"\n20 print"UCCCI"\n',
    );
  });

  test('can be named where nothing shows it', () => {
    expect(toListing('20 PRINT"UCCCI"', { letterCase: 'studio' })).toBe('20 print"UCCCI"\n');
  });

  test.each(['10 PRINT"{clear}Hello"', '10 PRINT"{clear}HELLO"'])('is not assumed for %s', (text) => {
    expect(toListing(text)).toBe('10 print"{clr}hello"\n');
  });
});
