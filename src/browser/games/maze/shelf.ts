// The mazes that were played in this browser, in the terminal's format, each under the id of its level.
import { inFile } from '../../../core/errors.js';
import { writeMaze } from '../../../maze/files/native.js';
import { parseMaze } from '../../../maze/files/parse.js';
import { mazeGame } from '../../../maze/game.js';
import type { Maze, MazeLabels } from '../../../maze/maze.js';
import { Level } from '../../../records/level.js';
import { isSaved, removeSave } from '../../../records/saves.js';
import { type Entries, readEach } from '../../../records/store.js';
import { store } from '../play/store.js';

const FOLDER = 'mazes';

const keyOf = (id: string): string => `${FOLDER}/${id}.maze`;

export function idOf(maze: Maze): string {
  return new Level(mazeGame, maze).id;
}

export function nameOf({ labels }: Maze): string | undefined {
  return labels.name || labels.seed || undefined;
}

export function shelvedMazes(): Entries<{ id: string; maze: Maze }> {
  const found = readEach(store, store.list(FOLDER), (source) => {
    const maze = parseMaze(source);
    return { id: idOf(maze), maze };
  });
  found.entries.sort((a, b) => (nameOf(a.maze) ?? '').localeCompare(nameOf(b.maze) ?? '', 'en', { numeric: true }));
  return found;
}

export function shelvedMaze(id: string): Maze | undefined {
  const source = store.read(keyOf(id));
  return source === undefined ? undefined : inFile(keyOf(id), () => parseMaze(source));
}

/** A maze that comes with no name, as from a link, leaves the one on the shelf as it is. */
export function shelve(maze: Maze): void {
  const key = keyOf(idOf(maze));
  if (maze.labels.name !== undefined || store.read(key) === undefined) store.write(key, writeMaze(maze));
}

/** Its scores stay, and come back with the maze. */
export function unshelve(maze: Maze): void {
  const level = new Level(mazeGame, maze);
  removeSave(store, level);
  store.remove(keyOf(level.id));
}

export function hasSave(id: string): boolean {
  return isSaved(store, mazeGame, id);
}

/** A link carries no name, but the shelf may know one. */
export function labelsOf(maze: Maze): MazeLabels {
  const { entries } = readEach(store, [keyOf(idOf(maze))], (source) => parseMaze(source).labels);
  return { ...maze.labels, name: maze.labels.name ?? entries.at(0)?.name };
}
