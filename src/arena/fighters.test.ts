import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededDice } from '../core/dice.js';
import {
  Archmage,
  Berserk,
  Character,
  copyFighter,
  duel,
  Mage,
  Paladin,
  parseFighter,
  Warrior,
  Weapon,
} from '../library/arena.js';
import { CLASS_NAMES } from './vocabulary.js';

const lucky = { roll: () => 0, chance: () => true };
const unlucky = { roll: (sides) => sides - 1, chance: () => false };
const failing = (code) => expect.objectContaining({ name: 'GargoteError', code });

function armed(fighter) {
  fighter.equip(new Weapon(2, 5, 7));
  return fighter;
}

function dealt(attacker) {
  const target = new Character(100, 100);
  attacker.attack(target, unlucky);
  return 100 - target.life;
}

describe('the rules', () => {
  test('a character deals 1 even when armed, a warrior adds physical damage, and a mage magic', () => {
    expect([new Character(9, 9), new Warrior(9, 9), new Mage(9, 9, 1, 1)].map(armed).map(dealt)).toEqual([1, 6, 8]);
  });

  test('with no weapon everyone deals 1, and an enraged berserk 2', () => {
    const fighters = [
      new Warrior(9, 9),
      new Paladin(9, 9),
      new Mage(9, 9, 3, 3),
      new Archmage(9, 9, 3, 3),
      new Berserk(1, 9),
    ];
    expect(fighters.map(dealt)).toEqual([1, 1, 1, 1, 2]);
  });

  test('rage starts strictly under 20% life', () => {
    const berserks = [new Berserk(20, 100), new Berserk(19, 100), new Berserk(3, 15), new Berserk(3, 16)];
    expect(berserks.map(armed).map(dealt)).toEqual([6, 12, 6, 12]);
  });

  test('the last point of mana still casts, and mana stops at 0', () => {
    const mage = armed(new Mage(9, 9, 1, 5));
    expect([dealt(mage), mage.mana, dealt(mage), mage.mana]).toEqual([8, 0, 1, 0]);
  });

  test('absorbed damage adds up, is dealt once, and is spent even on a block', () => {
    const archmage = armed(new Archmage(9, 9, 5, 5));
    archmage.takeDamage(4, lucky);
    archmage.takeDamage(3, lucky);
    expect([archmage.life, dealt(archmage), dealt(archmage)]).toEqual([9, 15, 8]);

    const paladin = new Paladin(9, 9);
    archmage.takeDamage(4, lucky);
    archmage.attack(paladin, lucky);
    expect([paladin.life, archmage.buffer, archmage.mana]).toEqual([9, 0, 2]);
  });

  test('life stops at 0, which is death', () => {
    const character = new Character(3, 3);
    character.takeDamage(5);
    expect([character.life, character.isAlive()]).toEqual([0, false]);
  });

  test('without dice, a paladin blocks some attacks and not others', () => {
    const paladin = new Paladin(200, 200);
    for (let blow = 0; blow < 200; blow++) new Character(1, 1).attack(paladin);
    expect(paladin.life).toBeGreaterThan(0);
    expect(paladin.life).toBeLessThan(200);
  });

  test.each([
    [() => new Character(5, 4), 'bad-number'],
    [() => new Warrior(-1, 4), 'bad-number'],
    [() => new Paladin(0, 0), 'bad-number'],
    [() => new Berserk(1.5, 4), 'bad-number'],
    [() => new Mage(4, 4, 3, 2), 'bad-number'],
    [() => new Archmage(4, 4), 'bad-number'],
    [() => new Weapon(1, Number.NaN, 0), 'bad-number'],
    [() => new Character(1, 1).takeDamage(-1), 'bad-number'],
    [() => new Character(1, 1).takeDamage(2 ** 53), 'total-too-large'],
    [() => new Character(1, 1).equip('sword'), 'not-a-weapon'],
    [() => new Character(1, 1).attack(null), 'not-a-fighter'],
    [() => new Paladin(1, 1).takeDamage(1, 'seed'), 'not-dice'],
    [() => duel(new Character(0, 1), new Character(1, 1), lucky), 'dead-fighter'],
    [() => duel(new Character(1, 1), new Character(1, 1)), 'not-dice'],
  ])('%s is refused', (call, code) => expect(call).toThrow(failing(code)));
});

describe('the notation', () => {
  test('takes what is left out from the kit, and max from life', () => {
    const paladin = parseFighter(' Paladin : LIFE = 40 , physical=5,');
    expect(paladin).toBeInstanceOf(Paladin);
    expect(paladin).toMatchObject({ life: 40, maxLife: 40, weapon: { weight: 4, physical: 5, magic: 0 } });
  });

  test('reads back whatever a fighter writes', () => {
    const small = fc.nat(99);
    const name = fc.string({ unit: fc.constantFrom(...'a é,"=:\n'), minLength: 1 });
    fc.assert(
      fc.property(fc.constantFrom(...CLASS_NAMES), name, small, small, (kind, name, wounds, physical) => {
        const fighter = parseFighter(`${kind}:life=7,max=${7 + wounds},physical=${physical}`);
        fighter.name = name;
        expect(parseFighter(String(fighter))).toStrictEqual(fighter);
      }),
    );
  });

  test.each([
    ['wizard', 'unknown-class'],
    ['constructor', 'unknown-class'],
    ['mage:hp=3', 'unknown-fighter-key'],
    ['mage:life', 'bad-fighter-setting'],
    ['mage:life=3,life=4', 'repeated-fighter-key'],
    ['mage:life=0', 'bad-number'],
    ['mage:magic=1.5', 'bad-number'],
    ['mage:life=9,max=8', 'life-above-max'],
    ['warrior:mana=3', 'class-without-mana'],
  ])('refuses %s', (text, code) => expect(() => parseFighter(text)).toThrow(failing(code)));
});

describe('a duel', () => {
  test('tells each blow: absorption, rage, the buffer and the last mana', () => {
    const absorbs = [true, false];
    const dice = { roll: () => 0, chance: () => absorbs.shift() };
    const { winner, turns } = duel(
      parseFighter('berserk:life=16,max=30,physical=3'),
      parseFighter('archmage:life=9,mana=1,magic=6'),
      dice,
    );
    expect(turns.slice(0, 4)).toMatchObject([
      { attacker: 'first', damage: 4, result: 'absorbed', enraged: false, second: { life: 9, buffer: 4 } },
      { attacker: 'second', damage: 11, released: 4, spell: true, first: { life: 5 }, second: { mana: 0, buffer: 0 } },
      { attacker: 'first', damage: 8, result: 'hit', enraged: true, second: { life: 1 } },
      { attacker: 'second', damage: 1, spell: false, first: { life: 4 } },
    ]);
    expect([winner, turns.length]).toEqual(['first', 5]);
  });

  test('tells the size of a blocked blow', () => {
    const [blow] = duel(parseFighter('warrior:physical=4'), parseFighter('paladin'), lucky).turns;
    expect(blow).toMatchObject({ damage: 5, result: 'blocked' });
  });

  test('is fixed by its seed, and leaves its fighters as they were', () => {
    const [paladin, archmage] = ['paladin', 'archmage'].map(parseFighter);
    const fought = duel(paladin, archmage, seededDice('a'));
    expect(duel(paladin, archmage, seededDice('a'))).toStrictEqual(fought);
    expect(duel(paladin, archmage, seededDice('b'))).not.toEqual(fought);
    expect([paladin, archmage]).toStrictEqual(['paladin', 'archmage'].map(parseFighter));
    expect(Object.keys(fought.second)).toEqual(Object.keys(archmage));
  });

  test('that is too long runs out of budget', () => {
    const giant = new Character(1e9, 1e9);
    expect(() => duel(giant, giant, lucky, { budget: 500 })).toThrow(failing('budget-exhausted'));
  });
});

test('a copy is equal, and shares nothing that can change', () => {
  const mage = Object.assign(parseFighter('mage'), { bag: [{ herbs: 1 }], marks: new Map([['a', new Set([1])]]) });
  const copy = copyFighter(mage);
  expect(copy).toStrictEqual(mage);
  copy.bag[0].herbs++;
  copy.marks.get('a').add(2);
  expect([mage.bag[0].herbs, mage.marks.get('a').size]).toEqual([1, 1]);
});
