import type { Board } from "../board/board.ts";
import type { Metric } from "../solver/problem/solution.ts";
import { isAlwaysProved, prepareTables } from "../solver/search.ts";
import { strategyFor } from "../solver/strategies.ts";
import type { Route } from "../stages/route.ts";
import { searchBoard, searchStage } from "../stages/shortest.ts";
import type { Stage } from "../stages/stages.ts";

export interface Question {
  readonly board: Board;
  /** The way is wanted only through this stage, which is the next. */
  readonly stage?: Stage;
  /** For the whole board only. By default, the usual goal in the fewest single-tile moves. */
  readonly goal?: Board;
  readonly metric?: Metric;
  readonly effort: keyof typeof BUDGETS_MS;
}

/** Made a few times a second while a search runs, so that silence means a dead solver. */
export interface Report {
  /** The best so far, when it has changed since the last report. */
  readonly route?: Route | undefined;
  readonly state: "searching" | "done" | "failed";
}

/** Hints and reviews ask this, and each host decides where it runs. */
export interface Solver {
  /** Never reports before it returns. Returns a function that cancels the question. */
  ask(question: Question, onReport: (report: Report) => void): () => void;
}

/** Long enough for a fair first answer, which saves correcting it a moment later; too short to be felt. */
const FIRST_REPORT_MS = 15;
const REPORT_EVERY_MS = 400;
/** A proof is worth waiting for, and nearly always ends the search far sooner. */
const BUDGETS_MS = {
  thorough: { provable: 60_000, other: 1500 },
  patient: { provable: 10_000, other: 2500 },
  quick: { provable: 3000, other: 120 },
  stage: { provable: 3000, other: 600 },
};

/** Searches on the caller's thread. Questions take turns in short slices; tables are finished when none is open. */
export function createSolver(nowMs: () => number, soon: (takeTurn: () => void) => void): Solver {
  const searches = new Map<Iterator<Report | undefined>, (report: Report) => void>();
  let warming: Iterator<unknown> | undefined;
  let isAwake = false;

  function takeTurn(): void {
    if (searches.size === 0 && warming?.next().done) warming = undefined;
    for (const [slices, onReport] of searches) {
      const { value: report, done } = slices.next();
      if (done) searches.delete(slices);
      if (report) onReport(report);
    }
    isAwake = searches.size > 0 || warming !== undefined;
    if (isAwake) soon(takeTurn);
  }

  return {
    ask(question, onReport) {
      const slices = answer(question, nowMs);
      searches.set(slices, onReport);
      if (!question.stage && !question.goal) warming = prepareTables(question.board);
      if (!isAwake) soon(takeTurn);
      isAwake = true;
      return () => void searches.delete(slices);
    },
  };
}

function* answer(
  { board, stage, goal, metric = "stm", effort }: Question,
  nowMs: () => number,
): Generator<Report | undefined, Report> {
  const startMs = nowMs();
  const budgetMs = BUDGETS_MS[effort][isAlwaysProved(stage?.rest ?? board, metric) ? "provable" : "other"];
  let dueMs = FIRST_REPORT_MS;
  let reported: Route | undefined;
  const report = (best: Route, state: Report["state"]): Report => {
    const isNews = best !== reported;
    reported = best;
    return { state, route: isNews ? best : undefined };
  };

  const slices = stage
    ? searchStage(board, stage)
    : searchBoard(board, { goal, strategy: strategyFor(metric) });
  for (;;) {
    const slice = slices.next();
    if (slice.done) return report(slice.value, "done");
    const spentMs = nowMs() - startMs;
    if (spentMs >= budgetMs) return report(slice.value, "done");
    const isDue = spentMs >= dueMs;
    if (isDue) dueMs = spentMs + Math.min(REPORT_EVERY_MS, 4 * spentMs);
    yield isDue ? report(slice.value, "searching") : undefined;
  }
}
