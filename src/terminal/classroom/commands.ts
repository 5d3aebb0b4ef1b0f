import type { Command } from 'commander';
import type { Words } from '../../display/words/index.js';
import { DIFFICULTIES, FEWEST_ROOMS, MOST_GENERATED_ROOMS, SHAPES } from '../../dungeon/generate/order.js';
import { budgetOption, choice, lazily, outOption, seedOption, subcommand, whole } from '../define.js';
import { lifeOption } from '../dungeon/options.js';

export function addClassroomCommands(dungeon: Command, words: Words): void {
  const { generate } = words.classroom;
  const life = () => lifeOption(words.dungeon.options.life).makeOptionMandatory();

  subcommand(dungeon, 'generate', generate.help, words)
    .requiredOption('--rooms <n>', generate.rooms(FEWEST_ROOMS), whole('--rooms', FEWEST_ROOMS, MOST_GENERATED_ROOMS))
    .addOption(life())
    .requiredOption('--difficulty <name>', generate.difficulty, choice('--difficulty', DIFFICULTIES))
    .option('--tight', generate.tight)
    .option('--shape <name>', generate.shape, choice('--shape', SHAPES))
    .addOption(seedOption(words))
    .addOption(budgetOption(words))
    .addOption(outOption(words))
    .action(lazily(() => import('./generate.js'), words));
}
