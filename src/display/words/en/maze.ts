import type { MazeFault } from '../../../maze/faults.js';
import { english, type FaultWords } from '../grammar.js';

const { count, number, quote } = english;
const SIDES = { rows: 'rows', cols: 'columns' };
const MARKS = { start: 'S', exit: 'E (G in a wall drawing)' };

export const maze = {
  picture: {
    title: (rows: number, cols: number) => `Maze of ${count(rows, 'row')} and ${count(cols, 'column')}`,
    start: 'Start',
    exit: 'Exit',
    bonus: 'Bonus',
    penalty: 'Penalty',
    ghost: 'Ghost',
    ogre: 'Ogre',
    line: 'Route',
  },
  faults: {
    'bad-maze-size': ({ side, value, nearest, least, most }) =>
      `A maze has an odd number of ${SIDES[side]}, from ${least} to ${number(most)}, so ${value} will not do. The nearest good size is ${nearest}.`,
    'maze-too-large': ({ rows, cols, most }) =>
      `This maze is ${number(rows)} × ${number(cols)}, and the limit is ${number(most)} tiles a side.`,
    'no-maze-seed': () => 'A maze needs a seed: any text or number.',
    'not-a-maze': () => 'This is not a maze. Make one with generateMaze or parseMaze.',
    'not-a-maze-state': () =>
      'This is not the state of a maze game. mazeGame.start gives one, and mazeGame.play gives {state, events}.',
    'maze-game-over': () => 'The exit has been reached, so no move can follow.',
    'empty-maze': () =>
      'There is no maze here. Draw one with # for walls, . for floor, S for the start and E for the exit.',
    'unknown-tile': ({ sign, column }) =>
      `${sign === '\t' ? 'A tab' : quote(sign)} in column ${column} is not a tile. Use # wall, . floor, S start, E exit, $ bonus, ! penalty, g ghost or o ogre.`,
    'uneven-row': ({ found, expected }) =>
      `This row has ${count(found, 'tile')}, and should have ${number(expected)}. Make all rows the same length.`,
    'wrong-row-count': ({ found, expected }) =>
      `The heading promises ${count(expected, 'row')}, and the file has ${number(found)}. Mend the heading, or find a whole copy.`,
    'second-start': ({ column }) => `There is a second start in column ${column}. Keep only one.`,
    'missing-end': ({ end, gaps }) =>
      `No ${end} is marked, and the outer wall has ${gaps === 0 ? 'no free gap' : count(gaps, 'free gap')}. Mark it with ${MARKS[end]}, or give --${end} ROW,COLUMN, counting tiles from 0.`,
    'bad-position': ({ end, value, rows, cols }) =>
      `The ${end} must be ROW,COLUMN, from 0,0 to ${rows - 1},${cols - 1}, not ${quote(value)}.`,
    'position-taken': ({ end, row, col }) =>
      `The ${end} cannot be at ${row},${col}: that tile is not empty floor. Tiles are counted from 0, walls included.`,
    'bad-maze-heading': ({ text }) =>
      `${quote(text)} is not a line of the heading. Its lines look like: gargote maze 1, name: "Cellar", level: 2, size: 11 x 25.`,
    'bad-wall-drawing': ({ sign, column }) =>
      `${sign === ' ' ? 'A blank' : quote(sign)} in column ${column} is out of place. Line up the posts (o or +) and the walls (--- or -- and |), and put only S or G in a cell.`,
    'unfinished-drawing': () => 'The drawing stops short. End it with a line of posts and walls.',
    'bad-cfg-heading': ({ field, value }) =>
      `This line should give ${field === 'level' ? 'the level, 1 or 2' : `the number of ${SIDES[field]}`}, not ${quote(value)}.`,
    'bad-cfg-tile': ({ value, column }) =>
      `${quote(value)} in column ${column} is not a tile. Use -1 wall, -2 entry, -3 exit, 0 floor, 1 bonus or 2 penalty.`,
    'bad-score-file': ({ bytes }) =>
      `This is not a whole score file of the older game: its length, ${count(bytes, 'byte')}, does not match its number of scores.`,
  } satisfies FaultWords<MazeFault>,
};
