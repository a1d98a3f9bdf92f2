import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { INSTRUCTIONS } from '../../machine/c128/cpu/instructions.js';
import { Processor } from '../../machine/c128/cpu/processor.js';
import { runs } from '../property/whole-machine.js';
import { pokeBytes } from '../setup/memory.js';
import { aboutToRun, restored } from '../setup/running.js';

const ORIGIN = 4864;
const ENDLESS = [0x4c, 0x00, 0x13];
/** JSR GETIN, BEQ back, RTS. */
const AWAIT_KEY = [0x20, 0xe4, 0xff, 0xf0, 0xfb, 0x60];

function started(code: number[], listing = '10 sys 4864:print "back"') {
  const c128 = aboutToRun(listing);
  pokeBytes(c128, ORIGIN, code);
  return c128;
}

function cyclesOf(code: number[], registers = {}) {
  const ram = new Uint8Array(0x10000);
  let cycles = 0;
  const cpu = new Processor(
    { load: (address) => ram[address], store: (address, value) => (ram[address] = value) },
    { charge: (spent) => (cycles += spent) },
  );
  ram.set(code, ORIGIN);
  Object.assign(cpu.state, { counter: ORIGIN }, registers);
  const instruction = INSTRUCTIONS[cpu.fetch()];
  instruction?.(cpu);
  return instruction ? cycles : '-';
}

describe('the processor', () => {
  test('each opcode takes the published cycles, when no flag is set and no page is crossed', () => {
    const rows = Array.from({ length: 16 }, (_, high) =>
      Array.from({ length: 16 }, (_, low) => cyclesOf([16 * high + low])).join(''),
    );
    expect(rows).toEqual([
      '76-8335532224466',
      '35-8446624274477',
      '66-8335542224466',
      '25-8446624274477',
      '66-8335532223466',
      '35-8446624274477',
      '66-8335542225466',
      '25-8446624274477',
      '26263333222-4444',
      '36--4444252--5--',
      '26263333222-4444',
      '25-5444424244444',
      '2628335522224466',
      '35-8446624274477',
      '2628335522224466',
      '25-8446624274477',
    ]);
  });

  test('crossing a page costs a read or a branch one cycle more, and a write none', () => {
    expect(cyclesOf([0xbd, 0xff, 0x20], { x: 1 })).toBe(5);
    expect(cyclesOf([0x9d, 0xff, 0x20], { x: 1 })).toBe(5);
    expect(cyclesOf([0xd0, 0xf0])).toBe(4);
  });
});

describe('SYS', () => {
  test('an endless loop times out, and only RUN/STOP with RESTORE ends it, even with interrupts off', () => {
    const c128 = started([0x78, ...ENDLESS]);
    expect(c128.run({ maxSeconds: 0.2 })).toBe('timeout');
    c128.pressStop();
    c128.advance(0.1);
    expect(c128.state).toBe('running');
    c128.pressRestore();
    const jiffies = c128.peek(162);
    c128.advance(0.1);
    expect(c128.state).toBe('ready');
    expect(c128.peek(162)).toBeGreaterThan(jiffies);
  });

  test('a GETIN that finds no key ends the run, and a snapshot goes on from there', () => {
    const c128 = started(AWAIT_KEY, '10 sys 4864:rreg a:print "got";a');
    expect(c128.run()).toBe('waiting');
    expect(c128.state).toBe('input');
    const copy = restored(c128.snapshot());
    copy.type('a');
    copy.run();
    expect(copy.screenText()).toContain('GOT 65');
  });

  test('a store into the program text is seen by a statement that has run before', () => {
    // LDA #'2', STA to the digit after the first PRINT, RTS.
    const c128 = started([0xa9, 0x32, 0x8d, 0x06, 0x1c, 0x60], '10 print1;:if i=0 then i=1:sys 4864:goto 10');
    c128.run();
    expect(c128.screenText()).toContain(' 1  2');
  });

  test.each([
    ['a jump into the ROM', [0x4c, 0x02, 0xe1], /57602 \(\$E102\) is in the ROM/],
    ['a BRK', [0xea, 0x00], /BRK at 4865/],
    ['an opcode that jams', [0x02], /opcode 2 at 4864 .* jams/],
    ['an unstable opcode', [0x8b, 0x00], /opcode 139 at 4864 .* unstable/],
  ])('%s stops the program with a notice that names the address', (_, code, notice) => {
    const c128 = started(code);
    c128.run();
    expect(c128.haltedBy).toMatch(notice);
    expect(c128.screenText()).toContain('BREAK IN 10');
  });

  test('no bytes upset the host, and a snapshot taken among them goes on alike', () => {
    const opcodes = Object.keys(INSTRUCTIONS).map(Number);
    const instruction = fc.oneof(
      fc.constantFrom(...opcodes).map((opcode) => [opcode]),
      fc.tuple(fc.constantFrom(0xa9, 0xa2, 0xa0, 0x85), fc.nat(255)),
      fc.nat(57).map((entry) => [0x20, 0x47 + 3 * entry + Number(entry > 18), 0xff]),
    );
    // Most such code stops within a few instructions, so an early wait for a key holds it for the snapshot.
    const pause = AWAIT_KEY.slice(0, -1);
    let takenAmongThem = 0;
    fc.assert(
      fc.property(fc.array(instruction, { minLength: 8, maxLength: 40 }), fc.nat(4), (code, pauseAt) => {
        const c128 = started(code.toSpliced(pauseAt, 0, pause).flat());
        c128.run({ maxSeconds: 0.05 });
        if (c128.state === 'input') takenAmongThem += 1;
        const copy = restored(c128.snapshot());
        for (const machine of [c128, copy]) {
          machine.type('a');
          machine.advance(0.05);
        }
        expect(Buffer.compare(copy.snapshot(), c128.snapshot())).toBe(0);
      }),
      runs(30),
    );
    expect(takenAmongThem).toBeGreaterThan(8);
  });
});

describe('USR and handlers', () => {
  test('an interrupt handler that fails is unhooked, at the prompt too', () => {
    const c128 = started([0x4c, 0x02, 0xe1], '10 end');
    c128.run();
    c128.poke(788, 0x00);
    c128.poke(789, 0x13);
    c128.advance(1);
    expect(c128.notices).toEqual([expect.stringMatching(/57602/)]);
    expect([c128.peek(788), c128.peek(789), c128.state]).toEqual([0x65, 0xfa, 'ready']);
  });
});
