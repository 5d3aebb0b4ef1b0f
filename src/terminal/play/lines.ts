import { printable } from '../../display/escape.js';
import type { Session } from '../../display/session.js';
import { arrowsAsLetters } from '../screen/keys.js';
import { table } from '../table.js';
import type { Autosave } from './autosave.js';
import type { Dialogue } from './dialogue.js';

/** Plays in words alone, for pipes and screen readers, until the game or the input ends, or the player leaves. */
export async function playLines(dialogue: Dialogue, session: Session, autosave: Autosave): Promise<void> {
  const { play, view, controls, orders } = session;
  const words = dialogue.words.play;
  const look = (): void => dialogue.say(view.surroundings(play.state).map(printable).join('\n'));
  let hasWarned = false;

  dialogue.tell([{ text: view.scene(play.state).title, tone: 'strong' }]);
  dialogue.tell(session.news);
  dialogue.say(controls.help.typing);
  dialogue.say(words.linesIntro(orders, session.hasBoard));
  look();
  while (!play.isOver) {
    const line = await dialogue.ask('>');
    if (line === undefined) return;
    let movesTold = play.moves.length;
    const request = session.enter(arrowsAsLetters(line));
    if (request === 'quit') return;
    if (request === 'help') {
      const commands = [...controls.help.commands, ...orders.map((order) => words.commands[order])];
      dialogue.say([controls.help.goal, ...controls.help.rules, await table(commands, ['left', 'left'])].join('\n'));
      continue;
    }
    while (session.question) {
      if (play.moves.length > movesTold) {
        dialogue.tell(session.news);
        autosave.soon();
      }
      movesTold = play.moves.length;
      session.answer((await dialogue.confirm(session.question, false)) === true);
    }

    dialogue.tell(session.news);
    if (!play.isOver) look();
    if (autosave.failure && !hasWarned) dialogue.complain(autosave.failure);
    hasWarned = autosave.failure !== undefined;
    autosave.soon();
  }
}
