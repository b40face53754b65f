import { packLevel } from "../../../breakout/editor/link.ts";
import type { Level } from "../../../breakout/levels/level.ts";
import { hashOf } from "../../../core/routes.ts";
import { t } from "../../../core/words.ts";
import { linkHash, type Recording } from "../../../replay/recording.ts";
import type { Destination } from "../../platform/router.ts";
import { settingsOf } from "../../platform/settings.ts";
import type { Store } from "../../platform/storage/store.ts";
import { breakoutSettings, GAUNTLET_HASH } from "../saved/records.stored.ts";

/** Practice has unlimited lives and its aids, and keeps no scores. */
export type SetMode = "play" | "practice";

export const backTo = (hash: string): Destination => ({
  get label() {
    return t("Back to the game");
  },
  hash,
});

/** For a new player that is the gauntlet, as on Home. */
export const backToGame = (store: Store): Destination =>
  backTo(settingsOf(store, breakoutSettings).value.lastPlayed ? hashOf("breakout") : GAUNTLET_HASH);

/** Without `index`, it goes on where the player left off. */
export const playHash = (mode: SetMode, set: string, index?: number): string =>
  hashOf(`breakout/${mode}`, { set, level: index !== undefined && index + 1 });

export const pickerHash = (set: string): string => hashOf("breakout/levels", { set });

export const sharedLevelHash = (level: Level, mode: SetMode = "play"): string =>
  hashOf("breakout/level", { l: packLevel(level), practice: mode === "practice" });

export const editCopyHash = (level: Level): string => hashOf("breakout/editor", { l: packLevel(level) });

/** `from` is the page that the replay's back arrow leads to. */
export function replayHash(recording: Recording, from: string): string {
  return `${linkHash(recording)}&from=${encodeURIComponent(from.replace(hashOf("breakout"), ""))}`;
}
