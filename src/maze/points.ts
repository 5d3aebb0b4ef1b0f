/** What each event adds to the score. The lowest score wins. */
export const POINTS = { move: 1, penalty: 5, bonus: -10, shove: 5 } as const;
