import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sameBytes } from '../setup/bytes.js';
import { peekWord } from '../setup/memory.js';
import { aboutToRun, restored } from '../setup/running.js';
import { COUNTING_WEDGE, HEX_WEDGE, loader, SLOW_USR, USR_WITH_ARGUMENT } from './calling-programs.js';
import { programs } from '../../interpreter/testing/index.js';
import { between, runs, upTo } from './whole-machine.js';

const CALLING = [
  `${SLOW_USR}\n10 def fn d(x)=usr(x)+x:for i=usr(1) to 9:print "a"+str$(usr(i))+"b";fn d(ti);:next:goto 10`,
  `${SLOW_USR}\n10 print using "<##>";usr(1),usr(2):get a$(usr(0)),b$(usr(1)):goto 10`,
  `${USR_WITH_ARGUMENT}\n10 print usr(1),usr(2),ti and 255;"x";:goto 10`,
  `${HEX_WEDGE}\n10 input a($1),a($2):print a(1)+$f;-$2^$2:sleep $1:goto 10`,
  `${HEX_WEDGE}\n10 graphic $1,1:draw $1,$a,$a to +($c8),+0 to +0,+($5a) to $1,$1:print rdot($0):goto 10`,
];

function started(listing: string) {
  const c128 = aboutToRun(listing);
  c128.type('1\n2\n3,4\n');
  return c128;
}

describe('in the middle of a call from an expression', () => {
  test('a snapshot runs on to the same state', () => {
    fc.assert(
      fc.property(fc.constantFrom(...CALLING), between(500, 2500), (listing, milliseconds) => {
        const original = started(listing);
        original.advance(milliseconds / 1000);
        const copy = restored(original.snapshot());
        for (const c128 of [original, copy]) c128.advance(0.5);
        expect([original.notices, original.lastError]).toEqual([[], undefined]);
        expect(copy.screenText()).toBe(original.screenText());
        expect(sameBytes(copy.snapshot(), original.snapshot())).toBe(true);
      }),
      runs(15),
    );
  });

  test('it makes no difference how time is sliced', () => {
    fc.assert(
      fc.property(fc.constantFrom(...CALLING), upTo(200, between(1, 40)), (listing, slices) => {
        const [sliced, whole] = [started(listing), started(listing)];
        // Sums of these are exact.
        for (const slice of [1024, ...slices]) sliced.advance(slice / 2048);
        whole.advance(slices.reduce((sum, slice) => sum + slice, 1024) / 2048);
        expect(sliced.screenText()).toBe(whole.screenText());
        expect(sameBytes(sliced.snapshot(), whole.snapshot())).toBe(true);
      }),
      runs(10),
    );
  });
});

test('a wedge that declines every operand changes nothing that a program prints', () => {
  fc.assert(
    fc.property(programs(), (listing) => {
      const [plain, wedged] = ['end', 'sys 4864'].map((command) => {
        const c128 = aboutToRun(COUNTING_WEDGE.replace('sys 4864', command));
        c128.run();
        c128.load(listing);
        c128.type('run\n');
        c128.run({ maxSeconds: 600 });
        return c128;
      });
      expect([peekWord(plain, 778), peekWord(wedged, 778)]).toEqual([0x78da, 4875]);
      expect([wedged.screenText(), wedged.lastError]).toEqual([plain.screenText(), plain.lastError]);
    }),
    runs(15),
  );
});

test.each([
  ['a USR that loops', `${loader([76, 0, 19])}:poke 4633,0:poke 4634,19:print usr(0)`],
  // LDA #10: STA 778: LDA #19: STA 779, and then the wedge, which jumps to EVAL.
  [
    'a wedge that leads back to itself',
    `${loader([169, 10, 141, 10, 3, 169, 19, 141, 11, 3, 76, 215, 120])}:sys 4864`,
  ],
  [
    'a wedge that loops',
    `${loader([169, 11, 141, 10, 3, 169, 19, 141, 11, 3, 96, 76, 11, 19])}:sys 4864:print 1`,
  ],
])('%s defeats neither maxSeconds nor RESTORE', (_, listing) => {
  const c128 = aboutToRun(listing);
  expect(c128.run({ maxSeconds: 1 })).toBe('timeout');
  expect(c128.seconds).toBeLessThan(1.1);
  c128.pressRestore();
  c128.run({ maxSeconds: 1 });
  expect(c128.state).toBe('ready');
});

test('a wedge that calls itself fills the stack, and BASIC says so', () => {
  // The wedge is JSR FRMEVL.
  const c128 = aboutToRun(
    `${loader([169, 11, 141, 10, 3, 169, 19, 141, 11, 3, 96, 32, 239, 119, 96])}:sys 4864:print 1`,
  );
  c128.run({ maxSeconds: 1 });
  expect(c128.lastError?.message).toBe('FORMULA TOO COMPLEX');
});

test('a USR that loses the text pointer stops the program with a notice', () => {
  // LDA #0: STA $3E: RTS
  const c128 = aboutToRun(`${loader([169, 0, 133, 62, 96])}:poke 4633,0:poke 4634,19:print usr(0)`);
  c128.run({ maxSeconds: 1 });
  expect(c128.notices.join()).toMatch(/did not leave the text pointer/);
});
