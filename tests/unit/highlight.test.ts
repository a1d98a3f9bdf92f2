import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { highlight } from '../../interpreter/index.js';

function parts(text: string, lines?: Parameters<typeof highlight>[1]) {
  const rows = text.split('\n');
  return highlight(text, lines).map(
    ({ kind, line, column, length, keyword }) =>
      `${keyword ?? kind} ${rows[line - 1].substr(column - 1, length)}`,
  );
}

describe('highlighting', () => {
  it('finds a keyword inside a name, as crunching does', () => {
    expect(parts('10 CARGO$="GO"')).toEqual(['lineNumber 10', 'GO GO', 'string "GO"']);
  });

  it('spells out abbreviations and keywords of two bytes', () => {
    expect(parts('10 ?:goS20:sleep1')).toEqual(['lineNumber 10', 'PRINT ?', 'GOSUB goS', 'SLEEP sleep']);
  });

  it('finds no keyword in DATA or in a remark', () => {
    expect(parts('1 data to,":":rem for')).toEqual([
      'lineNumber 1',
      'DATA data',
      'data  to,":"',
      'REM rem',
      'remark  for',
    ]);
  });

  it.each(['{3 DOWN}', '[CLEAR]', '[<A>]'])('parts the control code %s from its string', (name) => {
    expect(parts(`1 PRINT"A${name}B"`).slice(2)).toEqual(['string "A', `control ${name}`, 'string B"']);
  });

  it('carries on past what cannot be typed', () => {
    expect(parts('1 print"{oops}€":end').slice(2)).toEqual(['string "{oops}€"', 'END end']);
  });

  it('colours the numbered rows of a text that is no listing', () => {
    expect(parts('{:top}\n10 end')).toEqual(['lineNumber 10', 'END end']);
  });

  it('keeps to the lines asked for', () => {
    expect(parts('1 end\n2 stop\n3 end', { firstLine: 2, lastLine: 2 })).toEqual([
      'lineNumber 2',
      'STOP stop',
    ]);
  });

  it('stays inside the rows of any text', () => {
    const piece = fc.constantFrom(
      ...'\n10 |\n|"|{|}|{down}|{$fe}|[|rem|dA|print|:| |A|😀|\0|≤|{0 up}'.split('|'),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const text = `1 ${pieces.join('')}`;
        const spans = highlight(text);
        expect(spans).not.toEqual([]);
        for (const { line, column, length } of spans) {
          expect(length).toBeGreaterThan(0);
          expect(column + length - 1).toBeLessThanOrEqual(text.split('\n')[line - 1].length);
        }
      }),
      { numRuns: 300 },
    );
  });
});
