import { mazeControls } from '../../display/maze/controls.js';
import { mazeVerdict } from '../../display/maze/verdict.js';
import { mazeView } from '../../display/maze/view.js';
import type { MazeEnds } from '../../maze/files/sketch.js';
import { mazeGame } from '../../maze/game.js';
import { clearProgress } from '../progress.js';
import { Level } from '../../records/level.js';
import { Exit, type ExitCode } from '../exit.js';
import type { Io } from '../io.js';
import { Dialogue, type PlayOptions } from '../play/dialogue.js';
import { type PlayResult, playLevel, resumeChoice } from '../play/play-level.js';
import { type NamedMaze, Shelf } from './shelf.js';
import { watchSolution } from './solve.js';
import { type MazeSolution, solveMaze } from '../../maze/par/solve.js';
import type { BudgetOptions } from '../../core/budget.js';
import { GargoteError, isUndecided } from '../../core/errors.js';
import type { Maze } from '../../maze/maze.js';

interface Options {
  resume?: boolean;
  budget?: number;
}

/** A longer line would push the board off the screen. */
const LONGEST_LINE_TOLD = 400;

export async function run(io: Io, given: string, options: Options & PlayOptions & MazeEnds): Promise<ExitCode> {
  const dialogue = new Dialogue(io, options);
  const named = await new Shelf().open(given, options);
  const result = await playMaze(dialogue, named, { ...options, resume: resumeChoice(dialogue, options.resume) });
  if (io.json) io.print(JSON.stringify(result));
  return Exit.yes;
}

export async function playMaze(dialogue: Dialogue, named: NamedMaze, options: Options = {}): Promise<PlayResult> {
  const { words, io } = dialogue;
  const { maze, name } = named;
  const solution = parOf(maze, io.work(options));
  const result = await playLevel(dialogue, {
    level: new Level(mazeGame, maze),
    view: mazeView(maze, words, { title: name, par: solution }),
    controls: mazeControls(maze, words, solution?.keys ?? ''),
    verdict: ({ state }) => mazeVerdict(state, solution, words),
    hasBoard: true,
    resume: options.resume,
  });

  const { askWatch, bestLine } = words.mazeGame.verdict;
  if (result.outcome === 'won' && solution?.keys) {
    dialogue.say();
    if (dialogue.hasFullScreen) {
      if (await dialogue.confirm(askWatch, false)) await watchSolution(dialogue, named, solution);
    } else {
      dialogue.say(bestLine(solution.keys.length > LONGEST_LINE_TOLD ? 'gargote maze solve' : solution.keys));
    }
  }
  return result;
}

/** A maze too large to solve within the budget can still be played, with no par. */
function parOf(maze: Maze, work: BudgetOptions): MazeSolution | undefined {
  try {
    return solveMaze(maze, work);
  } catch (error) {
    if (error instanceof GargoteError && isUndecided(error)) return undefined;
    throw error;
  } finally {
    clearProgress();
  }
}
