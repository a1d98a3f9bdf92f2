import * as mode from './addressing.js';
import { add, compare, maskAndRotate, shiftLeft, shiftRight, subtract, testBits } from './arithmetic.js';
import { Flag, type Processor } from './processor.js';

type Instruction = (cpu: Processor) => void;
type Operation = (mode: mode.Mode) => Instruction;
type Change = (cpu: Processor, value: number) => number;
type Use = (cpu: Processor, value: number) => void;
type Register = 'a' | 'x' | 'y';
/** The addressing modes of an instruction, by their distance from its first opcode. */
type Modes = Record<number, mode.Mode>;

const BREAK_VECTOR = 0xfffe;

const reading =
  (use: Use): Operation =>
  (locate) =>
  (cpu) =>
    use(cpu, cpu.read(locate(cpu, false)));
const loading = (register: Register): Operation =>
  reading((cpu, value) => (cpu.state[register] = cpu.result(value)));
const comparing = (register: Register): Operation =>
  reading((cpu, value) => compare(cpu, cpu.state[register], value));
const storing =
  (register: Register): Operation =>
  (locate) =>
  (cpu) =>
    cpu.write(locate(cpu, true), cpu.state[register]);

const ora: Use = (cpu, value) => (cpu.state.a = cpu.result(cpu.state.a | value));
const and: Use = (cpu, value) => (cpu.state.a = cpu.result(cpu.state.a & value));
const eor: Use = (cpu, value) => (cpu.state.a = cpu.result(cpu.state.a ^ value));
const cmp: Use = (cpu, value) => compare(cpu, cpu.state.a, value);

/** The old value is written back before the new one, which is how INC acknowledges a raster interrupt. */
const modifying =
  (change: Change, use?: Use): Operation =>
  (locate) =>
  (cpu) => {
    const address = locate(cpu, true);
    const value = cpu.read(address);
    cpu.write(address, value);
    const changed = cpu.result(change(cpu, value));
    cpu.write(address, changed);
    use?.(cpu, changed);
  };

/** An instruction with no operand, and the cycles in which it reaches for nothing. */
const implied =
  (act: Instruction, idleCycles = 1): Instruction =>
  (cpu) => {
    for (let cycle = 0; cycle < idleCycles; cycle++) cpu.idle();
    act(cpu);
  };

const changing = (register: Register, change: Change): Instruction =>
  implied((cpu) => (cpu.state[register] = cpu.result(change(cpu, cpu.state[register]))));
const copying = (from: Register | 'stackPointer', to: Register): Instruction =>
  changing(to, (cpu) => cpu.state[from]);
const setting = (flag: Flag, isOn: boolean): Instruction => implied((cpu) => cpu.set(flag, isOn));

const branching =
  (flag: Flag, isOn: boolean): Instruction =>
  (cpu) => {
    const distance = (cpu.fetch() << 24) >> 24;
    const from = cpu.state.counter;
    if (cpu.has(flag) !== isOn) return;
    cpu.idle();
    cpu.jump(from + distance);
    if (cpu.state.counter >> 8 !== from >> 8) cpu.idle();
  };

const asl: Change = (cpu, value) => shiftLeft(cpu, value, 0);
const rol: Change = (cpu, value) => shiftLeft(cpu, value, cpu.carry);
const lsr: Change = (cpu, value) => shiftRight(cpu, value, 0);
const ror: Change = (cpu, value) => shiftRight(cpu, value, cpu.carry);
const increment: Change = (_, value) => value + 1;
const decrement: Change = (_, value) => value - 1;

const jsr = implied((cpu) => {
  const address = cpu.fetchWord();
  cpu.pushWord(cpu.state.counter - 1);
  cpu.jump(address);
});

const brk = implied((cpu) => {
  cpu.pushWord(cpu.state.counter + 1);
  cpu.push(cpu.state.status | Flag.pushed);
  cpu.set(Flag.interruptsOff, true);
  cpu.jump(cpu.readPointer(BREAK_VECTOR));
});

export const rts = implied((cpu) => cpu.jump(cpu.pullWord() + 1), 3);

export const rti = implied((cpu) => {
  cpu.state.status = cpu.pull();
  cpu.jump(cpu.pullWord());
}, 2);

const PLAIN: Modes = { 0x04: mode.zeroPage, 0x0c: mode.absolute };
const BY_X: Modes = { ...PLAIN, 0x14: mode.zeroPageX, 0x1c: mode.absoluteX };
const IN_MEMORY: Modes = { ...BY_X, 0x00: mode.indirectX, 0x10: mode.indirectY, 0x18: mode.absoluteY };
const ALL: Modes = { ...IN_MEMORY, 0x08: mode.immediate };

function family(first: number, operation: Operation, modes: Modes): Record<number, Instruction> {
  return Object.fromEntries(
    Object.entries(modes).map(([distance, locate]) => [first + Number(distance), operation(locate)]),
  );
}

/** The 151 opcodes of the data sheet. */
const DOCUMENTED: Record<number, Instruction> = {
  ...family(0x01, reading(ora), ALL),
  ...family(0x21, reading(and), ALL),
  ...family(0x41, reading(eor), ALL),
  ...family(0x61, reading(add), ALL),
  ...family(0xe1, reading(subtract), ALL),
  ...family(0x20, reading(testBits), PLAIN),

  ...family(0xa1, loading('a'), ALL),
  ...family(0xa2, loading('x'), {
    ...PLAIN,
    0x00: mode.immediate,
    0x14: mode.zeroPageY,
    0x1c: mode.absoluteY,
  }),
  ...family(0xa0, loading('y'), { ...BY_X, 0x00: mode.immediate }),
  ...family(0x81, storing('a'), IN_MEMORY),
  ...family(0x82, storing('x'), { ...PLAIN, 0x14: mode.zeroPageY }),
  ...family(0x80, storing('y'), { ...PLAIN, 0x14: mode.zeroPageX }),
  ...family(0xc1, comparing('a'), ALL),
  ...family(0xe0, comparing('x'), { ...PLAIN, 0x00: mode.immediate }),
  ...family(0xc0, comparing('y'), { ...PLAIN, 0x00: mode.immediate }),

  ...family(0x02, modifying(asl), BY_X),
  ...family(0x22, modifying(rol), BY_X),
  ...family(0x42, modifying(lsr), BY_X),
  ...family(0x62, modifying(ror), BY_X),
  ...family(0xc2, modifying(decrement), BY_X),
  ...family(0xe2, modifying(increment), BY_X),
  0x0a: changing('a', asl),
  0x2a: changing('a', rol),
  0x4a: changing('a', lsr),
  0x6a: changing('a', ror),
  0xca: changing('x', decrement),
  0x88: changing('y', decrement),
  0xe8: changing('x', increment),
  0xc8: changing('y', increment),

  0xaa: copying('a', 'x'),
  0xa8: copying('a', 'y'),
  0x8a: copying('x', 'a'),
  0x98: copying('y', 'a'),
  0xba: copying('stackPointer', 'x'),
  0x9a: implied(({ state }) => (state.stackPointer = state.x)),
  0x48: implied((cpu) => cpu.push(cpu.state.a)),
  0x08: implied((cpu) => cpu.push(cpu.state.status | Flag.pushed)),
  0x68: implied((cpu) => (cpu.state.a = cpu.result(cpu.pull())), 2),
  0x28: implied((cpu) => (cpu.state.status = cpu.pull()), 2),

  0x18: setting(Flag.carry, false),
  0x38: setting(Flag.carry, true),
  0x58: setting(Flag.interruptsOff, false),
  0x78: setting(Flag.interruptsOff, true),
  0xb8: setting(Flag.overflow, false),
  0xd8: setting(Flag.decimal, false),
  0xf8: setting(Flag.decimal, true),

  0x10: branching(Flag.negative, false),
  0x30: branching(Flag.negative, true),
  0x50: branching(Flag.overflow, false),
  0x70: branching(Flag.overflow, true),
  0x90: branching(Flag.carry, false),
  0xb0: branching(Flag.carry, true),
  0xd0: branching(Flag.zero, false),
  0xf0: branching(Flag.zero, true),
  0x4c: (cpu) => cpu.jump(cpu.fetchWord()),
  0x6c: (cpu) => cpu.jump(cpu.readPointer(cpu.fetchWord())),
  0x20: jsr,
  0x60: rts,
  0x00: brk,
  0x40: rti,
  0xea: (cpu) => cpu.idle(),
};

const ignoring = reading(() => undefined);
const alike = (opcodes: number[], instruction: Instruction): Record<number, Instruction> =>
  Object.fromEntries(opcodes.map((opcode) => [opcode, instruction]));
const withImmediate = (use: Use): Instruction => reading(use)(mode.immediate);

const sax: Operation = (locate) => (cpu) => cpu.write(locate(cpu, true), cpu.state.a & cpu.state.x);
const lax: Use = (cpu, value) => (cpu.state.a = cpu.state.x = cpu.result(value));
const las: Use = (cpu, value) => lax(cpu, (cpu.state.stackPointer &= value));
const alr: Use = (cpu, value) => (cpu.state.a = cpu.result(lsr(cpu, cpu.state.a & value)));
const anc: Use = (cpu, value) => {
  and(cpu, value);
  cpu.set(Flag.carry, cpu.has(Flag.negative));
};
const sbx: Use = (cpu, value) => {
  const masked = cpu.state.a & cpu.state.x;
  compare(cpu, masked, value);
  cpu.state.x = (masked - value) & 0xff;
};

const BOTH_REGISTERS: Modes = { ...PLAIN, 0x00: mode.indirectX, 0x14: mode.zeroPageY };

/** The 86 others that do the same on every chip. Most run two documented instructions at once. */
const UNDOCUMENTED: Record<number, Instruction> = {
  ...family(0x03, modifying(asl, ora), IN_MEMORY), // SLO
  ...family(0x23, modifying(rol, and), IN_MEMORY), // RLA
  ...family(0x43, modifying(lsr, eor), IN_MEMORY), // SRE
  ...family(0x63, modifying(ror, add), IN_MEMORY), // RRA
  ...family(0xc3, modifying(decrement, cmp), IN_MEMORY), // DCP
  ...family(0xe3, modifying(increment, subtract), IN_MEMORY), // ISC
  ...family(0x83, sax, BOTH_REGISTERS),
  ...family(0xa3, reading(lax), { ...BOTH_REGISTERS, 0x10: mode.indirectY, 0x1c: mode.absoluteY }),
  0xbb: reading(las)(mode.absoluteY),
  ...alike([0x0b, 0x2b], withImmediate(anc)),
  0x4b: withImmediate(alr),
  0x6b: withImmediate(maskAndRotate),
  0xcb: withImmediate(sbx),
  0xeb: withImmediate(subtract),

  ...alike([0x1a, 0x3a, 0x5a, 0x7a, 0xda, 0xfa], DOCUMENTED[0xea]),
  ...alike([0x80, 0x82, 0x89, 0xc2, 0xe2], ignoring(mode.immediate)),
  ...alike([0x04, 0x44, 0x64], ignoring(mode.zeroPage)),
  ...alike([0x14, 0x34, 0x54, 0x74, 0xd4, 0xf4], ignoring(mode.zeroPageX)),
  0x0c: ignoring(mode.absolute),
  ...alike([0x1c, 0x3c, 0x5c, 0x7c, 0xdc, 0xfc], ignoring(mode.absoluteX)),
};

export const INSTRUCTIONS: Readonly<Record<number, Instruction | undefined>> = {
  ...DOCUMENTED,
  ...UNDOCUMENTED,
};

/** Why an opcode is not among the instructions. */
export function faultOf(opcode: number): string {
  return (opcode & 15) === 2 ? 'jams the processor' : 'is unstable on a real processor, and is not emulated';
}
