import { elapsedMs } from "../../../puzzle/attempt.ts";
import { boardsOf, firstDealOf, isWon, type Run, totalsOf } from "../../../puzzle/run.ts";
import { recordSolve } from "../history/results.ts";

/** Enters a ranked run in the history: as a result if it is won, and otherwise as a DNF. */
export async function recordRun(run: Run): Promise<{ id: string; isNewBest: boolean } | undefined> {
  if (run.ranking !== "ranked") return undefined;
  const { tileMoves, lineMoves } = totalsOf(boardsOf(run));
  const timeMs = elapsedMs(run.attempt, performance.now());
  return recordSolve(firstDealOf(run), run.mode, {
    timeMs,
    moves: tileMoves,
    slides: lineMoves,
    isFinished: isWon(run),
  });
}
