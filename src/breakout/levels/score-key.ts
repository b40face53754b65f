import { CAMPAIGN } from "./campaign/index.ts";
import { fingerprintOf, type Level } from "./level.ts";

/** What a level's best score and medals are filed under. A campaign level brings its own. */
export function scoreKeyOf(level: Level & { readonly scoreKey?: string }): string {
  if (level.scoreKey !== undefined) return level.scoreKey;
  const key = fingerprintOf(level);
  // A copy has the bricks of its campaign level, but neither its pace nor its par.
  return CAMPAIGN.some(({ scoreKey }) => scoreKey === key) ? `copy-${key}` : key;
}
