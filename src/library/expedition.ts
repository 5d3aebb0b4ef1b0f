export { dailySeed, expeditionCode } from '../expedition/code.js';
export { doctorRun, type ExpeditionRun } from '../expedition/doctor/run.js';
export type { Expedition, Hero, HeroClass, Monster } from '../expedition/expedition.js';
export { type ExpeditionEvent, type ExpeditionState, expeditionGame } from '../expedition/game.js';
export type { ExpeditionMove } from '../expedition/moves.js';
export { type ExpeditionOffer, offerExpedition, type ProvedExpedition } from '../expedition/offer.js';
export { type FightPreview, previewFight } from '../expedition/preview.js';
