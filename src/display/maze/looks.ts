import type { MazeTile } from '../../maze/game.js';
import type { Direction } from '../../maze/grid.js';
import type { MonsterKind } from '../../maze/monsters.js';
import type { Look } from '../scene.js';

/** No two share a glyph, so colour is never needed. In ASCII they are the signs of a grid file. */
export const LOOKS: Readonly<Record<MazeTile | MonsterKind | 'player', Look>> = {
  wall: { kind: 'wall', glyph: '██', ascii: '##', tone: 'wall' },
  floor: { kind: 'floor', glyph: '  ', ascii: '  ', tone: 'plain' },
  player: { kind: 'player', glyph: '@ ', ascii: '@ ', tone: 'hero' },
  exit: { kind: 'exit', glyph: '»»', ascii: 'E ', tone: 'goal' },
  bonus: { kind: 'bonus', glyph: '◆ ', ascii: '$ ', tone: 'good' },
  penalty: { kind: 'penalty', glyph: '× ', ascii: '! ', tone: 'bad' },
  ghost: { kind: 'ghost', glyph: 'Ω ', ascii: 'g ', tone: 'ghost' },
  ogre: { kind: 'ogre', glyph: 'Ö ', ascii: 'o ', tone: 'monster' },
};

/** The player, pointing the way of a hint. */
export const POINTING: Readonly<Record<Direction, Look>> = {
  up: { kind: 'player-up', glyph: '@↑', ascii: '@^', tone: 'hero' },
  left: { kind: 'player-left', glyph: '←@', ascii: '<@', tone: 'hero' },
  down: { kind: 'player-down', glyph: '@↓', ascii: '@v', tone: 'hero' },
  right: { kind: 'player-right', glyph: '@→', ascii: '@>', tone: 'hero' },
};
