import { expect, test } from 'vitest';
import { check, readProgram, repair } from '../../../interpreter/index.js';

const messagesOf = (notes: readonly { message: string }[]): string =>
  notes.map(({ message }) => message).join('\n');

test.each([
  ['10 a=1\n\nprint "a\\b"\n20 end', '"print "a\\b"" is left out'],
  ['10 print "{clr";a$', '"{clr";a$" has no closing brace'],
  ['10 print "{a\\b}"', '"{a\\b}" is not a known name'],
  ['10 PRINT "[CLEAR][3"[DOWM]"]"', '"[3"[DOWM]" is not a repeat'],
])('check quotes the text of %j as it is written', (text, expected) => {
  expect(messagesOf(check(text))).toContain(expected);
});

test('the loader and repair quote a row as it is written', () => {
  expect(messagesOf(readProgram('the "maze" game\n10 end').remarks)).toContain('"the "maze" game"');
  const { findings } = repair('10 print "{a\\b\\c\\d}"');
  expect(messagesOf(findings)).toContain('"{a\\b\\c\\d}"');
});

test('a control character in a quoted row is spelt out', () => {
  expect(messagesOf(readProgram('a\x1b[2J\x07 "b"\n10 end').remarks)).toContain('"a\\u001b[2J\\u0007 "b""');
});
