import { describe, expect, it } from 'vitest';
import { playGame } from '../../web/model/games.js';
import { tellWayBack } from '../../web/model/way-back.js';
import { Workspace } from '../../web/model/workspace.js';
import { pass, recordMessages } from './workspace.js';

/** Counts keys. It traps RUN/STOP, and takes three seconds to say goodbye. */
const GAME = `10 trap 100
20 print "{clr}score";s:getkey k$:s=s+1:goto 20
50 return
100 print "{clr}goodbye":sleep 3:end`;

function enter(workspace, keys, seconds = 0.5) {
  workspace.controls.type(keys);
  pass(workspace, seconds);
}

function tap(workspace, key) {
  workspace.controls.keyDown({ key });
  workspace.controls.keyUp({ key });
}

function playing() {
  const workspace = new Workspace();
  workspace.open({ title: 'Count', game: 'count', source: GAME });
  enter(workspace, 'run\nabc');
  return workspace;
}

function stopped() {
  const workspace = playing();
  workspace.controls.stop();
  pass(workspace, 4);
  return workspace;
}

function expectToResume(workspace, score) {
  expect(workspace.stoppedGame.canResume).toBe(true);
  workspace.stoppedGame.resume();
  expect(workspace.video.screenText()).toContain(`SCORE ${score} `);
  enter(workspace, 'x');
  expect(workspace.video.screenText()).toContain(`SCORE ${score + 1} `);
  expect(workspace.stoppedGame.canResume).toBe(false);
}

describe('a stopped game can be resumed', () => {
  it.each([
    ['the key', (workspace) => tap(workspace, 'stop')],
    ['RESTORE', (workspace) => workspace.controls.restore()],
    ['the key twice', (workspace) => (tap(workspace, 'stop'), pass(workspace, 2.5), tap(workspace, 'stop'))],
    [
      'the key and then RESTORE',
      (workspace) => (tap(workspace, 'stop'), pass(workspace, 1), workspace.controls.restore()),
    ],
    ['the key during a pause', (workspace) => (workspace.pause(true), tap(workspace, 'stop'))],
  ])('after %s', (_, stop) => {
    const workspace = playing();
    stop(workspace);
    pass(workspace, 4);
    expectToResume(workspace, 3);
  });

  it.each([
    'lsit\n',
    'clr\n',
    'new\n',
    'goto 50\n',
    'goto 7\n',
    'getkey a$\n',
    'sleep 100\n',
    'new\n10 getkey a$\nrun\n',
  ])('after %j and another RUN/STOP', (keys) => {
    const workspace = stopped();
    enter(workspace, keys, 3);
    expect(workspace.stoppedGame.canResume).toBe(true);
    workspace.controls.stop();
    pass(workspace, 1);
    expectToResume(workspace, 3);
  });

  it('after it was stored as text and opened again', () => {
    const [first, second] = [stopped(), new Workspace()];
    second.resume(JSON.parse(JSON.stringify(first.project)), first.snapshot());
    expectToResume(second, 3);
  });

  it('from the last stop, once it has been played again', () => {
    const workspace = stopped();
    enter(workspace, 'goto 10\nde');
    expect(workspace.stoppedGame.canResume).toBe(false);
    workspace.controls.stop();
    pass(workspace, 4);
    expectToResume(workspace, 5);
  });

  it('with the disk as it is now', () => {
    const workspace = stopped();
    enter(workspace, 'dsave "later"\n', 10);
    expectToResume(workspace, 3);
    workspace.controls.restore();
    enter(workspace, 'directory\n', 10);
    expect(workspace.video.screenText()).toContain('"LATER"');
  });

  it('and the lines typed meanwhile stay in a project of their own', () => {
    const workspace = stopped();
    const left = [];
    enter(workspace, '20 rem mine\n');
    workspace.program.edit(workspace.program.text.replace('50 ', '30 rem in the pane\n50 '));
    workspace.on('copied', (project, snapshot) => left.push([project, snapshot]));
    expectToResume(workspace, 3);
    expect([workspace.project.title, workspace.program.text]).toEqual(['Count', playing().program.text]);
    expect(left).toHaveLength(1);
    workspace.resume(...left[0]);
    expect(workspace.project).toMatchObject({ title: 'Count (your changes)', game: undefined });
    expect(workspace.program.text).toMatch(/20 rem mine.*30 rem in the pane/s);
  });

  it('on the Astrocade', async () => {
    const workspace = new Workspace();
    await playGame(workspace, 'bally-treasure-hunt');
    pass(workspace, 3);
    const before = workspace.video.screenPixels();
    tap(workspace, 'stop');
    enter(workspace, 'clear\nlist\n', 3);
    expect(workspace.video.screenPixels()).not.toEqual(before);
    workspace.stoppedGame.resume();
    expect(workspace.video.screenPixels()).toEqual(before);
    expect(workspace.status.state).not.toBe('ready');
  });
});

describe('the way back into a stopped game', () => {
  const EITHER = 'To go back to your game, type GOTO 50 or choose Resume game.';
  const BUTTON = 'To go back to your game, choose Resume game.';

  function listenTo(workspace) {
    const said = [];
    workspace.on('message', (message) => said.push(message));
    tellWayBack(workspace);
    return { said, texts: () => said.map(({ text }) => text) };
  }

  it('is told after the first command and after each error, and lasts until the game goes on', () => {
    const workspace = stopped();
    const { said, texts } = listenTo(workspace);
    const counts = ['', 'list\n', 'list\n', 'cnot\n', '\n', 'cont\n'].map(
      (keys) => (enter(workspace, keys), said.length),
    );
    expect(counts).toEqual([0, 1, 1, 2, 2, 3]);
    expect(new Set(texts())).toEqual(new Set([EITHER]));
    expect([said[2].isLasting, said[2].isStale()]).toEqual([true, false]);
    workspace.stoppedGame.resume();
    expect(said[2].isStale()).toBe(true);
  });

  it.each(['clr\n', 'clr:a=1\n', 'new\n', '20 rem mine\n'])('is only the button after %j', (keys) => {
    const workspace = stopped();
    const { texts } = listenTo(workspace);
    enter(workspace, 'list\n');
    enter(workspace, keys);
    expect(texts()).toEqual([EITHER, BUTTON]);
  });

  it('is told again after a reload', () => {
    const [first, second] = [stopped(), new Workspace()];
    const { texts } = listenTo(second);
    second.resume(first.project, first.snapshot());
    pass(second, 1);
    expect(texts()).toEqual([EITHER]);
  });

  it('is only the button on the Astrocade', async () => {
    const workspace = new Workspace();
    const { texts } = listenTo(workspace);
    await playGame(workspace, 'bally-treasure-hunt');
    pass(workspace, 1);
    tap(workspace, 'stop');
    pass(workspace, 1);
    enter(workspace, 'clear\n', 1);
    expect(texts()).toEqual([BUTTON]);
  });
});

describe('the keyboard', () => {
  it('is ignored during a pause and at a breakpoint, with a reason', () => {
    const workspace = playing();
    const said = recordMessages(workspace);
    workspace.pause(true);
    tap(workspace, 'a');
    workspace.pause(false);
    workspace.debugging.toggleBreakpoint(20);
    enter(workspace, 'x');
    tap(workspace, 'b');
    workspace.debugging.toggleBreakpoint(20);
    workspace.debugging.proceed();
    pass(workspace, 1);
    expect(workspace.video.screenText()).toContain('SCORE 4 ');
    expect(said).toEqual([expect.stringContaining('paused'), expect.stringContaining('breakpoint')]);
  });

  it('takes no queued keys during a pause', () => {
    const workspace = playing();
    workspace.pause(true);
    workspace.controls.type('xyz');
    workspace.pause(false);
    pass(workspace, 1);
    expect(workspace.video.screenText()).toContain('SCORE 3 ');
  });

  it('offers RESTORE when a program ignores RUN/STOP', () => {
    const workspace = new Workspace();
    workspace.open({ title: 'Ask', source: '10 input a$' });
    enter(workspace, 'run\n');
    workspace.on('message', ({ actions }) => actions[0].run());
    workspace.controls.stop();
    pass(workspace, 1);
    expect(workspace.status.state).toBe('input');
    pass(workspace, 1);
    expect(workspace.status.state).toBe('ready');
  });
});

it('a stopped game is saved as it was, if RUN starts it afresh', () => {
  const workspace = playing();
  const copies = [];
  workspace.on('copied', (...copy) => copies.push(copy));
  workspace.controls.restore();
  pass(workspace, 1);
  enter(workspace, 'run\n', 3);
  expect(workspace.stoppedGame.canResume).toBe(false);
  const [[project, snapshot], ...others] = copies;
  expect([project.title, others]).toEqual(['Count (stopped)', []]);
  workspace.resume(project, snapshot);
  expect(workspace.video.screenText()).toContain('SCORE 3 ');
});

it.each([
  ['goto 50\n', []],
  ['clr\ngoto 50\n', ['Count (stopped)']],
  ['s=0\ngoto 50\n', ['Count (stopped)']],
])('a stopped game that is entered again with %j is saved as %j', (keys, titles) => {
  const workspace = new Workspace();
  workspace.open({ title: 'Count', game: 'count', source: GAME.replace('50 return', '50 goto 20') });
  const copies = [];
  workspace.on('copied', ({ title }) => copies.push(title));
  enter(workspace, 'run\nabc');
  workspace.controls.stop();
  pass(workspace, 4);
  enter(workspace, keys, 3);
  expect([workspace.stoppedGame.canResume, copies]).toEqual([false, titles]);
});

it('a stopped game is saved if it is continued after an assignment and a reload', () => {
  const [first, second] = [new Workspace(), new Workspace()];
  first.open({ title: 'Count', game: 'count', source: GAME.replace('50 return', '50 goto 20') });
  enter(first, 'run\nabc');
  first.controls.stop();
  pass(first, 4);
  enter(first, 's=0\n');
  const copies = [];
  second.on('copied', (...copy) => copies.push(copy));
  second.resume(JSON.parse(JSON.stringify(first.project)), first.snapshot());
  enter(second, 'goto 50\n', 3);
  expect(second.video.screenText()).toContain('SCORE 0 ');
  expect(copies.map(([{ title }]) => title)).toEqual(['Count (stopped)']);
  second.resume(...copies[0]);
  expect(second.video.screenText()).toContain('SCORE 3 ');
});

describe.each([
  ['treasure-hunt', '7\n2\n\n'],
  ['dark-dungeon', '128\nn\n1\nann\n'],
  ['dungeon-core', '7\n'],
])('%s, stopped', (name, keys) => {
  const cont = (workspace) => workspace.controls.type('cont\n');
  const goTo = (workspace) => workspace.controls.type('cnot\ngoto 50\n');
  const resume = (workspace) => workspace.stoppedGame.resume();

  it('comes back by Resume game, CONT and GOTO 50, and no copy of it is saved', async () => {
    const workspace = new Workspace();
    const copies = [];
    workspace.on('copied', (copy) => copies.push(copy.title));
    await playGame(workspace, name);
    enter(workspace, keys, 6);
    const before = workspace.video.screenText();
    for (const goBack of [resume, cont, goTo, resume]) {
      tap(workspace, 'stop');
      pass(workspace, 1);
      expect(workspace.video.screenText()).toMatch(/^THE GAME IS STOPPED[^]*TYPE CONT[^]*GOTO 50/);
      expect([workspace.stoppedGame.canResume, workspace.stoppedGame.isIntact()]).toEqual([true, true]);
      goBack(workspace);
      pass(workspace, 3);
      expect([workspace.video.screenText(), workspace.stoppedGame.canResume]).toEqual([before, false]);
    }
    expect(copies).toEqual([]);
  });

  it.each([
    ['graphic 1\n', false],
    ['graphic 1\ngraphic 0\n', false],
    ['graphic 5\n', false],
    ['graphic 1\ngraphic clr\n', true],
  ])('after %j, GOTO 50 is advised: %s, and the game is not lost by it', async (commands, isAdvised) => {
    const workspace = new Workspace();
    const said = recordMessages(workspace);
    const copies = [];
    workspace.on('copied', (...copy) => copies.push(copy));
    tellWayBack(workspace);
    await playGame(workspace, name);
    enter(workspace, keys, 6);
    const before = workspace.video.screenText();
    tap(workspace, 'stop');
    pass(workspace, 1);
    enter(workspace, commands, 1);
    expect(said.at(-1).includes('GOTO 50')).toBe(isAdvised);
    enter(workspace, 'goto 50\n', 3);
    if (isAdvised) expect(copies).toEqual([]);
    else if (workspace.stoppedGame.canResume) resume(workspace);
    else workspace.resume(...copies[0]);
    expect(workspace.video.screenText()).toBe(before);
  });
});
