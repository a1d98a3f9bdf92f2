import { lstatSync, readdirSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CHECKSUM_SCHEMES } from '../../interpreter/index.js';
import { HELLO, HELLO_PRG } from './samples.js';
import { workplaces } from './workplace.js';

const withFiles = workplaces();

describe.concurrent('list', () => {
  test('prints a .prg as text, whatever its name', async () => {
    expect(await withFiles({ 'a.txt': HELLO_PRG }).call('list', 'a.txt')).toEqual({
      status: 0,
      stdout: HELLO,
      stderr: '',
    });
  });

  test('keeps remarks out of the listing', async () => {
    const result = await withFiles({ 'a.bas': `10 end\n${HELLO}` }).call('list', 'a.bas');
    expect(result).toEqual({ status: 0, stdout: HELLO, stderr: expect.stringMatching(/^a\.bas:2: /) });
  });

  test('lets an option say which letters are shifted', async () => {
    const { call } = withFiles({ 'a.bas': '10 print "Hi"' });
    expect((await call('list', 'a.bas', '--letter-case', 'lower')).stdout).toContain('10 print "Hi"');
    expect((await call('list', 'a.bas', '--letter-case', 'any')).stdout).toBe(HELLO);
  });

  test('adds checksums', async () => {
    const { status, stdout } = await withFiles({ 'a.bas': HELLO }).call(
      'list',
      'a.bas',
      '--checksums',
      CHECKSUM_SCHEMES[0].name,
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/10 print "hi"/i);
    expect(stdout.length).toBeGreaterThan(HELLO.length);
  });
});

describe.concurrent('build', () => {
  test('tokenises a listing, through a link that stays a link', async () => {
    const { call, read, path } = withFiles({ 'a.bas': HELLO, 'real.prg': 'old' });
    symlinkSync('real.prg', path('a.prg'));
    expect(await call('build', 'a.bas', '-o', 'a.prg')).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(read('real.prg')).toEqual(HELLO_PRG);
    expect(lstatSync(path('a.prg')).isSymbolicLink()).toBe(true);
  });

  test.each([
    ['d64', 662],
    ['d71', 1326],
    ['d81', 3158],
  ])('makes a .%s, whose directory list prints', async (format, free) => {
    const { call } = withFiles({ 'Café, two.bas': HELLO, 'old/b.prg': HELLO_PRG });
    await call('build', 'Café, two.bas', 'old/b.prg', '-o', `games.${format}`);
    expect((await call('list', `games.${format}`)).stdout).toBe(
      `0 "games           " 01\n1    "cafe- two"        prg\n1    "b"                prg\n${free} blocks free.\n`,
    );
  });

  test.each([
    ['a.bas bad.bas -o out.d64', 'bad.bas:1: '],
    ['a.bas a.prg -o out.d64', 'is taken by a.bas'],
    ['a.prg -o ./a.prg', 'also an input'],
    ['a.bas -o nowhere/a.prg', 'cannot write it'],
  ])('changes no file when "%s" fails', async (args, cause) => {
    const files = { 'a.bas': HELLO, 'a.prg': HELLO, 'bad.bas': '10 print "{nonsense}"', 'out.d64': 'old' };
    const { call, readText, folder } = withFiles(files);
    expect(await call('build', ...args.split(' '))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
    const after = readdirSync(folder).map((name) => [name, readText(name)]);
    expect(Object.fromEntries(after)).toEqual(files);
  });
});

describe.concurrent('check', () => {
  const files = { 'good.bas': HELLO, 'bad.bas': `${HELLO}20 print 1+2)\n` };

  test('says nothing of a correct program', async () => {
    expect(await withFiles(files).call('check', 'good.bas')).toEqual({ status: 0, stdout: '', stderr: '' });
  });

  test('gives a finding its file, line and column, and status 1', async () => {
    const stdout = expect.stringMatching(/^bad\.bas:2: error: .*\(column 13\)\n$/);
    expect(await withFiles(files).start('check', 'bad.bas', 'good.bas').ended).toEqual({
      status: 1,
      stdout,
      stderr: '',
    });
  });

  test('goes on after a file that it cannot read', async () => {
    const { status, stdout } = await withFiles(files).call('check', 'missing.bas', 'bad.bas');
    expect([status, stdout.slice(0, 10)]).toEqual([2, 'bad.bas:2:']);
  });
});
