import { expect, test } from 'vitest';
import { hasTmux, terminal } from './support/tmux.js';

test.skipIf(!hasTmux)('two players pick their fighters on a terminal, and take a return match', async () => {
  const shell = await terminal({ rows: 60 });
  shell.enter('gargote arena duel --seed 1 --fast');
  for (const [question, answer] of [
    ['Player 1, pick a class', 'warrior'],
    ['Player 1, pick a weapon', 'war hammer'],
    ['Player 2, pick a class', '1'],
    ['Player 2, pick a weapon', 'bare hands'],
    ['Warrior 1 wins in', 'y'],
  ]) {
    await shell.sees(question);
    shell.enter(answer);
  }
  const screen = await shell.sees(/return match[\s\S]*return match/);
  expect(screen).toMatch(/4\. Mage {6}40 life.*\n.*5\. Archmage {2}46 life/);
  expect(screen).toContain('Warrior 1 wins in 9 turns, with 44 life left.');
  expect(screen).toContain('Warrior 1 wins in 10 turns, with 43 life left.');
  expect(shell.screen({ colours: true })).toContain('\x1b[32m█');
  shell.enter('');
  await shell.seesPrompt();
});

test.skipIf(!hasTmux)('players who leave before the duel still leave one JSON value', async () => {
  const shell = await terminal();
  shell.enter('gargote arena duel --json');
  await shell.sees('Player 1, pick a class');
  shell.press('C-d');
  expect(await shell.sees(/^null$/m)).not.toContain('winner');
});
