export { prove, type Verdict } from "./bot/proof.ts";
export { countBricks, type Level } from "./level.ts";
export { formatLevelSet, type LevelSet, parseLevelSet } from "./level-set.ts";
