import type { Command } from 'commander';
import type { Words } from '../../display/words/index.js';

export function addExpeditionCommands(_parent: Command, _words: Words): void {}
