import fc from 'fast-check';
import { codesOf } from '../setup/bytes.js';
import { TEXT_START } from '../setup/memory.js';
import { basic, between, byte, upTo } from './whole-machine.js';

/** A program with something of everything that BASIC keeps in memory. It leaves frames on the stack. */
export const VICTIM = `
10 dim a$(3),n(2,2):def fn f(x)=x*x+i:trap 90
20 for i=0 to 3:read a$(i):b$=b$+a$(i):n(1,1)=fn f(i):k%=i:next
30 for j=1 to 2:do:gosub 60:loop until j:next
40 if j then begin:print using "##.#";j:bend:else 20
50 on j goto 20,30:end
60 stop:mid$(b$,2)="x":c$=left$(b$,3)+a$(1):print c$;fre(1):return
70 data one,two,"three",4
90 print err$(er):resume next`;

const inBank = (bank: number, ...addresses: fc.Arbitrary<number>[]) =>
  fc.record({
    bank: fc.constant(bank),
    address: fc.oneof(...addresses),
    value: fc.oneof(byte, fc.constantFrom(0, 1, 2, 4, 28, 254, 255)),
  });

const pointers = [between(45, 68), between(21, 35), between(116, 127), between(0x1200, 0x1217)];
const kernalAndEditor = [between(144, 255), between(788, 895), between(2560, 2623), between(4096, 4120)];
const stack = between(0x9d0, 0x9ff);
const text = between(TEXT_START - 1, TEXT_START + 260);
const variablesAndArrays = between(0x400, 0x490);
const strings = between(0xfe90, 0xff04);
const chips = [between(0xd000, 0xd030), between(0xd500, 0xd50b), between(0xdc00, 0xdc0f), between(0, 1)];

export const poke = fc.oneof(
  { arbitrary: inBank(0, ...pointers), weight: 4 },
  { arbitrary: inBank(0, stack, text), weight: 2 },
  { arbitrary: inBank(1, variablesAndArrays, strings), weight: 2 },
  inBank(0, ...kernalAndEditor),
  inBank(15, ...chips),
  between(0, 15).chain((bank) => inBank(bank, between(0, 0xffff))),
);

export const command = fc.oneof(
  fc.constantFrom('run', 'list', 'cont', 'help', 'renumber', 'delete 20-30', 'delete -10', 'goto 20', 'tron'),
  fc.constantFrom(
    'new',
    'clr',
    'next',
    'return',
    'loop',
    'read a$',
    'graphic 1:graphic 0',
    'graphic clr',
    'key',
  ),
  fc.constantFrom(
    'z=1:z$=b$+"z"',
    'dim z$(99)',
    'print fre(1);a$(1);n(1,1);fn f(2)',
    'a$(2)=b$:mid$(b$,1)="y"',
  ),
  basic`${between(0, 99)} ${fc.constantFrom('', 'print "a new line":goto 10')}`,
  basic`renumber ${between(0, 2000)},${between(1, 999)}`,
);

const keyword = fc.oneof(
  { arbitrary: fc.tuple(between(0x80, 0xfd)), weight: 4 },
  fc.tuple(fc.constant(0xfe), between(2, 0x26)),
);
const operand = fc
  .constantFrom(
    '0',
    '1',
    '10',
    '20',
    '255',
    '65535',
    '1E38',
    'A',
    'A%',
    'A$',
    'B(1)',
    '"X"',
    '(1)',
    '(A$)',
    '(A$,1)',
  )
  .map(codesOf);
const glue = fc.oneof(
  { arbitrary: fc.constant(codesOf(',')), weight: 6 },
  fc.constantFrom(...';#()" ').map(codesOf),
  fc.tuple(between(0xa4, 0xb3)),
  keyword,
);

/** A keyword and what could be its arguments: seldom right, but often right for long enough to do something. */
const statement = fc
  .tuple(keyword, fc.array(fc.tuple(operand, glue), { maxLength: 4 }), operand)
  .map(([first, middle, last]) => [...first, ...middle.flat(2), ...last]);

const TRAP_AND_CARRY_ON = [
  [0xd7, ...codesOf('2:'), 0x89, ...codesOf('10')],
  [0xd6, 0x82],
];

function link(lines: number[][]) {
  const bytes: number[] = [];
  lines.forEach((line, index) => {
    const next = TEXT_START + bytes.length + line.length + 5;
    bytes.push(next & 0xff, next >> 8, index < 2 ? index + 1 : 10 * (index - 1), 0, ...line, 0);
  });
  return [...bytes, 0, 0];
}

/** Raw bytes; or well-linked lines of anything, under a TRAP that carries on after each error. */
export const programBytes = fc.oneof(upTo(200, byte), {
  arbitrary: upTo(12, fc.oneof({ arbitrary: statement, weight: 5 }, upTo(12, byte))).map((lines) =>
    link([...TRAP_AND_CARRY_ON, ...lines]),
  ),
  weight: 3,
});
