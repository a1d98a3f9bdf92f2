import fc from 'fast-check';
import { expect, test } from 'vitest';
import { C128 } from '../../interpreter/index.js';
import { peekWord, TEXT_END_POINTER } from '../setup/memory.js';
import { aboutToRun } from '../setup/running.js';
import { basic, between, differences, runs, upTo } from './whole-machine.js';

// Two machines hold the same program. One runs its body, which fills the caches, and then its POKEs. The other
// only waits, and is then given the first one's memory. From there on nothing may tell them apart.

const BODY = `
100 a=a+1:b=b+2:c$=c$+"x":p(1)=a:q(1)=b:def fn f(x)=x+1
110 if a=0 then begin:print 1
120 bend:else print 2
130 do while a=0:print 3:loop:on 2 goto 140,150
140 print 4
150 gosub 170:print a;b;c$;p(1);q(1);fn f(5)
160 goto 10
170 return`;

/** The program waits for an order at this free address. */
const MAILBOX = 254;
const Order = { wait: 0, runBody: 1, poke: 2 };

const listingWith = (pokes: string[]) => `
10 poke ${MAILBOX},0:wait ${MAILBOX},3:if peek(${MAILBOX})=${Order.runBody} then 100
20 bank 0:${pokes.join(':')}:goto 10${BODY}`;

const codeOf = (characters: string) =>
  fc.constantFrom(...characters).map((character) => character.charCodeAt(0));

function bodyLength() {
  const c128 = new C128();
  c128.load(BODY);
  return peekWord(c128, TEXT_END_POINTER) - peekWord(c128, 45);
}

const textByte = fc.oneof(codeOf('0147AB:" '), between(0x80, 0xff), fc.constantFrom(0, 140, 150, 170));
const intoText = basic`poke peek(4624)+256*peek(4625)-${between(1, bodyLength())},${textByte}`;
const intoVariables = basic`bank 1:poke ${between(1024, 1024 + 40)},${codeOf('ABPQ\0')}:bank 0`;
const intoArrays = basic`bank 1:poke peek(49)+256*peek(50)+${fc.constantFrom(0, 1, 2, 62, 63)},${codeOf('PQR\0')}:bank 0`;
const intoPointers = basic`poke ${fc.constantFrom(47, 49, 51)},${between(0, 20).map((entries) => 7 * entries)}`;
const poke = fc.oneof({ arbitrary: intoText, weight: 4 }, intoVariables, intoArrays, intoPointers);

/** The line that jumps to 150 becomes 38530, so that the search for 150 no longer starts after it. */
const RENUMBER_LINE_130 = 'poke peek(4624)+256*peek(4625)-90,150';

function give(c128: C128, order: number) {
  c128.poke(MAILBOX, order);
  c128.advance(0.5);
}

test('a program that pokes its own text or variables goes on as a fresh machine with the same memory would', () => {
  fc.assert(
    fc.property(upTo(3, poke), (pokes) => {
      const [used, fresh] = [aboutToRun(listingWith(pokes)), aboutToRun(listingWith(pokes))];
      for (const order of [Order.wait, Order.runBody, Order.poke]) {
        give(used, order);
        give(fresh, Order.wait);
      }
      expect(used.state).toBe('running');
      for (const { address, first, bank } of differences(used, fresh)) fresh.poke(address, first, bank);

      give(used, Order.runBody);
      give(fresh, Order.runBody);
      expect(used.screenText()).toBe(fresh.screenText());
      expect(differences(used, fresh)).toEqual([]);
    }),
    { ...runs(50), examples: [[[RENUMBER_LINE_130]]] },
  );
});
