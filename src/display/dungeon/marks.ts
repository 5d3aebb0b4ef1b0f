// Grades, in words and as a sheet.
import type { Grade } from '../../dungeon/grade.js';
import { writeCsv } from '../escape.js';
import { faultSentence } from '../explain.js';
import type { Words } from '../words/index.js';

/** Why the answer has its verdict. */
export function remarkOn(grade: Grade, words: Words): string {
  const say = words.classroom.grade;
  const told = words.dungeon;
  switch (grade.reason) {
    case 'fewest-steps':
      return say.fewestSteps(grade.steps);
    case 'true-none':
      return say.trueNone;
    case 'more-steps':
      return grade.extraSteps === null ? say.countless : say.moreSteps(grade.extraSteps);
    case 'wrong-start':
      return say.wrongStart(grade.room, grade.expected);
    case 'wrong-end':
      return say.wrongEnd(grade.room, grade.expected);
    case 'false-none':
      return say.falseNone;
    case 'unreadable':
      return faultSentence(grade.fault, words);
  }
  if (grade.step === null) return say.faultPastCounting(grade.room);
  if (grade.verdict === 'dead') {
    return grade.reason === 'trap'
      ? told.trapped(grade.step, grade.room)
      : told.dead(grade.step, grade.room, grade.life);
  }
  return grade.reason === 'no-corridor'
    ? told.noCorridor(grade.step, grade.room, grade.next)
    : told.noRoom(grade.step, grade.next);
}

/** An answer's name: its file's, without the folder or the extension. */
export function nameOf(file: string): string {
  const base = file.slice(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
  return base.replace(/(?<=.)\.\w+$/, '').normalize('NFC');
}

/** Excel takes a file for UTF-8 only if it starts with a byte-order mark. */
export function gradeSheet(grades: readonly Grade[], words: Words): string {
  const rows = grades.map((grade) => [
    grade.file,
    nameOf(grade.file),
    grade.verdict,
    'steps' in grade ? grade.steps : null,
    grade.bestSteps,
    'step' in grade ? grade.step : null,
    remarkOn(grade, words),
  ]);
  return `\ufeff${writeCsv([['file', 'name', 'verdict', 'steps', 'bestSteps', 'step', 'remark'], ...rows])}`;
}
