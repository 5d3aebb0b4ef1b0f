/** Each keyword of the guild's format, and what the numbers after it are. */
export const KEYWORDS = {
  ARC: ['room', 'amount', 'room'],
  MONSTER: ['room', 'amount'],
  BREWERY: ['room', 'amount'],
  DEAD: ['room'],
  ROOMS: ['count'],
  ARCS: [],
} as const;

export type Keyword = keyof typeof KEYWORDS;

export const KEYWORD_OF_KIND = { monster: 'MONSTER', tavern: 'BREWERY', trap: 'DEAD' } as const;
export const KIND_OF_KEYWORD = { MONSTER: 'monster', BREWERY: 'tavern', DEAD: 'trap' } as const;
