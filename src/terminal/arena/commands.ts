import type { Command } from 'commander';
import { CLASS_NAMES, FIGHTER_KEYS } from '../../arena/vocabulary.js';
import type { Words } from '../../display/words/index.js';
import { budgetOption, lazily, seedOption, subcommand } from '../define.js';

export function addArenaCommands(parent: Command, words: Words): void {
  const { help } = words.arena;
  const arena = subcommand(parent, 'arena', help.arena, words);
  const command = (name: 'duel' | 'odds' | 'matrix' | 'sweep'): Command =>
    subcommand(arena, name, help[name], words)
      .addHelpText('after', `\n${help.notation(CLASS_NAMES, FIGHTER_KEYS)}`)
      .addOption(budgetOption(words));
  const withTableOptions = (table: Command): Command =>
    table.option('--csv', help.csv).option('--svg <file>', help.svg);

  command('duel')
    .argument('[first]', help.first)
    .argument('[second]', help.second)
    .addOption(seedOption(words))
    .option('--fast', help.fast)
    .action(lazily(() => import('./duel.js'), words));

  command('odds')
    .argument('<first>', help.first)
    .argument('<second>', help.second)
    .action(lazily(() => import('./odds.js'), words));

  withTableOptions(command('matrix'))
    .argument('[fighters...]', help.fighters)
    .action(lazily(() => import('./matrix.js'), words));

  withTableOptions(command('sweep'))
    .argument('<first>', help.first)
    .argument('<second>', help.second)
    .requiredOption('--vary <range>', help.vary)
    .action(lazily(() => import('./sweep.js'), words));
}
