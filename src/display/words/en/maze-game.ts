export const mazeGame = {};
