import type { Command } from 'commander';
import { likelyWord } from '../core/spelling.js';
import { commandError } from '../display/command-faults.js';

/**
 * For a command that acts by itself, where a misspelt subcommand of `group` would only be "too many arguments".
 * Call it last: a subcommand inherits the settings of its group.
 */
export function refuseStrayWords(command: Command, group = command): Command {
  return command.allowExcessArguments().hook('preAction', (_, called) => {
    const [name] = command.args;
    if (called !== command || name === undefined) return;
    if (name.startsWith('-')) {
      const flags = [...new Set([...command.options, ...group.options].map(({ long }) => long ?? '')), '--help'];
      throw commandError({ code: 'unknown-option', name, likely: likelyWord(name, flags) });
    }
    const names = group.commands.filter((other) => other !== command).map((other) => other.name());
    throw commandError({ code: 'unknown-command', name, likely: likelyWord(name, names) });
  });
}
