export const dungeon = {};
