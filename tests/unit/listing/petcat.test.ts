// every-byte.txt has each byte from 1 to 255 in a string, in a remark, in DATA and bare.
// every-byte.hex is what VICE 3.10 made of it: `petcat -w70 < every-byte.txt | xxd -p`.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readProgram, toListing } from '../../../interpreter/index.js';

const read = (name: string) => readFileSync(new URL(name, import.meta.url), 'utf8');
const prg = Uint8Array.from(Buffer.from(read('every-byte.hex').replaceAll('\n', ''), 'hex'));

test('every byte is written in a way that petcat reads back', () => {
  expect(toListing(prg)).toBe(read('every-byte.txt'));
});

test('every byte is read as petcat reads it', () => {
  expect(readProgram(read('every-byte.txt')).prg).toEqual(prg);
});

test('a line feed is written as {$0a}, and {CTRL-J} still loads', () => {
  expect(toListing('10 print"{CTRL-J}"')).toBe('10 print"{$0a}"\n');
});
