import type { MazeEvent, MazeState } from '../../maze/game.js';
import { DIRECTIONS, type Direction, positionOf } from '../../maze/grid.js';
import type { Maze } from '../../maze/maze.js';
import { directionOfKey, keysOfMoves, type MazeMove, movesOfKeys } from '../../maze/moves.js';
import { mazeHint } from '../../maze/par/hint.js';
import type { MazeSolution } from '../../maze/par/solve.js';
import type { Controls, Intent } from '../controls.js';
import type { Words } from '../words/index.js';
import { POINTING } from './looks.js';
import { runAlong, type Way, waysFrom } from './sight.js';

type Step = Extract<MazeEvent, { type: 'moved' }>;

/** Hints follow the line that scores par for as long as the player has kept to it. */
export function mazeControls(
  maze: Maze,
  words: Words,
  par?: () => MazeSolution | undefined,
): Controls<MazeState, MazeMove, MazeEvent> {
  const { controls, help } = words.mazeGame;
  const refuse = (text: string): Intent<MazeMove> => ({ say: [{ text }] });
  let lastStep: Step | undefined;

  /** Straight on, or else the only way that does not turn back. */
  const wayOn = ({ player }: MazeState, ways: Way[]): Way | undefined => {
    const behind = lastStep?.to === player ? lastStep.from : undefined;
    const onward = ways.length === 1 ? ways : ways.filter(({ to }) => to !== behind);
    return onward.length === 1 ? onward[0] : onward.find(({ to }) => behind === 2 * player - to);
  };

  const run = (state: MazeState, direction?: Direction): Intent<MazeMove> => {
    const ways = waysFrom(maze, state);
    const way = direction ? ways.find((open) => open.direction === direction) : wayOn(state, ways);
    if (way) return { moves: runAlong(maze, state, way), isRun: true };
    return refuse(direction ? controls.cannotRun : controls.whichWay);
  };

  return {
    help,

    onKey: (key, state) => {
      if (key === 'space') return run(state);
      const running = DIRECTIONS.find((direction) => key === `shift-${direction}`);
      if (running) return run(state, running);
      const move = DIRECTIONS.find((direction) => key === direction) ?? directionOfKey(key);
      return move && { moves: [move] };
    },

    onLine: (line) => ({ moves: [...movesOfKeys(line)] }),

    onCommand: (name, rest, state) => {
      if (name !== 'run' && name !== 'courir') return undefined;
      const direction = directionOfKey(rest);
      return direction || rest === '' ? run(state, direction) : refuse(controls.howToRun);
    },

    hint: (state, past) => {
      const bestKeys = par?.()?.keys ?? '';
      const onPar = bestKeys.startsWith(keysOfMoves(past)) ? directionOfKey(bestKeys[past.length]) : undefined;
      const move = onPar ?? mazeHint(maze, state).at(0);
      if (!move) return refuse(controls.noWayOut);
      return {
        say: [{ text: controls.hint(move), tone: 'strong' }],
        marks: [{ ...positionOf(maze, state.player), look: POINTING[move] }],
      };
    },

    notice: (events) => {
      lastStep = events.findLast((event) => event.type === 'moved') ?? lastStep;
    },
  };
}
