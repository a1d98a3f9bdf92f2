import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BasicError, messageOf } from '../../interpreter/commodore/errors.js';
import { BASIC_7_KEYWORDS } from '../../interpreter/commodore/text/tokens.js';
import { withEmptyDisk } from '../setup/disks.js';

const PAGE = readFileSync(new URL('../../docs/language.md', import.meta.url), 'utf8');
const RESERVED_VARIABLES = ['TI', 'TI$', 'ST', 'ER', 'EL', 'DS', 'DS$', 'π'];
const CLEAR = Uint8Array.of(147);

const cellsOf = (row: string) => row.slice(2, -2).split(' | ');
const piecesOf = (cell: string) => [...cell.matchAll(/`([^`]+)`/g)].map(([, piece]) => piece);

/** The rows of every table whose first column has this heading. */
function rowsUnder(heading: string) {
  return PAGE.split('\n## ').flatMap((section) => {
    const [header = '', , ...rows] = section.split('\n').filter((line) => line.startsWith('|'));
    return header.startsWith(`| ${heading} |`) ? rows : [];
  });
}

const entries = rowsUnder('keyword').map((row) => {
  const [[keyword], , , example, result] = cellsOf(row).map(piecesOf);
  return { row, keyword, example, result };
});

/** The rows that an example prints: the screen without what was typed, the prompts and the blanks, reversed or not. */
function printedBy(example: string[]) {
  const c128 = withEmptyDisk();
  const firstCommand = example.findIndex((line) => !/^\d/.test(line));
  example.forEach((line, index) => {
    if (index === firstCommand) c128.type(CLEAR);
    c128.type(`${line}\n`);
    expect(c128.run()).toBe('waiting');
  });
  const rows = c128.screenText().split('\n');
  for (const line of example.slice(firstCommand)) {
    const echo = rows.findIndex((row) => row.trimEnd() === line);
    if (echo >= 0) rows.splice(echo, 1);
  }
  return rows.map((row) => row.trim().replace(/[ █]+/g, ' ')).filter((row) => row !== '' && row !== 'READY.');
}

describe('the language reference', () => {
  it('has one row for each keyword and reserved variable', () => {
    const words = BASIC_7_KEYWORDS.all.filter((word) => /^[A-Z]/.test(word));
    expect(entries.map(({ keyword }) => keyword).sort()).toEqual([...words, ...RESERVED_VARIABLES].sort());
  });

  it('keeps every row to one format', () => {
    const format = /^\| `[^`|]+` \| `[^`|]+` \| [^`|]+\. \|( `[^`|]+`)+ \|(( `[^`|]+`)+| —) \|$/;
    for (const { row } of entries) expect(row).toMatch(format);
  });

  it('uses each keyword in its own example', () => {
    for (const { keyword, example } of entries) expect(example.join('\n')).toContain(keyword);
  });

  it('explains each error in a sentence, under its number and message', () => {
    const errors = Object.values(BasicError).filter((error) => typeof error === 'number');
    expect(rowsUnder('number').map(cellsOf)).toEqual(
      errors.map((error) => [
        `${error}`,
        `\`${messageOf(error).trim()}\``,
        expect.stringMatching(/\w\W*\.$/),
      ]),
    );
  });

  it.each(entries)('says what the example of $keyword prints', ({ example, result }) =>
    expect(printedBy(example)).toEqual(result),
  );
});
