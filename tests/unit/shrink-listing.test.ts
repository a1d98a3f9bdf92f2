import { expect, test } from 'vitest';
import { C128, DIALECTS } from '../../interpreter/index.js';
import { shrinkListing } from '../../interpreter/testing/index.js';
import { startOn } from '../setup/running.js';

function errorOf(listing, machine = new C128()) {
  startOn(machine, listing).run({ maxSeconds: 1 });
  return machine.lastError?.message;
}

test('lines, statements and operands that a failure does not need are dropped', () => {
  const listing = `10 a=5:b$="hello":print b$
20 for i=1 to 3 step 2:gosub 50
30 next
40 end
50 if i>1 then print "x";len(b$)+sqr(2*a-(i+20))*3;a
60 return`;
  const smallest = shrinkListing(listing, (it) => /print/.test(it) && errorOf(it) === 'ILLEGAL QUANTITY');
  expect(smallest).toMatch(/^50 print sqr\(0?-1\)$/);
});

test.each([
  ['without blanks', '10 FORI=1TO9:PRINTA+SIN(B*2);C:NEXT', /PRINT.*SIN\(.+\)/, '10 PRINTSIN(0)'],
  [
    'with a colon and a key in a string',
    '10 print "a:b{down}c":end',
    /print ".*\{down\}.*"/,
    '10 print "{down}"',
  ],
  ['with brackets that do not match', '10 a=((1+2:b=3))):c=4', /c=4/, '10 c=4'],
  ['with CR LF', '10 a=1\r\n20 b=2\r\n', /b=2/, '20 b=2'],
])('a listing %s shrinks', (_, listing, needed, smallest) => {
  expect(shrinkListing(listing, (it) => needed.test(it))).toBe(smallest);
});

test('a Bally listing shrinks', () => {
  const failsAlike = (it) => errorOf(it, DIALECTS.bally.switchOn()) === 'HOW?' && it.includes('÷');
  expect(shrinkListing('10 A=5;B=0\n20 PRINT A;C=A+7÷B;PRINT C', failsAlike)).toMatch(/^20 C=.÷.$/);
});

test('a jump to a dropped line goes to the next one', () => {
  const jumpsToStop = (it) =>
    /^10 goto (\d+)\n(.*\n)*\1 stop$/.test(it) || it.includes('goto 20\n20 rem\n30 stop');
  expect(shrinkListing('10 goto 20\n20 rem\n30 stop', jumpsToStop)).toBe('10 goto 30\n30 stop');
});

test('two lines that can only go together are dropped', () => {
  const isBalanced = (it) => it.includes('stop') && it.includes('for') === it.includes('next');
  expect(shrinkListing('10 for i=1 to 2\n20 stop\n30 next', isBalanced)).toBe('20 stop');
});

test('an asynchronous test gives a promise', async () => {
  await expect(shrinkListing('10 a=1:stop\n20 end', async (it) => it.includes('stop'))).resolves.toBe(
    '10 stop',
  );
});

test('a listing that does not fail is refused', () => {
  expect(() => shrinkListing('10 end', () => false)).toThrow('nothing to shrink');
});
