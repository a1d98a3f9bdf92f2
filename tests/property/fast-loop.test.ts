// The fast loop, with its links and plans, against the stepper, which takes every step in the plain way.

import fc from 'fast-check';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Step } from '../../interpreter/commodore/fast/steps.js';
import { Assignment } from '../../interpreter/commodore/statements/assignment.js';
import { If } from '../../interpreter/commodore/statements/conditionals.js';
import { Next } from '../../interpreter/commodore/statements/for-next.js';
import { aboutToRun } from '../setup/running.js';
import { basic, between, numbered, runs, upTo } from './whole-machine.js';

const USUAL_RUNS = Step.runsBeforePlan;
const FEW_RUNS = 8;

beforeEach(() => void (Step.runsBeforePlan = FEW_RUNS));
afterEach(() => void (Step.runsBeforePlan = USUAL_RUNS));

const oneOf = (texts: string) => fc.constantFrom(...texts.split(' '));

const { number, string } = fc.letrec((tie) => {
  const [number, string] = [tie('number'), tie('string')];
  return {
    number: fc.oneof(
      { maxDepth: 3 },
      {
        weight: 5,
        arbitrary: oneOf('a b c n n i k% 1 2 .3 7 1.23456789123 l(n) l(k%and7) m%(n) t(1,nand3) unset'),
      },
      { weight: 4, arbitrary: basic`(${number}${oneOf('+ - + - * * < = >= <>')}${number})` },
      basic`${oneOf('abs int sgn sin cos atn -')}(${number})`,
      basic`(${number}${oneOf('/3 /(n+1) ^2')})`,
      basic`((n>${number})${oneOf('and or')} n)`,
      basic`${oneOf('len val')}(${string})`,
      basic`asc(${string}+"a")`,
      basic`(${string}<${string})`,
    ),
    string: fc.oneof(
      { maxDepth: 2 },
      oneOf('a$ b$ s$(nand3) "xy" chr$(n)'),
      basic`mid$(${string},${oneOf('1 2 n+1')}${fc.constantFrom('', ',1', ',n')})`,
      basic`left$(${string}+${string},n)`,
      basic`str$(${number})`,
    ),
  };
});

/** A statement that can have a plan. */
const planned = fc.oneof(
  basic`${oneOf('a b c l(n) t(nand1,2)')}=${number}`,
  basic`${oneOf('a b c')}=sin(${number})+${number}`,
  basic`${oneOf('k% m%(n)')}=9*sin(${number})`,
  basic`${oneOf('a$ b$ s$(nand3)')}=${string}`,
  basic`b$=${oneOf('a$ chr$(n)')}+mid$(b$,n+1)`,
);

/** Each uses the same variables in a plain statement, or changes what the plans were built for. */
const unplanned = fc.constantFrom(
  ...['gosub 800', 'on 1+(nand1) gosub 800,810', 'gosub 820', 'read a:restore', 'a=fn d(a+1)+b', 'b=rnd(1)'],
  ...['c=peek(71)+peek(72)', 'print a;', 'c=fre(0)', 'if n=14 then late=1', 'c=c+late'],
  ...['if n=15 then dim z(3)', 'if n=13 then poke 47,peek(47)', 'for j=1 to 2:for i=1 to 2:next j'],
  ...['for j=1 to 2:for i=1 to 9:c=c+i:next i,j', 'if n=16 then for i=1 to 3:goto 830'],
);

/** Each fails only after it has run often. */
const failing = oneOf(
  'a=b+1/(n-17) l(n+4)=a k%=n*2000 c=exp(n*5) a=a+asc(mid$(b$+"a",17-n)) b$=chr$(n*15)+a$ a=1e37*n+b',
);

/** Plain memory and its edges, and then the jiffy clock, the cursor's switches and the raster. */
const address = oneOf('1024+n 2023 2024 4863 4864 49152+n 55296+n 56319 162 204 2599 53266');

/** The last two reach the first line's number on a C128, and the first variable in C64 mode. */
const access = fc.oneof(
  basic`poke ${address},${oneOf('n peek(1023+n) peek(162)')}`,
  basic`${oneOf('a c l(n)')}=b+peek(${address})`,
  basic`if peek(${address})>n then c=c+1`,
  oneOf('c=c+peek(peek(45)+256*peek(46)+3) poke(peek(45)+256*peek(46)+3),n'),
);

const statement = fc.oneof({ weight: 4, arbitrary: planned }, unplanned, access);

const line = fc.oneof(
  { weight: 3, arbitrary: upTo(3, statement).map((statements) => statements.join(':')) },
  basic`if ${number} then ${statement}`,
  basic`if ${number} ${oneOf('then goto')} 700`,
  basic`for i=${between(-3, 3)} to ${between(-9, 9)} step ${between(-4, 4)}/2+.25:${planned}:next ${fc.constantFrom('', 'i')}`,
  basic`for i=1 to n:${planned}:next`,
);

const basic7Line = fc.oneof(
  { weight: 5, arbitrary: line },
  basic`if ${number} then ${planned}:else ${planned}`,
  basic`j=0:do while j<3:j=j+1:${planned}:loop`,
  basic`mid$(a$,1,1)="q":c=instr(a$,"q")+xor(n,3)`,
);

/** Twenty rounds of the lines. The strings have so little room that garbage is collected every few rounds. */
const programOf = (start: string, lines: string[], last: string[]) => `
1 ${start}:clr:dim l(20),m%(20),t(1,3),s$(3):def fn d(a)=a/2+b
2 a=1.5:b=-2:c=0:i=0:j=0:k%=3:n=0:a$="ab"+"c":b$=""
${numbered(['n=n+1', ...lines, ...last], 10)}
700 if n<20 then 10
710 end:data 1.5
800 a=a+1
810 return
820 for i=1 to 9:if i=5 then return
830 next:goto 700
900 e=e+el:resume next`;

const mayFail = fc.array(failing, { maxLength: 1 });
const programs = fc.oneof(
  fc.tuple(upTo(6, basic7Line), mayFail, fc.boolean()).map(([lines, last, traps]) => ({
    mode: 'c128',
    listing: programOf('poke 58,8', lines, last) + (traps ? '\n3 trap 900' : ''),
  })),
  fc.tuple(upTo(6, line), mayFail).map(([lines, last]) => ({
    mode: 'c64',
    listing: programOf('poke 56,peek(46)+4', lines, last),
  })),
);

/** Runs a listing in both ways, and compares the whole machines after each slice of time and at the end. */
function compare(listing, mode, slices = []) {
  const [fast, plain] = [aboutToRun(listing, { mode }), aboutToRun(listing, { mode })];
  // A debugger makes the interpreter take every step, though this line is never reached.
  plain.breakpoints = [63999];
  for (const maxSeconds of [...slices, 600]) {
    for (const c128 of [fast, plain]) c128.run({ maxSeconds });
    expect(Buffer.compare(fast.snapshot(), plain.snapshot())).toBe(0);
  }
  return fast;
}

test('the fast loop leaves the machine as single steps do, wherever it stops', () => {
  let longRuns = 0;
  const slices = upTo(
    3,
    between(100, 4000).map((milliseconds) => milliseconds / 1000),
  );
  fc.assert(
    fc.property(programs, slices, ({ listing, mode }, slices) => {
      if (compare(listing, mode, slices).variable('n') > 12) longRuns += 1;
    }),
    runs(60),
  );
  expect(longRuns).toBeGreaterThan(runs(35).numRuns);
});

// A is the first variable, so on a C128 its value starts at 1026 in bank 1. The sum of 1 to 30 is 465.
test.each([
  ['an element that wraps round onto A', 'c128', 'dim b(1):poke 1050,255', 'b(13102)=i:c=c+a', 465],
  [
    'an element that lies on the next array',
    'c128',
    'dim b(1),d(1):poke 1050,1',
    'b(-3*(i=20))=0:c=c+a+d(0)',
    19,
  ],
  [
    'a string that points at A',
    'c128',
    'a$="x":poke 1048,3:poke 1049,4',
    'mid$(a$,1)=chr$(i):c=c+a',
    30 + 465 / 128,
  ],
  ['a POKE to the text', 'c64', '', 'c=c+1:if i=20 then poke 2085,50\n30 a=1', 40],
  ['a POKE to the text in plain memory', 'c128', 'bank 0', 'c=c+1:poke 7214,49-(i>=20)', 40],
  ['a POKE to the name of A', 'c128', '', 'c=c+a:poke 1024,65-(i>=20)', 20],
])('plans allow for %s', (_, mode, start, body, sum) => {
  const bank = mode === 'c128' ? 'bank 1:' : '';
  const c128 = compare(`10 ${bank}a=1:c=0:i=0:${start}\n20 for i=1 to 30:${body}:next`, mode);
  expect(c128.variable('c')).toBe(sum);
});

test.each([
  [
    'a NEXT that two loops share',
    '10 for i=1 to 20:c=c+1:goto 30\n20 for i=1 to 20:c=c+100\n30 next:if c<50 then 20',
    2020,
  ],
  [
    'a NEXT that is reached in a subroutine',
    '10 for i=1 to 30:gosub 30\n20 next\n30 c=c+1:if i=20 then 20\n40 return',
    20,
  ],
  [
    'variables that CLR has put in another order',
    '10 a=1:gosub 20:clr:c=0:a=2:gosub 20:end\n20 for i=1 to 20:c=c+a:next:return',
    40,
  ],
  [
    'a RETURN to a line whose number is POKEd',
    '10 for i=1 to 30:poke 57,i:for j=1 to 20:next:gosub 20:c=c+1:a=1/(i-25):next\n20 return',
    25,
  ],
  [
    'variables that lie on the stack',
    '10 poke 45,228:poke 46,1:clr:c=0:b=0:a=0\n20 gosub 40\n30 gosub 40:c=c+1:if c<30 then 20\n35 end\n40 b=b+a:return',
    30,
  ],
])('plans allow for %s', (_, listing, sum) => {
  expect(compare(listing, 'c64').variable('c')).toBe(sum);
});

/** Skipping starts after an interrupt that is served, so it takes two slow statements to leave some frames owing. */
const SLOW = 'a=sqr(i):a=sqr(i)';

test.each([
  ['the jiffy clock', 'c128', 'c=c+peek(162)'],
  ['the jiffy clock', 'c64', 'c=c+peek(162)'],
  ['the jiffy clock, when it is set', 'c64', 'poke 162,i'],
  ['the jiffy clock, by a PEEK that has often read the screen', 'c128', 'c=c+peek(162-862*(i<25))'],
  ["the timer's interrupt flag", 'c64', 'c=c+peek(56333)'],
  ['the countdown of SLEEP', 'c128', 'c=c+peek(2589)'],
  ["a sprite's position", 'c128', 'poke 4566,i:c=c+peek(53248)'],
  ["the video chip's layout", 'c128', 'poke 53272,23:c=c+peek(53272)'],
])('the frames that were skipped are served before an access to %s (%s)', (_, mode, statements) => {
  compare(`10 for i=1 to 40:${SLOW}:${statements}:next`, mode);
});

test('an interrupt that switches the colour RAM is served before a POKE to it', () => {
  // A slice that ends with the POKE to the port lets the skipping start before that interrupt.
  const listing = `10 i=2:poke 217,5:for j=1 to 4:poke 1,114:${SLOW}:poke 55296+j,7:next`;
  for (let milliseconds = 0; milliseconds < 300; milliseconds += 5)
    compare(listing, 'c128', [milliseconds / 1000]);
});

test('a statement that collects garbage and then fails does so once', () => {
  for (let room = 60; room < 70; room += 1) {
    const c128 = compare(
      `10 poke 57,${room}:poke 58,4:clr\n20 for i=1 to 30:b$=str$(i)+"abcd"+chr$(i*10):next`,
      'c128',
    );
    expect([c128.lastError.message, c128.variable('i')]).toEqual(['ILLEGAL QUANTITY', 26]);
  }
});

test('plans see a variable that the host has set', () => {
  const c128 = aboutToRun('10 a=a+1:goto 10');
  c128.run({ maxSeconds: 2 });
  c128.setVariable('a', -1e6);
  c128.run({ maxSeconds: 2 });
  expect(c128.variable('a')).toBeLessThan(0);
});

test('an expression with a plan runs out of stack when the plain one does', () => {
  const c64 = compare('10 a=1\n20 c=c+(a+(a+(a+(a+a)))):gosub 20', 'c64');
  expect(c64.screenText()).toContain('OUT OF MEMORY');
  expect(c64.variable('c')).toBeGreaterThan(5 * FEW_RUNS);
});

test('a loop typed at the prompt may call a part of the program that has plans', () => {
  const [fast, plain] = [[], [63999]].map((breakpoints) => {
    const c128 = aboutToRun('10 for i=1 to 20:gosub 20:next:end\n20 a=a+i:return');
    c128.breakpoints = breakpoints;
    c128.type('for i=1 to 20:gosub 20:b=b+a:next\n');
    c128.run();
    return c128;
  });
  expect(fast.variable('a')).toBe(420);
  expect(Buffer.compare(fast.snapshot(), plain.snapshot())).toBe(0);
});

test.each([
  { runsBeforePlan: FEW_RUNS, rounds: 1000, ones: 112, limit: 40 },
  { runsBeforePlan: USUAL_RUNS, rounds: 3000, ones: 1111, limit: 3 * USUAL_RUNS },
])(
  'a loop of $rounds rounds runs few of its statements in the plain way',
  ({ runsBeforePlan, rounds, ones, limit }) => {
    Step.runsBeforePlan = runsBeforePlan;
    const spies = [Assignment, If, Next].map((kind) => vi.spyOn(kind.prototype, 'execute'));
    onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
    const c128 = aboutToRun(`10 for i=1 to ${rounds}:a$=mid$(str$(i),2,1):if a$="1" then n%=n%+1\n20 next`);
    c128.run();
    expect(c128.variable('n%')).toBe(ones);
    const plainRuns = spies.map((spy) => spy.mock.calls.length);
    expect(Math.min(...plainRuns)).toBeGreaterThan(0);
    expect(Math.max(...plainRuns)).toBeLessThan(limit);
  },
);

test('an IF has a plan even if the statement after its THEN can have none', () => {
  const spy = vi.spyOn(If.prototype, 'execute');
  onTestFinished(() => spy.mockRestore());
  aboutToRun('10 for i=1 to 1000:if i=0 then a=rnd(1)\n20 next').run();
  expect(spy.mock.calls.length).toBeGreaterThan(0);
  expect(spy.mock.calls.length).toBeLessThan(5 * FEW_RUNS);
});
