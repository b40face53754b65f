export { InputError } from "../core/errors.ts";
export type { Verdict } from "./bot/proof.ts";
export type { Level } from "./level.ts";
export type { LevelSet } from "./level-set.ts";
export { countBricks, formatLevelSet, parseLevelSet, prove } from "./library.ts";
