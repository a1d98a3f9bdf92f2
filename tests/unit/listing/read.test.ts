import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { C128, ListingError, readProgram, toListing } from '../../../interpreter/index.js';
import { readListing } from '../../../interpreter/listing/read.js';
import { peekWord, TEXT_END_POINTER, TEXT_START } from '../../setup/memory.js';
import { afterRun } from '../../setup/running.js';

const SAMPLES = new URL('../../samples/', import.meta.url);
const sample = (name: string) => readFileSync(new URL(name, SAMPLES));
const EXPECTED = new Uint8Array(sample('expected.prg'));
const GAZETTE = sample('gazette.bas').toString();
const PETCAT = sample('petcat.bas').toString();

const eachRow = (text: string, change: (row: string, index: number) => string) =>
  text.trimEnd().split('\n').map(change).join('\n');
const remarksOn = (text: string) =>
  readListing(text).remarks.map(({ line, message }) => `${line}: ${message}`);

test.each(readdirSync(SAMPLES).filter((name) => name !== 'bally'))('%s loads as expected.prg', (name) => {
  expect(readProgram(sample(name)).prg).toEqual(EXPECTED);
});

describe.each([
  ['upper', GAZETTE],
  ['lower', PETCAT],
])('a listing in %s case', (_, text) => {
  test.each(
    Object.entries({
      'bare CR': text.replaceAll('\n', '\r'),
      'LF then CR': text.replaceAll('\n', '\n\r'),
      'UTF-16 with a mark': Buffer.from(`\ufeff${text}`, 'utf16le'),
      'big-endian UTF-16 without one': Buffer.from(text, 'utf16le').swap16(),
      "CP/M's end mark": `${text}\x1a\x1a`,
      'no-break spaces throughout': text.replaceAll(' ', '\u00a0'),
      'tabs after the numbers': eachRow(text, (row) => row.replace(' ', '\t')),
      'trailing blanks': eachRow(text, (row) => `${row}  `),
      'uneven indents': eachRow(text, (row, index) => ' '.repeat([0, 4, 8, 1][index]) + row),
      'a quoted message around it': eachRow(text, (row) => `> ${row}`),
      'a title that starts with a number': `1986 Treasure Hunt\n12/5/86\n${text}READY.\n`,
      'comments between the lines': eachRow(
        text,
        (row, index) => `${row}\n${['!-', '#', "'", ';'][index]} note`,
      ),
      "a forum's code tags": `20 years ago I typed this:\n[code]\n${text}[/code]\nThanks`,
      "64'er checksums": eachRow(text, (row, index) => `${row}   <0${index}7>`),
      'RUN checksums': eachRow(text, (row, index) => `${row} :REM*${index}`),
      'Ahoy! checksums': eachRow(text, (row, index) => `${row} A${'BCDE'[index]}`),
      'letters before the numbers': eachRow(text, (row, index) => `K${'MPQR'[index]} ${row}`),
    }),
  )('loads the same with %s', (_, source) => {
    expect(readProgram(source).prg).toEqual(EXPECTED);
  });

  const wrapped = (width: number, indent: string) =>
    eachRow(text, (row) => {
      const rest = row.slice(width).match(new RegExp(`.{1,${width - indent.length}}`, 'g')) ?? [];
      return [row.slice(0, width), ...rest].join(`\n${indent}`);
    });

  test.each(['', '   ', '     '])(
    'loads the same when it is wrapped at any column with the indent %j',
    (indent) => {
      const widths = Array.from({ length: 38 }, (_, index) => 22 + index).filter(
        (width) => indent || width >= 38,
      );
      const misread = widths.filter((width) => toListing(wrapped(width, indent)) !== toListing(EXPECTED));
      expect(misread).toEqual([]);
    },
  );
});

test.each([
  [
    '{SHFT CLR}{2 CRSR DNs}{CTRL 9}{COMD 1}{SHFT A}{FUNCT 2}{LB.}{2 SPACEs}',
    [147, 17, 17, 18, 129, 193, 137, 92, 32, 32],
  ],
  ['{SC}{CD}{RV}{G1}{s EP}{c *}{c L}{SS}', [147, 17, 18, 151, 169, 223, 182, 160]],
  ['[4"."][2"[s C]"][c 8][Y/N]', [46, 46, 46, 46, 195, 195, 155, 91, 89, 47, 78, 93]],
  ['[<2 A>][<1>]{2 N}{C= @}{SHIFT £}{2DOWN}', [176, 176, 129, 206, 206, 164, 169, 17, 17]],
  ['{down:2}{rvrs on}{lt. blue}{back arrow}{04}', [17, 17, 18, 154, 95, 4]],
  [
    '{cm +*2}{191*2}{096}{ 32}{arrow left}{ct a}{SHIFT--}{CBM-^}',
    [166, 166, 191, 191, 96, 32, 95, 1, 221, 222],
  ],
  ['{LIG.RED,GREY 1,2SHIFT-SPACE}', [150, 151, 160, 160]],
  ['\ueed3\uee92\uee1f', [147, 18, 95]],
  ['│╭▒\u00a0\x07█', [221, 213, 166, 160, 7, 18, 32, 146]],
  ['PRESS [F1]', [...Buffer.from('PRESS [F1]')]],
])('the string %s holds the codes of its notation', (string, codes) => {
  expect([...readListing(`10 PRINT"${string}"`).lines[0].text.slice(2, -1)]).toEqual(codes);
});

test.each(['10 print "Hello"', '10 PRINT "Hello"', '10 Print "hello"', '10 print "HELLO"'])(
  '%s shows readable text',
  (listing) => {
    const c128 = afterRun(listing);
    expect(c128.screenText()).toMatch(/^HELLO/m);
  },
);

test('capitals stay shifted in a program that selects lower case, or when the option says so', () => {
  expect(toListing('10 PRINT CHR$(14)"Hello"')).toBe('10 print chr$(14)"Hello"\n');
  expect(readListing('10 print"Hi"', { letterCase: 'lower' }).lines[0].text).toEqual(
    Uint8Array.of(153, 34, 200, 73, 34),
  );
  expect(readListing('10 PRINT"Hi"', { letterCase: 'upper' }).lines[0].text).toEqual(
    Uint8Array.of(153, 34, 72, 201, 34),
  );
});

test('Windows-1252 gives its pound sign and curly quotes', () => {
  expect(toListing(Buffer.from('10 PRINT \x93\xa35\x94', 'latin1'))).toBe('10 print "\\5"\n');
});

test('a Tok64 file gives its first program, with a backslash joining rows', () => {
  const file =
    'Hi\nstart tok64 a.prg\n10 PRINT "a\\\n   B"\nstop tok64\nstart tok64 b.prg\n20 END\nstop tok64';
  expect(toListing(file)).toBe('10 print "aB"\n');
});

test('a REM with a number is kept unless the listing as a whole carries checksums', () => {
  const listing = '10 a=1:rem 12\n20 b=2\n30 c=3\n';
  expect(toListing(listing)).toBe(listing);
  expect(readListing(sample('gazette-checksums.bas')).lines[1].origin?.checksum).toEqual({
    value: '29',
    style: 'rem',
  });
});

test('each byte knows its place in the file, even after a wrap', () => {
  const { origin } = readListing('title\n10 print "aaaaaaaaaaaaaaa":go\n   to 1').lines[0];
  expect(origin?.places.slice(-4).map(({ line, column }) => `${line}:${column}`)).toEqual([
    '2:28',
    '3:6',
    '3:7',
    '3:8',
  ]);
});

test('what is skipped, moved, replaced or deleted is reported', () => {
  expect(remarksOn('title\n20 a=1\n10 a=2\n20 a=3\n10')).toEqual([
    '1: skipped "title": no line number',
    '3: line 10 is out of order and was put in its place',
    '4: replaces the earlier line 20',
    '5: deletes line 10',
  ]);
});

test.each([
  ['10 end\n20 print "{blurb}"', /line 2: .*blurb.* not a known name/],
  ['10 print "€"', /line 1: .*U\+20AC/],
  ['10 print "{dow', /line 1: .*truncated/],
  ['10 print "{0}"', /line 1: a zero byte/],
  ['{:top}\n print:goto {:top}', /line 1: .*labels/],
  ['x=1\nagain:\nprint x\ngoto again', /line 2: .*labels/],
  ['print "hello"', /line 1: .*line number/],
  ['start tok64 a\n10 END', /truncated/],
  [Buffer.from('\ufeff10 end', 'utf16le').subarray(0, -1), /truncated/],
  [Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), /binary/],
  [`10 print "${'{999 down}'.repeat(9999)}"`, /too big/],
  [' '.repeat(2 ** 20 + 1), /over 1 MB/],
])('a file that cannot be read is refused with its cause (%#)', (source, cause) => {
  expect(() => readListing(source)).toThrow(ListingError);
  expect(() => readListing(source)).toThrow(cause);
});

test('the header of a listing as stored keeps lines that typing would sort or drop', () => {
  const listing = ';program.prg ==1c01== as stored\n65535 end\n5 \n5 print "[clear]"\n';
  expect(readListing(listing).lines.map(({ number }) => number)).toEqual([65535, 5, 5]);
  expect(toListing(listing)).toBe(listing);
});

test('the bytes that follow the lines of a .prg load along with them', () => {
  const c128 = new C128();
  c128.load(Uint8Array.of(...EXPECTED, 0xa9, 0x60));
  const end = TEXT_START + EXPECTED.length;
  expect([c128.peek(end - 2, 0), c128.peek(end - 1, 0)]).toEqual([0xa9, 0x60]);
  expect(peekWord(c128, TEXT_END_POINTER)).toBe(end);
});

describe('a C64 Studio listing', () => {
  const firstLine = (dialect: string) => {
    const listing = `#RetroDevStudio.MetaData.BASIC:7169,${dialect},uppercase,10,10\n10 RGWA,VMD(1):CRSR:SWAP"VMC"`;
    return Buffer.from(readListing(listing).lines[0].text).toString('latin1');
  };

  test('has the keywords of VDC BASIC tokenised when its header names that dialect', () => {
    expect(firstLine('BASIC V7.0 VDC')).toBe('\xfe\x27A,\xce\x0c(1):\xfe\x37:\xfe\x23"VMC"');
  });

  test('keeps them as letters in plain BASIC 7.0', () => {
    expect(firstLine('BASIC V7.0')).toBe('RGWA,VMD(1):CRSR:\xfe\x23"VMC"');
  });
});

test('sP( is SPC( inside a statement, and SPRITE at the start of one', () => {
  const listing = '10 ?sP(3)"a";sP(4):sP(1),1:ifatH sP(2),0';
  expect(toListing(listing)).toBe('10 printspc(3)"a";spc(4):sprite(1),1:ifathen sprite(2),0\n');
  expect(remarksOn(listing)).toEqual([expect.stringContaining('read as SPC(')]);
});
