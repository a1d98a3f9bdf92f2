import { execFileSync, spawnSync } from 'node:child_process';
import { lstatSync, mkdirSync, readdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readPng } from './pictures.js';
import { canLendTerminal, watch } from './processes.js';
import { HELLO, HELLO_PRG, namesOn, SAVER } from './samples.js';
import { builtCommand, workplaces } from './workplace.js';

const withFiles = workplaces();

const FILES = {
  'a.bas': HELLO,
  'ask.bas': '10 input "name";a$:print "got ";a$\n',
  'save.bas': SAVER,
};
/** A command that hangs is killed, so that its test fails and leaves no process behind. */
const DEADLINE = { timeout: 60_000, killSignal: 'SIGKILL' } as const;
const SUCCESS = { status: 0, stderr: '' };

function place() {
  const base = withFiles(FILES);
  const options = { cwd: base.folder, ...DEADLINE };
  const env = { PATH: process.env.PATH, NODE: process.execPath, COMMAND: builtCommand() };
  const start = (args: string, ...nodeArgs: string[]) =>
    watch(process.execPath, [...nodeArgs, builtCommand(), ...args.split(' ')], options);
  return {
    ...base,
    start,
    /** Runs a shell's line, in which `basic128` is the command. */
    shell: (line: string) =>
      watch('sh', ['-c', line.replaceAll('basic128', '"$NODE" "$COMMAND"')], { ...options, env }).ended,
    link: (name: string, target: string) => symlinkSync(target, base.path(name)),
    fifo: (name: string) => execFileSync('mkfifo', [base.path(name)]),
    isLink: (name: string) => lstatSync(base.path(name)).isSymbolicLink(),
    added: () => readdirSync(base.folder).filter((name) => !(name in FILES)),
  };
}

const onUnix = describe.skipIf(process.platform === 'win32').concurrent;

onUnix('standard input', () => {
  test.each(['0>/dev/null', '0>log', '--screen 0>log', '0<&-', '0>&1 | cat'])(
    'is empty with %s',
    async (redirection) => {
      const result = await place().shell(`basic128 run ask.bas ${redirection}`);
      expect(result).toEqual({ ...SUCCESS, stdout: expect.stringContaining('NAME?') });
    },
  );

  test('can be the listing, from a socket or a pipe', async () => {
    const { pipe, shell } = place();
    expect(await pipe(HELLO, 'list', '/dev/stdin')).toEqual({ ...SUCCESS, stdout: HELLO });
    expect(await shell('cat a.bas | basic128 list /dev/stdin')).toEqual({ ...SUCCESS, stdout: HELLO });
  });

  test('is not read again for replies, once it has been the listing', async () => {
    const { stdout } = await place().shell('basic128 run /dev/stdin <ask.bas');
    expect([stdout.includes('NAME?'), stdout.includes('GOT')]).toEqual([true, false]);
  });
});

onUnix('a symbolic link', () => {
  test('that dangles gets its target made, at the end of a chain', async () => {
    const { call, link, path, read, isLink } = place();
    mkdirSync(path('far/deep'), { recursive: true });
    link('near', 'far/deep');
    link('a.prg', 'near/next');
    link('far/deep/next', '../../near/../real.prg');
    expect(await call('build', 'a.bas', '-o', 'a.prg')).toMatchObject(SUCCESS);
    expect(read('far/real.prg')).toEqual(HELLO_PRG);
    expect(['a.prg', 'far/deep/next'].map(isLink)).toEqual([true, true]);
  });

  test('that dangles can be the disk and the picture', async () => {
    const { call, link, path, read, isLink } = place();
    link('a.d64', path('real.d64'));
    link('a.png', 'real.png');
    expect(await call('run', 'save.bas', '--disk', 'a.d64', '--png', 'a.png')).toMatchObject(SUCCESS);
    expect(namesOn(read('real.d64'))).toEqual(['score']);
    expect(readPng(read('real.png')).width).toBe(1152);
    expect(['a.d64', 'a.png'].map(isLink)).toEqual([true, true]);
  });

  test.each([
    ['build a.bas -o x.d64', 'x.d64', 'too many symbolic links'],
    ['run a.bas --disk x.d64', 'x.d64', 'too many symbolic links'],
    ['list x.d64', 'x.d64', 'too many symbolic links'],
    ['build a.bas -o x.d64', 'nowhere/x.d64', 'no such file'],
    ['run save.bas --disk new.d64 --png x.d64', 'new.d64', 'also an input'],
  ])('is refused in "%s" when it leads to %s, and stays', async (args, target, cause) => {
    const { call, link, isLink, added } = place();
    link('x.d64', target);
    const stderr = expect.stringMatching(`^x.d64: .*${cause}.*\n$`);
    expect(await call(...args.split(' '))).toEqual({ status: 2, stdout: '', stderr });
    expect([added(), isLink('x.d64')]).toEqual([['x.d64'], true]);
  });
});

onUnix('a folder', () => {
  test.each(['check x.d64', 'build a.bas -o x.d64', 'run a.bas --disk x.d64', 'run a.bas --png x.d64'])(
    'is refused in "%s" before anything runs',
    async (args) => {
      const { call, path } = place();
      mkdirSync(path('x.d64'));
      const stderr = expect.stringMatching(/^x\.d64: cannot \w+ it: it is a folder\n$/);
      expect(await call(...args.split(' '))).toEqual({ status: 2, stdout: '', stderr });
    },
  );

  test('does not hide the game of its name', async () => {
    const { call, path } = place();
    mkdirSync(path('dark-dungeon'));
    expect(await call('list', 'dark-dungeon')).toMatchObject(SUCCESS);
  });
});

onUnix('a pipe or a device', () => {
  test.each(['fifo', '/dev/null', '/dev/zero'])('such as %s is refused as the disk', async (name) => {
    const { start, fifo } = place();
    fifo('fifo');
    const stderr = expect.stringContaining('--disk needs an ordinary file');
    expect(await start(`run a.bas --disk ${name}`).ended).toEqual({ status: 2, stdout: '', stderr });
  });

  test.each([
    'basic128 build a.bas -o /dev/stdout | cat >got',
    'basic128 build a.bas -o /dev/stdout >got',
    'basic128 build a.bas -o /dev/fd/3 3>&1 >/dev/null | cat >got',
    'mkfifo in; cat a.bas >in & basic128 build in -o /dev/stdout >got',
  ])('gets the program in "%s"', async (line) => {
    const { shell, read } = place();
    expect(await shell(line)).toMatchObject(SUCCESS);
    expect(read('got')).toEqual(HELLO_PRG);
  });

  test('can be a socket, as a program that spawns the command gives it', () => {
    const args = [builtCommand(), 'build', '/dev/stdin', '-o', '/dev/stdout'];
    const { stdout } = spawnSync(process.execPath, args, { input: HELLO, ...DEADLINE });
    expect(new Uint8Array(stdout)).toEqual(HELLO_PRG);
  });

  test('adds to a file that the shell appends to', async () => {
    const { shell, read } = place();
    await shell('printf A >got; basic128 build a.bas -o /dev/stdout >>got');
    expect(read('got')).toEqual(Uint8Array.of(65, ...HELLO_PRG));
  });

  test('gets the whole of a disk that is larger than its buffer, and stays a pipe', async () => {
    const { start, fifo, folder, read, path } = place();
    fifo('x.d81');
    const reader = watch('sh', ['-c', 'exec cat x.d81 >got'], { cwd: folder, ...DEADLINE });
    const result = await start('build a.bas -o x.d81').ended;
    if (result.status !== 0) reader.child.kill();
    await reader.ended;
    expect(result).toMatchObject(SUCCESS);
    expect(namesOn(read('got'))).toEqual(['a']);
    expect(lstatSync(path('x.d81')).isFIFO()).toBe(true);
  });

  test('from the shell gives --disk an image to read', async () => {
    const { shell, call } = place();
    await call('build', 'a.bas', '-o', 'x.d64');
    const result = await shell(
      'cat x.d64 | basic128 run a.bas --disk /dev/fd/3 --keys "directory{return}" 3<&0 <&-',
    );
    expect(result).toMatchObject({ ...SUCCESS, stdout: expect.stringMatching(/"A" +PRG/) });
  });

  test('gets a picture without the text of the screen', async () => {
    const { shell, read } = place();
    expect(await shell('basic128 run a.bas --png /dev/stdout </dev/null >got')).toMatchObject(SUCCESS);
    expect(readPng(read('got')).width).toBe(1152);
  });

  test.runIf(process.platform === 'linux')('that is full is reported', async () => {
    const stderr = '/dev/full: cannot write it: no space left on device\n';
    expect(await place().call('build', 'a.bas', '-o', '/dev/full')).toMatchObject({ status: 2, stderr });
  });

  test.runIf(canLendTerminal)('that is a terminal gets no bytes', async () => {
    const result = await place().shell(`script -eqc 'basic128 build a.bas -o /dev/stdout' /dev/null`);
    expect(result).toMatchObject({ status: 2, stdout: expect.stringContaining('it is a terminal') });
  });
});

onUnix('a signal', () => {
  test('ends a run that waits for the reader of its picture, and the saves are kept', async () => {
    const { start, fifo, read } = place();
    fifo('fifo');
    const { child, until, ended } = start('run save.bas --disk a.d64 --png fifo');
    await until(/READY/);
    child.kill('SIGTERM');
    expect(await ended).toMatchObject({ status: 143, stderr: '' });
    expect(namesOn(read('a.d64'))).toEqual(['score']);
  });

  test('ends a long run at a very low speed', async () => {
    const { start, added } = place();
    const { child, ended } = start('run a.bas --disk a.d64 --speed 1e-12 --max-seconds 1e12');
    await expect.poll(added, DEADLINE).toEqual(['a.d64']);
    child.kill('SIGTERM');
    // The disk is made just before the signal gets its handler, and either way the command must end.
    expect([143, 'SIGTERM']).toContain((await ended).status ?? child.signalCode);
  });
});

onUnix('the temporary file of a write', () => {
  /** Node's arguments for a command that sends itself a signal just before it renames a file. */
  const signalAtRename = (signal: string) => {
    const script = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
      const { renameSync } = fs;
      fs.renameSync = (...names) => {
        fs.writeSync(1, 'renaming'); process.kill(process.pid, '${signal}'); renameSync(...names);
      };
      syncBuiltinESMExports();`;
    return ['--import', `data:text/javascript,${encodeURIComponent(script)}`];
  };

  test('that was killed is removed by the next write to its folder', async () => {
    const { start, added } = place();
    await start('build a.bas -o a.prg', ...signalAtRename('SIGKILL')).ended;
    expect(added()).toEqual([expect.stringMatching(/^\.basic128-/)]);
    await start('build a.bas -o b.prg').ended;
    expect(added()).toEqual(['b.prg']);
  });

  test('that is still going on is left alone', async () => {
    const { start, added } = place();
    const slow = start('build a.bas -o a.prg', ...signalAtRename('SIGSTOP'));
    await slow.until(/renaming/);
    await start('build a.bas -o b.prg').ended;
    slow.child.kill('SIGCONT');
    expect(await slow.ended).toMatchObject(SUCCESS);
    expect(added()).toEqual(['a.prg', 'b.prg']);
  });

  test('by an unknown process is removed once it is old, and no other file is', async () => {
    const { start, added, path } = place();
    const uuid = (digit: number) => `${digit}2345678-1234-4234-8234-123456789abc`;
    const abandoned = [`.basic128-${uuid(1)}`, `.basic128-00000000-1-${uuid(1)}`];
    const recent = [`.basic128-${uuid(2)}`, `.basic128-00000000-99999999-${uuid(2)}`];
    const others = ['.basic128-notes', `.basic128-${uuid(1)}.bak`];
    for (const name of [...abandoned, ...recent, ...others]) writeFileSync(path(name), '');
    for (const name of [...abandoned, ...others]) utimesSync(path(name), 0, 0);
    await start('build a.bas -o a.prg').ended;
    expect(added().sort()).toEqual([...recent, ...others, 'a.prg'].sort());
  });
});
