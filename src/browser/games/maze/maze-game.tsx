import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { isUndecided } from '../../../core/errors.js';
import { mazeControls } from '../../../display/maze/controls.js';
import { mazeVerdict } from '../../../display/maze/verdict.js';
import { mazeView } from '../../../display/maze/view.js';
import type { Words } from '../../../display/words/index.js';
import { capital } from '../../../display/words/naming.js';
import { type MazeEvent, type MazeState, mazeGame } from '../../../maze/game.js';
import { positionOf } from '../../../maze/grid.js';
import type { Maze } from '../../../maze/maze.js';
import type { MazeMove } from '../../../maze/moves.js';
import type { MazeSolution } from '../../../maze/par/solve.js';
import { Level } from '../../../records/level.js';
import { JobStatus } from '../../parts/job-status.js';
import { Notice } from '../../parts/notice.js';
import { linkTo } from '../../shell/address.js';
import { useWords } from '../../shell/settings.js';
import { useJob } from '../../work/use-job.js';
import { errands, searches } from '../jobs.js';
import { PlayView } from '../play/play-view.js';
import type { Playable } from '../play/playable.js';
import { queryFor } from './order.js';
import { nameOf } from './shelf.js';
import { mazeStaging } from './staging.js';
import { movesOn, trailTo } from './travel.js';

export function MazeGame({ maze, onLeave }: { maze: Maze; onLeave(): void }): VNode {
  const words = useWords();
  const say = words.web.games.maze;
  const search = useJob(searches, 'par', maze);
  const par = useRef(search.value);
  par.current = search.value;
  const level = useMemo(() => new Level(mazeGame, maze), [maze]);
  const game = useMemo(() => playableMaze(level, words, () => par.current), [level, words]);
  const playable = useMemo(() => {
    const keys = search.value?.keys;
    return { ...game, best: { label: say.watchPar, moves: keys ? mazeGame.readMoves(keys) : undefined } };
  }, [game, search.value]);
  return (
    <PlayView playable={playable} onLeave={onLeave}>
      {search.error && isUndecided(search.error) ? (
        <Notice>{say.noPar}</Notice>
      ) : (
        <JobStatus job={search} label={say.seekingPar} />
      )}
    </PlayView>
  );
}

function playableMaze(
  level: Level<Maze, MazeState, MazeMove, MazeEvent>,
  words: Words,
  par: () => MazeSolution | undefined,
): Omit<Playable<MazeState, MazeMove, MazeEvent>, 'best'> {
  const { setup: maze } = level;
  const say = words.web.games;
  const view = mazeView(maze, words, { title: nameOf(maze), par });
  const query = queryFor(maze);
  return {
    level,
    view,
    staging: mazeStaging(maze, words),
    controls: mazeControls(maze, words, par),
    link: query && linkTo('maze', query),
    verdict: ({ state }) => mazeVerdict(state, par(), words),
    hint: ({ state, moves: past }, signal) =>
      errands.run('mazeHint', { maze, state, past, par: par(), language: words.language }, signal),

    aim: (state, place) => {
      const { map, legend } = view.scene(state);
      const { row, col } = positionOf(maze, place);
      const label = legend.find(({ look }) => look === map?.lookAt(row, col))?.label;
      const trail = trailTo(maze, state, place);
      return {
        trail,
        tip:
          label && trail.length > 0
            ? [
                { text: capital(label), tone: 'strong' },
                { text: say.steps(trail.length), tone: 'faint' },
              ]
            : [],
        intent: trail.length > 0 ? () => ({ moves: movesOn(maze, state, trail), isRun: true }) : undefined,
      };
    },
  };
}
