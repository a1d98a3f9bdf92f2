import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scaleToFit } from '../../web/screen/room.js';

const picture = fc.constantFrom({ width: 320, height: 200 }, { width: 160, height: 88 });
const side = fc.integer({ min: 330, max: 4000 });

test('on a phone the picture fits, and nearly fills the width or the height', () => {
  fc.assert(
    fc.property(picture, side, side, (size, width, height) => {
      const scale = scaleToFit(size, { width, height, isPhone: true });
      const filled = Math.max((size.width * scale) / width, (size.height * scale) / height);
      expect(filled).toBeGreaterThan(0.92);
      expect(filled).toBeLessThan(1);
    }),
  );
});

test.each([
  ['a phone with a whole scale near', 1000, true, 3],
  ['a phone with none near', 1128, true, 3.5],
  ['a larger screen', 1128, false, 3],
  ['a window too small for any', 168, false, 0.5],
])('the scale on %s', (_, width, isPhone, scale) => {
  expect(scaleToFit({ width: 320, height: 200 }, { width, height: 2000, isPhone })).toBe(scale);
});
