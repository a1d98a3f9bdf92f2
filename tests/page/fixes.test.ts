import { describe, expect, it } from 'vitest';
import { examine, withFixes } from '../../web/model/examination.js';
import { labelOf } from '../../web/model/finding-label.js';
import { excerptOf, withRemedy } from '../../web/model/fixes.js';
import { Workspace } from '../../web/model/workspace.js';

/** The pane's program after these edits, and what the pane says about it. */
function write(...texts) {
  const workspace = new Workspace();
  workspace.open({ title: 'Mine' });
  const { program } = workspace;
  for (const text of texts) program.edit(text);
  const question = { text: program.text, dialect: 'basic7', scheme: '', unreadRows: program.unreadRows };
  return { program, ...withFixes(question, examine(question)) };
}

describe('the findings in the pane', () => {
  it('each have a fix that changes only its own row', () => {
    const { program, diagnoses, mended } = write('l0 A=5\n20 PRINT "{D0WN}";A\n30 G0TO 20\n');
    const fixes = diagnoses.flatMap(({ remedy }) => (remedy ? [remedy] : []));
    expect(fixes.map((fix) => withRemedy(program.text, fix))).toEqual([
      '10 A=5\n20 PRINT "{D0WN}";A\n30 G0TO 20\n',
      'l0 A=5\n20 PRINT "{DOWN}";A\n30 G0TO 20\n',
      'l0 A=5\n20 PRINT "{D0WN}";A\n30 GOTO 20\n',
    ]);
    program.mend(mended.text);
    expect(program.listing()).toBe('10 a=5\n20 print "{down}";a\n30 goto 20\n');
  });

  it('have candidates where no reading is clearly best', () => {
    const { diagnoses, mended } = write('10 A=(1+2*3\n');
    expect(mended).toBeUndefined();
    expect(diagnoses[0].candidates.map(({ to }) => to)).toContain('10 A=(1+2)*3');
  });

  it.each([
    ['n=0\n10 print 1\n20 end\n', 1],
    ['10 print 1\nprint 2\n20 end\n', 2],
    ['10 print 1\n20 end\nprint 2\n', 3],
  ])('name the unnumbered row of %j', (text, line) => {
    const { program, diagnoses } = write('10 print 1\n20 end\n', text);
    expect(program.listing()).toBe('10 print 1\n20 end\n');
    expect(diagnoses).toMatchObject([{ severity: 'warning', line }]);
  });

  it('join a wrapped row in one step, so that it is never just removed', () => {
    const text = '100 READ A\n110 DATA 169,0,141,32,208,141,33,208,1\n69,1,96\n120 END\n';
    const results = write(text).diagnoses.flatMap(({ remedy }) => (remedy ? withRemedy(text, remedy) : []));
    expect(results).toEqual([text.replace('1\n69', '169')]);
  });

  it('part two columns only as a whole', () => {
    const text =
      '10 PRINT 1          40 PRINT 4\n20 PRINT 2          50 PRINT 5\n30 PRINT 3          60 PRINT 6\n';
    const { diagnoses, mended } = write(text);
    expect(diagnoses.filter(({ remedy }) => remedy)).toEqual([]);
    expect(mended.text.match(/^\d+/gm)).toEqual(['10', '20', '30', '40', '50', '60']);
  });
});

describe('the label of a finding', () => {
  const labelsOf = (text) =>
    examine({ text, dialect: 'basic7', scheme: '', unreadRows: [] }).diagnoses.map(labelOf);

  it.each([
    ['80 DATA 1,2,3,4,5,6,7,\n   8,9,1O', ['warning in line 80']],
    ['20 PRINT "A LONG ROW";\n   :P0KE 1,2', ['error in line 20']],
    ['20 PRINT "A LONG ROW";\n   "{oops}"', ['error in line 20']],
    ['10 END\n\n42 AHOY!', ['warning in row 3']],
    ['10 A=1\n20 A=2\n10', ['warning in row 3']],
    ['10 A=1\n5O A=2', ['warning in row 2']],
    ['10 A=1\n\n{:top}\n20 END', ['error in row 3', 'warning in row 3']],
    ['1986 Treasure Hunt\n\n10 PRINT "CAFÉ"', ['note in row 1', 'note in line 10']],
  ])('in %j names its own BASIC line, or else its row', (text, labels) => {
    expect(new Set(labelsOf(text))).toEqual(new Set(labels));
  });
});

describe('a fix', () => {
  const fix = {
    line: 2,
    from: '20 PRINT "A LONG WAY TO GO":G0TO 10',
    to: '20 PRINT "A LONG WAY TO GO":GOTO 10',
  };

  it('is not made in a row that has changed', () =>
    expect(withRemedy('10 END\n20 END', [fix])).toBe('10 END\n20 END'));

  it('is shown with what stands around it', () =>
    expect(excerptOf(fix)).toEqual(['…WAY TO GO":G', 'O', 'TO 10']));
});
