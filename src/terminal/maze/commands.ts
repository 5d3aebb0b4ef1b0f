import type { Command } from 'commander';
import { likelyWord } from '../../core/spelling.js';
import { commandError } from '../../display/command-faults.js';
import type { Words } from '../../display/words/index.js';
import { budgetOption, choice, lazily, outOption, seedOption, subcommand, whole } from '../define.js';
import { playOptions } from '../play/commands.js';

export const MAZE_FORMATS = ['grid', 'svg', 'maze'] as const;

export function addMazeCommands(parent: Command, words: Words): void {
  const { commands, options } = words.mazeGame;
  const group = subcommand(parent, 'maze', commands.maze, words);
  const command = (name: keyof typeof commands): Command => subcommand(group, name, commands[name], words);
  const onMaze = (name: keyof typeof commands): Command =>
    command(name)
      .argument('<maze>', options.maze)
      .option('--start <row,col>', options.start)
      .option('--exit <row,col>', options.exit);

  command('create')
    .argument('<name>', options.name)
    .option('--rows <odd>', options.rows)
    .option('--cols <odd>', options.cols)
    .option('--level <1|2>', options.level, whole('--level', 1, 2))
    .option('--algorithm <name>', options.algorithm)
    .addOption(seedOption(words))
    .option('--force', options.force)
    .action(lazily(() => import('./create.js'), words));

  command('list').action(lazily(() => import('./list.js'), words));

  onMaze('play')
    .option('--resume', words.play.options.resume)
    .addOption(budgetOption(words))
    .action(lazily(() => import('./play.js'), words));

  onMaze('walk')
    .requiredOption('--keys <text>', options.keys)
    .action(lazily(() => import('./walk.js'), words));

  onMaze('solve')
    .addOption(budgetOption(words))
    .option('--watch', options.watch)
    .action(lazily(() => import('./solve.js'), words));

  onMaze('scores').action(lazily(() => import('./scores.js'), words));

  onMaze('export')
    .option('--format <name>', options.format, choice('--format', MAZE_FORMATS))
    .option('--solution', options.solution)
    .addOption(budgetOption(words))
    .addOption(outOption(words))
    .action(lazily(() => import('./export.js'), words));

  // Last, since a subcommand inherits the settings of its group. The menu takes stray words, to name them as unknown.
  playOptions(group, words)
    .allowExcessArguments()
    .hook('preAction', (_, called) => refuseStrayWord(group, called))
    .action(lazily(() => import('./menu.js'), words));
}

function refuseStrayWord(group: Command, called: Command): void {
  const [name] = group.args;
  if (called !== group || name === undefined) return;
  const names = group.commands.map((command) => command.name());
  throw commandError({ code: 'unknown-command', name, likely: likelyWord(name, names) });
}
