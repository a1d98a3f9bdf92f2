import { statSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { version } from '../../package.json';
import { ADDER, HELLO, namesOn, SAVER } from './samples.js';
import { workplaces } from './workplace.js';

const withFiles = workplaces();

describe.concurrent('a call', () => {
  test('for help or the version is answered on standard output', async () => {
    const { call, start } = withFiles();
    expect(await start('--version').ended).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
    expect(await call('run', '-h')).toEqual({
      status: 0,
      stdout: expect.stringContaining('Usage:'),
      stderr: '',
    });
  });

  test.each([
    ['play a.bas', 'the command must be one of run, list, build, check'],
    ['run', 'run needs a file'],
    ['run a.bas --columns 64', '--columns must be one of 40, 80, not "64"'],
    ['run a.bas a.bas', 'takes one file'],
    ['run a.bas --fast', "Unknown option '--fast'"],
    ['list a.bas --screen', 'list has no option --screen'],
    ['list a.bas --letter-case mixed', 'lower, upper, any'],
    ['list a.bas --dialect zx81', '--dialect must be one of basic7, c128, basic2, c64, bally, astrocade'],
    ['build a.bas -o a.bally', 'must end in .prg, .d64, .d71 or .d81'],
    ['list a.bas --checksums nobody', '--checksums must be one of'],
    ['run a.bas --max-seconds soon', '--max-seconds must be a number above 0'],
    ['run a.bas --keys {nonsense}', 'nonsense'],
    ['run a.bas --disk a.bas', 'a.bas: it is not a .d64'],
    ['run missing.bas', 'missing.bas: cannot read it: no such file'],
    ['build a.bas', 'needs -o'],
    ['build a.bas -o a.txt', 'must end in .prg'],
    ['build a.bas a.bas -o a.prg', 'holds one program'],
  ])('such as "%s" is refused with status 2 and the cause', async (args, cause) => {
    const result = await withFiles({ 'a.bas': HELLO }).call(...args.split(' '));
    expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
    expect(result.stderr.trimEnd()).not.toContain('\n');
  });

  test('passes on no escape from a file name or a listing', async () => {
    const name = 'a\x1b[31m.bas';
    const { stdout, stderr } = await withFiles({ [name]: '10 goto 5', 'b.bas': '10 print "{\x1b[2J}"' }).call(
      'check',
      name,
      'b.bas',
    );
    expect(stdout).toContain('a\\u{1b}[31m.bas:1: ');
    expect(stdout).toContain('b.bas:1: ');
    expect(stdout + stderr).not.toContain('\x1b');
  });

  test('ends quietly when its reader has gone', async () => {
    const { child, ended } = withFiles().start('list', 'dark-dungeon');
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });
});

describe.concurrent('run', () => {
  test("prints the 25 lines of a game's title screen, though its input stays open", async () => {
    const { status, stdout, stderr } = await withFiles().start('run', 'dark-dungeon', '--screen').ended;
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/dungeon number/i);
    expect(stdout.split('\n')).toHaveLength(26);
  });

  test('types the keys that it is given', async () => {
    const { call } = withFiles({ 'a.bas': ADDER });
    expect((await call('run', 'a.bas', '--screen', '--keys', '2{return}59{del}{return}')).stdout).toContain(
      'SUM 7',
    );
  });

  test('takes piped replies while the program asks, and obeys none as a command', async () => {
    const { pipe } = withFiles({ 'a.bas': ADDER });
    expect((await pipe('2\r\n5', 'run', 'a.bas', '--screen')).stdout).toContain('SUM 7');
    const { status, stdout } = await pipe('2\n5\nprint 6*7\n', 'run', 'a.bas');
    expect([status, stdout.includes('SUM 7'), stdout.includes('42')]).toEqual([0, true, false]);
  });

  test.each([
    ['10 print 1/0', 'a.bas: ?DIVISION BY ZERO ERROR IN 10\n'],
    ['10 goto 10', 'a.bas: timeout: still running after 2 s (see --max-seconds)\n'],
  ])('gives "%s" status 1, and still prints the screen', async (listing, stderr) => {
    const result = await withFiles({ 'a.bas': listing }).call(
      'run',
      'a.bas',
      '--screen',
      '--max-seconds',
      '2',
    );
    expect(result).toEqual({ status: 1, stdout: expect.stringContaining('RUN'), stderr });
  });

  test('fits more work into the same time at a higher speed', async () => {
    const { call } = withFiles({ 'a.bas': '10 for i=1 to 3000:next' });
    expect((await call('run', 'a.bas', '--max-seconds', '1')).status).toBe(1);
    expect((await call('run', 'a.bas', '--max-seconds', '1', '--speed', '20')).status).toBe(0);
  });

  test('starts in 80 columns if asked to', async () => {
    const { call } = withFiles({ 'a.bas': '10 print tab(70)rwindow(2)' });
    expect((await call('run', 'a.bas', '--columns', '80')).stdout).toMatch(/^ {71}80/m);
  });

  test('tells what the machine lacks on standard error', async () => {
    expect((await withFiles({ 'a.bas': '10 sprdef' }).call('run', 'a.bas')).stderr).toContain(
      'sprite editor',
    );
  });

  test('keeps saves on a new disk, and leaves the file alone when nothing changes', async () => {
    const { call, path } = withFiles({
      'save.bas': SAVER,
      'load.bas': '10 open 2,8,2,"score":input#2,a:close 2:print a*2',
    });
    expect((await call('run', 'save.bas', '--disk', 'saves.d81')).status).toBe(0);
    const { ino, size } = statSync(path('saves.d81'));
    expect(size).toBe(819200);
    expect((await call('run', 'load.bas', '--disk', 'saves.d81')).stdout).toContain(' 84');
    expect(statSync(path('saves.d81')).ino).toBe(ino);
  });

  test('keeps saves while it runs, and ends on a signal', async () => {
    const { start, read } = withFiles({ 'a.bas': `${SAVER}20 goto 20` });
    const { child, ended } = start('run', 'a.bas', '--disk', 'a.d64', '--max-seconds', '1e6');
    await vi
      .waitFor(() => expect(namesOn(read('a.d64'))).toEqual(['score']), 60_000)
      .finally(() => child.kill());
    expect((await ended).status).toBe(143);
  });

  test("runs a disk's first program with that disk in the drive, and saves only to a copy that is asked for", async () => {
    const { call, read } = withFiles({ 'first.bas': `${SAVER}20 run "second"`, 'second.bas': HELLO });
    await call('build', 'first.bas', 'second.bas', '-o', 'a.d64');
    const { stdout, stderr } = await call('run', 'a.d64');
    expect(stdout).toMatch(/^HI/m);
    expect(stderr).toContain('not kept');
    await call('run', 'a.d64', '--disk', 'mine.d64');
    expect(namesOn(read('mine.d64'))).toEqual(['first', 'second', 'score']);
    expect(namesOn(read('a.d64'))).toEqual(['first', 'second']);
  });
});
