import { expect, test } from 'vitest';
import { Astrocade, C128, readProgram } from '../../interpreter/index.js';
import { afterRun, enter, restored, runOn } from '../setup/running.js';

test('OPEN 4,4:CMD 4:LIST prints a listing that loads as the same program', () => {
  const listing = '10 print "{clr}{rvon}hi {CBM-A}{red}{rght}":goto 10\n20 rem end';
  const c128 = new C128();
  c128.load(listing);
  enter(c128, 'open 4,4:cmd 4:list\nprint#4:close 4');
  const printed = c128.takePrinted();
  expect(printed).toContain('\n10 PRINT "{clr}{rvon}HI ┌{red}{rght}":GOTO 10\n20 REM END\n');
  expect(readProgram(printed).prg).toEqual(c128.program());
  expect(c128.screenText()).not.toContain('GOTO');
  expect(c128.takePrinted()).toBe('');
});

test.each([
  ['no secondary address gives capitals and graphics', '4,4', '"a"chr$(193)chr$(255)', 'A♠π\n'],
  ['secondary address 0 does too', '4,4,0', '"a"chr$(193)', 'A♠\n'],
  ['secondary address 7 gives both cases', '4,4,7', '"a"chr$(193)', 'aA\n'],
  ['a case switch lasts for its line', '4,4', '"a"chr$(17)"b":print#4,"c"', 'Ab\nC\n'],
  ['capitals can be chosen on address 7', '4,4,7', 'chr$(145)"a"chr$(17)"b"', 'Ab\n'],
  ["the screen's codes are left out", '4,4', 'chr$(147)"a"chr$(28)chr$(14)"b"chr$(15)', 'AB\n'],
  ['reverse shows in blocks, until RETURN', '4,4', 'chr$(18)" a":print#4," "', '█A\n \n'],
  ['RETURN ends quotes', '4,4', 'chr$(34)chr$(17):print#4,chr$(17)"a"', '"{down}\na\n'],
  ['the position code moves right', '4,4', '"a"chr$(16)"05b"chr$(16)"02c"', 'A    BC\n'],
  ['a position can be in dots', '4,4', 'chr$(27)chr$(16)chr$(0)chr$(18)"a"', '   A\n'],
  ['a line feed starts a line', '4,4', '"a"chr$(10)"b";', 'A\nB'],
])('%s', (_, file, items, printed) => {
  const c128 = afterRun(`10 open ${file}:print#4,${items}`);
  expect([c128.takePrinted(), c128.notices]).toEqual([printed, []]);
});

test('dot graphics are left out, with a notice', () => {
  const c128 = afterRun('10 open 4,4:print#4,"a"chr$(8)chr$(200)chr$(26)chr$(65)chr$(255)chr$(15)"b"');
  expect([c128.takePrinted(), c128.notices]).toEqual(['AB\n', [expect.stringContaining('dot graphics')]]);
});

test('a snapshot holds the text and a position code that is half sent', () => {
  const copy = restored(enter(new C128(), 'open 4,4:print#4,chr$(17)"a"chr$(16)"0";').snapshot());
  expect(enter(copy, 'print#4,"3b"').takePrinted()).toBe('a  b\n');
});

test('a printout that nobody takes loses its start, with a notice', () => {
  const c128 = new C128();
  c128.speed = 1000;
  runOn(c128, '10 open 4,4:for i=1 to 4100:print#4,spc(250):next:print#4,"end"');
  const printed = c128.takePrinted();
  expect(printed.length).toBeGreaterThanOrEqual(900_000);
  expect(printed.length).toBeLessThanOrEqual(1_000_000);
  expect([printed.slice(-4), c128.notices]).toEqual([
    'END\n',
    [expect.stringContaining('start was dropped')],
  ]);
});

test('a printer that is off is not present', () => {
  const c128 = new C128();
  c128.isPrinterOn = false;
  expect(runOn(c128, '10 open 4,4:print#4,"a"').lastError?.message).toBe('DEVICE NOT PRESENT');
});

test('the printer changes nothing about a drive that is absent', () => {
  const screens = [true, false].map((isPrinterOn) =>
    enter(Object.assign(new C128(), { isPrinterOn }), 'open 1,8,2:get#1,a$\nprint st').screenText(),
  );
  expect(screens[0]).toBe(screens[1]);
});

test('an Astrocade has no printer', () => {
  expect(enter(new Astrocade(), 'PRINT 1').takePrinted()).toBe('');
});
