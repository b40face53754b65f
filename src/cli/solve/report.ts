import { formatCount, plural, printable } from "../../core/text.ts";
import type { Board } from "../../puzzle/board/board.ts";
import { goalBoard } from "../../puzzle/board/goal.ts";
import { applySlides, formatMoves } from "../../puzzle/board/moves.ts";
import { parseMoves } from "../../puzzle/board/parse-moves.ts";
import { reverseSlide, type Slide } from "../../puzzle/board/slide.ts";
import { formatBoard } from "../../puzzle/notation/notation.ts";
import type { Task } from "../../puzzle/notation/tasks.ts";
import type { Metric } from "../../puzzle/solver/problem/solution.ts";
import type { TimedSolution } from "../../puzzle/solver/solve.ts";
import { EXIT, print, printJson, warn } from "../output.ts";
import { describeLength } from "./progress.ts";

export interface ReportOptions {
  metric: Metric;
  /** Whose way the letters name. */
  letters: "tile" | "gap";
  steps?: boolean;
  json?: boolean;
}

export type Answer = TimedSolution | { error: string; exit: number };

const LONGEST_ECHO = 200;
/** Room for every step of a 20x20 board. */
const MOST_CELLS_IN_STEPS = 10_000_000;

/** Prints one board's answer. `place` says which of several it is. */
export async function report(
  task: Task,
  answer: Answer,
  place: string,
  options: ReportOptions,
): Promise<void> {
  const { json, metric, letters } = options;
  const board =
    "board" in task
      ? formatBoard(task.board)
      : printable(task.text.slice(0, LONGEST_ECHO).replace(/\s+/g, " "));
  const goal =
    "board" in task && task.goal && "moves" in answer
      ? formatBoard(goalBoard(task.goal, task.board))
      : undefined;
  if ("board" in task && task.inferred) warn(`${place}Read as ${board} (${task.inferred}).`);
  if (goal && !json) warn(`${place}From ${board} to the goal ${goal}.`);
  if ("error" in answer) {
    process.exitCode = Math.max(Number(process.exitCode ?? EXIT.done), answer.exit);
    // In JSON, a board that was read names itself.
    return json
      ? printJson({ board, error: ("board" in task ? "" : place) + answer.error })
      : warn(place + answer.error);
  }

  const { stm, mtm, optimal, lowerBound, nodes } = answer;
  const spell = (slides: readonly Slide[]): string =>
    formatMoves(letters === "gap" ? slides.map(reverseSlide) : slides);
  const moves = letters === "gap" ? spell(parseMoves(answer.moves)) : answer.moves;
  const start = options.steps && "board" in task ? task.board : undefined;
  if (start && answer[metric] * start.tiles.length > MOST_CELLS_IN_STEPS) {
    const error = `${plural(answer[metric], "board")} of this size are too many to print. Leave out --steps.`;
    return report(task, { error, exit: EXIT.notUnderstood }, place, options);
  }
  const way = start ? wayFrom(start, answer.moves, metric) : [];
  if (json) {
    const ms = Math.round(answer.ms * 100) / 100;
    const steps = start && [board, ...way.map((step) => step.board)];
    return printJson({ board, goal, moves, stm, mtm, optimal, lowerBound, ms, nodes, steps });
  }
  const quality = optimal ? "optimal" : `at least ${formatCount(lowerBound)} are needed`;
  await print(`${place}${describeLength(answer, metric)} (${quality}): ${moves || "already solved"}`);
  const printStep = (number: number, move: string, reached: string): Promise<void> =>
    print(`${String(number).padStart(String(way.length).length)} ${move.padEnd(3)} ${reached}`);
  if (start) await printStep(0, "", board);
  for (const [index, step] of way.entries()) await printStep(index + 1, spell([step.slide]), step.board);
}

/** Each move, as `metric` counts them, and the board after it. */
function wayFrom(start: Board, moves: string, metric: Metric): { slide: Slide; board: string }[] {
  let board = start;
  return parseMoves(moves)
    .flatMap((slide) => (metric === "mtm" ? slide : Array<Slide>(slide.count).fill({ ...slide, count: 1 })))
    .map((slide) => {
      board = applySlides(board, [slide]);
      return { slide, board: formatBoard(board) };
    });
}
