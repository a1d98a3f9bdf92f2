import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Astrocade, CHECKSUM_SCHEMES } from '../../interpreter/index.js';
import { emptyDisk } from '../setup/disks.js';
import { readPng } from './pictures.js';
import { BALLY_ADDER, HELLO } from './samples.js';
import { workplaces } from './workplace.js';

const withFiles = workplaces();

describe.concurrent('a Bally listing', () => {
  test('runs on an Astrocade, with keys or piped replies', async () => {
    const { call, pipe } = withFiles({ 'a.bas': BALLY_ADDER });
    const typed = await call('run', 'a.bas', '--screen', '--keys', '2{return}5{return}');
    expect(typed).toEqual({ status: 0, stdout: expect.stringContaining('SUM  7'), stderr: '' });
    expect(typed.stdout.split('\n')).toHaveLength(12);
    expect(await pipe('2\r\n5', 'run', 'a.bas')).toEqual(typed);
  });

  test.each([
    ['10 PRINT 1÷0', /^a\.bas: HOW\? IN 10\n$/],
    ['10 A=2×2;CALL 6', /^a\.bas: .*CALL/],
    ['10 A=2×2;GOTO 10', /^a\.bas: timeout/],
  ])('such as "%s" gives status 1 and the cause', async (listing, cause) => {
    const result = await withFiles({ 'a.bas': listing }).call('run', 'a.bas', '--max-seconds', '3');
    expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
  });

  test.each([
    ['bally', /^ *3 *$/m],
    ['astrocade', /^ *3 *$/m],
    ['basic7', /^ 3\.5 *$/m],
    ['c128', /^ 3\.5 *$/m],
  ])('is told from a Commodore one by --dialect %s', async (dialect, quotient) => {
    const { call } = withFiles({ 'a.bas': '10 PRINT 7/2\n' });
    expect((await call('run', 'a.bas', '--dialect', dialect)).stdout).toMatch(quotient);
  });

  test('builds into the bytes of its program, which list and run', async () => {
    const { call, pipe, read } = withFiles({ 'a.bas': BALLY_ADDER });
    const astrocade = new Astrocade();
    astrocade.load(BALLY_ADDER);
    expect(await call('build', 'a.bas', '-o', 'a.bally')).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(read('a.bally')).toEqual(astrocade.program());
    expect((await call('list', 'a.bally')).stdout.trimStart()).toBe(BALLY_ADDER);
    expect((await pipe('1\n2\n', 'run', 'a.bally')).stdout).toContain('SUM  3');
  });

  test('is checked in its own dialect, beside a Commodore one', async () => {
    const files = { 'a.bas': BALLY_ADDER, 'b.bas': HELLO, 'bad.bas': `${BALLY_ADDER}20 BOX 1,2\n` };
    expect(await withFiles(files).call('check', 'a.bas', 'b.bas', 'bad.bas')).toEqual({
      status: 1,
      stdout: expect.stringMatching(/^bad\.bas:2: error: .*\n$/),
      stderr: '',
    });
  });

  test('gives a picture at six times the size, in its own colours', async () => {
    const { call, read } = withFiles({ 'a.bas': '10 NT=0;CLEAR;BC=249;FC=2×63;BOX -79,42,1,1,1;A=KP' });
    expect(await call('run', 'a.bas', '--png', 'a.png')).toMatchObject({ status: 0, stderr: '' });
    const { width, height, colourAt } = readPng(read('a.png'));
    const { palette } = new Astrocade().dialect.picture;
    expect([width, height]).toEqual([1152, 720]);
    expect([101, 102, 107, 108].map((at) => colourAt(at, at))).toEqual(
      [249, 126, 126, 249].map((code) => palette[code]),
    );
  });

  test.each([
    ['run a.bas --disk new.d64 --png a.png', 'a.bas: a program for the Bally Astrocade takes no --disk'],
    ['run a.bas --keys é', '--keys: '],
    [`list a.bas --checksums ${CHECKSUM_SCHEMES[0].name}`, 'takes no --checksums'],
    ['build a.bas --letter-case any -o a.bally', 'takes no --letter-case'],
    ['build a.bas -o a.prg', 'must end in .bally'],
    ['build b.bas a.bas -o a.d64', 'a.bas: a program for the Bally Astrocade cannot go on a disk'],
    ['build a.bas a.bas -o a.bally', 'a .bally holds one program'],
    ['list c.d64 --dialect bally', 'cannot be a disk image'],
  ])('is refused in "%s", and nothing is written', async (args, cause) => {
    const files = {
      'a.bas': BALLY_ADDER,
      'b.bas': HELLO,
      'c.d64': emptyDisk(),
    };
    const { call, folder } = withFiles(files);
    expect(await call(...args.split(' '))).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
    expect(readdirSync(folder)).toEqual(Object.keys(files));
  });
});
