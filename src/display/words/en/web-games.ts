export const webGames = {};
