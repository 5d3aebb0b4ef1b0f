import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lifeBands } from './life-bands.js';

test('bands are few and in order, and each holds the chance of the lives that it spans', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20), { maxLength: 60, size: 'max' }), (powers) => {
      const lives = powers.map((power, at) => ({ life: 3 * at + 1, chance: 2 ** -power }));
      const bands = lifeBands(lives, 8);
      const spanned = bands.map(({ from, to }) => lives.filter(({ life }) => life >= from && life <= to));
      expect(bands.length).toBeLessThanOrEqual(8);
      expect(spanned.flat()).toEqual(lives);
      expect(bands.map(({ chance }) => chance)).toEqual(
        spanned.map((band) => band.reduce((sum, { chance }) => sum + chance, 0)),
      );
    }),
  );
});
