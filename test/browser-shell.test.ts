import { describe, expect, test } from 'vitest';
import { hasBrowser, sees, seriousFindings, visit } from './support/browser.js';

describe.skipIf(!hasBrowser)('the shell', () => {
  test('remembers the language and the theme', async () => {
    const page = await visit('#/arena');
    await page.getByRole('button', { name: 'Dark theme' }).click();
    await page.getByRole('button', { name: 'Français' }).click();
    await page.reload();
    await sees(page, 'Labyrinthe');
    expect(await page.title()).toBe('Arène · Gargote');
    expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
    expect(await seriousFindings(page)).toEqual([]);
  });
});
