import type { classroom as model } from '../en/classroom.js';

export const classroom: typeof model = {
  generate: {
    help: {
      summary: 'Créer une carte dont le solveur a confirmé la difficulté.',
      example: 'gargote dungeon generate --rooms 20 --life 15 --difficulty detour --tight --seed gobelin',
    },
    rooms: (least) => `le nombre de salles, ${least} au moins`,
    difficulty: [
      'easy : un des plus courts chemins est sûr',
      'detour : tous tuent, mais un chemin plus long est sûr',
      'laps : le meilleur chemin boucle par une gargote',
      'impossible : aucun chemin n’est sûr',
    ].join('\n'),
    tight: 'faisable avec cette vie, mais pas avec un point de moins',
    shape: 'chambers (par défaut), grid ou web',
  },
  faults: {
    'tight-and-impossible': () =>
      'Une carte serrée (tight) se gagne avec la vie donnée, une carte impossible non. Pour une carte qui se perd de justesse, créez-en une serrée avec 1 point de vie de plus.',
  },
};
