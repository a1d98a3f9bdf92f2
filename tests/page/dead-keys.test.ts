import { expect, test } from 'vitest';
import { withoutAccents } from '../../web/input/dead-keys.js';

test.each([
  ['7²', '7^2'],
  ['2⁽â⁻¹', '2^(^a^-^1'],
  ['äË', '"a"E'],
  ['éç', "'e'c"],
  ['¨´', '"\''],
  ['£π↑←×÷ß\n', '£π↑←×÷ß\n'],
])('%j was typed as %j', (text, keys) => expect(withoutAccents(text)).toBe(keys));
