import { describe, expect, test } from 'vitest';
import { hasBrowser, sees, seriousFindings, visit } from './support/browser.js';
import { gargote } from './support/command.js';

const corner = (page, name) => page.getByRole('region', { name });
const oddsOf = (page) => page.getByRole('region', { name: 'Chance to win' });

describe.skipIf(!hasBrowser)('the arena', () => {
  test('the odds follow the numbers, and outlast a reload', async () => {
    // The paladin needs two blows, so he must block the one attack between them.
    const page = await visit('#/arena?first=paladin:life=1,physical=4&second=warrior:life=10');
    await sees(oddsOf(page), 'Paladin 50.00%');
    await corner(page, 'Strikes second').getByRole('slider', { name: 'Life' }).press('ArrowRight');
    await sees(oddsOf(page), 'Paladin 25.00%');
    expect(await page.locator('.life-left .second tr').allInnerTexts()).toEqual([
      expect.stringMatching(/^1\s+33\.3%$/),
      expect.stringMatching(/^6\s+66\.7%$/),
    ]);
    await page.locator('#announcements').getByText('Paladin 25.00%, Warrior 75.00%').waitFor({ state: 'attached' });
    await page.waitForURL(/life%3D11/);
    await page.reload();
    await sees(oddsOf(page), 'Warrior 75.00%');
  });

  test('a seed gives the duel that the command tells, and a name stays text', async () => {
    const fighters = { first: 'berserk:name=<b>Troll</b>', second: 'archmage' };
    const page = await visit(`#/arena?${new URLSearchParams({ ...fighters, seed: 'forêt' })}`);
    await page.getByRole('button', { name: 'Watch a duel' }).click();
    await page.getByRole('button', { name: 'To the end' }).click();
    const told = gargote(['arena', 'duel', ...Object.values(fighters), '--seed', 'forêt'])
      .stdout.trim()
      .split('\n');
    await sees(page, told.at(-1));
    const blows = told.filter((line) => /^\s*\d+ /.test(line)).map((line) => line.split(/ {2,}/).at(-1));
    expect(blows[0]).toContain('<b>Troll</b>');
    expect(await page.locator('.blows li').allTextContents()).toEqual(blows);
    expect(await seriousFindings(page)).toEqual([]);

    await corner(page, 'Strikes first').getByRole('radio', { name: 'Paladin' }).check();
    await sees(page, 'The fighters are ready.');
  });

  test('a square of the matrix brings its pair in', async () => {
    const page = await visit('#/arena');
    await page.getByRole('radio', { name: 'Striking first' }).check();
    await page.getByRole('button', { name: 'Paladin against Warrior: 66%' }).click();
    // He needs seven blows, and so must block three of the six attacks between them: 42 chances in 64.
    await sees(oddsOf(page), 'Paladin 65.63%');
  });

  test('long odds hide the last answer, can be cancelled, and do not hold up the next', async () => {
    const page = await visit('#/arena?first=archmage:life=1&second=archmage:life=90000');
    await sees(oddsOf(page), '%');
    const life = corner(page, 'Strikes first').getByRole('textbox', { name: 'Life' });
    await life.fill('90000');
    await oddsOf(page).getByRole('button', { name: 'Cancel' }).click();
    await sees(page, 'Cancelled, so nothing is claimed.');
    expect(await oddsOf(page).innerText()).not.toContain('%');
    await life.fill('2');
    await sees(oddsOf(page), '>99.99%');
  });

  test('a bad link and a bad number get a message', async () => {
    const page = await visit('#/arena?first=paladine');
    await sees(page, 'Did you mean paladin?');
    await corner(page, 'Strikes first').getByRole('textbox', { name: 'Life' }).fill('0');
    await sees(page, 'Life must be a whole number from 1');
  });
});
