import { expect, test } from 'vitest';
import { C128 } from '../../../interpreter/index.js';

test('a key comes up although the program has stopped the interrupts on seeing it', () => {
  const c128 = new C128();
  // Waits for a key in the buffer, and then loops after SEI.
  c128.load('10 for i=0 to 7:read b:poke 4864+i,b:next:sys 4864:data 165,208,240,252,120,76,5,19');
  c128.type('run\n');
  c128.advance(1);
  c128.keyDown({ key: 'space' });
  c128.advance(0.1);
  expect(c128.peek(56321)).toBe(239);
  c128.keyUp({ key: 'space' });
  c128.advance(0.1);
  expect(c128.peek(56321)).toBe(255);
});
