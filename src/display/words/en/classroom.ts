import type { GenerateFault } from '../../../dungeon/generate/order.js';
import type { FaultWords } from '../grammar.js';

export const classroom = {
  generate: {
    help: {
      summary: 'Make a map whose difficulty the solver has confirmed.',
      example: 'gargote dungeon generate --rooms 20 --life 15 --difficulty detour --tight --seed goblin',
    },
    rooms: (least: number) => `how many rooms, ${least} or more`,
    difficulty: [
      'easy: a route with the fewest corridors is safe',
      'detour: all such routes kill, but a longer one does not',
      'laps: the best route laps a tavern',
      'impossible: no route is safe',
    ].join('\n'),
    tight: 'winnable with this life, and not with one less',
    shape: 'chambers (default), grid or web',
  },
  faults: {
    'tight-and-impossible': () =>
      'A tight map can be won with the life given, and an impossible one cannot. For a map that is just out of reach, make a tight one with 1 more life.',
  } satisfies FaultWords<GenerateFault>,
};
