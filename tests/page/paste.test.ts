import { beforeAll, describe, expect, it } from 'vitest';
import { createDisk, DIALECTS, readProgram, writeDiskFile } from '../../interpreter/index.js';
import { paste } from '../../web/model/paste/index.js';
import { loadDialects } from '../../web/model/dialects.js';
import { Workspace } from '../../web/model/workspace.js';
import { openFiles } from '../../web/transfer/files.js';
import { titleFromRem } from '../../web/transfer/titles.js';
import { pass, showMessages } from './workspace.js';

beforeAll(loadDialects);

const MINE = '10 print "a"\n20 print "b"\n';

/** A workspace whose projects are saved in memory as they are left, if they were touched. */
function begin(source = MINE, dialect = DIALECTS.basic7) {
  const workspace = new Workspace();
  const saved = new Map();
  const touched = new Set();
  const messages = showMessages(workspace);
  workspace.on('touched', () => touched.add(workspace.project.id));
  workspace.on('closing', () => {
    const { project, program } = workspace;
    if (touched.has(project.id))
      saved.set(project.id, { ...project, project, text: program.text, snapshot: workspace.snapshot() });
  });
  workspace.on('copied', ({ title }) => saved.set(title, { title, text: workspace.program.text }));
  const projects = {
    list: async () => [...saved.values()],
    resume: async (id) => workspace.resume(saved.get(id).project, saved.get(id).snapshot),
  };
  const settle = () => pass(workspace, 1);
  workspace.open({ title: 'Mine', source, dialect });
  workspace.touch();
  return {
    workspace,
    text: () => workspace.program.text,
    screen: () => workspace.video.screenText(),
    told: messages.text,
    saved: () => Object.fromEntries([...saved.values()].map(({ title, text }) => [title, text])),
    pastes: (text) => (paste(workspace, text, projects), settle()),
    types: (keys) => (workspace.controls.type(keys), settle()),
    async presses(label) {
      await messages.press(label);
      settle();
    },
  };
}

it('says in a sentence which pasted row was joined to a line', () => {
  const user = begin('');
  user.pastes('10 print 1+\n   2\n20 end\n');
  expect(user.told()).toContain('Row 2 of the text was joined to line 10');
});

describe('pasted machine code', () => {
  /** A row for Flankspeed that prints an asterisk, and one that prints a plus sign. */
  const STAR = 'C000: A9 2A 4C D2 FF 00 00 00 F2\n';
  const PLUS = 'C000: A9 2B 4C D2 FF 00 00 00 F3\n';

  it('opens on a C64 with its own text, and says how to start it', () => {
    const user = begin();
    user.pastes(STAR);
    expect([user.workspace.dialect.name, user.text(), user.saved()]).toEqual([
      'basic2',
      STAR,
      { Mine: MINE },
    ]);
    expect(user.told()).toContain('Type SYS 49152 to start it.');
    expect(user.told()).not.toContain('damaged');
    user.types('sys49152\n');
    expect(user.screen()).toMatch(/^\* *$/m);
  });

  it('is called damaged if a row fails its checksum', () => {
    const user = begin();
    user.pastes(`${STAR}C008: A9 2A 4C D2 FF 00 00 00 00\n`);
    expect(user.told()).toMatch(/may be damaged|does not load yet/);
  });

  it('is loaded again after an edit, and is kept when a line of BASIC takes its place', () => {
    const user = begin();
    const { program } = user.workspace;
    user.pastes(STAR);
    program.edit(PLUS);
    program.run();
    user.types('');
    expect(user.screen()).toMatch(/^\+ *$/m);
    expect(program.bytes()).toEqual(readProgram(PLUS).prg);
    user.types('10 rem\n');
    expect([user.text(), program.earlierTexts[0].text]).toEqual([expect.stringContaining('10 rem'), PLUS]);
  });
});

describe('a paste', () => {
  it.each([
    ['30 end', 'Added line 30.', `${MINE}30 end\n`],
    ['15 rem\n30 rem\n40 end', 'Added 3 lines.', '10 print "a"\n15 rem\n20 print "b"\n30 rem\n40 end\n'],
    ['10 PRINT "C"', 'Replaced line 10.', '10 print "c"\n20 print "b"\n'],
    ['100 rem ** the demo **\n110 end', 'Opened “The demo”', '100 rem ** the demo **\n110 end\n'],
    ['10 rem\n20 end', 'Opened “Pasted listing”', '10 rem\n20 end\n'],
    ['NEW\n', 'Typed', ''],
  ])('of %j says "%s", and is undone', async (pasted, report, text) => {
    const user = begin();
    user.pastes(pasted);
    expect(user.told()).toContain(report);
    expect(user.text()).toBe(text);
    await user.presses('Undo paste');
    expect([user.workspace.project.title, user.text()]).toEqual(['Mine', MINE]);
  });

  it('adds a subroutine that the program calls', () => {
    const user = begin('10 gosub 500\n');
    user.pastes('500 print\n510 return');
    expect(user.told()).toContain('Added 2 lines.');
  });

  it('makes no remark about the capitals of a line that it adds', () => {
    const user = begin();
    user.pastes('30 PRINT "NEW"');
    expect(user.told()).toBe('Added line 30.\n');
  });

  it('keeps a copy of a line that it replaces', () => {
    const user = begin();
    user.pastes('10 end');
    expect(user.saved()).toEqual({ 'Mine (before paste)': MINE });
  });

  it('is undone around the lines typed since, and keeps a pasted line that was changed', async () => {
    const user = begin();
    user.pastes('30 rem\n40 rem');
    user.types('40 stop\n50 end\n');
    await user.presses('Undo paste');
    expect(user.text()).toBe(`${MINE}50 end\n`);
    expect(user.saved()['Mine (before undo)']).toContain('40 stop');
  });

  it('goes from each reading to the next, and keeps what was typed between', async () => {
    const user = begin();
    user.pastes('100 REM\n110 END\n');
    user.types('120 rem mine\n');
    await user.presses('Add to mine');
    expect(user.text()).toBe(`${MINE}100 rem\n110 end\n`);
    expect(user.saved()['Pasted listing']).toContain('120 rem mine');
    expect(user.told()).toContain(
      '“Pasted listing”, with your changes since the paste, is in Saved projects.',
    );
    await user.presses('Type the paste');
    expect(user.screen()).toMatch(/100 REM\s+110 END/);
    await user.presses('Open as new');
    expect(user.text()).toBe('100 rem\n110 end\n');
  });

  it('keeps a line that is only in the pane', () => {
    const user = begin();
    user.workspace.program.edit(`${MINE}25 rem not run\n`);
    user.pastes('30 end');
    expect(user.text()).toBe(`${MINE}25 rem not run\n30 end\n`);
  });

  it.each(['DSAVE "HI"', 'dsave"hi"', 'Listing 1. The demo', 'RUN 20', 'Have fun!'])(
    'is a listing though its last row is %s',
    (row) => {
      const user = begin();
      user.pastes(`10 PRINT "HI"\r\n20 END\r\n${row}\r\n`);
      expect(user.text()).toBe('10 print "hi"\n20 end\n');
      expect(user.told()).toContain(row.replace(/^(?=Have)/, '"'));
      expect(user.saved().Mine).toBe(MINE);
    },
  );

  it('keeps the end of a wrapped string that begins like a command', () => {
    const user = begin();
    user.pastes('10 PRINT "HI"\n20 PRINT "PRESS ANY KEY ON THE BOARD TO \nRUN AGAIN"\n');
    expect(user.text()).toContain('board to run again"');
  });

  it.each(['RUN JUNE 1987 48', 'RUN 48 JUNE 1987'])('takes the footer %s for no command', (footer) => {
    const user = begin();
    user.pastes(`10 PRINT "HI"\n20 END\n${footer}`);
    expect(user.text()).toBe('10 print "hi"\n20 end\n');
    expect(user.told()).toContain('header or footer');
  });

  it('types a closing command on request', async () => {
    const user = begin();
    user.pastes('10 PRINT "HI"\n20 END\nDSAVE "HI"');
    await user.presses('Type that row');
    expect(user.screen()).toContain('SAVING 0:HI');
  });

  it('stops telling the user to type RUN once that is done', () => {
    const user = begin('');
    user.pastes('10 scnclr\n20 goto 20');
    expect(user.told()).toContain('Type RUN');
    user.types('run\n');
    expect(user.told()).not.toContain('Type RUN');
  });

  it.each(['10 downing street\n', '10 DOWNING STREET\n20 OAK LANE\n'])('answers an INPUT with %j', (text) => {
    const user = begin('10 input a$:print "<";a$;">":goto 10\n');
    user.types('run\n');
    user.pastes(text);
    expect(user.screen()).toContain('<10 DOWNING STREET>');
  });

  it('opens a listing during a game, and Undo goes back into the game', async () => {
    const user = begin('10 input "move";a$:print "<";a$;">"\n');
    user.workspace.change({ game: 'dark-dungeon' });
    user.types('run\nno');
    user.pastes('10 print 1');
    expect(user.text()).toBe('10 print 1\n');
    await user.presses('Undo paste');
    user.types('rth\n');
    expect(user.screen()).toContain('<NORTH>');
  });

  it('works on an Astrocade, and opens a C128 for a C128 listing', async () => {
    const user = begin('10 PRINT "A"\n', DIALECTS.bally);
    const before = user.text();
    user.pastes('20 A=1;PRINT A\nListing 2. More');
    expect(user.told()).toMatch(/Listing 2[^]*Added line 20/);
    await user.presses('Undo paste');
    expect(user.text()).toBe(before);
    user.pastes('20 a$="x":print a$');
    expect(user.workspace.dialect.name).toBe('basic7');
  });

  it.each([
    '10 print "{nonsense}"\n',
    'print "€"\n',
    '10\n€\n',
    '10 PRINT "HI"\n20 END\nPRINT FRE(0)\n',
    'l0 A=5\n30 PRINT A\n',
    '30 PRINT 1\n4O PRINT 2\n',
    '10 F0R A=1TO 5;PRINT A×2¦;NEXT A\n',
  ])('of %j opens as it is, in the pane', async (text) => {
    const user = begin();
    let isShown = false;
    user.workspace.on('findings', () => (isShown = true));
    user.pastes(text);
    expect([user.text(), isShown]).toEqual([text, true]);
    await user.presses('Undo paste');
    expect([user.text(), user.saved()['Pasted listing']]).toEqual([MINE, text]);
  });

  it('that a running program cannot be given is offered as a project', async () => {
    const user = begin('10 input a$\n');
    user.types('run\n');
    user.pastes('5 €\n');
    expect([user.workspace.project.title, user.workspace.status.state]).toEqual(['Mine', 'input']);
    await user.presses('Open as new');
    expect(user.text()).toBe('5 €\n');
  });

  it('that does not load can be tried on a C64', async () => {
    const user = begin();
    user.pastes('10 print "{nonsense}"\nrun');
    await user.presses('Try it on a C64');
    expect([user.workspace.dialect.name, user.text()]).toEqual(['basic2', '10 print "{nonsense}"\n']);
  });
});

it('stops telling the user to run a disk once that is done', () => {
  const user = begin();
  const image = createDisk({ format: 'd64', name: 'demo', id: '01' });
  writeDiskFile(image, 'first', readProgram(MINE).prg);
  user.workspace.drive.openImage('demo', image);
  expect(user.told()).toContain('Type RUN "*"');
  for (const keys of ['', '', 'run "*"\n']) user.types(keys);
  expect(user.told()).not.toContain('Type RUN');
});

it('opens a damaged file as it is, and refuses a binary one', async () => {
  const user = begin();
  const text = '10 PRINT "{D0WN}"\n2O END\n';
  const files = [new File([text], 'scan.txt'), new File([Uint8Array.of(0, 0, 0, 7, 255, 0, 3)], 'junk.bin')];
  await openFiles({ workspace: user.workspace }, files);
  expect(user.text()).toBe(text);
  expect(user.told()).toMatch(/does not load[^]*junk.bin could not be opened/);
});

it('keeps every one of several files, and names the one that failed', async () => {
  const user = begin();
  const files = { 'a.bas': '1 rem a', 'bad.bas': '', 'b.bas': '2 rem b', 'c.bas': '3 rem c' };
  await openFiles(
    { workspace: user.workspace },
    Object.entries(files).map(([name, text]) => new File([text], name)),
  );
  expect(user.saved()).toEqual({ Mine: MINE, a: '1 rem a\n', b: '2 rem b\n' });
  expect(user.told()).toMatch(/c is loaded[^]*Opened 3 files.*a.bas, b.bas[^]*bad.bas could not be opened/);
});

it.each([
  ['10 rem *******\n20 rem * star trek *\n', 'Star trek'],
  ['10 print "a:rem no"\n20 scnclr:rem {rvon}yes\n', 'Yes'],
  ['1 .$#%O*W\n2 .BAGELS\n', 'BAGELS'],
  ['10 print\n', undefined],
])('finds in %j the title %s', (listing, title) => expect(titleFromRem(listing)).toBe(title));
