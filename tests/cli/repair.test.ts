import { expect, test } from 'vitest';
import { workplaces } from './workplace.js';

const withFiles = workplaces();

async function repair(listing: string, ...options: string[]) {
  const { call, readText } = withFiles({ 'a.txt': listing });
  return { ...(await call('repair', 'a.txt', ...options)), readText };
}

test('the mended text goes to standard output, and each change to standard error', async () => {
  expect(await repair('10 G0TO\t10\r\n')).toMatchObject({
    status: 0,
    stdout: '10 GOTO\t10\r\n',
    stderr: expect.stringMatching(
      /^a\.txt:1: mended: the digit 0 should be the letter O\n {2}- 10 G0TO.*\n {2}\+ 10 GOTO/,
    ),
  });
});

test('a finding that is left gives status 1, and the text is written all the same', async () => {
  const result = await repair('10 PRIMT:GOTO 777\n', '-o', 'b.bas');
  expect(result).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('there is no line 777'),
  });
  expect(result.readText('b.bas')).toBe('10 PRINT:GOTO 777\n');
});

test('the input is never overwritten', async () => {
  const result = await repair('10 PRIMT', '-o', 'a.txt');
  expect(result.status).toBe(2);
  expect(result.readText('a.txt')).toBe('10 PRIMT');
});

test('an escape in a listing does not reach the terminal', async () => {
  expect((await repair('10 print "\x1bx"')).stdout).toBe('10 print "{$1b}x"');
});

test('a problem that is left is placed in the corrected text, once its rows have moved', async () => {
  const scan = '10 A=1\n42 AHOY!\n20 GOTO 777\n';
  expect((await repair(scan)).stderr).toContain('(output):2: error: there is no line 777');
  expect((await repair(scan, '-o', 'b.bas')).stderr).toContain('b.bas:2: error: there is no line 777');
});
