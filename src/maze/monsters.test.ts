import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawn, generated, turns } from '../../test/support/mazes.js';
import { seededDice } from '../core/dice.js';
import { mazeGame } from './game.js';
import { BONUS, EXIT, WALL } from './maze.js';
import { wander, withMonsterAt } from './monsters.js';

/** The map with a * wherever a monster stands after `keys`, while the player waits and waits. */
function haunts(rows, keys = '') {
  const signs = [...rows.replace(/\s/g, '').replace(/[go]/g, '.')];
  const maze = drawn(rows);
  for (const { state } of turns(maze, keys + 'x'.repeat(600)).slice(keys.length)) {
    for (const place of state.monsters.places) signs[place] = '*';
  }
  return signs
    .join('')
    .match(new RegExp(`.{${maze.cols}}`, 'g'))
    .join(' ');
}

const groundOf = (maze, closed = []) => ({
  ...maze,
  isWall: (place) => maze.tiles[place] === WALL,
  isClosed: (place) => closed.includes(place),
  hasBonus: (place) => maze.tiles[place] === BONUS,
});

describe('a ghost', () => {
  test('crosses a wall one tile thick, but no thicker', () => {
    expect(haunts('SE##..##g.#..##.')).toBe('SE##..##**#**##.');
    expect(haunts('SE#g ###. #### ###. #### #### ###.')).toBe('SE#* ###* #### ###* #### #### ###.');
  });

  test('never crosses the outer wall, nor comes round the other side', () => {
    expect(haunts('##### ###g# .#### SE###')).toBe('##### ###*# .#### SE###');
  });

  test('does not land on the exit or the entry, nor pass the closed doorway', () => {
    expect(haunts('S.###E#g.')).toBe('S.###E#**');
    expect(haunts('g#S..E', 'd')).toBe('*#S..E');
  });

  test('cares nothing for bonuses', () => {
    expect(haunts('SE$g....')).toBe('SE******');
  });
});

describe('an ogre', () => {
  test('is stopped by walls', () => {
    expect(haunts('SE..o.#..')).toBe('SE****#..');
  });

  test('stays within two steps of a bonus that it was beside', () => {
    expect(haunts('SE...o$....')).toBe('SE..*****..');
  });

  test('counts those steps as a walk, not through a wall', () => {
    expect(haunts('SE#$o. ####.. ###...')).toBe('SE#*** ####*. ###...');
  });

  test('is caught by a bonus that it wanders up to', () => {
    expect(haunts('SEo.....$...', 'x'.repeat(400))).toBe('SE....*****.');
  });

  test('wanders off once the bonus is gone', () => {
    expect(haunts('ES$o.....', 'd')).toBe('ES$******');
  });

  test('comes back by the shortest walk when it is shoved further', () => {
    const maze = drawn('SE#$o.. ######. ###....');
    const dice = seededDice(1);
    let monsters = withMonsterAt(wander(groundOf(maze), maze.monsters, 0, dice), 0, 19);
    const way = Array.from({ length: 4 }, () => {
      monsters = wander(groundOf(maze), monsters, 0, dice);
      return monsters.places[0];
    });
    expect(way).toEqual([20, 13, 6, 5]);
  });
});

describe('every monster', () => {
  test('keeps off the tile beside the entry only while the player is in it', () => {
    expect(haunts('S..o.E')).toBe('S.***E');
    expect(haunts('S..o.E #.####', 'ds')).toBe('S****E #.####');
  });

  test('changes places with a player who shoves it', () => {
    const [, { state, events }] = turns(drawn('S.oE'), 'dd');
    expect([state.player, ...state.monsters.places]).toEqual([2, 1]);
    expect(events[1]).toEqual({ type: 'shoved', monster: 'ogre', points: 5 });
  });

  test('takes no item', () => {
    const maze = drawn('S..$!gE');
    const last = turns(maze, `${'x'.repeat(50)}dddddd`).slice(50);
    expect(last.flatMap(({ events }) => events.map(({ type }) => type))).toEqual(
      expect.arrayContaining(['bonus', 'penalty']),
    );
  });

  test('keeps off closed tiles, and one that is gone neither moves nor blocks', () => {
    const maze = drawn('SE.oo');
    const monsters = withMonsterAt(maze.monsters, 1, -1);
    expect([...wander(groundOf(maze, [2]), monsters, 0, seededDice(1)).places]).toEqual([4, -1]);
  });

  test('never stands on a wall, an end, the player or another', () => {
    fc.assert(
      fc.property(generated(2, 15), fc.stringMatching(/^[zqsd]{150}$/), (maze, keys) => {
        let state = mazeGame.start(maze);
        for (const move of mazeGame.readMoves(keys)) {
          if (!state.finished) state = mazeGame.play(maze, state, move).state;
          const places = [...state.monsters.places];
          expect(new Set([...places, state.player]).size).toBe(places.length + 1);
          expect(places.filter((at) => at === maze.start || [WALL, EXIT].includes(maze.tiles[at]))).toEqual([]);
        }
      }),
      { numRuns: 40 },
    );
  });
});
