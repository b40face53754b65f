export type { Verdict } from "../breakout/bot/proof.ts";
export type { Level } from "../breakout/levels/level.ts";
export type { LevelSet } from "../breakout/levels/level-set.ts";
export type { GameView } from "../breakout/sim/view.ts";
export { InputError } from "../core/errors.ts";
export type { CampaignLevel, GameOptions, GauntletOptions } from "./library.ts";
export {
  campaign,
  countBricks,
  formatLevelSet,
  parseLevelSet,
  prove,
  startGauntlet,
  startLevel,
} from "./library.ts";
export type { Game, GauntletGame, GauntletView } from "./types.ts";
