import type { maze as model } from '../en/maze.js';
import { french } from '../grammar.js';

const { count, number, quote } = french;
const SIDES = { rows: 'lignes', cols: 'colonnes' };
const ENDS = { start: 'Le départ', exit: 'La sortie' };
const UNMARKED = { start: 'Aucun départ n’est indiqué', exit: 'Aucune sortie n’est indiquée' };
const MARKS = { start: 'Marquez-le d’un S', exit: 'Marquez-la d’un E (G dans un dessin de murs)' };

export const maze: typeof model = {
  picture: {
    title: (rows, cols) => `Labyrinthe de ${count(rows, 'ligne')} et ${count(cols, 'colonne')}`,
    start: 'Départ',
    exit: 'Sortie',
    bonus: 'Bonus',
    penalty: 'Malus',
    ghost: 'Fantôme',
    ogre: 'Ogre',
    line: 'Trajet',
  },
  faults: {
    'bad-maze-size': ({ side, value, nearest, least, most }) =>
      `Un labyrinthe a un nombre impair de ${SIDES[side]}, de ${least} à ${number(most)} : ${value} ne convient pas. La taille valable la plus proche est ${nearest}.`,
    'maze-too-large': ({ rows, cols, most }) =>
      `Ce labyrinthe mesure ${number(rows)} × ${number(cols)}, et la limite est de ${number(most)} cases de côté.`,
    'no-maze-seed': () => 'Il faut une graine pour créer un labyrinthe : un texte ou un nombre, au choix.',
    'not-a-maze': () => 'Ce n’est pas un labyrinthe. Créez-en un avec generateMaze ou parseMaze.',
    'not-a-maze-state': () =>
      'Ce n’est pas l’état d’une partie de labyrinthe. mazeGame.start en donne un, et mazeGame.play donne {state, events}.',
    'maze-game-over': () => 'La sortie est atteinte : aucun coup ne peut suivre.',
    'empty-maze': () =>
      'Il n’y a pas de labyrinthe ici. Dessinez-en un avec # pour les murs, . pour le sol, S pour le départ et E pour la sortie.',
    'unknown-tile': ({ sign, column }) =>
      `${sign === '\t' ? 'Une tabulation' : quote(sign)}, en colonne ${column}, n’est pas une case. Utilisez # mur, . sol, S départ, E sortie, $ bonus, ! malus, g fantôme ou o ogre.`,
    'uneven-row': ({ found, expected }) =>
      `Cette ligne compte ${count(found, 'case')} au lieu de ${number(expected)}. Donnez la même longueur à toutes les lignes.`,
    'wrong-row-count': ({ found, expected }) =>
      `L’en-tête annonce ${count(expected, 'ligne')}, et le fichier en contient ${number(found)}. Corrigez l’en-tête, ou retrouvez une copie complète.`,
    'second-start': ({ column }) => `Il y a un second départ en colonne ${column}. N’en gardez qu’un.`,
    'missing-end': ({ end, gaps }) =>
      `${UNMARKED[end]}, et le mur d’enceinte ${gaps === 0 ? 'n’a aucune ouverture libre' : `a ${count(gaps, 'ouverture libre', 'ouvertures libres')}`}. ${MARKS[end]}, ou donnez --${end} LIGNE,COLONNE, en comptant les cases à partir de 0.`,
    'bad-position': ({ end, value, rows, cols }) =>
      `${ENDS[end]} s’écrit LIGNE,COLONNE, de 0,0 à ${rows - 1},${cols - 1}, et non ${quote(value)}.`,
    'position-taken': ({ end, row, col }) =>
      `${ENDS[end]} ne peut pas être en ${row},${col} : cette case n’est pas libre. Les cases se comptent à partir de 0, murs compris.`,
    'bad-maze-heading': ({ text }) =>
      `${quote(text)} n’est pas une ligne d’en-tête. En voici des exemples : gargote maze 1, name: "Cave", level: 2, size: 11 x 25.`,
    'bad-wall-drawing': ({ sign, column }) =>
      `${sign === ' ' ? 'Un blanc' : quote(sign)}, en colonne ${column}, n’est pas à sa place. Alignez les poteaux (o ou +) et les murs (--- ou -- et |), et ne mettez que S ou G dans une cellule.`,
    'unfinished-drawing': () => 'Le dessin est inachevé. Terminez-le par une ligne de poteaux et de murs.',
    'bad-cfg-heading': ({ field, value }) =>
      `Cette ligne doit donner ${field === 'level' ? 'le niveau, 1 ou 2' : `le nombre de ${SIDES[field]}`}, et non ${quote(value)}.`,
    'bad-cfg-tile': ({ value, column }) =>
      `${quote(value)}, en colonne ${column}, n’est pas une case. Utilisez -1 mur, -2 entrée, -3 sortie, 0 sol, 1 bonus ou 2 malus.`,
    'bad-score-file': ({ bytes }) =>
      `Ce n’est pas un fichier de scores complet de l’ancien jeu : sa taille, ${count(bytes, 'octet')}, ne correspond pas à son nombre de scores.`,
  },
};
