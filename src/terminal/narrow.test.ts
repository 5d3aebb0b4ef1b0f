import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { NARROW } from './narrow.js';

test('whatever is not measured would have measured one cell', () => {
  const narrow = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).filter((sign) =>
    NARROW.test(sign),
  );
  expect(narrow).toContain('é');
  expect(narrow.filter((sign) => stringWidth(sign) !== 1)).toEqual([]);
});
