import * as v from "valibot";
import { check } from "../core/check.ts";
import { InputError } from "../core/errors.ts";
import { DaySchema } from "../core/schemas.ts";
import { t } from "../core/words.ts";
import { formatSize, isSolved } from "../puzzle/board/board.ts";
import { TILE_KINDS, type TileKind } from "../puzzle/board/labels.ts";
import { applySlides } from "../puzzle/board/moves.ts";
import { type PlayedBoard, RANKINGS, type Ranking, totalsOf } from "../puzzle/play/game.ts";
import { formatLog, parseLog, withoutUndoMarks } from "../puzzle/play/game-log.ts";
import { isDailyDeal, LONGEST_MARATHON, type Mode } from "../puzzle/play/modes.ts";
import { LoggedBoardSchema, ModeSchema } from "../puzzle/play/schemas.ts";
import { checkRules, type Recording, type Result } from "./recording.ts";

const RULES = 1;

interface RecordedPuzzle {
  readonly mode: Mode;
  readonly ranking: Ranking;
  /** The date of a daily puzzle. */
  readonly day?: string;
  readonly tiles: TileKind;
  /** The name of a built-in picture. Picture tiles without one were a photo, which is never recorded. */
  readonly picture?: string;
  readonly boards: readonly PlayedBoard[];
}

const PlaySchema = v.object({
  mode: ModeSchema,
  ranking: v.picklist(RANKINGS),
  day: v.optional(DaySchema),
  tiles: v.picklist(TILE_KINDS),
  picture: v.optional(v.pipe(v.string(), v.regex(/^[a-z-]{1,40}$/))),
  boards: v.pipe(v.array(LoggedBoardSchema), v.minLength(1), v.maxLength(LONGEST_MARATHON)),
});

export function recordPuzzle(play: RecordedPuzzle): Recording {
  return {
    game: "puzzle",
    rules: RULES,
    play: { ...play, boards: formatLog(play.boards.map(withoutUndoMarks)) },
    result: resultOf(play),
  };
}

/** What a recording holds, once it is known to be well formed. It may still be false. */
export function readRecordedPuzzle(recording: Recording): RecordedPuzzle {
  checkRules(recording, RULES);
  const play = check(PlaySchema, recording.play, "recording");
  const boards = parseLog(play.mode, play.boards);
  if (boards.some(({ deal }) => isSolved(deal)))
    throw new InputError(t("A board of this recording starts solved."));
  if (play.mode !== "daily") return { ...play, day: undefined, boards };
  const { day } = play;
  if (!day || !boards.every(({ deal }) => isDailyDeal(deal, day)))
    throw new InputError(t("This recording's board is not the daily puzzle of its date."));
  return { ...play, boards };
}

export function replayPuzzle(recording: Recording): Result {
  return resultOf(readRecordedPuzzle(recording));
}

function resultOf({ mode, ranking, day, boards }: RecordedPuzzle): Result {
  const { timeMs, tileMoves, lineMoves } = totalsOf(boards);
  return {
    solved: boards.every(endsSolved),
    mode,
    ...(day && { day }),
    size: boards[0] ? formatSize(boards[0].deal) : "",
    stm: tileMoves,
    mtm: lineMoves,
    timeMs,
    helped: ranking === "helped",
  };
}

function endsSolved({ deal, moves }: PlayedBoard): boolean {
  try {
    return isSolved(applySlides(deal, moves));
  } catch (error) {
    // A move that cannot be made is a false claim, not a damaged recording.
    if (error instanceof InputError) return false;
    throw error;
  }
}
