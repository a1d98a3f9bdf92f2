import { describe, expect, test } from 'vitest';
import { Transcript } from '../../interpreter/host/transcript.js';
import { Astrocade, C128 } from '../../interpreter/index.js';
import { runOn, startOn } from '../setup/running.js';

const COMMODORES = {
  '40 columns': () => new C128(),
  '80 columns': () => new C128({ columns: 80 }),
  'C64 mode': () => new C128({ mode: 'c64' }),
};

const poked = (at: number, ...bytes: number[]) =>
  bytes.map((byte, index) => `poke ${at + index},${byte}`).join(':');

describe.each(Object.entries(COMMODORES))('on %s', (_, switchOn) => {
  const outputOf = (listing: string, keys = '') => runOn(switchOn(), listing, keys).takeOutput();

  test('the output is all that was printed, with its blanks, and is taken once', () => {
    const c128 = runOn(switchOn(), '10 for i=1 to 100:print i:next');
    expect(c128.takeOutput()).toBe(Array.from({ length: 100 }, (_, index) => ` ${index + 1} \n`).join(''));
    expect(c128.takeOutput()).toBe('');
  });

  test.each([
    ['10 for i=1 to 90:print "x";:next', '', 'X'.repeat(90)],
    ['10 print "{clr}{red}a{down}{rvon} b"spc(2)"c"', '', 'A B  C\n'],
    ['10 print "aA"chr$(14)"aA"chr$(142)"a"', '', 'A♠aAA\n'],
    ['10 print "a";1/0', '', 'A'],
    ['10 print "a":stop', 'print 2\n', 'A\n 2 \n'],
    ['10 input "name";n$:print n$', 'ann\n', 'NAME? ANN\nANN\n'],
    ['10 input a$:input a,b', '\nx\n1\n2,3\n', '? \n? X\n?REDO FROM START\n? 1\n?? 2,3\n?EXTRA IGNORED\n'],
    ['10 open 4,4:print#4,"a":close 4:open 3,3:print#3,"b"', '', 'B\n'],
    [`10 ${poked(4864, 169, 65, 76, 210, 255)}:sys 4864`, '', 'A'],
  ])('%j with the keys %j prints %j', (listing, keys, output) => {
    expect(outputOf(listing, keys)).toBe(output);
  });

  test('a reply is recorded as it stands after editing', () => {
    const c128 = startOn(switchOn(), '10 input a$');
    c128.type(c128.dialect.readKeys('ab{del}c{return}'));
    c128.run();
    expect(c128.takeOutput({ petscii: true }).slice(2)).toEqual(Uint8Array.of(65, 67, 13));
  });

  test('an error report is left out also when a program has hooked CHROUT', () => {
    const hook = '10 poke 4864,76:poke 4865,peek(806):poke 4866,peek(807)';
    const install = `20 ${poked(4880, 169, 0, 141, 38, 3)}\n30 ${poked(4885, 169, 19, 141, 39, 3, 96)}:sys 4880`;
    const c128 = runOn(switchOn(), `${hook}\n${install}\n40 print "a";1/0`, 'print 2\n');
    expect([c128.peek(807), c128.takeOutput()]).toEqual([19, 'A 2 \n']);
  });

  test('untilLine stops before each start of its line, also after a jump, and not within a loop on it', () => {
    const c128 = startOn(
      switchOn(),
      '10 goto 30\n20 end\n30 for i=1 to 3:n=n+1:next:if n<9 then 30\n40 goto 20',
    );
    const seen = Array.from({ length: 4 }, () => [
      c128.run({ untilLine: 30 }),
      c128.currentLine,
      c128.variable('n'),
    ]);
    expect(seen).toEqual([
      ['reached', 30, undefined],
      ['reached', 30, 3],
      ['reached', 30, 6],
      ['waiting', undefined, 9],
    ]);
  });

  test('a snapshot taken at a line goes on from there, with no output of its own', () => {
    const c128 = startOn(switchOn(), '10 n=n+1:print n;\n20 goto 10');
    c128.run({ untilLine: 20 });
    c128.restore(c128.snapshot());
    expect([c128.isHeld, c128.run({ untilLine: 20 }), c128.takeOutput()]).toEqual([false, 'reached', ' 2 ']);
  });

  test('a run with a goal passes an empty GET, and stops at INPUT', () => {
    const c128 = startOn(switchOn(), '10 get a$:n=n+1:if n<5 then 10\n20 input a\n30 end');
    expect([c128.run({ untilLine: 20 }), c128.run({ untilLine: 30 }), c128.currentLine]).toEqual([
      'reached',
      'waiting',
      20,
    ]);
  });

  test('until is asked once a frame, also in machine code', () => {
    const c128 = startOn(switchOn(), `10 ${poked(4864, 76, 0, 19)}:sys 4864`);
    let asked = 0;
    expect(c128.run({ until: () => ++asked === 30 })).toBe('reached');
    expect(c128.seconds).toBeCloseTo(0.5, 2);
    expect(c128.run({ until: () => false, maxSeconds: 0.1 })).toBe('timeout');
  });

  test('a wedge on the statement vector hides no line', () => {
    const wedge = '10 poke 4864,76:poke 4865,peek(776):poke 4866,peek(777)';
    const install = `20 ${poked(4880, 169, 0, 141, 8, 3)}\n30 ${poked(4885, 169, 19, 141, 9, 3, 96)}:sys 4880`;
    const c128 = startOn(switchOn(), `${wedge}\n${install}\n40 n=n+1:if n<3 then 40`);
    c128.startProfile();
    const seen = [1, 2, 3, 4].map(() => c128.run({ untilLine: 40 }) === 'reached' && c128.variable('n'));
    expect([seen, c128.profile()[3].runs]).toEqual([[undefined, 1, 2, false], 3]);
  });

  test('what setVariable assigns, the program sees, and no time passes', () => {
    const listing = '10 dim b(2,3),a$(4):a$(1)="k"+"l"\n20 print lives;n%;b(1,2);a$(2);a$(1);z$;c(10);ti';
    const [c128, plain] = [startOn(switchOn(), listing), startOn(switchOn(), listing)];
    for (const each of [c128, plain]) each.run({ untilLine: 20 });
    const values = { LIVES: 0.1, 'n%': -3, 'b(1, 2)': 7, 'a$(2)': 'hi', z$: '{red}x', 'c(10)': 2 };
    for (const [name, value] of Object.entries(values)) c128.setVariable(name, value);
    expect(['li', 'B(1,2)', 'z$', 'b(3,0)', 'b(1)', 'n'].map((name) => c128.variable(name))).toEqual([
      expect.closeTo(0.1, 9),
      ...[7, '{red}x', undefined, undefined, undefined],
    ]);
    expect(c128.peek(53266)).toBe(plain.peek(53266));
    c128.run();
    expect(c128.takeOutput()).toMatch(/^ \.1 -3 {2}7 HIKLX 2 /);
  });

  test('every character survives variable and setVariable', () => {
    const c128 = runOn(switchOn(), '10 for i=0 to 127:a$=a$+chr$(i):b$=b$+chr$(i+128):next');
    c128.setVariable('c$', c128.variable('a$') as string);
    c128.setVariable('d$', c128.variable('b$') as string);
    c128.type('print a$=c$;b$=d$\n');
    c128.run();
    expect(c128.takeOutput()).toBe('-1 -1 \n');
  });

  test('a profile counts starts, and the seconds of the original machine at any speed', () => {
    const listing = '10 for i=1 to 50\n20 gosub 50:next\n30 input a:end\n40 print\n50 a=sin(i):return';
    const [slow, fast] = [1, 20].map((speed) => {
      const c128 = startOn(switchOn(), listing);
      c128.speed = speed;
      c128.run({ untilLine: 10 });
      const start = c128.seconds;
      c128.startProfile();
      c128.run();
      const seconds = c128.seconds - start;
      c128.advance(5);
      return { profile: c128.profile(), seconds };
    });
    expect(slow.profile.map(({ line, runs }) => `${line}:${runs}`).join()).toBe('10:0,20:50,30:1,40:0,50:50');
    expect(slow.profile.reduce((sum, { seconds }) => sum + seconds, 0)).toBeCloseTo(slow.seconds, 2);
    expect(fast.profile[4].seconds).toBeCloseTo(slow.profile[4].seconds, 2);
  });
});

test('an escape sequence is left out of the text, and CHAR is not', () => {
  expect(runOn(new C128(), '10 print chr$(27)"qa":char 1,5,5,"b"').takeOutput()).toBe('A\nB');
});

test('the last 4 MB of output are kept', () => {
  const transcript = new Transcript(String);
  for (let index = 0; index < 2 ** 22 + 3; index += 1) transcript.add(index % 251);
  const bytes = transcript.take({ petscii: true });
  expect([bytes.length, bytes[0], bytes.at(-1)]).toEqual([2 ** 22, 3, (2 ** 22 + 2) % 251]);
});

test('a profile goes on across load, RUN and restore, until it is stopped, and has the time of SLEEP', () => {
  const c128 = new C128();
  c128.speed = 20;
  c128.startProfile();
  const snapshot = runOn(c128, '10 sleep 1').snapshot();
  c128.restore(snapshot);
  runOn(c128, '10 sleep 1').stopProfile();
  expect(runOn(c128, '10 sleep 1').profile()).toEqual([{ line: 10, runs: 2, seconds: expect.closeTo(2, 0) }]);
});

test('untilLine refuses a line that the program lacks, before any time passes', () => {
  for (const machine of [startOn(new C128(), '10 a=1'), startOn(new Astrocade(), '10 A=1')]) {
    expect(() => machine.run({ untilLine: 5 })).toThrow('has no line 5');
    expect(machine.seconds).toBe(0);
  }
});

test.each([
  ['a b!', 1, 'is not the name of a variable'],
  ['a', 'x', 'it takes a number'],
  ['a', NaN, 'it takes a number'],
  ['a', 1e39, 'overflow'],
  ['a%', 1.5, 'it takes a whole number from -32768 to 32767'],
  ['a$', 1, 'it takes a string'],
  ['a$', 'x'.repeat(256), '255 characters at most'],
  ['a$', '{nonsense}', 'nonsense'],
  ['b(3)', 1, "the array's last element is b(2)"],
  ['c(11)', 1, "the array's last element is c(10)"],
  ['c(1,1,1,1,1)', 1, 'out of memory'],
  ['time', 1, 'BASIC reserves the name ti'],
  ['z', 1, 'would move the array'],
])('setVariable(%j, %j) is refused, and changes nothing', (name, value, cause) => {
  const c128 = runOn(new C128(), '10 dim b(2):getkey b(1)');
  const before = c128.snapshot();
  expect(() => c128.setVariable(name, value)).toThrow(RangeError);
  expect(() => c128.setVariable(name, value)).toThrow(cause);
  expect(c128.snapshot()).toEqual(before);
});

test('sprites are where the program has just put them, in both modes', () => {
  const c128 = startOn(new C128(), '10 sprite 2,1,3,1,1,0,1:movspr 2,300,80\n20 end');
  c128.run({ untilLine: 20 });
  const c64 = runOn(
    new C128({ mode: 'c64' }),
    '10 v=53248:poke v+2,44:poke v+3,80:poke v+16,2:poke v+21,2:poke v+40,2',
  );
  const sprite = { on: true, x: 300, y: 80, colour: 2 };
  expect(c128.sprites()[1]).toEqual({ ...sprite, behind: true, wide: true, tall: false, multicolour: true });
  expect(c64.sprites()[1]).toMatchObject(sprite);
  expect(c64.sprites().map(({ on }) => Number(on))).toEqual([0, 1, 0, 0, 0, 0, 0, 0]);
});

describe('on the Astrocade', () => {
  test('the output has the replies, and no prompt or error report', () => {
    const astrocade = runOn(new Astrocade(), '10 INPUT "AGE"A\n20 PRINT #1,A;GOTO 99', '12\n');
    expect(astrocade.takeOutput()).toMatch(/^AGE ?12\n12\n$/);
  });

  test('a test can stop at a line, read and set variables, and count', () => {
    const astrocade = startOn(new Astrocade(), '10 A=A+1\n20 @(2)=A+*(1)\n30 GOTO 10\n40 STOP');
    astrocade.startProfile();
    astrocade.run({ untilLine: 20 });
    astrocade.setVariable('a', 5);
    astrocade.setVariable('*(1)', 100);
    expect([astrocade.run({ untilLine: 20 }), astrocade.variable('A'), astrocade.variable('@(2)')]).toEqual([
      'reached',
      6,
      105,
    ]);
    expect(astrocade.profile().map(({ runs }) => runs)).toEqual([2, 2, 1, 0]);
    expect(astrocade.run({ until: () => Number(astrocade.variable('A')) > 20 })).toBe('reached');
    expect(() => astrocade.setVariable('A', 40000)).toThrow('-32768 to 32767');
    expect(() => astrocade.variable('A$')).toThrow('is not the name of a variable');
  });
});

test('a stop at a line lets no interrupt in before its first statement', () => {
  const listing = '10 a=a+ti:n=n+1:if n<500 then 10';
  const stopped = startOn(new C128(), listing);
  while (stopped.run({ untilLine: 10 }) === 'reached');
  expect(stopped.variables()).toEqual(runOn(new C128(), listing).variables());
});

test('an async until is refused, and so is a variable with no name', () => {
  const c128 = new C128();
  c128.type('un=7\n');
  c128.run();
  expect(() => c128.run({ until: (async () => false) as never })).toThrow('cannot be async');
  expect(() => c128.variable(undefined as never)).toThrow(RangeError);
});

test.each([
  ['a C128', () => new C128()],
  ['an Astrocade', () => new Astrocade()],
])('on %s, a breakpoint holds the line that untilLine has just reached', (_, switchOn) => {
  const [machine, restored] = [startOn(switchOn(), '10 A=1\n20 A=2\n30 A=3'), switchOn()];
  machine.startProfile();
  machine.run({ untilLine: 20 });
  restored.restore(machine.snapshot());
  for (const each of [machine, restored]) {
    each.breakpoints = [20];
    expect([each.run({ untilLine: 20 }), each.isHeld, each.variable('A')]).toEqual(['waiting', true, 1]);
    each.proceed();
    expect([each.run({ untilLine: 20 }), each.variable('A')]).toEqual(['waiting', 3]);
  }
  expect(machine.profile().map(({ runs }) => runs)).toEqual([1, 1, 1]);
});
