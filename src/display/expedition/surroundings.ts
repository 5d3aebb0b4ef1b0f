// The floor in words, for those who see no map.
import { SIDES, type Sight, stepFrom } from '../../expedition/sight.js';
import { DIRECTIONS, NOWHERE, opposite, positionOf } from '../../maze/grid.js';
import type { Words } from '../words/index.js';
import { capital } from '../words/naming.js';
import { describeWay, nameOfPlace, nearby } from './describe.js';
import { LOOKS, lookOf } from './looks.js';

/** More would be too long to listen to. */
const MOST_SIGHTINGS = 4;

export function surroundings(sight: Sight, words: Words): string[] {
  const { lines: text } = words.expedition;
  const { around } = words.mazeGame;
  const here = positionOf(sight.floor, sight.place);
  const exit = positionOf(sight.floor, sight.floor.tiles.indexOf('exit'));
  return [
    text.status(sight),
    `${around.place(here)} ${around.exit(exit.row - here.row, exit.col - here.col)}`,
    ...SIDES.flatMap((side) => vista(sight, side, words)),
    ...nearby(sight, words).map(
      ({ direction, lines }) => `${text.directions[direction]}. ${lines.map((line) => line.text).join(' ')}`,
    ),
  ];
}

/** What lies in a straight line. Of a chamber's open side, only the first tile is told as an opening. */
function vista(sight: Sight, side: number, words: Words): string[] {
  const { lines: text } = words.expedition;
  const { floor } = sight;
  const sightings: [what: string, distance: number][] = [];
  let length = 0;
  for (let behind = sight.place, place = stepFrom(floor, behind, side); place !== NOWHERE; ) {
    length++;
    if (lookOf(sight, place, words) !== LOOKS.floor) sightings.push([nameOfPlace(sight, place, words), length]);
    for (const other of SIDES) {
      const isNew = stepFrom(floor, place, other) !== NOWHERE && stepFrom(floor, behind, other) === NOWHERE;
      if (other !== side && other !== opposite(side) && isNew)
        sightings.push([text.opening(DIRECTIONS[other]), length]);
    }
    [behind, place] = [place, stepFrom(floor, place, side)];
  }
  return length === 0 ? [] : [`  ${text.vista(DIRECTIONS[side], length, sightings.slice(0, MOST_SIGHTINGS))}`];
}

export function landmarkLines(sight: Sight, places: readonly number[], words: Words): string[] {
  return places.map((place, at) => {
    const { row, col } = positionOf(sight.floor, place);
    const number = String(at + 1).padStart(2);
    return `${number}. ${capital(nameOfPlace(sight, place, words))} (${row},${col}). ${describeWay(sight, place, words)}`;
  });
}

export function mapLines(sight: Sight, words: Words): string[] {
  const { rows, cols } = sight.floor;
  const signAt = (place: number): string => lookOf(sight, place, words).ascii;
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => signAt(row * cols + col)).join(''),
  );
}
