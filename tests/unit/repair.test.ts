import { describe, expect, test } from 'vitest';
import { check, listWithChecksums, readProgram, repair } from '../../interpreter/index.js';
import { lookAlikesOf } from '../../interpreter/listing/notation/look-alikes.js';

const said = (listing: string) => check(listing).map(({ message }) => message);
const POKING = '10 FOR I=0 TO 1:READ A:POKE 4864+I,A:NEXT';

describe('a slip is named, and mended', () => {
  test.each([
    ['10 DATA 1,3I,2S2,20B,O', '2S2 is probably a slip for 252', '10 DATA 1,31,252,208,0'],
    ['10 PRINT CHRS(147)', 'probably a slip for CHR$', '10 PRINT CHR$(147)'],
    ['10 A$="X":PRINT AS', 'probably a slip for A$', '10 A$="X":PRINT A$'],
    ['10 X1=5:X1=XI-4', 'probably a slip for X1', '10 X1=5:X1=X1-4'],
    [`10 PRINT "A'':GOSUB 20\n20 END`, `'' is probably a slip for "`, '10 PRINT "A":GOSUB 20\n20 END'],
    ['10 PRINT "(CLR)"', 'probably a slip for {CLR}', '10 PRINT "{CLR}"'],
    ['10 GOSUB I00\n100 END', 'I00 is probably a slip for 100', '10 GOSUB 100\n100 END'],
    ['10 POKE2O42,1', ': 2O42 is probably a slip for 2042', '10 POKE2042,1'],
    ['10 FORT=0TO200;NEXT', '; is probably a slip for :', '10 FORT=0TO200:NEXT'],
    ['10 PRIMT C$(I);"X"', 'PRIMT is probably a slip for PRINT', '10 PRINT C$(I);"X"'],
  ])('%s', (listing, message, mended) => {
    expect(said(listing)).toContainEqual(expect.stringContaining(message));
    expect(repair(listing).text).toBe(mended);
  });

  test('LOOP is blamed for being a keyword', () => {
    expect(said('10 FOR LOOP=1 TO 3')[0]).toContain('LOOP is a keyword');
  });
});

describe('without checksums', () => {
  test.each([
    ['10 a$="«"', '10 a$="<"'],
    ['10 a$="press «y» now"', '10 a$="press <y> now"'],
    ['10 a$=«x»+"y"+«z"', '10 a$="x"+"y"+"z"'],
    ['10 a$="x»+«y"', '10 a$="x"+"y"'],
  ])('%s reads as %s, and is left alone in a damaged listing', (line, meant) => {
    expect(readProgram(line).prg).toEqual(readProgram(meant).prg);
    expect(repair(`${line}\n20 pr1nt a$\n30 g0to 20`).text).toBe(`${line}\n20 print a$\n30 goto 20`);
  });

  test('a guillemet that is read as a bracket gets a remark for its row', () => {
    const { remarks } = readProgram('10 get a$\n20 if a$="«" then 10');
    expect(remarks).toContainEqual({ line: 2, message: expect.stringContaining('read as < or >') });
  });

  test.each([
    ['l0 A=5\n20 PRINT A', '10 A=5\n20 PRINT A'],
    ['10 PRINT 1\n2O PRINT 2', '10 PRINT 1\n20 PRINT 2'],
    ['10 PRINT "{D0WN}{CLR)"', '10 PRINT "{DOWN}{CLR}"'],
    ['10 PRINT "A"¦GOTO 10', '10 PRINT "A":GOTO 10'],
    ['10 P0KE 5328O,l', '10 POKE 53280,1'],
    ['10 PRNT 5', '10 PRINT 5'],
    ['10 print "hi"\r\n20 goto 1O\r\n', '10 print "hi"\r\n20 goto 10\r\n'],
    [
      '10 PRINT "A LONG LINE":PRINT "X":POK\n   E 5328O,1',
      '10 PRINT "A LONG LINE":PRINT "X":POK\n   E 53280,1',
    ],
  ])('%j is mended', (listing, mended) => expect(repair(listing).text).toBe(mended));

  test.each([
    '10 PRINT A(I)',
    '10 O=1:PRINT O',
    '10 rz=80*{126}/180',
    '10 DATA A1,B2,S5',
    '10 PRINT "MOVE (UP) OR (LEFT)"',
    '10 DATA 0B,1F,B0',
    '',
  ])('%j is left alone', (listing) => expect(repair(listing)).toMatchObject({ text: listing, changes: [] }));

  test('a change gives the line of the file, and the whole row before and after', () => {
    expect(repair('A TITLE\n\n10 G0TO 10\n').changes).toEqual([
      { line: 3, from: '10 G0TO 10', to: '10 GOTO 10', reason: 'the digit 0 should be the letter O' },
    ]);
  });

  test('where no reading is clearly best, the line stays and its finding lists them', () => {
    const listing = `${POKING}\n20 DATA 169,865`;
    const { text, findings } = repair(listing);
    expect(text).toBe(listing);
    expect(findings).toMatchObject([{ line: 2, message: expect.stringContaining('865 is too big') }]);
    expect(findings[0].fixes?.map(({ to }) => to)).toContain('20 DATA 169,065');
  });

  test('two lines do not swap their names', () => {
    expect(repair('10 XI=5\n20 PRINT X1').changes).toEqual([]);
  });

  test('a program file is listed', () => {
    expect(repair(readProgram('10 print 1').prg).text).toBe('10 print 1\n');
  });
});

describe.each(['gazette-1983', 'gazette-1986', 'ahoy-1984'])('with the checksums of %s', (scheme) => {
  const program = '10 n=5:m=7\n20 print "press any key"\n30 print n+m\n40 poke 53280,n\n50 goto 20\n60 end';
  const sound = listWithChecksums(program, scheme);

  test.each(
    [
      ['any', 'amy'],
      ['press', 'perss'],
      ['key', 'ky'],
      ['poke 53280', 'p0ke 5328o'],
    ].filter(([, slip]) => slip !== 'perss' || scheme !== 'gazette-1983'),
  )('%s comes back from %s', (word, slip) => {
    expect(repair(sound.replace(word, slip)).text).toBe(sound);
  });

  test('a line that differs by more than a slip is reported, and not made to fit', () => {
    const other = sound.replace('press any key', 'please wait');
    expect(repair(other)).toMatchObject({ text: other, findings: [{ line: 2 }] });
  });
});

test('a page footer is taken out, and a change keeps the line that it had in the file', () => {
  const { text, changes } = repair('10 PRINT 1\n20 PRINT 2\n30 PRINT 3\n\n20 AHOY!\n\n40 G0TO 20\n');
  expect(text).toBe('10 PRINT 1\n20 PRINT 2\n30 PRINT 3\n40 GOTO 20\n');
  expect(changes).toMatchObject([
    { line: 5, from: '20 AHOY!', to: '' },
    { line: 7, to: '40 GOTO 20' },
  ]);
});

test.each(['\n', ''])('a file that ends in a footer and %j keeps that ending', (ending) => {
  const listing = '10 PRINT 1\n20 PRINT 2\n30 END';
  expect(repair(`${listing}\n\nContinued on page 97${ending}`).text).toBe(listing + ending);
});

test('a row whose number is garbled is not joined to the line above', () => {
  const listing = '100 REM A SUBROUTINE TO GET A CARD, WITH THE RESULT IN X\n11- IF C<51 THEN 120\n120 END';
  expect(repair(listing).text.split('\n')).toHaveLength(3);
});

test.each([
  ['10 A=1\n \n42 AHOY!\n20 A=2', ['an empty row was removed', "a page's header or footer was removed"]],
  [
    '10 DATA 208,1\n69,1,96\n20 END',
    ['the row below was joined to this one', 'this row was joined to the one above'],
  ],
  ['\x1b[1m10\x1b[0m END', ['colour codes were removed']],
])('each change to the layout of %j says what was done', (text, reasons) => {
  expect(repair(text).changes.map(({ reason }) => reason)).toEqual(reasons);
});

test('a row is joined to an abbreviation only in the letter case that was asked for', () => {
  const listing = '10 x=nO\n5\n20 end';
  expect(repair(listing, { letterCase: 'lower' }).text).toBe('10 x=nO5\n20 end');
  expect(repair(listing, { letterCase: 'any' }).text).toBe(listing);
});

test('two columns are parted', () => {
  const left = ['10 PRINT 1', '20 PRINT 2', '30 PRINT 3', '40 PRINT 4'];
  const right = ['50 PRINT 5', '60 PRINT 6', '70 PRINT 7', '80 PRIMT 8'];
  const { text } = repair(left.map((row, index) => row.padEnd(40) + right[index]).join('\n'));
  expect(text.split('\n').map((row) => row.trim())).toEqual([...left, ...right.with(3, '80 PRINT 8')]);
});

test('a misread checksum is mended, and its line is not', () => {
  const sound = listWithChecksums('10 print 1\n20 print 2\n30 a=0\n40 print 3\n50 end', 'gazette-1983');
  const damaged = sound.replace(/(?<=:rem \d*)1/, 'l');
  expect(damaged).not.toBe(sound);
  expect(repair(damaged).text).toBe(sound);
  expect(repair(sound.replace(':rem', ';rem')).text).toBe(sound);
});

test('two apostrophes may stand for a quote, but a quote never for two apostrophes', () => {
  const readings = (seen: string) => lookAlikesOf(seen).map(({ text }) => text);
  expect(readings("''")).toContain('"');
  expect(readings('"')).not.toContain("''");
});
