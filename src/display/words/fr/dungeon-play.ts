import type { dungeonPlay as model } from '../en/dungeon-play.js';
import { french } from '../grammar.js';

const { count, number, signed } = french;

const tolls = (cost: number, content: string): string => `couloir ${signed(0 - cost)}${content && `, ${content}`}`;
const points = (life: number | bigint): string => `${number(life)} point${life > 1 ? 's' : ''} de vie`;

export const dungeonPlay: typeof model = {
  help: {
    summary: 'Jouer une carte, et comparer votre chemin au meilleur.',
    example: 'gargote dungeon play examples/guild.txt --life 4',
  },
  record: 'écrit la partie dans ce fichier, pour gargote replay',
  guide: {
    rules: [
      'Un couloir coûte de la vie, puis la salle agit : un monstre en prend, une gargote en rend, un piège tue.',
      'Vous mourez si votre vie est alors à 0 ou moins. Les salles agissent à chaque entrée : boucler par une gargote peut rapporter.',
      'La distance à la sortie compte les couloirs, sans dire si vous y survivrez.',
    ],
    typing:
      'Tapez une ou plusieurs salles. :tour 10 refait la dernière boucle, et :issue dit si vous pouvez encore sortir.',
    mainKeys: [
      ['0-9', 'salle'],
      ['l', 'reboucler'],
      ['c', 'puis-je sortir ?'],
    ],
    keys: [
      ['0-9', 'aller dans la salle qui porte ce numéro'],
      ['Haut, Bas, Entrée', 'choisir un couloir, et le prendre'],
      ['l', 'refaire la dernière boucle, autant de fois que vous voulez'],
      ['c', 'puis-je encore sortir ? (compte comme un indice)'],
    ],
    commands: [
      ['2 5 6', 'aller dans ces salles, l’une après l’autre'],
      ['(7 8 6)x10', 'passer 10 fois par ces salles'],
      [':tour 10', 'refaire 10 fois la dernière boucle'],
      [':issue', 'puis-je encore sortir ? (compte comme un indice)'],
    ],
  },
  goal: (room) => `Atteignez la salle ${room} en vie, en faisant le moins de pas possible.`,

  life: (life) => `Vie ${life < 0n ? signed(life) : number(life)}`,
  steps: (steps) => `Pas ${number(steps)}`,
  here: (room, content, life, steps) =>
    `Vous êtes dans la salle ${room}${content && ` (${content})`}, ${life > 0n ? `avec ${points(life)}` : 'sans vie'}, après ${number(steps)} pas.`,
  corridor: (room, cost, content, life) =>
    `Salle ${room} : ${tolls(cost, content)} ; ${life > 0n ? `vie restante ${number(life)}` : 'MORTEL'}`,
  distance: (steps) => (steps === 0 ? 'la sortie' : `sortie à ${number(steps)} pas`),
  deadEnd: 'sans issue',
  noCorridors: 'Aucun couloir ne part de cette salle. Annulez, ou recommencez.',
  stepped: (room, cost, content) => `Entrée dans la salle ${room} : ${tolls(cost, content)}.`,
  lapped: (laps, gain) => `${count(laps, 'tour')}, à ${signed(gain)} de vie par tour.`,

  whichRoom: (digits) => `Salle ${digits}_ (la suite du numéro, ou Entrée)`,
  chosen: (corridor) => `${corridor}. Entrée pour y aller.`,
  howManyLaps: (loop, gain, digits) =>
    `Un tour par ${loop} vaut ${signed(gain)} de vie. Nombre de tours, puis Entrée : ${digits}_`,
  noLoop: 'Il n’y a pas encore de tour à refaire. Parcourez une boucle, jusqu’à une salle déjà visitée.',
  fatal: (room) => `Vous mourriez dans la salle ${room}. Y aller quand même ?`,
  hintRoom: (room) => `Indice : allez dans la salle ${room}.`,
  hintLaps: (loop, laps) => `Indice : faites ${count(laps, 'tour')} de la boucle ${loop}.`,
  wayOut: 'Vous pouvez encore sortir en vie.',
  noWayOut: 'D’ici, vous ne pouvez pas sortir en vie.',

  won: (steps, life) => `Vous voilà dehors en ${number(steps)} pas, avec ${points(life)}.`,
  perfect: 'Aucun chemin ne fait mieux.',
  poorer: (life) => `Aucun chemin n’est plus court, mais un autre, aussi court, laisse ${points(life)}.`,
  longer: (extra, best) => `C’est ${number(extra)} de plus que le meilleur chemin, qui en compte ${number(best)}.`,
  couldHave: (steps, life) => `Le meilleur chemin compte ${number(steps)} pas, et laisse ${points(life)}.`,
  bestRoute: (route) => `Meilleur chemin : ${route}`,
  seeSolve: 'Pour le voir, lancez gargote dungeon solve.',
};
