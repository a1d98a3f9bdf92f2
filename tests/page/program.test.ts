import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { createDisk, DIALECTS, readDiskFile, readProgram, toListing } from '../../interpreter/index.js';
import { reset } from '../../web/model/games.js';
import { loadDialects } from '../../web/model/dialects.js';
import { Workspace } from '../../web/model/workspace.js';
import { recordMessages } from './workspace.js';

beforeAll(loadDialects);

function begin(source?: string | Uint8Array, dialect = DIALECTS.basic7) {
  const workspace = new Workspace();
  const { program } = workspace;
  const messages = recordMessages(workspace);
  workspace.open({ title: 'Mine', source, dialect });
  const settle = () => {
    for (let frame = 0; frame < 4; frame++) workspace.advance(1);
  };
  return {
    workspace,
    program,
    messages,
    settle,
    earlier: () => program.earlierTexts.map(({ text }) => text),
    types(keys: string) {
      workspace.controls.type(`${keys}\n`);
      settle();
      return workspace.video.screenText().trim();
    },
    reloads: (changes = {}) =>
      workspace.resume(
        JSON.parse(JSON.stringify({ ...workspace.project, ...changes })),
        workspace.snapshot(),
      ),
  };
}

describe('an edit', () => {
  it('is in LIST, DSAVE, the program file and Reset without being run', async () => {
    const user = begin('10 print 1');
    user.program.edit('My notes\n10 print 1\n20 PRINT 2');
    expect(user.program.bytes()).toEqual(readProgram('10 print 1\n20 print 2').prg);
    user.reloads();
    await reset(user.workspace);
    expect(user.program.text).toBe('My notes\n10 print 1\n20 PRINT 2');
    user.program.edit('30 end');
    expect(user.types('list')).toMatch(/30 END/);
    user.program.edit('40 end');
    user.types('dsave "a"');
    expect(toListing(readDiskFile(user.workspace.drive.disk, 'a'))).toBe('40 end\n');
  });

  it('leaves the variables and CONT alone if it changes no line', () => {
    const user = begin('10 a=7:stop:print a*3');
    user.types('run');
    user.program.edit('10 end');
    user.settle();
    user.program.edit('A title\n10 A=7:STOP:PRINT A*3');
    user.types('list');
    expect(user.types('cont')).toMatch(/CONT\s+21/);
  });

  it.each(['print 1;sc', 'print "free:";sc'])('leaves the variables alone for %s', (command) => {
    const user = begin('10 sc=57');
    user.types('run');
    user.program.edit('10 end');
    expect(user.types(command)).toMatch(/ 57\s+READY/);
  });

  it('waits while the program runs, and after it is stopped until it is used', () => {
    const user = begin('10 a=5\n20 goto 20');
    user.types('run');
    user.program.edit('10 print 99');
    user.workspace.controls.stop();
    user.settle();
    expect(user.types('print a')).toMatch(/ 5\s+READY/);
    user.types('cont');
    expect([user.workspace.status.state, user.program.isChanged]).toEqual(['running', true]);
    user.workspace.controls.stop();
    user.settle();
    expect(user.types('run')).toMatch(/ 99\s+READY/);
    expect([user.program.isChanged, user.earlier()]).toEqual([false, []]);
  });

  it('reaches an Astrocade', () => {
    const user = begin(undefined, DIALECTS.bally);
    user.program.edit('10 PRINT 6*7');
    user.types('20 PRINT 5');
    expect(user.types('RUN')).toMatch(/42\s+5/);
    expect(user.program.text).toBe('10 PRINT 6*7\n20 PRINT 5');
  });

  it('keeps the machine code that follows the lines', () => {
    const user = begin(Uint8Array.from([...readProgram('10 sys 7200').prg, 0xea, 0x60]));
    user.program.edit(`5 rem\n${user.program.text}`);
    expect([...user.program.bytes()]).toEqual([...readProgram('5 rem\n10 sys 7200').prg, 0xea, 0x60]);
  });

  it('that does not load is kept, and the user is told what lacks it', async () => {
    const user = begin('10 print 1');
    user.program.edit('10 print 1\n20 print "{oops}"');
    user.types('30 end');
    await reset(user.workspace);
    expect(user.program.portableText()).toBe('10 print 1\n20 print "{oops}"\n30 end');
    expect(() => user.program.bytes()).toThrow(/does not load.*oops/);
    user.types('dsave "a"');
    expect(user.messages).toEqual([expect.stringMatching(/does not load.*DSAVE/)]);
  });
});

describe('a change at the machine', () => {
  const TEXT = 'The demo\n10 ?"A"\n\n# loop\n20 GOTO 10\n';

  it.each([
    ['25 print "b"', `${TEXT}25 PRINT "B"\n`, []],
    ['20', 'The demo\n10 ?"A"\n\n# loop\n', []],
    ['delete 10', 'The demo\n\n# loop\n20 GOTO 10\n', [TEXT]],
    ['renumber 100', 'The demo\n100 ?"A"\n\n# loop\n110 GOTO 100\n', [TEXT]],
    ['graphic 1:graphic 0', TEXT, []],
    ['new', '', [TEXT]],
    ['dload "other"', '1 rem other\n', [TEXT]],
  ])('by %s changes only its rows', (command, text, earlier) => {
    const user = begin('1 rem other');
    user.types('dsave "other"');
    user.program.edit(TEXT);
    user.types(command);
    user.reloads();
    expect([user.program.text, user.earlier(), user.program.isChanged]).toEqual([text, earlier, false]);
  });

  it('by a running program keeps an edit that was waiting, which can be swapped back', () => {
    const user = begin('1 rem other');
    for (const line of ['dsave "other"', 'new', '10 getkey a$:dload "other"', 'run']) user.types(line);
    user.program.edit('10 rem mine');
    user.types('');
    expect(user.program.text).toBe('1 rem other\n');
    user.program.bringBack(user.program.earlierTexts[0]);
    expect(user.types('list')).toMatch(/10 REM MINE/);
    expect(user.earlier()).toEqual(['1 rem other\n']);
  });
});

describe('a draft of version 1', () => {
  it.each([
    ['the text', '10 rem pane', '10 rem machine\n', '10 rem pane', []],
    ['the machine', 'Title\n10 REM OLD', '10 rem old\n', '10 rem machine\n', ['Title\n10 REM OLD']],
    ['both', '10 rem pane', '10 rem old\n', '10 rem pane', ['10 rem machine\n']],
  ])('opens whole if %s had changed', (_, text, agreed, shown, earlier) => {
    const user = begin('10 rem machine');
    user.reloads({ draft: { text, agreed } });
    expect([user.program.text, user.earlier()]).toEqual([shown, earlier]);
    expect(user.program.listing()).toBe(toListing(shown));
  });
});

describe('the reading of a line', () => {
  const GRAPHICS = '10 print "{shift u}{shift c}{shift i}"\n';

  it.each([
    ['run from the pane', undefined],
    ['loaded from a file', readProgram(GRAPHICS).prg],
  ])('keeps graphics that were %s beside lines in capitals', (_, source) => {
    const user = begin(source);
    if (!source) user.program.edit(GRAPHICS.toUpperCase());
    user.program.run();
    user.types('20 end');
    user.program.edit(`${user.program.text}30 PRINT "OK"`);
    user.program.edit(user.program.text.replace('"\n', '";\n'));
    const { prg } = readProgram(`${GRAPHICS.trim()};\n20 end\n30 print "ok"`);
    expect(user.program.bytes()).toEqual(prg);
    expect(readProgram(user.program.portableText()).prg).toEqual(prg);
  });

  /** Each would change the loader's guess about some of the others. */
  const STATEMENTS = {
    basic7: [
      ...['print "UCI"', 'PRINT "OK"', 'print "Hello"', 'PRINT "hello"', 'print chr$(14)', 'pO 1,2'],
      ...['PRINT "[CLR][DOWN]"', 'print "[down]"', 'PRINT "{SHIFT U}"', 'A=1:REM 12', 'B=2 :rem 99', 'a=1 '],
      ...[`PRINT "${'X'.repeat(29)}"`, 'PRINT "A LONG LINE THAT\n    GOES ON"', 'hello there', 'a=\u00a02'],
    ],
    bally: [
      'PRINT "b c x"',
      'A=BbC',
      'A=2×3',
      'A=B*(1)',
      'print A',
      'PRINT "for mul"',
      'A=BxC',
      '.for',
      'A=B mul C',
    ],
  };

  it.each(['basic7', 'bally'] as const)('in %s is changed by no edit of another line', (name) => {
    const dialect = DIALECTS[name];
    const step = fc.record({
      number: fc.integer({ min: 1, max: 6 }).map((number) => number * 10),
      statement: fc.option(fc.constantFrom(...STATEMENTS[name])),
      then: fc.constantFrom('nothing', 'nothing', 'type', 'reload'),
    });
    const user = begin(undefined, dialect);
    const linesBut = (number: number) =>
      dialect.readLines(user.program.bytes()).lines.filter((line) => line.number !== number);
    const property = fc.property(fc.array(step, { minLength: 4, maxLength: 10 }), (steps) => {
      user.workspace.open({ title: 'Mine', dialect });
      for (const { number, statement, then } of steps) {
        const before = linesBut(number);
        const others = user.program.text.split(/\n(?=\d)/).filter((row) => row && parseInt(row) !== number);
        const rows = statement === null ? others : [...others, `${number} ${statement}`];
        user.program.edit(rows.sort((one, other) => parseInt(one) - parseInt(other)).join('\n'));
        expect(linesBut(number)).toEqual(before);
        if (then === 'type') user.types(`${number} A=1`);
        if (then === 'reload') user.reloads();
        expect(linesBut(number)).toEqual(before);
      }
    });
    fc.assert(property, { numRuns: 20 });
  });
});

describe('a new machine for the same program', () => {
  it('has the same disk when the text runs as a copy', () => {
    const { workspace, program, types } = begin();
    workspace.drive.openImage('Demos', createDisk({ format: 'd64', name: 'demos', id: '02' }));
    types('10 getkey a$\nrun');
    program.run();
    expect([workspace.project.title, workspace.drive.inserted.name]).toEqual(['Demos (copy)', 'Demos']);
  });

  it('still takes its title from the first REM after Reset', async () => {
    const { workspace } = begin('10 rem one');
    workspace.change({ isTitleAutomatic: true });
    await reset(workspace);
    expect(workspace.project.isTitleAutomatic).toBe(true);
  });
});
