import { beforeAll, describe, expect, it, vi } from 'vitest';
import { createDisk, DIALECTS, writeDiskFile } from '../../interpreter/index.js';
import { loadDialects } from '../../web/model/dialects.js';
import { reset } from '../../web/model/games.js';
import { paste } from '../../web/model/paste/index.js';
import { Workspace } from '../../web/model/workspace.js';
import { programText } from '../../web/storage/preview.js';
import { fromText } from '../../web/storage/record.js';
import { linkTo, openLink } from '../../web/transfer/address.js';
import { openFiles } from '../../web/transfer/files.js';
import { readLink } from '../../web/transfer/link.js';
import { readFixture } from './fixtures.js';
import { pass, showMessages } from './workspace.js';

beforeAll(loadDialects);

const { basic2, basic7 } = DIALECTS;
const FOR_C64 = '10 loop=6\n20 print loop*7\n';
const FOR_EITHER = '10 print 6*7\n20 end\n';

function begin(opening = {}) {
  const workspace = new Workspace();
  const messages = showMessages(workspace);
  workspace.open({ title: 'Mine', dialect: basic7, ...opening });
  const settle = async (seconds = 0.6) => {
    pass(workspace, seconds);
    await new Promise(setImmediate);
  };
  return {
    workspace,
    settle,
    has: () => [workspace.dialect.name, workspace.program.text],
    earlier: () => workspace.program.earlierTexts.map(({ text }) => text),
    screen: () => workspace.video.screenText(),
    told: messages.text,
    pastes: (text) => (paste(workspace, text, undefined), settle()),
    drops: (name, bytes) => openFiles({ workspace, projects: undefined }, [new File([bytes], name)]),
    types: (keys) => (workspace.controls.type(keys), settle()),
    async presses(label) {
      await messages.press(label);
      await settle();
    },
  };
}

describe('GO64', () => {
  it('sets the text aside with its last edit, and can read it again as BASIC 2.0', async () => {
    const user = begin({ source: '10 rem' });
    user.workspace.program.edit(FOR_C64);
    await user.types('go64\ny\n5 rem new\n');
    expect([user.has(), user.earlier()]).toEqual([['basic2', '5 rem new\n'], [FOR_C64]]);
    await user.presses('Bring it here');
    await user.types('run\n');
    expect([user.screen(), user.earlier()]).toEqual([expect.stringContaining(' 42'), ['5 rem new\n']]);
  });

  it('keeps a program that has no draft', () => {
    const user = begin({ source: '10 do:go64\n', keys: 'run\n' });
    user.workspace.advance(0.5);
    expect(user.workspace.project.earlierTexts).toEqual([{ text: '10 do:go64\n' }]);
  });

  it('is undone by Reset, which keeps both texts and the 40/80 key', async () => {
    const user = begin({ source: '1 rem old', start: '80' });
    await user.types(`go64\ny\n${FOR_C64}`);
    await reset(user.workspace);
    expect([user.has(), user.earlier()]).toEqual([['basic7', FOR_C64], ['1 rem old\n']]);
    expect(user.workspace.video.columnsInUse).toBe(80);
    await user.presses('Try it on a C64');
    await user.types('run\n');
    expect(user.screen()).toContain(' 42');
  });
});

it('keeps a C64 project one at Reset, and after it is stored', async () => {
  const record = fromText(String(readFixture('work-2-c64.json.gz')));
  const user = begin();
  user.workspace.resume(record.project, record.snapshot);
  await reset(user.workspace);
  expect(user.has()).toEqual(['basic2', FOR_EITHER]);
  expect(programText(record)).toBe(`;basic 2.0\n${FOR_EITHER}`);
});

it('holds a C64 program at a breakpoint, with its variables', async () => {
  const { workspace, settle } = begin({ source: FOR_C64, dialect: basic2 });
  workspace.debugging.toggleBreakpoint(20);
  workspace.program.run();
  await settle();
  expect([workspace.status.place.line, workspace.status.variables()[0].value]).toEqual([20, 6]);
});

describe('a program from outside', () => {
  it('goes to the C64 for a reason, and to the C128 and back with a click', async () => {
    const user = begin();
    await user.pastes(`${FOR_C64}run`);
    expect(user.told()).toMatch(/Opened on a Commodore 64\. Line 10/);
    expect(user.screen()).toContain(' 42');
    await user.presses('Try it on a C128');
    expect(user.screen()).toMatch(/ERROR IN 10/);
    await user.presses('Try it on a C64');
    expect([user.has(), user.screen()]).toEqual([['basic2', FOR_C64], expect.stringContaining(' 42')]);
  });

  it.each([
    ['an empty C64', undefined, 'basic2'],
    ['a C64 with a program', '10 rem', 'basic7'],
  ])('with no evidence, pasted into %s', async (_, source, name) => {
    const user = begin({ dialect: basic2, source });
    await user.pastes(FOR_EITHER);
    expect(user.has()).toEqual([name, FOR_EITHER]);
  });

  it.each([
    ['pasted', (user, text) => user.pastes(text), 'Opened “Pasted listing” as a new project.'],
    ['dropped', (user, text) => user.drops('sum.bas', text), 'sum is loaded.'],
  ])('with no evidence, %s, gets one message, whose button outlasts RUN', async (_, bring, news) => {
    const user = begin();
    await bring(user, FOR_EITHER.toUpperCase());
    expect(user.told()).toBe(`${news} Type RUN to start it.\n`);
    await user.types('run\n');
    expect(user.told()).toBe(`${news}\n`);
    await user.presses('Try it on a C64');
    expect([user.has(), user.screen()]).toEqual([['basic2', FOR_EITHER], expect.stringContaining(' 42')]);
    expect(user.told()).toBe('Opened on a Commodore 64, as a new project.\n');
  });

  it('is added to my program if it is one line, whatever it shows', async () => {
    const user = begin({ source: FOR_EITHER });
    await user.pastes('15 wait 198,1');
    expect(user.has()).toEqual(['basic7', '10 print 6*7\n15 wait 198,1\n20 end\n']);
  });

  it('is on a disk, whose directory is shown in the way of its machine', async () => {
    const image = createDisk({ format: 'd64', name: 'games', id: '02' });
    writeDiskFile(image, 'first', basic2.readProgram(FOR_C64).prg);
    const user = begin();
    await user.drops('games.d64', image);
    await user.settle(6);
    expect(user.screen()).toMatch(/LOAD"\$",8[^]*"FIRST"/);
    expect(user.told()).toContain('LOAD "*",8');
    await user.presses('Try it on a C128');
    expect([user.screen(), user.workspace.drive.disks.length]).toEqual([
      expect.stringContaining('DIRECTORY'),
      2,
    ]);
  });
});

it.each([
  ['stops', FOR_C64, basic7, 'Commodore 64'],
  ['hangs', '10 poke 198,0:wait 198,1', basic7, 'Commodore 64'],
  ['stops', '10 graphic 1,1', basic2, 'Commodore 128'],
])('offers the other machine when a program %s: %j', async (_, source, dialect, other) => {
  const user = begin({ source, dialect, keys: 'run\n' });
  await user.settle(2.5);
  expect(user.told()).toContain(`This may be a program for the ${other}`);
});

it('offers nothing for an ordinary error', async () => {
  const user = begin({ source: '10 print 1/0', keys: 'run\n' });
  await user.settle();
  expect(user.told()).toBe('');
});

describe('a link', () => {
  it('carries C64 mode after GO64', async () => {
    vi.stubGlobal('location', { href: 'https://example.org/' });
    const user = begin();
    await user.types(`go64\ny\n${FOR_EITHER}`);
    const { hash } = new URL(await linkTo(user.workspace, ''));
    vi.unstubAllGlobals();
    expect(hash).toContain('start=64');
    const other = begin();
    await openLink(other.workspace, await readLink(hash.slice(1)));
    expect(other.has()).toEqual(['basic2', FOR_EITHER]);
  });

  it.each([basic7, basic2])('with no start opens where its file was made: $name', async (dialect) => {
    const { workspace } = begin();
    await openLink(workspace, { program: dialect.readProgram('10 poke 198,0:wait 198,1').prg });
    expect(workspace.dialect).toBe(dialect);
  });
});
