import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Failure, Status } from '../../cli/failure.js';
import { Results } from '../../cli/results.js';
import { watch } from '../../cli/watch.js';
import { C128 } from '../../interpreter/index.js';
import { workplaces } from './workplace.js';

const withFiles = workplaces();

const run = (listing: string, ...options: string[]) =>
  withFiles({ 'a.bas': listing }).call('run', 'a.bas', ...options);

test('--transcript prints all the output and nothing else', async () => {
  const { stdout } = await run(
    '10 for i=1 to 100:print i:next:input a$:print a$;',
    '--transcript',
    '--keys',
    'x\n',
  );
  expect(stdout).toBe(`${Array.from({ length: 100 }, (_, index) => ` ${index + 1} \n`).join('')}? X\nX`);
});

test('--json describes the ending', async () => {
  const { stdout, status } = await run('10 a=2:print "hi"\n20 print 1/0', '--json', '--profile');
  expect([status, JSON.parse(stdout)]).toEqual([
    1,
    {
      output: 'HI\n',
      screen: expect.stringContaining('?DIVISION BY ZERO'),
      state: 'ready',
      error: { number: 20, message: 'DIVISION BY ZERO', line: 20 },
      notices: [],
      seconds: expect.any(Number),
      variables: [{ name: 'a', value: 2 }],
      profile: [10, 20].map((line) => ({ line, runs: 1, seconds: expect.any(Number) })),
    },
  ]);
});

test('--json has all the output, though a machine keeps only the last 4 MB', () => {
  const c128 = new C128();
  const slice = 'A'.repeat(3 * 2 ** 20);
  vi.spyOn(c128, 'takeOutput').mockReturnValueOnce(slice).mockReturnValueOnce(slice);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const results = new Results(c128, { json: true });
  results.printSoFar();
  results.printSoFar();
  results.printAtEnd(false);
  const printed = write.mock.calls.map(([text]) => text).join('');
  write.mockRestore();
  expect(JSON.parse(printed).output.length).toBe(2 * slice.length);
});

test('--joystick plays its moves in turn, though the program looks for keys', async () => {
  const listing = '10 get a$:j=joy(2)+1000*joy(1):if j<>k then print j;:k=j\n20 goto 10';
  const result = await run(
    listing,
    '--transcript',
    '--joystick',
    'wait 1, fire 0.2, up+left, port 1, up, wait',
  );
  expect(result).toEqual({ status: 0, stdout: ' 128  8  1000  0 ', stderr: '' });
});

test('--profile puts the slowest line first', async () => {
  const { stdout } = await run('10 print "a";\n20 sleep 1:end\n30 end', '--transcript', '--profile');
  expect(stdout).toMatch(/^A\n line +runs +seconds +share\n +20 +1 +[01]\.\d+ +99\.\d%\n +10 +1 .*\n$/);
});

test("--coverage counts by the file's lines, and leaves out REM and DATA", async () => {
  const listing =
    '10 rem title\n\n20 for i=1 to 3:print "a long\n   line"\n30 next:end\n40 print\n50 data 1,"a:b"\n';
  const { call, readText } = withFiles({ 'a.bas': listing });
  await call('run', 'a.bas', '--coverage', 'a.info');
  expect(readText('a.info')).toMatch(
    /^TN:\nSF:.*a\.bas\nDA:3,1\nDA:5,3\nDA:6,0\nLF:3\nLH:2\nend_of_record\n$/,
  );
});

test.each([
  [['--joystick', 'jump 1'], 'a move must be one of up, down, left, right, fire, wait, not "jump"'],
  [['--joystick', 'fire soon'], 'the time of fire must be a number above 0'],
  [['--joystick', 'fire 1 up 2'], 'needs a comma'],
  [['--joystick', 'port 3, up'], 'the port must be one of 1, 2'],
  [['--json', '--transcript'], 'takes no --transcript'],
  [['--coverage', 'a.bas'], 'it is also an input'],
  [['--coverage', 'b', '--png', 'b'], 'need a file each'],
])('%j is refused', async (options, cause) => {
  expect(await run('10 end', ...options)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('--watch outlasts a file that does not load, and a save by renaming cuts a run short', async () => {
  const [file, spare] = ['watched.bas', 'spare'].map(withFiles({ 'watched.bas': 'broken' }).path);
  const said = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const seen: string[] = [];
  const status = await watch(file, async (saved) => {
    const text = readFileSync(file, 'utf8');
    seen.push(text);
    if (text === 'last') return 'left';
    writeFileSync(spare, text === 'broken' ? 'endless' : 'last');
    renameSync(spare, file);
    if (text === 'broken') throw new Failure('it does not load', file);
    await new Promise((resolve) => saved.addEventListener('abort', resolve));
    return Status.success;
  });
  const messages = said.mock.calls.join();
  said.mockRestore();
  expect([status, seen]).toEqual([0, ['broken', 'endless', 'last']]);
  expect(messages).toContain('it does not load');
});
