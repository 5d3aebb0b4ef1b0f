import { expect, test } from 'vitest';
import { escapeXml, printable, writeCsv } from './escape.js';

test('a name cannot drive the terminal', () => {
  expect(printable('\x1b[2JZoé 🐉\n')).toBe('\ufffd[2JZoé 🐉\ufffd');
});

test('a name cannot open a tag or close an attribute', () => {
  expect(escapeXml('<a b="c">&')).toBe('&#60;a b=&#34;c&#34;&#62;&#38;');
});

test('a name cannot start a formula, and a negative number stays one', () => {
  expect(writeCsv([['=1+1', ' @a', 'a;=b', 'say "hi", twice', -3, null]])).toBe(
    `'=1+1,' @a,"a;'=b","say ""hi"", twice",-3,\n`,
  );
});
