import { expect, it } from 'vitest';
import { DIALECTS, readProgram } from '../../interpreter/index.js';
import { reset } from '../../web/model/games.js';
import { shownScreens, textOfScreens } from '../../web/model/screens.js';
import { Workspace } from '../../web/model/workspace.js';
import { fromText } from '../../web/storage/record.js';
import { readLink, writeLink } from '../../web/transfer/link.js';
import { readFixture } from './fixtures.js';
import { pass } from './workspace.js';

const shown = (workspace) => shownScreens(workspace).map(({ columns }) => columns);

function opened(opening = {}) {
  const workspace = new Workspace();
  workspace.open({ title: 'Mine', ...opening });
  pass(workspace, 1);
  return workspace;
}

it('shows the screen that the program uses, or both', () => {
  const workspace = opened({ source: '10 print "forty":graphic 5:print "wide"', keys: 'run\n' });
  expect(shown(workspace)).toEqual([80]);
  expect(textOfScreens(shownScreens(workspace))).not.toContain('FORTY');
  workspace.change({ showsBothScreens: true });
  expect(textOfScreens(shownScreens(workspace))).toMatch(/^40-column[^]*FORTY[^]*80-column[^]*WIDE/);
});

it('reads the 40/80 key at RESTORE and at Reset', async () => {
  const workspace = opened({ source: '10 rem' });
  workspace.controls.pressColumnsKey();
  pass(workspace, 1);
  expect(shown(workspace)).toEqual([40]);
  workspace.controls.restore();
  pass(workspace, 1);
  expect(shown(workspace)).toEqual([80]);
  await reset(workspace);
  expect(shown(workspace)).toEqual([80]);
  workspace.controls.pressColumnsKey();
  await reset(workspace);
  expect(shown(workspace)).toEqual([40]);
});

it('switches an Astrocade on as usual, whatever is asked', () => {
  expect(opened({ dialect: DIALECTS.bally, start: '80' }).project.start).toBeUndefined();
});

it('reads and writes a link that starts in 80 columns, and refuses an unknown start', async () => {
  const text = String(readFixture('link-1-start.txt')).trim();
  const link = { title: 'Wide', start: '80', program: readProgram('10 print "wide"').prg } as const;
  expect(await readLink(text)).toEqual(link);
  expect(await readLink(await writeLink(link))).toEqual(link);
  await expect(readLink(text.replace('=80', '=81'))).rejects.toThrow('does not have');
});

it('opens a stored project with the key down and both monitors, and Reset keeps them', async () => {
  const { project, snapshot } = fromText(String(readFixture('work-2-start.json.gz')));
  const workspace = new Workspace();
  workspace.resume(project, snapshot);
  expect(textOfScreens(shownScreens(workspace))).toMatch(/80-column[^]*WIDE/);
  await reset(workspace);
  expect([shown(workspace), workspace.video.columnsInUse]).toEqual([[40, 80], 80]);
});
