import { expeditionView } from '../../display/expedition/view.js';
import { noteWatched } from '../../display/expedition/watched.js';
import { Playback } from '../../display/playback.js';
import type { ExpeditionRun } from '../../expedition/doctor/run.js';
import type { Expedition } from '../../expedition/expedition.js';
import { expeditionGame } from '../../expedition/game.js';
import { offerExpedition } from '../../expedition/offer.js';
import { Level } from '../../records/level.js';
import { Exit, type ExitCode } from '../exit.js';
import type { Io } from '../io.js';
import type { Dialogue } from '../play/dialogue.js';
import { type ExpeditionOptions, givenSeed, required } from './options.js';

export async function run(io: Io, options: ExpeditionOptions & { out?: string; watch?: boolean }): Promise<ExitCode> {
  const { words } = io;
  const kind = required('--class', options.class);
  const { expedition, doctor } = offerExpedition(io.seed(givenSeed(options)))[kind];
  const { outcome, score, moves } = doctor;

  if (options.out !== undefined) {
    const [{ writeOutput }, { recordGame }] = await Promise.all([
      import('../files.js'),
      import('../../records/library.js'),
    ]);
    await writeOutput(io, options.out, recordGame(expeditionGame, expedition, moves));
    if (options.out === '-') return Exit.yes;
  }
  if (options.watch) {
    const { Dialogue } = await import('../play/dialogue.js');
    const dialogue = new Dialogue(io, options);
    noteWatched(dialogue.store, new Level(expeditionGame, expedition));
    await watchDoctor(dialogue, expedition, doctor);
  }
  await io.answer({ outcome, score, moves: moves.length, code: expedition.code }, () =>
    words.expedition.verdict.doctor(words.arena.classes[kind], expedition.code, score, moves.length),
  );
  return Exit.yes;
}

export async function watchDoctor(dialogue: Dialogue, expedition: Expedition, { moves }: ExpeditionRun): Promise<void> {
  const { watch } = await import('../play/watch.js');
  await watch(dialogue, new Playback(new Level(expeditionGame, expedition), expeditionView(dialogue.words), moves));
}
