// The seeded maps on which the solver is measured.
import { between, type Dice, seededDice } from '../src/core/dice.js';
import { Draft } from '../src/dungeon/draft.js';
import type { Dungeon } from '../src/dungeon/dungeon.js';

/** Shares are in rooms per thousand. Every family has 2% of traps. */
interface Furniture {
  monsters: number;
  mostCost: number;
  taverns: number;
  menus: [number, number];
}

function furnish(draft: Draft, dice: Dice, { monsters, mostCost, taverns, menus }: Furniture): void {
  for (let room = 2; room < draft.rooms; room++) {
    const roll = dice.roll(1000);
    if (roll < monsters) draft.furnish(room, { kind: 'monster', value: between(dice, 1, mostCost) });
    else if (roll < monsters + taverns) draft.furnish(room, { kind: 'tavern', value: between(dice, ...menus) });
    else if (roll >= 980) draft.furnish(room, { kind: 'trap', value: 0 });
  }
}

function grid(side: number, seed: string, furniture: Furniture): Dungeon {
  const dice = seededDice(seed);
  const draft = new Draft(side * side);
  furnish(draft, dice, furniture);
  for (let room = 1; room <= draft.rooms; room++) {
    const column = (room - 1) % side;
    const neighbours = [room - side, column > 0 ? room - 1 : 0, column < side - 1 ? room + 1 : 0, room + side];
    for (const to of neighbours) {
      if (to >= 1 && to <= draft.rooms && !dice.chance(8, 100)) draft.dig(room, to, between(dice, 1, 9));
    }
  }
  return draft.finish();
}

export function feast(side: number, seed: string): Dungeon {
  return grid(side, seed, { monsters: 150, mostCost: 30, taverns: 5, menus: [10, 39] });
}

export function famine(side: number, seed: string): Dungeon {
  return grid(side, seed, { monsters: 150, mostCost: 30, taverns: 30, menus: [1, 2] });
}

export function web(rooms: number, seed: string): Dungeon {
  const dice = seededDice(seed);
  const draft = new Draft(rooms);
  furnish(draft, dice, { monsters: 300, mostCost: 60, taverns: 30, menus: [10, 39] });
  draft.furnish(rooms, { kind: 'monster', value: 200 });
  for (let room = 1; room <= rooms; room++) {
    draft.dig(room, (room % rooms) + 1, between(dice, 1, 9));
    for (let extra = 0; extra < 3; extra++) draft.dig(room, between(dice, 1, rooms), between(dice, 1, 9));
  }
  return draft.finish();
}
