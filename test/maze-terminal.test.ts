import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { folder, gargote, ROOT } from './support/command.js';
import { hasTmux, terminal } from './support/tmux.js';

const HALL = '#######\nS.....E\n###$###\n#######\n';

/** A game of hall.txt, two moves in. The terminal's settings from before it are in the file `before`. */
async function playing({ options = '', env = {} } = {}) {
  const cwd = folder({
    'hall.txt': HALL,
    'crash.cjs': 'process.on("SIGUSR2", () => { throw new Error("on purpose"); });',
  });
  const term = await terminal({ cwd, env });
  term.enter(`stty -a > before; gargote maze play hall.txt ${options}`);
  await term.sees(/Par -2 +Moves 0/);
  term.press('d', 'Right');
  await term.sees('Moves 2');
  return {
    ...term,
    cwd,
    signal: (name) => process.kill(Number(readFileSync(term.pidFile, 'utf8')), name),
    savedMoves: () =>
      gargote(['maze', 'play', 'hall.txt', '--resume', '--json'], { home: term.home, cwd }).json().moves,
    async expectRestored() {
      await term.seesPrompt();
      expect(term.ask('#{alternate_on} #{cursor_flag} #{wrap_flag}')).toBe('0 1 1');
      term.enter('clear; stty -a | cmp - before && echo "same"settings');
      await term.sees('samesettings');
    },
  };
}

describe.skipIf(!hasTmux)('in a real terminal', () => {
  test.each([
    ['x', (game) => game.press('x')],
    ['Escape', (game) => game.press('Escape')],
    ['Ctrl-C', (game) => game.press('C-c')],
    ['SIGTERM', (game) => game.signal('SIGTERM')],
    ['a crash', (game) => game.signal('SIGUSR2')],
  ])('%s saves, and puts the terminal back', async (_, leave) => {
    const game = await playing({ env: { NODE_OPTIONS: '--require ./crash.cjs' } });
    expect(game.ask('#{alternate_on} #{cursor_flag}')).toBe('1 0');
    leave(game);
    await game.expectRestored();
    expect(game.savedMoves()).toBe(2);
  });

  test('Ctrl-Z puts the terminal back, and fg takes the game up at the new size', async () => {
    const game = await playing();
    game.press('C-z');
    await game.expectRestored();
    game.resize(40, 24);
    game.enter('stty size');
    await game.sees('24 40');
    game.enter('fg');
    await game.sees('Moves 2');
    game.press('d');
    await game.sees(/Moves 3[\s\S]*x quit/);
  });

  test('a move is on disk before a kill that gives no warning', async () => {
    const game = await playing();
    const saves = join(game.home, 'saves/maze');
    const saved = () => readdirSync(saves).filter((name) => name.endsWith('.json'));
    await vi.waitFor(() => expect(readFileSync(join(saves, saved()[0]), 'utf8')).toContain('"dd"'), 60_000);
    game.signal('SIGKILL');
    await game.sees('ready$');
    expect(game.savedMoves()).toBe(2);
  });

  test('a save that fails is shown, and the game goes on', async () => {
    const game = await playing({ env: { GARGOTE_HOME: join(folder({ file: '' }), 'file') } });
    game.press('d');
    await game.sees(/Moves 3[\s\S]*Not saved!/);
  });

  test('a win interrupted at the name is still ranked later, and the best line can be watched', async () => {
    const game = await playing();
    game.press('Space', 'Space', 'd', 'd');
    await game.sees(/Score 6.*Par -2[\s\S]*Your name:\s*$/);
    game.press('C-c');
    await game.expectRestored();

    game.enter('clear; gargote maze play hall.txt');
    await game.sees('Resume your saved game (6 moves)?');
    game.enter('');
    await game.sees('Your name:');
    game.enter('Imp');
    await game.sees(/1 {2}Imp +6.*< you[\s\S]*Watch the best line\?/);
    game.enter('y');
    await game.sees(/Score -2[\s\S]*Move 8 of 8, the end/);
    game.press('x');
    await game.expectRestored();
  });

  test('a recording can be paused and stepped', async () => {
    const term = await terminal({ cwd: ROOT });
    term.enter('gargote replay examples/recording.json --watch');
    await term.sees(/Move \d+ of/);
    term.press('Home', 'Right', 'Right', 'Right', 'Left');
    await term.sees(/Moves 2[\s\S]*Move 2 of \d+, paused/);
    term.press('+', '+', '+', 'Space');
    await term.sees('the end');
    term.press('Escape');
    await term.sees('The recording is true');
  });

  test('the view scrolls with the player, and follows a resize', async () => {
    const cwd = folder();
    writeFileSync(join(cwd, 'long.txt'), `${'#'.repeat(70)}\nS${'.'.repeat(66)}!.E\n${'#'.repeat(70)}`);
    const term = await terminal({ cwd, cols: 60 });
    const corridor = (screen) => screen.split('\n').find((line) => line.includes('@'));
    term.enter('gargote maze play long.txt');
    expect(corridor(await term.sees('Moves 0'))).not.toContain('»');
    term.press('S-Right');
    await term.sees(/@ × {3}»»/);
    term.resize(160, 30);
    await term.sees(/██ {130}@ × {3}»»/);
  });

  test.each([
    ['colour and Unicode', {}, [true, true]],
    ['NO_COLOR', { env: { NO_COLOR: '1' } }, [false, true]],
    ['--ascii', { options: '--ascii' }, [true, false]],
    ['the C locale', { env: { LC_ALL: 'C' } }, [true, false]],
  ])('the look with %s', async (_, setting, expected) => {
    const game = await playing(setting);
    expect([game.screen({ colours: true }).includes('\x1b['), /\P{ASCII}/u.test(game.screen())]).toEqual(expected);
  });

  test('a large maze is playable before its par is known', async () => {
    const term = await terminal();
    gargote(['maze', 'create', 'vast', '--rows', '1001', '--cols', '1001', '--level', '2'], { home: term.home });
    term.enter('gargote maze play vast --budget 1e12');
    await term.sees('Par not known yet');
    term.press('d', 'x');
    await term.sees(/saved after 1 move\.\nready\$/);
  });

  test('the menu leads to a game and back, in French', async () => {
    const term = await terminal();
    term.enter('gargote maze --lang fr');
    for (const [prompt, answer] of [
      [/Votre choix.*:\s*$/, '1'],
      ['Nom (', 'Forêt'],
      ['Lignes', ''],
      ['Colonnes', ''],
      ['Niveau', '2'],
      ['Chargé : Forêt', '3'],
    ]) {
      await term.sees(prompt);
      term.enter(answer);
    }
    await term.sees(/Forêt +Score 0 +Par[\s\S]*fantôme[\s\S]*x quitter/);
    term.press('q', 'x');
    await term.sees(/sauvegardée après 1 coup[\s\S]*Votre choix/);
    term.press('C-d');
    await term.seesPrompt();
  });
});
