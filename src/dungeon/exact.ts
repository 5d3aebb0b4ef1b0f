import { coreError } from '../core/errors.js';

/** Totals are worked out in full, and refused on the way out if a number cannot hold them. */
export function exactly(total: bigint): number {
  const number = Number(total);
  if (Number.isSafeInteger(number)) return number;
  throw coreError({ code: 'total-too-large' });
}
