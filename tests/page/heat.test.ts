import { beforeAll, describe, expect, it } from 'vitest';
import { DIALECTS } from '../../interpreter/index.js';
import { loadDialects } from '../../web/model/dialects.js';
import { Heat, heatOf } from '../../web/model/heat.js';
import { Workspace } from '../../web/model/workspace.js';

beforeAll(loadDialects);

const LOOP = '10 for i=1 to 3\n20 a=a+1\n30 next i\n40 goto 60\n50 a=0\n60 b=1';
const ONE_RUN = '10:1 20:3 30:3 40:1 60:1';

function begin(source = LOOP, dialect = DIALECTS.basic7) {
  const workspace = new Workspace();
  workspace.open({ title: 'Mine', source, text: source, dialect });
  const heat = new Heat(workspace);
  heat.start();
  const types = (keys: string) => {
    workspace.controls.type(`${keys}\n`);
    for (let frame = 0; frame < 4; frame++) workspace.advance(0.5);
  };
  /** As the column shows them beside the rows of the text. */
  const runs = () => {
    const heats = heat.byRow();
    const rows = workspace.program.text.split('\n').filter((row) => heats.has(row));
    return rows.map((row) => `${parseInt(row)}:${heats.get(row)?.runs}`).join(' ');
  };
  return { workspace, heat, types, runs };
}

describe('the heat column', () => {
  it('gives runs and shares in a few characters, and nothing for a line that has not run', () => {
    const heats = heatOf([
      { line: 10, runs: 1, seconds: 0.5 },
      { line: 20, runs: 1_234_567, seconds: 75 },
      { line: 30, runs: 9999, seconds: 24.5 },
      { line: 40, runs: 0, seconds: 0 },
    ]);
    const cells = [...heats.values()].map(({ runs, share }) => `${runs} ${share}`);
    expect(cells).toEqual(['1 <1%', '1.2M 75%', '9999 25%']);
    expect(heats.get(20)?.level).toBe(1);
    expect(heats.get(20)?.details).toContain('1234567 runs, 75.000 s');
    expect(heatOf([{ line: 10, runs: 1, seconds: 0 }]).get(10)).toMatchObject({ share: '0%', level: 0 });
  });

  it.each(['basic7', 'basic2', 'bally'] as const)('counts afresh at each RUN in %s', (name) => {
    const { types, runs } = begin(LOOP.toUpperCase(), DIALECTS[name]);
    types('run');
    types('run');
    expect(runs()).toBe(ONE_RUN);
    types('goto 60');
    expect(runs()).toBe('10:1 20:3 30:3 40:1 60:2');
  });

  it('counts nothing while it is off', () => {
    const { workspace, heat, types, runs } = begin();
    heat.stop();
    types('run');
    expect(runs()).toBe('');
    expect(heatOf(workspace.debugging.profiler.profile()).size).toBe(0);
  });

  it('has no figures for an edited row until it has run', () => {
    const { workspace, heat, types, runs } = begin();
    types('run');
    runs();
    workspace.program.edit(LOOP.replace('to 3', 'to 5'));
    expect(heat.byRow().has('10 for i=1 to 5')).toBe(false);
    expect(heat.byRow().get('20 a=a+1')?.runs).toBe('3');
    workspace.program.run();
    types('');
    expect(heat.byRow().get('10 for i=1 to 5')?.runs).toBe('1');
    expect(heat.byRow().get('20 a=a+1')?.runs).toBe('5');
  });

  it('has no figures for a wrapped line once its second row is edited', () => {
    const { workspace, types, runs } = begin('10 print "a long line that\n    goes on"\n20 end');
    types('run');
    expect(runs()).toBe('10:1 20:1');
    workspace.program.edit(workspace.program.text.replace('goes on', 'ends'));
    expect(runs()).toBe('20:1');
  });

  it.each([
    ['list', ''],
    ['goto 50', '50:1 60:1'],
  ])('counts afresh when %s loads an edit', (command, counts) => {
    const { workspace, types, runs } = begin();
    types('run');
    workspace.program.edit(LOOP.replace('to 3', 'to 5'));
    types(command);
    expect(runs()).toBe(counts);
  });

  it('keeps the figures of the other rows while an edit does not load', () => {
    const { workspace, types, runs } = begin();
    types('run');
    workspace.program.edit(LOOP.replace('a+1', '"{oops}"'));
    expect(runs()).toBe('10:1 30:3 40:1 60:1');
  });

  it.each(['renumber 20,10', '20 a=2', 'delete 30'])('drops its counts after %s', (command) => {
    const { types, runs } = begin();
    types('run');
    types(command);
    expect(runs()).toBe('');
  });

  it('keeps the counts of a program that rewrites itself', () => {
    const { workspace, types, runs } = begin('10 rem a\n20 poke 7175,66');
    types('run');
    expect(workspace.program.text).toContain('rem b');
    expect(runs()).toBe('10:1 20:1');
  });

  it('stays on in the next project', () => {
    const { workspace, types, runs } = begin('10 a=1');
    workspace.open({ title: 'Next', source: LOOP });
    types('goto 10');
    expect(runs()).toBe(ONE_RUN);
  });
});
