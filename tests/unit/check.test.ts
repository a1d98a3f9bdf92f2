import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check } from '../../interpreter/index.js';
import { programs } from '../../interpreter/testing/index.js';
import { afterRun } from '../setup/running.js';

const said = (listing: string) => check(listing).map(({ severity, message }) => `${severity}: ${message}`);

describe('errors', () => {
  test.each([
    ['10 print (1+2', 14, 'a bracket is not closed'],
    ['10 print 1+2)', 13, ') too many'],
    ['10 a=1 b=2', 8, 'cannot go on at B=2'],
    ['10 if a then b=', 16, 'ends too soon'],
    ['10 if a then b=1 else b=2', 18, 'ELSE needs a colon'],
    ['10 if a then b=1:else b=*', 25, 'cannot go on at *'],
    ['10 def fn a(x)=x+', 18, 'ends too soon'],
    ['10 goto', 8, 'ends too soon'],
    ['10 print "a":a$=1', 14, 'type mismatch'],
    ['10 a=1e99', 6, 'overflow'],
    ['10 score=1', 6, 'the name SCORE holds the keyword OR'],
    ['10 total=1', 4, 'the name TOTAL holds the keyword TO'],
    ['10 width=1', 4, 'WIDTH is a keyword'],
    ['10 stars=1', 4, 'STARS is the same as ST'],
    ['10 a=1o0', 6, '1O0 is probably a slip for 100'],
    ['10 p0ke 1,2', 4, 'P0KE is probably a slip for POKE'],
    ['10 a=1:g0to 10', 8, 'G0TO is probably a slip for GOTO'],
    ['10 prnt "bye"', 4, 'PRNT is probably a slip for PRINT'],
    ['10 inptu "name";n$', 4, 'INPTU is probably a slip for INPUT'],
    ['10 if a thwn end', 9, 'THWN is probably a slip for THEN'],
    ['10 a=1:pooke 1,2', 8, 'POOKE is probably a slip for POKE'],
    ['10 gosbu 10', 4, 'GOSBU is probably a slip for GOSUB'],
    ['10 prnt (1', 11, 'a bracket is not closed'],
    ['10 cls', 7, 'ends too soon'],
    ['10 red 1', 9, 'ends too soon'],
    ['10 t=t+cost(1)', 11, 'the name COST holds the keyword COS'],
    ['10 t=t+cost (1)', 11, 'the name COST holds the keyword COS'],
    ['10 pint(i)=5', 5, 'the name PINT holds the keyword INT'],
    ['10 rpint(1)', 4, 'RPINT is probably a slip for PRINT'],
    ['10 for i=1 t0 5:next', 12, 'T0 is probably a slip for TO'],
    ['10 poke a,2;poke b,4', 12, '; is probably a slip for :'],
    ['10 on a goto 10,25', 17, 'there is no line 25'],
    ['10 if a then 10:else 30', 22, 'there is no line 30'],
    ['10 trap 99', 9, 'there is no line 99'],
  ])('%s is wrong at column %i', (listing, column, message) => {
    expect(check(listing)).toEqual([
      { severity: 'error', line: 1, column, basicLine: 10, message: expect.stringContaining(message) },
    ]);
  });

  test.each(['clear', 'point 1,2', 'vpoke a,2'])(
    '%s belongs to another BASIC, and is not called a slip',
    (text) => {
      expect(check(`10 ${text}`, { dialect: 'basic7' })).toMatchObject([
        { message: expect.not.stringContaining('slip') },
      ]);
    },
  );

  test('a BASIC 7.0 statement on a C64 is wrong at its keyword', () => {
    expect(check('10 color 0,1', { dialect: 'basic2' })).toMatchObject([{ column: 4 }]);
  });

  test('each faulty statement of a line is reported', () => {
    expect(check('\n10 a=:b=1:c=').map(({ line, column }) => [line, column])).toEqual([
      [2, 6],
      [2, 13],
    ]);
  });
});

describe('warnings', () => {
  test.each([
    ['10 speed=1:spin=2', 'SPIN and SPEED (line 10) are one name'],
    ['10 print title$', 'TITLE$ is the reserved TI$'],
    ['10 print score', 'SCORE holds the keyword OR'],
    ['10 remain=5', 'REMAIN holds the keyword REM'],
    ['10 for i=o to 5:next', 'slip for 0'],
    ['10 a=l0', 'slip for 10'],
    ['10 data 1,2o,3', '2O is probably a slip for 20'],
    ['10 goto 10o', '10O is probably a slip for 100'],
    ['10 poke 646,1', 'COLOR 5'],
    ['10 v=53248:poke v+1,100', 'MOVSPR'],
    ['10 wait 198,1', 'GETKEY'],
    ['10 sprdef', 'sprite editor'],
    ['10 open 4,6', 'plotter'],
  ])('%s is doubtful', (listing, message) => {
    expect(said(listing)).toEqual([expect.stringMatching(/^warning/)]);
    expect(said(listing)[0]).toContain(message);
  });
});

describe('a correct program', () => {
  test.each([
    '10 ifaorbthenfori=1to2:printi;:next',
    '10 a=1:a$="x":a%=1:a(1)=1:def fn a(x)=x',
    '10 rem goto 99: x=(',
    '10 data a=(,"x:y":print "goto 99 1o0"',
    '10 if 1 then begin:print:bend:else begin:print:bend',
    '10 on 1 goto 10,,10:trap 65535:restore 5+5',
    '10 scnclr:poke 53272,21',
    '10 graphic 5:scnclr 5:poke 54784,18:poke 54785,0:sys 52684,0,26:sys 52698,,26:sys 65375',
  ])('%s has no findings', (listing) => expect(said(listing)).toEqual([]));
});

test('whatever syntax error a damaged program stops on, check has found it in that line', () => {
  const damage = fc.tuple(fc.nat(), fc.constantFrom('', '(', ')', ',', '=', '$', ' to ', '*'));
  let stopped = 0;
  fc.assert(
    fc.property(programs(), damage, (program, [where, text]) => {
      const places = [...program.matchAll(/[=(),]/g)].map(({ index }) => index);
      const at = places[where % places.length] ?? program.length;
      const listing = program.slice(0, at) + text + program.slice(at + 1);
      const c128 = afterRun(listing);
      const { message, line } = c128.lastError ?? {};
      // A format is only known when it is used, and a function's error is blamed on its caller.
      if (message !== 'SYNTAX' || new RegExp(`^${line} .*(using|fn)`, 'm').test(listing)) return;
      stopped += 1;
      expect(check(listing)).toContainEqual(expect.objectContaining({ severity: 'error', basicLine: line }));
    }),
    { numRuns: 40 },
  );
  expect(stopped).toBeGreaterThan(5);
});

test('what follows the registers of a SYS is left to its machine code', () => {
  expect(said('10 sys 4864,,,,,"text",2')).toEqual([]);
});

test('the keywords of an extension get one warning, and hide no error of another statement', () => {
  const findings = check('10 {$fe}{$27}25,128:a={$ce}{$0b}(1)\n20 print "{$fe}{$27}";(1');
  expect(findings.map(({ severity, basicLine }) => [severity, basicLine])).toEqual([
    ['warning', 10],
    ['error', 20],
  ]);
});
