import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileNameOf } from './file-name.js';

test('any name gives a short file name of harmless letters', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (name) => {
      expect(fileNameOf(name)).toMatch(/^[a-z0-9][a-z0-9_~-]{0,60}$/);
    }),
  );
});

test('names that a file system would confuse stay apart', () => {
  const names = ['cave', 'Cave', 'CAVE', 'cave.', 'cavé', '../cave', 'cave/', 'a'.repeat(300), 'a'.repeat(301)];
  expect(new Set(names.map(fileNameOf)).size).toBe(names.length);
  expect(fileNameOf('cave\u0301')).toBe(fileNameOf('cavé'));
});

test('saved files keep their names', () => {
  expect(['cellar', 'con', 'Ma Forêt'].map(fileNameOf)).toEqual([
    'cellar',
    'con~1143da2bc54c495c',
    'ma-foret~ccfc3b7559b489b8',
  ]);
});
