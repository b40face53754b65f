import { DNF } from "../../../puzzle/play/averages.ts";
import { boardsOf, firstDealOf, type Game, isCounted } from "../../../puzzle/play/game.ts";
import { formatLog } from "../../../puzzle/play/game-log.ts";
import { DAILY_TAG, type Solve, scoreOf } from "../../../puzzle/play/solves.ts";
import type { Clock } from "../../platform/clock.ts";
import { dailyProgress, markDailyDone } from "../../platform/dailies.stored.ts";
import type { Records } from "../../platform/storage/records.ts";
import {
  DAILY_HISTORY,
  type DailyResult,
  dailyPuzzles,
  outranks,
  PUZZLE_DAILY,
  readDailies,
} from "../results/daily.stored.ts";
import { keepMoves } from "../results/moves.stored.ts";
import { addSolve, historyId, readSummary } from "../results/solves.stored.ts";

export interface PlayedDaily {
  readonly day: string;
  readonly result: DailyResult;
  readonly streak: number;
}

/** What storage has to say of a win, a moment after it. */
export interface WinNews {
  readonly isNewBest?: boolean;
  /** The day's result, which an earlier game may have set. */
  readonly daily?: PlayedDaily & { readonly isForStreak: boolean };
}

export const historyOf = (game: Game): string => historyId(firstDealOf(game), game.mode);

export async function recordSolve(records: Records, game: Game, solve: Solve): Promise<WinNews> {
  if (!isCounted(game)) return {};
  const { best = DNF } = await readSummary(records, historyOf(game));
  await addSolve(records, historyOf(game), solve, formatLog(boardsOf(game)));
  return { isNewBest: scoreOf(solve, game.mode) < best };
}

export async function recordDaily(
  records: Records,
  game: Game,
  solve: Solve,
  { day, isLate, clock }: { day: string; isLate: boolean; clock: Clock },
): Promise<WinNews> {
  const { firstTag = solve.tag, result: earlier } = (await readDailies(records, day)).get(day) ?? {};
  // Two tabs can each have been dealt a first try.
  const ranking = game.ranking === "ranked" && firstTag !== solve.tag ? "practice" : game.ranking;
  const own = { timeMs: solve.timeMs, moves: solve.moves, ranking, isLate, atMs: solve.atMs };
  const result = earlier && !outranks(own, earlier) ? earlier : own;
  if (result === own) records.put(dailyPuzzles, day, { firstTag, result });
  if (result === own || ranking === "ranked") {
    const ofTheDay = { ...solve, startMs: Date.parse(day), tag: DAILY_TAG };
    const keep = ranking === "ranked" ? addSolve : keepMoves;
    await keep(records, DAILY_HISTORY, ofTheDay, formatLog(boardsOf(game)));
  }
  if (!isLate) await markDailyDone(records, PUZZLE_DAILY, day, clock);
  const { streak } = await dailyProgress(records, [PUZZLE_DAILY], clock);
  return { daily: { day, result, streak, isForStreak: !isLate } };
}
