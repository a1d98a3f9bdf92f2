import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  Astrocade,
  C128,
  check,
  dialectOf,
  DiskError,
  ListingError,
  readContainer,
  readDirectory,
  readDiskFile,
  readDiskFiles,
  toListing,
} from '../../interpreter/index.js';
import { type Message, Workspace } from '../../web/model/workspace.js';
import { openFiles } from '../../web/transfer/files.js';
import { workplaces } from '../cli/workplace.js';
import { c64Program, disk, p00, prints, SPRITE, t64, zip } from './samples.js';

const [ONE, TWO] = [c64Program('one'), c64Program('two')];
const BOTH: [string, Uint8Array][] = [
  ['ONE', ONE],
  ['TWO', TWO],
];
const TAPE = t64(BOTH);
const DISK = disk({ one: ONE, two: TWO });
const namesOn = (image) => readDirectory(image).files.map(({ name, type }) => `${name}.${type}`);
const contentsOf = (bytes) => readContainer(bytes).map((file) => [file.name, file.read()]);

/** A .zip with a number changed in the first entry of its directory. */
function withField(archive, offset, value) {
  const copy = Buffer.from(archive);
  copy.writeUInt32LE(value, copy.indexOf('PK\x01\x02') + offset);
  return copy;
}

describe('the library', () => {
  test.each([
    ['.p00', p00('ONE', ONE)],
    ['.t64', TAPE],
    ['disk', DISK],
    ['.zip of a .prg', zip({ 'README.txt': '1. Load it\n2. Run it\n', 'a.prg': SPRITE, 'one.prg': ONE })],
    ['.zip of a listing', zip({ '__MACOSX/._a.bas': 'x', 'in/one.txt': `;basic 2.0\n${prints('one')}` }, 0)],
    ['.zip of a .p00', zip({ 'one.p00': p00('ONE', ONE) })],
    ['.zip of a .t64', zip({ 'one.t64': TAPE })],
    ['.zip of a disk', zip({ 'one.d64': DISK })],
  ])('takes a %s for its first program, and for a disk', (_, bytes) => {
    const c128 = new C128();
    c128.load(bytes);
    c128.insertDisk(bytes);
    expect([c128.listing(), dialectOf(bytes).name, check(bytes)]).toEqual([
      expect.stringContaining('print "one"'),
      'basic2',
      [],
    ]);
    expect(readDiskFile(c128.disk, 'one')).toEqual(ONE);
  });

  test('names the other programs, and reads the one that is asked for', () => {
    expect(new C128().load(TAPE)[0].message).toBe('"one" was read; there is also "two"');
    const nested = zip({ 'a.d64': DISK, 'b.t64': t64([['TWO', ONE]]) });
    expect(toListing(TAPE, { file: 'TWO' })).toContain('"two"');
    expect(toListing(nested, { file: 'a.d64/two' })).toContain('"two"');
    expect(toListing(nested, { file: 'b' })).toContain('"one"');
    expect(() => toListing(nested, { file: 'two' })).toThrow('could be any of "a.d64/two", "b.t64/two"');
    expect(() => toListing(TAPE, { file: 'six' })).toThrow('there is no "six" in it, only "one", "two"');
  });

  test('takes a Bally program from a .zip', () => {
    const bytes = zip({ 'a.bas': '10 BOX 0,0,9,9,1;CY=3\n' });
    const astrocade = new Astrocade();
    astrocade.load(bytes);
    expect([dialectOf(bytes).name, astrocade.listing()]).toEqual(['bally', expect.stringContaining('BOX')]);
  });

  test('reads a tape with false end addresses, and with two files of one name', () => {
    const tape = t64(
      [
        ['A', ONE],
        ['A', TWO],
      ],
      { end: 0xc3c6 },
    );
    expect(contentsOf(tape)).toEqual([
      ['a', ONE],
      ['a~2', TWO],
    ]);
  });

  test('does not take a title for the signature of a tape', () => {
    expect(toListing(Buffer.from(`C64 tape image file lister\n${prints('x')}`))).toContain('"x"');
  });

  test.each([
    ...[36, 37, 38, 39, 40, 41, 42].map((tracks) => ['d64', tracks, 683 + 17 * (tracks - 35)]),
    ...[81, 82, 83].map((tracks) => ['d81', tracks, 40 * tracks]),
  ])('reads a .%s of %i tracks, with and without error bytes', (format, _, blocks) => {
    const standard = disk({ one: ONE }, format);
    for (const size of [256 * blocks, 257 * blocks]) {
      const image = new Uint8Array(size);
      image.set(standard);
      expect(readDiskFile(image, 'one')).toEqual(ONE);
    }
  });

  const ZIP = zip({ 'a.bas': prints('x').repeat(50) });
  const stored = zip({ 'a.bas': prints('x') }, 0);
  test.each([
    ['.p00 file is truncated', p00('ONE', ONE).slice(0, 20)],
    ['breaks off in its directory', TAPE.slice(0, 100)],
    ['breaks off before the end of "one"', t64([BOTH[0]]).slice(0, -3)],
    ['this is a .tap', Buffer.from('C64-TAPE-RAW\x01\0\0\0')],
    ['damaged or incomplete', ZIP.slice(0, -30)],
    ['its CRC is wrong', Buffer.from(Buffer.from(stored).toString('latin1').replace('"x"', '"y"'), 'latin1')],
    ['its CRC is wrong', withField(ZIP, 24, 10)],
    ['is over 1 MB', withField(ZIP, 24, 2 ** 31)],
    ['needs a password', withField(ZIP, 8, 0x80001)],
    ['packed by method 12', withField(ZIP, 8, 0xc0000)],
    ['is over 16 MB', Buffer.concat([ZIP], 2 ** 24 + 1)],
    [
      'may have 1000 at most',
      zip(Object.fromEntries(Array.from({ length: 1001 }, (_, n) => [`f${n}`, ''])), 0),
    ],
  ])('says "%s"', (cause, bytes) => {
    const c128 = new C128();
    expect(() => c128.load(bytes)).toThrow(ListingError);
    expect(() => c128.load(bytes)).toThrow(cause);
    expect(() => c128.insertDisk(bytes)).toThrow(DiskError);
    expect(c128.disk).toBeUndefined();
  });

  test('adds up the stated sizes of a .zip before it inflates anything', () => {
    const bytes = Buffer.from(zip(Object.fromEntries(Array.from({ length: 33 }, (_, n) => [`f${n}`, '']))));
    for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at + 1)) > 0;) bytes.writeUInt32LE(2 ** 20, at + 24);
    expect(() => readContainer(bytes)).toThrow('unpacks to over 32 MB');
  });

  test('gives the right bytes or a ListingError, whichever byte of a .zip is damaged', () => {
    const whole = zip({ 'one.prg': ONE });
    for (let at = 0; at < whole.length; at++) {
      let files;
      try {
        files = contentsOf(whole.with(at, whole[at] ^ 0xff));
      } catch (error) {
        expect(error).toBeInstanceOf(ListingError);
        continue;
      }
      for (const [, bytes] of files) expect(bytes).toEqual(ONE);
    }
  });
});

describe('the command', () => {
  const newWorkplace = workplaces();

  function withFiles(files) {
    const { path, call, read } = newWorkplace(files);
    return {
      path,
      read,
      call: (line) => call(...line.split(' ')),
      names: (name) => readdirSync(path(name)).sort(),
    };
  }

  test('lists a container, and reaches each program', async () => {
    const { call } = withFiles({ 'a.t64': TAPE, 'a.d64': DISK });
    expect((await call('list a.t64')).stdout).toBe('prg     "one"\nprg     "two"\n');
    expect((await call('list a.d64 --file two')).stdout).toContain(prints('two'));
    expect((await call('check a.t64')).stderr).toContain('"one" is the first of 2 programs');
    expect((await call('run a.t64 --file two --screen')).stdout).toContain('TWO');
  });

  test('runs a zipped program with the files beside it in the drive', async () => {
    const program = '10 open 2,8,2,"score":input#2,a:print a*2\n';
    const { call } = withFiles({ 'a.zip': zip({ 'a.bas': program, 'score.seq': '21\r' }) });
    expect((await call('run a.zip --screen')).stdout).toContain(' 42');
  });

  test('builds a disk of programs, data, text and a tape, which extract takes apart', async () => {
    const startsLikeBasic = Uint8Array.of(1, 0x20, 0, 0, 7);
    const { call, read, names } = withFiles({
      'a.bas': prints('a'),
      'ship.prg': SPRITE,
      'font.bin': startsLikeBasic,
      'log.seq': '10 ANN\r',
      'words.txt': 'cat\r\n12,5\n',
      'a.t64': TAPE,
    });
    expect((await call('build a.bas ship.prg font.bin log.seq words.txt a.t64 -o x.d64')).status).toBe(0);
    const files = ['a.prg', 'ship.prg', 'font.prg', 'log.seq', 'words.seq', 'one.prg', 'two.prg'];
    expect(namesOn(read('x.d64'))).toEqual(files);
    expect((await call('extract x.d64 -o out')).status).toBe(0);
    expect(names('out')).toEqual(files.toSorted());
    expect(files.slice(1).map((name) => read(`out/${name}`))).toEqual(
      [SPRITE, startsLikeBasic, Buffer.from('10 ANN\r'), Buffer.from('CAT\r12,5\r'), ONE, TWO].map(
        (bytes) => new Uint8Array(bytes),
      ),
    );
    await call('extract x.d64 LOG *o*t -o some');
    expect(names('some')).toEqual(['font.prg', 'log.seq']);
  });

  test.each(['a.prg', 'a.d64'])('tells the findings as it builds %s, and succeeds', async (output) => {
    const { call } = withFiles({ 'a.bas': `10 goto 99\n20 print "${'x'.repeat(170)}"\n` });
    const { status, stdout, stderr } = await call(`build a.bas -o ${output}`);
    expect([status, stdout]).toEqual([0, '']);
    expect(stderr).toMatch(/^a\.bas:1: error: .*99/m);
    expect(stderr).toMatch(/^a\.bas:2: .*160/m);
  });

  test('takes a listing of machine code for a program', async () => {
    const row = '49152 :169,000,141,032,208,096,134\n';
    const { call, read } = withFiles({ 'a.zip': zip({ 'border.txt': row }) });
    expect(await call('list a.zip')).toMatchObject({ status: 0, stdout: row });
    await call('build a.zip -o a.d64');
    expect([...readDiskFile(read('a.d64'), 'border')]).toEqual([0, 192, 169, 0, 141, 32, 208, 96]);
  });

  test('keeps every name inside the folder', async () => {
    const { call, names } = withFiles({
      'a.zip': zip({ '../up.bas': '1', '/top/UP.bas': '2', 'c:\\x\\..': '3', '\x1b[2J.txt': '4' }),
      'a.d64': disk({ '../up': ONE, '-rf': ONE, con: ONE }),
    });
    const { stdout } = await call('extract a.zip -o out');
    await call('extract a.d64 -o out');
    expect(names('.')).toEqual(['a.d64', 'a.zip', 'out']);
    expect(names('out')).toEqual(
      ['UP~2.bas', '__', '__2J.txt', '_._up.prg', '_con.prg', '_rf.prg', 'up.bas'].sort(),
    );
    expect(stdout).not.toContain('\x1b');
  });

  test.each([
    ['a file', (path) => writeFileSync(path, 'mine')],
    ['a link to nowhere', (path) => symlinkSync('../elsewhere', path)],
  ])('extracts nothing if %s is in the way', async (_, make) => {
    const { call, path, names } = withFiles({ 'a.t64': TAPE });
    mkdirSync(path('out'));
    make(path('out/two.prg'));
    const stderr = expect.stringContaining('two.prg: it exists already');
    expect(await call('extract a.t64 -o out')).toMatchObject({ status: 2, stderr });
    expect([names('.'), names('out')]).toEqual([['a.t64', 'out'], ['two.prg']]);
  });

  test('extracts the whole files of a damaged container, and says which is not', async () => {
    const { call, names } = withFiles({ 'a.t64': TAPE.slice(0, -2) });
    const stderr = expect.stringContaining('before the end of "two"');
    expect(await call('extract a.t64 -o out')).toMatchObject({ status: 2, stderr });
    expect(names('out')).toEqual(['one.prg']);
  });
});

describe('the page', () => {
  async function dropped(name, bytes) {
    const workspace = new Workspace();
    const messages: Message[] = [];
    workspace.on('message', (message) => messages.push(message));
    await openFiles({ workspace, projects: undefined }, [new File([bytes], name)]);
    const press = (label) =>
      messages
        .flatMap(({ actions }) => actions ?? [])
        .findLast((action) => action.label === label)
        .run();
    return { workspace, messages, press };
  }

  test('opens the first program of a tape on its machine, with all in the drive, and offers the next', async () => {
    const { workspace, press } = await dropped('a.t64', TAPE);
    expect([workspace.project.title, workspace.dialect.name]).toEqual(['one', 'basic2']);
    expect(readDiskFiles(workspace.drive.disk).map(({ bytes }) => bytes)).toEqual([ONE, TWO]);
    press('Open two');
    expect(workspace.program.text).toContain('"two"');
  });

  test('reaches every program and disk of a .zip, though its first cannot be read', async () => {
    const listings = Array.from({ length: 9 }, (_, n) => [`p${n}.bas`, prints(`p${n}`)]);
    const archive = zip({ 'bad.prg': ONE.slice(0, -5), ...Object.fromEntries(listings), 'side.d64': DISK });
    const { workspace, messages, press } = await dropped('a.zip', archive);
    expect(messages.at(-1).text).toContain('truncated');
    press('More…');
    press('Open side.d64');
    expect([namesOn(workspace.drive.disk), workspace.dialect.name]).toEqual([
      ['one.prg', 'two.prg'],
      'basic2',
    ]);
  });
});
