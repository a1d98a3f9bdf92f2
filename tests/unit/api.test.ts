import { describe, expect, test } from 'vitest';
import { C128, ListingError } from '../../interpreter/index.js';
import { aboutToRun } from '../setup/running.js';

describe('run', () => {
  test('a new machine waits at READY, and no time passes while it does', () => {
    const c128 = new C128();
    expect(c128.run()).toBe('waiting');
    expect([c128.state, c128.seconds, c128.lastError]).toEqual(['ready', 0, undefined]);
    expect(c128.screenText()).toContain('READY.');
  });

  test.each(['10 goto 10', '10 wait 4864,1', '10 wait 53280,2', '10 sleep 100', '10 do:loop'])(
    '%s times out exactly when its time is up',
    (listing) => {
      const c128 = aboutToRun(listing);
      expect(c128.run({ maxSeconds: 2 })).toBe('timeout');
      expect([c128.state, c128.seconds]).toEqual(['running', 2]);
    },
  );

  test.each(['10 input a$', '10 getkey a$', '10 get a$:goto 10'])('%s wants a key', (listing) => {
    const c128 = aboutToRun(listing);
    expect([c128.run(), c128.state]).toEqual(['waiting', 'input']);
  });

  test('an error is reported with its line, until the next command', () => {
    const c128 = aboutToRun('10 print "a"\n20 print 1/0');
    c128.run();
    expect(c128.lastError).toEqual({ number: 20, message: 'DIVISION BY ZERO', line: 20 });
    c128.type('print 1\n');
    c128.run();
    expect(c128.lastError).toBeUndefined();
  });

  test('a trapped error is not reported', () => {
    const c128 = aboutToRun('10 trap 30\n20 print 1/0\n30 print "caught";er');
    c128.run();
    expect(c128.screenText()).toContain('CAUGHT 20');
    expect(c128.lastError).toBeUndefined();
  });

  test('MONITOR stops the program with a notice', () => {
    const c128 = aboutToRun('10 monitor\n20 print "went on"');
    c128.run();
    expect(c128.notices).toEqual([expect.stringContaining('MONITOR')]);
    expect(c128.haltedBy).toBe(c128.notices[0]);
    expect(c128.screenText()).not.toContain('WENT ON');
  });
});

describe('time', () => {
  test('advance lets the time pass even at the prompt, and the jiffy clock follows', () => {
    const c128 = new C128();
    for (let frame = 0; frame < 600; frame += 1) c128.advance(1 / 60);
    expect(c128.seconds).toBeCloseTo(10, 9);
    // An NTSC machine has 59.83 frames a second.
    expect(c128.peek(161) * 256 + c128.peek(162)).toBe(598);
  });

  test('speed shortens a loop and leaves SLEEP alone', () => {
    const timeOf = (listing: string, speed: number) => {
      const c128 = aboutToRun(listing);
      c128.speed = speed;
      c128.run();
      return c128.seconds;
    };
    expect(timeOf('10 for i=1 to 2000:next', 1) / timeOf('10 for i=1 to 2000:next', 20)).toBeCloseTo(20, 1);
    expect(timeOf('10 sleep 3', 20)).toBeCloseTo(3, 1);
  });
});

describe('the STOP key', () => {
  test.each(['10 goto 10', '10 sleep 100:goto 10', '10 getkey a$:goto 10', '10 print "{3 clr}":goto 10'])(
    'it breaks into %s, and CONT goes on',
    (listing) => {
      const c128 = aboutToRun(listing);
      c128.advance(1);
      c128.pressStop();
      c128.advance(0.5);
      expect(c128.screenText()).toContain('BREAK IN 10');
      c128.type('cont\n');
      c128.advance(1);
      expect(c128.state).not.toBe('ready');
    },
  );

  test('a trap catches it as error 30', () => {
    const c128 = aboutToRun('10 trap 30\n20 goto 20\n30 print "caught";er;el');
    c128.advance(1);
    c128.pressStop();
    c128.advance(0.5);
    expect(c128.screenText()).toContain('CAUGHT 30  20');
  });

  test('with RESTORE it ends even a WAIT, and the variables stay', () => {
    const c128 = aboutToRun('10 a=7:wait 4864,1');
    c128.advance(1);
    c128.pressRestore();
    c128.type('print a\n');
    c128.run();
    expect(c128.screenText()).toMatch(/^ 7 /m);
  });
});

describe('load', () => {
  test('it replaces a running program and leaves the machine at READY', () => {
    const c128 = aboutToRun('10 input a$');
    c128.run();
    c128.load('10 print "{rvon}second"');
    expect(c128.state).toBe('ready');
    c128.type('run\n');
    c128.run();
    expect(c128.screenText()).toContain('SECOND');
  });

  test.each([
    ['10 print\n20 print "{nonsense}"', 2, 'nonsense'],
    ['10 print\n\n64000 print', 3, '63999'],
    [Array.from({ length: 300 }, (_, line) => `${line} rem ${'x'.repeat(200)}`).join('\n'), 281, 'too big'],
  ])(
    'a listing that cannot be read names its line and cause, and the old program stays (%#)',
    (listing, line, cause) => {
      const c128 = new C128();
      c128.load('10 print "old"');
      expect(() => c128.load(listing)).toThrow(ListingError);
      expect(() => c128.load(listing)).toThrow(
        expect.objectContaining({ line, message: expect.stringContaining(cause) }),
      );
      c128.type('run\n');
      c128.run();
      expect(c128.screenText()).toContain('OLD');
    },
  );
});

test('a poke into the running program changes what it does', () => {
  const c128 = aboutToRun('10 print "a";:goto 10');
  c128.run({ maxSeconds: 0.2 });
  c128.poke(0x1c01 + 7, 66, 0);
  c128.run({ maxSeconds: 0.2 });
  expect(c128.screenText()).toMatch(/AB+/);
});

test('a wrong argument is refused by name', () => {
  const c128 = new C128();
  expect(() => c128.peek(65536)).toThrow(/address/);
  expect(() => c128.poke(0, 256)).toThrow(/value/);
  expect(() => c128.peek(0, 16)).toThrow(/bank/);
  expect(() => c128.run({ maxSeconds: NaN })).toThrow(/maxSeconds/);
  expect(() => (c128.speed = 0)).toThrow(/speed/);
});

test('a load that cuts a program short switches on the STOP key, scrolling and key repeat', () => {
  const c128 = new C128();
  const locks = () => [808, 248, 2594].map((address) => c128.peek(address));
  const atPowerOn = locks();
  c128.load('10 poke 808,107:poke 248,192:poke 2594,64:getkey k$');
  c128.type('run\n');
  c128.run();
  expect(locks()).toEqual([107, 192, 64]);
  c128.load('10 end');
  expect(locks()).toEqual(atPowerOn);
});
