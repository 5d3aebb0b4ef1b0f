import type { webGames as model } from '../en/web-games.js';
import { french } from '../grammar.js';

const { count, quote } = french;

export const webGames: typeof model = {
  board: 'La carte. Les flèches servent à bouger, et ? affiche l’aide.',
  map: 'La carte',
  overview: 'Élargir la vue',
  news: 'Derniers événements',
  fight: 'Le combat',
  skip: 'Passer',
  life: 'Vie',
  steps: (steps) => count(steps, 'pas', 'pas'),
  yes: 'Oui',
  no: 'Non',
  thinking: 'Recherche d’un indice…',
  howToPlay: 'Comment jouer',
  pointer:
    'Cliquez sur une case, ou touchez-la, pour vous y rendre\u00a0; balayez l’écran pour faire un pas. Survolez une case, ou laissez-y le doigt, pour voir le chemin et ce qui s’y trouve.',
  askToWatch:
    'Regarder avant la fin compte comme un indice\u00a0: la partie ne sera pas classée. Regarder quand même\u00a0?',
  won: 'À l’air libre',
  dead: 'La route s’arrête ici',
  sign: 'Inscrire le score',
  result: 'Résultat',
  again: 'Rejouer',
  leave: 'Menu',
  share: 'Partager le lien',
  download: 'Télécharger la partie',
  openFile: 'Ouvrir un fichier…',
  dropHere: 'Déposez le fichier pour l’ouvrir',
  seed: 'Graine',
  reroll: 'Une autre graine',
  remove: (name) => `Supprimer ${name}`,
  askToRemove: (name) => `Supprimer ${quote(name)}, et la partie en cours\u00a0? Ses scores sont conservés.`,
  watch: {
    badge: 'relecture',
    start: 'Aller au début',
    back: 'Coup précédent',
    play: 'Lecture',
    pause: 'Pause',
    forward: 'Coup suivant',
    end: 'Aller à la fin',
    slower: 'Moins vite',
    faster: 'Plus vite',
    leave: 'Fermer',
  },
  maze: {
    preview: 'Aperçu du labyrinthe',
    levels: ['1 · Un chemin', '2 · Monstres'],
    corridors: 'Couloirs',
    algorithms: { kruskal: 'Ramifiés', backtracking: 'Sinueux' },
    files:
      'Ou déposez-le ici\u00a0: un fichier .maze ou .cfg, une grille, un dessin de murs, ou l’enregistrement d’une partie.',
    begun: 'partie en cours',
    watchPar: 'Regarder le par',
    seekingPar: 'Calcul du par…',
    noPar: 'Ce labyrinthe est trop grand pour que le par soit calculé ici.',
    elsewhere: 'Cette adresse désigne un labyrinthe qui n’est pas dans ce navigateur. Rouvrez son fichier.',
    unshelved:
      'Le stockage est plein ou bloqué\u00a0: ce labyrinthe n’est pas conservé. Vous pouvez tout de même y jouer.',
    askEnds: (file) => `Où sont le départ et la sortie de ${quote(file)}\u00a0?`,
    endsHelp:
      'Le dessin ne le dit pas. Indiquez une ligne et une colonne, par exemple 1,1. Les cases se comptent à partir de 0, murs compris.',
    ends: { start: 'Départ', exit: 'Sortie' },
    open: 'Ouvrir',
  },
};
