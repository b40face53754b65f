import { openPart, sealPart } from "../../core/envelope.ts";
import { InputError } from "../../core/errors.ts";
import { packText, unpackText } from "../../core/packing.ts";
import { t } from "../../core/words.ts";
import type { Level } from "../levels/level.ts";
import { formatLevelSet, parseLevelSet } from "../levels/level-set.ts";

/** A level with the longest title and author takes under 1,200. */
const MOST_BYTES = 4096;
const LINK = { version: 1, what: "link" } as const;

/** A level as it travels in a link: a packed level file. */
export function packLevel(level: Level): string {
  return sealPart(packText(formatLevelSet({ levels: [level] })), LINK);
}

export function unpackLevel(packed: string): Level {
  const { levels, warnings } = parseLevelSet(unpackText(openPart(packed, LINK), MOST_BYTES));
  const [level] = levels;
  // A file is mended as well as can be, but a link that needs mending is not the level that was sent.
  if (!level || warnings.length > 0)
    throw new InputError(t("This link's level is damaged ({warning})", { warning: warnings[0] ?? "" }));
  return level;
}
