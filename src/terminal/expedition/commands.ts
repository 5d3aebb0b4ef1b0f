import { type Command, Option } from 'commander';
import { HERO_CLASSES } from '../../arena/vocabulary.js';
import type { Words } from '../../display/words/index.js';
import { choice, lazily, subcommand } from '../define.js';
import { playOptions } from '../play/commands.js';
import { refuseStrayWords } from '../stray-words.js';

export function addExpeditionCommands(program: Command, words: Words): void {
  const { commands, options } = words.expedition;
  const group = subcommand(program, 'expedition', commands.expedition, words)
    .option('--class <name>', options.class(words.grammar.or(HERO_CLASSES)), choice('--class', HERO_CLASSES))
    .option('--seed <text>', options.seed)
    .addOption(new Option('--daily', options.daily).conflicts('seed'))
    .option('--resume', words.play.options.resume);

  subcommand(group, 'doctor', commands.doctor, words)
    .option('--out <file>', options.out)
    .option('--watch', options.watch)
    .action(lazily(() => import('./doctor.js'), words));

  subcommand(group, 'scores', commands.scores, words).action(lazily(() => import('./scores.js'), words));

  refuseStrayWords(playOptions(group, words)).action(lazily(() => import('./play.js'), words));

  addHome(program, words);
}

/** Whatever names no command comes here. */
function addHome(program: Command, words: Words): void {
  const home = playOptions(program.command('home', { isDefault: true, hidden: true }), words).allowUnknownOption();
  const openMenu = lazily(() => import('../home/menu.js'), words);
  refuseStrayWords(home, program).action(async () => {
    if (process.stdin.isTTY && process.stdout.isTTY) await openMenu.call(home);
    else program.outputHelp();
  });
}
