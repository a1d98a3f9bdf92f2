// Inputs near the limits of size, on which any work that grows with the square of the size stalls the suite.

import { describe, expect, test } from 'vitest';
import { check, DIALECTS, highlight, readProgram, toListing } from '../../../interpreter/index.js';

const messagesOf = (source: string) => check(source).map(({ message }) => message);

describe('check reads a line that is as long as a line can be', () => {
  test.each([
    ['digits', `${'1'.repeat(58_000)}x`, [/syntax error/]],
    ['words', 'for a'.repeat(13_000), [/syntax error/]],
    ['one IF after another', `${'if1then'.repeat(9000)}9`, [/there is no line 9/]],
    ['blanks', `a=1${' '.repeat(58_000)}x`, [/syntax error/]],
    ['POKEs', `${'poke'.repeat(16_000)};`, [/syntax error/]],
    ['COLLISIONs', `goto10${'{$fe}{$17}'.repeat(29_000)}`, []],
    ['DATA', `data${'1,'.repeat(29_000)}1o0`, [/1O0 is probably a slip for 100/]],
  ])('%s', (_, text, messages) => {
    expect(messagesOf(`10 ${text}`)).toEqual(messages.map((message) => expect.stringMatching(message)));
  });
});

describe('a very long line number is read once', () => {
  const TEN = '10'.padStart(500_000, '0');

  test('however many rows are joined to its line', () => {
    const rows = `${TEN} rem\n${'   and so on and so on\n'.repeat(2000)}`;
    const remarks = readProgram(rows).remarks.map(({ message }) => message.slice(0, 30));
    expect(remarks).toContain('was joined to line 10');
  });

  test('however many titles stand above a Bally program', () => {
    const text = `${'30 AB\n'.repeat(80_000)}${TEN} A=1`;
    expect(toListing(text, { dialect: 'bally' })).toContain('10 A=1');
  });
});

describe('highlight', () => {
  test('does not type out repeats', () => {
    const line = `1 print"${'{999 down}'.repeat(100)}":end\n`;
    const ends = highlight(line.repeat(200)).filter(({ keyword }) => keyword === 'END');
    expect(ends).toHaveLength(200);
  });

  test('counts repeated quotes', () => {
    const keywordsIn = (text: string) => highlight(text).flatMap(({ keyword }) => keyword ?? []);
    expect(keywordsIn('1 print{998 34}:end')).toEqual(['PRINT', 'END']);
    expect(keywordsIn('1 print{999 34}:end')).toEqual(['PRINT']);
  });

  test('carries on past any number of faults', () => {
    expect(highlight(`1 print"${'{99999 down}'.repeat(100)}":end`).at(-1)?.keyword).toBe('END');
  });

  test('leaves the end of a very long line plain', () => {
    expect(highlight(`1 ${'?'.repeat(60_000)}`)).toHaveLength(1 + 16_384);
  });

  test('joins the rows of a Tok64 program whose end lies after lastLine', () => {
    const text = 'start tok64 a.prg\n10 PRINT:\\\nEND\n20 END\nstop tok64';
    expect(highlight(text, { lastLine: 3 })).toEqual(highlight(text).filter(({ line }) => line <= 3));
  });

  describe.each(Object.values(DIALECTS))('for $name', (dialect) => {
    test('leaves all after the first megabyte plain', () => {
      const lines = dialect.highlight(`10 RUN\n${' '.repeat(1 << 20)}\n20 RUN`).map(({ line }) => line);
      expect(lines).toEqual([1, 1]);
    });

    test('does not read past lastLine', () => {
      const start = '10 PRINT "A"';
      expect(dialect.highlight(`${start}\n\`\`\`\n20 RUN\n\`\`\``, { lastLine: 1 })).toEqual(
        dialect.highlight(start),
      );
    });
  });
});
