import type { ExpeditionEvent } from '../../expedition/game.js';
import type { Span } from '../scene.js';
import type { Words } from '../words/index.js';

type Of<Type> = ExpeditionEvent & { type: Type };

/** What a move or a whole journey did. Small things that happened many times are told once. */
export function tellEvents(events: readonly ExpeditionEvent[], words: Words): Span[] {
  const told = words.expedition.events;
  const maze = words.mazeGame.events;
  const { signed } = words.grammar;
  const alike = <Type extends ExpeditionEvent['type']>(type: Type): Of<Type>[] =>
    events.filter((event): event is Of<Type> => event.type === type);
  const total = <T>(items: T[], amount: (item: T) => number): number =>
    items.reduce((sum, item) => sum + amount(item), 0);

  return events.flatMap((event): Span[] => {
    if (event.type === 'fought')
      return event.won ? [{ text: told.won(event.monster.name, featsOf(event)), tone: 'monster' }] : [];
    if (event.type === 'took') return [{ text: told.took(event.weapon.name, event.left.name), tone: 'good' }];
    if (event.type === 'descended') return [{ text: told.descended(event.floor), tone: 'strong' }];
    if (event.type === 'died') return [{ text: told.died(event.killer), tone: 'bad' }];
    if (event !== events.find(({ type }) => type === event.type)) return [];

    const times = alike(event.type).length;
    switch (event.type) {
      case 'bonus':
      case 'penalty':
        return [
          {
            text: maze[event.type](times, signed(times * event.points)),
            tone: event.type === 'bonus' ? 'good' : 'bad',
          },
        ];
      case 'bumped':
        return [{ text: event.into === 'door' ? told.door : maze.bumped(times, signed(times)), tone: 'warning' }];
      case 'invalid':
        return [{ text: maze.invalid(times, signed(times)), tone: 'warning' }];
      case 'waited':
        return [{ text: told.waited(times) }];
      case 'rough':
        return [{ text: told.rough(total(alike('rough'), ({ life }) => life)), tone: 'warning' }];
      case 'ate': {
        const meals = alike('ate');
        const [life, mana] = [total(meals, (meal) => meal.life), total(meals, (meal) => meal.mana)];
        return [{ text: life + mana > 0 ? told.ate(times, life, mana) : told.notHungry, tone: 'good' }];
      }
      case 'escaped':
        return [{ text: told.escaped, tone: 'good' }];
      default:
        return [];
    }
  });
}

/** How a duel went, from the hero's side. */
export interface Feats {
  readonly life: number;
  readonly mana: number;
  readonly rounds: number;
  readonly enraged: boolean;
  /** Blows that the hero blocked or absorbed, and blows that the monster did. */
  readonly warded: number;
  readonly wasted: number;
}

function featsOf({ life, mana, blows }: Of<'fought'>): Feats {
  const own = blows.filter(({ attacker }) => attacker === 'first');
  const wasted = own.filter(({ result }) => result !== 'hit').length;
  const warded = blows.filter(({ result }) => result !== 'hit').length - wasted;
  return { life, mana, rounds: own.length, enraged: own.some(({ enraged }) => enraged), warded, wasted };
}
