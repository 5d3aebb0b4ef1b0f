// An expedition as a recording holds it: whole, with every number that the rules will ask for.
import * as v from 'valibot';
import { HERO_CLASSES } from '../arena/vocabulary.js';
import type { Json } from '../core/game.js';
import { CODE } from './code.js';
import type { Expedition, Floor, Monster, NamedWeapon, Placed, Tile } from './expedition.js';
import { expeditionError } from './faults.js';
import { SIGNS, TILES_BY_SIGN } from './signs.js';

// Tight limits keep the exact odds of any stored fight quick.
const LARGEST = 250;
const MOST_THINGS = 8;
const LONGEST_SIDE = 64;

const whole = (least: number, most = LARGEST): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const few = <T>(item: v.GenericSchema<T>): v.GenericSchema<T[]> => v.pipe(v.array(item), v.maxLength(MOST_THINGS));

const name = v.pipe(v.string(), v.regex(/^[a-z][a-z-]{0,23}$/));
const place = whole(0, LONGEST_SIDE * LONGEST_SIDE);
const kind = v.picklist(HERO_CLASSES);
const weapon = { name, weight: whole(0), physical: whole(0), magic: whole(0) };
const monsters = few(v.object({ place, name, class: kind, life: whole(1), mana: whole(0), power: whole(0) }));

const StoredFloor = v.object({
  name,
  grid: v.pipe(v.array(v.pipe(v.string(), v.maxLength(LONGEST_SIDE))), v.nonEmpty(), v.maxLength(LONGEST_SIDE)),
  start: place,
  lairs: monsters,
  roamers: monsters,
  weapons: few(v.object({ place, ...weapon })),
  taverns: few(v.object({ place, life: whole(1), mana: whole(1) })),
});

const Stored = v.object({
  code: v.pipe(v.string(), v.regex(CODE)),
  draft: whole(1),
  hero: v.object({
    class: kind,
    life: whole(1),
    maxLife: whole(1),
    mana: whole(0),
    maxMana: whole(0),
    weapon: v.object(weapon),
  }),
  floors: v.pipe(few(StoredFloor), v.minLength(1)),
});

/** The data is untrusted. */
export function readExpedition(data: unknown): Expedition {
  const result = v.safeParse(Stored, data, { abortEarly: true });
  if (!result.success) refuse(v.getDotPath(result.issues[0]) ?? '');
  const { hero, floors } = result.output;
  const hasMana = hero.class === 'mage' || hero.class === 'archmage';
  if (hero.life > hero.maxLife || hero.mana > hero.maxMana || (hero.maxMana > 0 && !hasMana)) refuse('hero');
  return { ...result.output, floors: floors.map((floor, index) => readFloor(floor, `floors.${index}`)) };
}

function readFloor({ grid, ...contents }: v.InferOutput<typeof StoredFloor>, path: string): Floor {
  const [rows, cols] = [grid.length, grid[0].length];
  const tiles = [...grid.join('')].map((sign) => TILES_BY_SIGN.get(sign) ?? refuse(`${path}.grid`));
  if (grid.some((row) => row.length !== cols) || !tiles.includes('exit')) refuse(`${path}.grid`);

  const used = new Set<number>();
  const check = (field: string, things: readonly Placed<unknown>[], tile: Tile): void => {
    for (const thing of things) {
      if (tiles[thing.place] !== tile || used.has(thing.place)) refuse(`${path}.${field}`);
      used.add(thing.place);
    }
  };
  check('start', [{ place: contents.start }], 'floor');
  for (const field of ['lairs', 'roamers', 'weapons'] as const) check(field, contents[field], 'floor');
  check('taverns', contents.taverns, 'tavern');
  if (tiles.some((tile, at) => tile === 'tavern' && !used.has(at))) refuse(`${path}.taverns`);
  return { ...contents, rows, cols, tiles };
}

function refuse(field: string): never {
  throw expeditionError({ code: 'not-an-expedition', field });
}

/** Field by field, since a board is keyed by this text: the order in which an object was built must not show. */
export function writeExpedition({ code, draft, hero, floors }: Expedition): Json {
  const { life, maxLife, mana, maxMana } = hero;
  return {
    code,
    draft,
    hero: { class: hero.class, life, maxLife, mana, maxMana, weapon: writeWeapon(hero.weapon) },
    floors: floors.map((floor) => ({
      name: floor.name,
      grid: gridOf(floor),
      start: floor.start,
      lairs: floor.lairs.map(writeMonster),
      roamers: floor.roamers.map(writeMonster),
      weapons: floor.weapons.map((lying) => ({ place: lying.place, ...writeWeapon(lying) })),
      taverns: floor.taverns.map((menu) => ({ place: menu.place, life: menu.life, mana: menu.mana })),
    })),
  };
}

function gridOf({ rows, cols, tiles }: Floor): string[] {
  const signs = tiles.map((tile) => SIGNS[tile]).join('');
  return Array.from({ length: rows }, (_, row) => signs.slice(row * cols, (row + 1) * cols));
}

function writeWeapon({ name, weight, physical, magic }: NamedWeapon): Record<string, Json> {
  return { name, weight, physical, magic };
}

function writeMonster({ place, name, class: kind, life, mana, power }: Placed<Monster>): Json {
  return { place, name, class: kind, life, mana, power };
}
