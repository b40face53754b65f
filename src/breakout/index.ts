export type { Level } from "./level.ts";
export { formatLevelSet, type LevelSet, parseLevelSet } from "./level-set.ts";
