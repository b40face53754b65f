import * as v from "valibot";
import { createRandom, nextBelow } from "../../../core/random.ts";
import { Count, DaySchema } from "../../../core/schemas.ts";
import { TILE_KINDS } from "../../../puzzle/board/labels.ts";
import { type Game, RANKINGS } from "../../../puzzle/play/game.ts";
import { type LoggedGame, restoreGame } from "../../../puzzle/play/game-log.ts";
import { LoggedBoardSchema, ModeSchema } from "../../../puzzle/play/schemas.ts";
import { defineSavedGames } from "../../platform/saved-games/saved-games.ts";
import { Moment } from "../../platform/storage/records.ts";
import { PRESETS } from "../settings/settings.stored.ts";

const FacesSchema = v.object({
  preset: v.picklist(PRESETS),
  tiles: v.picklist(TILE_KINDS),
  pictureId: v.string(),
  /** The sender's words, which a win reveals. */
  message: v.optional(v.string()),
});

/** How a game is dressed. It belongs to the game, as a challenge brings its own tiles. */
export type Faces = v.InferOutput<typeof FacesSchema>;

export interface DressedGame {
  readonly game: Game;
  readonly faces: Faces;
}

const LogSchema = v.object({
  mode: ModeSchema,
  ranking: v.picklist(RANKINGS),
  wasRanked: v.optional(v.boolean()),
  day: v.optional(DaySchema),
  boards: v.array(LoggedBoardSchema),
  undone: v.string(),
  elapsedMs: Count,
  ghost: v.optional(v.array(LoggedBoardSchema)),
});

export interface SavedPuzzle {
  readonly log: LoggedGame;
  readonly faces: Faces;
  /** Its place in the history, and the player's date when it began. */
  readonly start: { readonly startMs: number; readonly tag: number; readonly day?: string };
}

function canBePlayed({ log }: SavedPuzzle): boolean {
  try {
    return Boolean(restoreGame(log));
  } catch {
    return false;
  }
}

const Fields: v.GenericSchema<unknown, SavedPuzzle> = v.object({
  log: LogSchema,
  faces: FacesSchema,
  start: v.object({ startMs: Moment, tag: Count, day: v.optional(DaySchema) }),
});

const slidesIn = ({ undone, boards }: LoggedGame): number =>
  [undone, ...boards.map(({ moves }) => moves)].join().split("+").length - 1;

export const isLogBegun = (log: LoggedGame): boolean => slidesIn(log) > 0;

export const tagOf = (text: string): number => nextBelow(createRandom(text), 2 ** 31);

/** Practice has a slot to itself, and so has each daily, so neither ever takes the place of a ranked game. */
export function slotOf({ ranking, day }: Pick<Game, "ranking" | "day">): string {
  if (day && ranking !== "practice") return `daily/${day}`;
  return ranking === "ranked" ? "ranked" : "practice";
}

const Version1 = v.object({
  ...FacesSchema.entries,
  run: LogSchema,
  day: v.optional(DaySchema),
  ghost: LogSchema.entries.ghost,
  /** Of the DNF that setting it aside put in the history. */
  dnfId: v.optional(v.string()),
});

export const savedPuzzles = defineSavedGames<SavedPuzzle>({
  name: "puzzle-game",
  schema: v.pipe(Fields, v.check(canBePlayed, "its moves do not fit its boards")),
  progress: ({ log }) => slidesIn(log),
  // Any other deal was chosen, typed in or sent by someone.
  isSlight: ({ log, faces }) => slidesIn(log) <= 2 && log.ranking === "ranked" && !log.day && !faces.message,
  combine(further, { log: other }) {
    const { log } = further;
    const help = other.ranking === "helped" && { ranking: other.ranking, wasRanked: other.wasRanked };
    return { ...further, log: { ...log, ...help, elapsedMs: Math.max(log.elapsedMs, other.elapsedMs) } };
  },
  fromVersion1(value, key) {
    const { run, ghost, day, dnfId, ...faces } = v.parse(Version1, value);
    const log = { ...run, ghost, day: ghost ? undefined : day };
    // A restart left a practice copy of the same deal beside the ranked one.
    const dealTag = tagOf(JSON.stringify([run.boards[0]?.deal, run.ranking === "ranked" || key]));
    const [startMs = 0, tag = dealTag] = dnfId?.split("-").map(Number) ?? [];
    const game = { log, faces, start: { startMs, tag, day } };
    return { id: `deal-${dealTag}`, slot: slotOf(log), isSetAside: key === "set-aside", game };
  },
});
