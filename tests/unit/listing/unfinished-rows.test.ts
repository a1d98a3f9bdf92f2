import { describe, expect, test } from 'vitest';
import { check, toListing } from '../../../interpreter/index.js';
import { rows, straightened } from './rows.js';

describe('a short row that is unfinished', () => {
  test.each([
    ['60 IF N$="" THEN', '   50'],
    ['60 IF A THEN', '   PRINT A'],
    ['60 IF A THEN', '   RUN'],
    ['60 GOTO', '   50'],
    ['60 gosub', '   55:print'],
    ['60 IFATHEN:ELSE', '   50'],
    ['60 ON A GOTO', '   50,70'],
    ['60 POKE A,', '   65'],
    ['60 A=B*', '   50'],
    ['60 PRINT MID$(A$,', '   2)'],
    ['60 IF A OR', '   B THEN 50'],
    ['60 FOR I=1 TO', ' 50'],
    ['   60 GOTO', '      50'],
  ])('such as %j takes the indented row %j', (first, rest) => {
    const text = rows('50 A=1', first, rest, '70 END');
    expect(toListing(text)).toBe(toListing(rows('50 A=1', first + rest.trim(), '70 END')));
    expect(check(text).filter(({ fault }) => fault)).toEqual([]);
  });

  test('takes a number that is out of order and not indented, with a warning and a fix', () => {
    const text = rows('50 A=1', '60 IF A THEN', '50');
    expect(toListing(text)).toBe(rows('50 a=1', '60 if a then50'));
    expect(check(text)).toMatchObject([{ line: 3, basicLine: 60, fault: 'joined' }]);
    expect(straightened(text)).toBe(rows('50 A=1', '60 IF A THEN50'));
  });

  test.each([
    ['if a tH', 'if a then'],
    ['if a thE', 'if a then'],
    ['if a tH?b:eL', 'if a thenprintb:else'],
    ['gO', 'goto'],
    ['on a goS', 'on a gosub'],
    ['fOi=1to99stE', 'fori=1to99step'],
    ['a=b aN', 'a=b and'],
    ['a=nO', 'a=not'],
    ['IF A Th', 'if a then'],
    ['GOs', 'gosub'],
  ])('may end in an abbreviation, as %j does', (short, full) => {
    const letterCase = /^[a-z]/.test(short) ? 'lower' : 'upper';
    for (const rest of ['50', '   50'])
      expect(toListing(rows('50 :', `60 ${short}`, rest), { letterCase })).toBe(rows('50 :', `60 ${full}50`));
  });

  test('takes a statement after an abbreviated THEN', () => {
    expect(toListing(rows('10 if a$="NO" tH', 'print a', '20 end'))).toContain(
      rows('10 if a$="NO" thenprint a', '20 end'),
    );
  });

  test.each(['a=th', 'A=TH', 'Print No', 'heL', 'dA 1,tH', 'daT 1,gO', 'rem gO', '?"gO'])(
    'is not %j, which only seems to end in an abbreviation',
    (statement) => {
      expect(toListing(rows('50 :', `60 ${statement}`, '50'))).toMatch(/^60 \D*1?\D*$/);
    },
  );

  test('does not end in an abbreviation where capitals are only for show', () => {
    expect(toListing(rows('10 Input Th', '20 X = Th', '  Listing ends here'))).toBe(
      rows('10 input th', '20 x = th'),
    );
    expect(toListing(rows('10 For i=1 To 9', '20 x = No', '   30', '40 End'))).toContain('20 x = no\n');
  });

  test('ends in an abbreviation only in the letter case that was asked for', () => {
    const text = rows('10 x=nO', '   5', '20 end');
    expect(toListing(text, { letterCase: 'lower' })).toContain('10 x=not5\n');
    expect(toListing(text, { letterCase: 'any' })).toContain('10 x=no\n');
  });

  test.each([
    ['10 IF A Th', '   goto 20', '20 END'],
    ['10 x=nO', '   Y', '20 end'],
    ['10 X=A An', '   b', '20 END'],
    ['10 if a tH', '   Y', ''],
  ])('%j takes %j only with a warning, since its letter case spoils the abbreviation', (...listing) => {
    expect(check(rows(...listing))).toContainEqual(
      expect.objectContaining({ line: 2, message: expect.stringContaining('taken for the rest of line 10') }),
    );
  });

  test.each(['RUN', 'LOAD"GAME",8', 'Remember to save first'])(
    'ends in an abbreviation whatever the letter case of a skipped row such as %j',
    (skipped) => {
      expect(toListing(rows(skipped, '', '10 if a tH', '   10', '20 end'))).toBe(
        rows('10 if a then10', '20 end'),
      );
    },
  );

  test('takes what could be the next line only with a warning', () => {
    const text = rows('50 A=1', '60 GOSUB', '   65:PRINT', '70 END');
    expect(toListing(text)).toContain('60 gosub65:print');
    expect(check(text)).toContainEqual(expect.objectContaining({ line: 3, fault: 'joined' }));
  });

  test('takes a statement that is not indented after THEN, with a warning', () => {
    const text = rows('10 IF A THEN', 'PRINT "YES"', '20 END');
    expect(toListing(text)).toBe(rows('10 if a thenprint "yes"', '20 end'));
    expect(check(text)).toMatchObject([{ line: 2, fault: 'joined' }]);
  });

  test.each([
    [['10 IF A THEN', '   PRINT', '   "HI"'], '10 if a thenprint"hi"', 'joined'],
    [['10 IF A THEN', '   X=Y', '   Z=2'], '10 if a thenx=y', 'dropped'],
    [['10 A=1', '12 DATA 1,2,', '   15'], '12 data 1,2,15', 'joined'],
  ])('in %j gives %s, and warns of the third row', (start, line, fault) => {
    const text = rows(...start, '20 END');
    expect(toListing(text)).toContain(rows(line, '20 end'));
    expect(check(text)).toMatchObject([{ line: 3, fault }]);
  });

  test.each(['PRINT A,', 'IF A THEN ?A,', 'DATA 1,'])('is not %s, which is complete', (statement) => {
    for (const next of ['20:PRINT B', '5 GOTO 10'])
      expect(
        toListing(rows(`10 ${statement}`, `   ${next}`, '30 END'))
          .trim()
          .split('\n'),
      ).toHaveLength(3);
  });

  test('does not take a line that is right-aligned or indented', () => {
    const text = rows('100 PRINT A,', ' 90 PRINT B,', ' 95', '110 PRINT C,', '    120 END');
    expect(toListing(text)).toBe(rows('90 print b,', '100 print a,', '110 print c,', '120 end'));
  });

  test.each(['A=2', 'PRINT A;', 'REM ----', 'REM GOTO', 'PRINT "A-', 'DATA +', 'MONITOR', 'LIST 10-'])(
    'is not one that ends in %s, so a number alone still deletes',
    (statement) => {
      for (const number of ['50', '   50'])
        expect(toListing(rows('50 A=1', `60 ${statement}`, number))).toBe(toListing(`60 ${statement}`));
    },
  );
});
