import { expect, test } from 'vitest';
import { workplaces } from './workplace.js';

const withFiles = workplaces();

const withListing = (listing: string) => withFiles({ 'a.bas': listing });

test('a C64 listing runs in C64 mode, and standard error says why', async () => {
  expect(await withListing('10 loop=7:print loop*6\n').call('run', 'a.bas', '--screen')).toEqual({
    status: 0,
    stdout: expect.stringContaining(' 42'),
    stderr: expect.stringMatching(/^a\.bas: read as BASIC 2\.0.*Line 10 sets the variable LOOP.*\n$/),
  });
});

test('a stop on the wrong machine names the other', async () => {
  const result = await withListing('10 loop=7\n').call('run', 'a.bas', '--screen', '--dialect', 'c128');
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('try --dialect c64') });
});

test('build and list keep the dialect that was asked for', async () => {
  const { call } = withListing('10 print\n');
  expect(await call('build', 'a.bas', '--dialect', 'c64', '-o', 'a.prg')).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(await call('list', 'a.prg')).toMatchObject({
    stdout: ';basic 2.0\n10 print\n',
    stderr: expect.stringContaining('saved at $0801'),
  });
});
