import { afterEach, expect, it, vi } from 'vitest';
import { C128 } from '../../interpreter/index.js';
import { takeTurn } from '../../web/model/pace.js';

afterEach(() => vi.restoreAllMocks());

it('does more at each speed, in the same time on the clock', () => {
  // A host on which each look at the time finds it a millisecond later.
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now++);
  const [original, fast, flatOut] = (['original', 'fast', 'flat out'] as const).map((speed) => {
    const c128 = new C128();
    c128.type('do:n=n+1:loop\n');
    for (let frame = 0; frame < 15; frame++) takeTurn(c128, speed, 1 / 60);
    expect(c128.seconds).toBeCloseTo(0.25, 6);
    return Number(c128.variables()[0].value);
  });
  expect(fast).toBeGreaterThan(15 * original);
  expect(flatOut).toBeGreaterThan(15 * fast);
});
