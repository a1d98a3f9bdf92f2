import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runs } from '../property/whole-machine.js';
import { User } from './user.js';

/** Few numbers and names, so that they often meet. */
const lineNumber = fc.constantFrom(10, 20, 30, 100, 110);
const lineNumbers = fc
  .uniqueArray(lineNumber, { minLength: 1, maxLength: 3 })
  .map((all) => all.sort((a, b) => a - b));
const fileName = fc.constantFrom('one', 'two');
const choice = fc.nat(5);

/** The name of a method of `User`, and its arguments. */
const action = (weight: number, name: keyof User, ...values: fc.Arbitrary<unknown>[]) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), ...values),
});

const step = fc.oneof(
  action(8, 'edits', lineNumber),
  action(2, 'edits', lineNumber, fc.constant('{oops}')),
  action(1, 'deletesInPane', lineNumber),
  action(8, 'typesLine', lineNumber),
  action(1, 'deletesAtReady', lineNumber),
  action(
    5,
    'commands',
    fc.constantFrom('run', 'new', 'renumber', 'dload "one"', 'do:loop', '999 goto 999', 'prnt'),
  ),
  action(4, 'runsPane'),
  action(3, 'resets'),
  action(8, 'pastes', lineNumbers, fc.constantFrom('', 'run', 'dsave "one"', 'Listing 1. The demo')),
  action(10, 'answersPaste', choice),
  action(8, 'saves', fileName, lineNumber, fc.boolean()),
  action(2, 'opensBlank'),
  action(1, 'opensGame'),
  action(3, 'resumesGame'),
  action(4, 'opensSaved', choice),
  action(1, 'drops', lineNumbers),
  action(2, 'opensImage', fileName),
  action(2, 'swapsDisk', choice),
  action(5, 'reloads', fc.boolean()),
  action(4, 'opensTab', fc.boolean()),
  action(5, 'switchesTab'),
  action(2, 'closesTab'),
  action(6, 'waits', fc.constantFrom(0, 600, 11_000)),
);

it(
  'keeps within reach every line and file that the user made and did not give up',
  { timeout: 3_600_000 },
  () =>
    fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), async (steps) => {
        const user = new User();
        await user.opensTab();
        for (const [name, ...values] of steps) await user[name](...values);
        const found = await user.searches();
        expect([...user.lines].filter((line) => !found.lines.includes(line))).toEqual([]);
        expect(user.files.filter((file) => !found.files.includes(file))).toEqual([]);
      }),
      runs(15),
    ),
);
