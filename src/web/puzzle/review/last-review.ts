import * as v from "valibot";
import { type PlayedGame, RANKINGS } from "../../../puzzle/play/game.ts";
import { formatLog, parseLog } from "../../../puzzle/play/game-log.ts";
import { LoggedBoardSchema, ModeSchema } from "../../../puzzle/play/schemas.ts";
import type { Services } from "../../platform/services.ts";
import { noteIn } from "../../platform/storage/notes.ts";

export type Reviewed = Pick<PlayedGame, "boards"> & Partial<Pick<PlayedGame, "mode" | "ranking">>;

const Schema = v.object({
  log: v.array(LoggedBoardSchema),
  mode: ModeSchema,
  ranking: v.optional(v.picklist(RANKINGS)),
  isOpen: v.boolean(),
});

const noteOf = ({ tabNotes }: Services) => noteIn(tabNotes, "review", Schema);

/** An entered board is in no history, so this is the only copy of its solve. */
export function keepReview(
  services: Services,
  { boards, mode = "single", ranking }: Reviewed,
  isOpen: boolean,
): void {
  noteOf(services).write({ log: formatLog(boards), mode, ranking, isOpen });
}

/** This tab's latest review, and whether it was open when the player left the page. */
export function lastReview(services: Services): (Reviewed & { isOpen: boolean }) | undefined {
  const kept = noteOf(services).read();
  if (!kept) return undefined;
  const { log, ...rest } = kept;
  return { ...rest, boards: parseLog(kept.mode, log) };
}
