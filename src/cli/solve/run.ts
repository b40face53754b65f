import { existsSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { decodeText } from "../../core/decode-text.ts";
import { InputError, messageOf } from "../../core/errors.ts";
import { plural } from "../../core/text.ts";
import { type Board, parseSize } from "../../puzzle/board/board.ts";
import { type GoalName, goalBoard } from "../../puzzle/board/goal.ts";
import { explainUnsolvable, isSolvable, otherGoalsOf } from "../../puzzle/board/solvability.ts";
import { parseGoal } from "../../puzzle/notation/goal.ts";
import { readTasks, type Task } from "../../puzzle/notation/tasks.ts";
import { readInput } from "../files.ts";
import { EXIT, warn } from "../output.ts";
import { createPool, type Pool } from "./pool.ts";
import { createProgress } from "./progress.ts";
import { type Answer, type ReportOptions, report } from "./report.ts";

export interface SolveOptions extends ReportOptions {
  file?: string;
  size?: string;
  goal?: string;
  time?: number;
  optimal?: boolean;
}

/** "skipped" is for a board whose turn had not come at Ctrl-C. */
type Outcome = Answer | "skipped";

/** How far the other cores may run ahead while one hard board holds up the output. */
const MOST_BOARDS_AHEAD = 256;
/** Room for the longest list of boards in UTF-16. */
const MOST_BYTES = 20 * 1024 * 1024;
const MS_BETWEEN_PAUSES = 30;
const SAME_INTERRUPT_MS = 1000;
const EXIT_INTERRUPTED = 130;

export async function runSolve(words: readonly string[], options: SolveOptions): Promise<void> {
  const size = options.size === undefined ? undefined : parseSize(options.size);
  const text = await readText(words, options.file);
  // Boards are read as they are needed, because a short scramble can stand for a large board.
  const entries = readTasks(text, size);
  const first = [entries.next(), entries.next()].flatMap((step) => (step.done ? [] : [step.value]));
  const isBatch = first.length > 1;
  const goal =
    options.goal === undefined
      ? undefined
      : parseGoal(options.goal, size ?? first.find((entry) => "board" in entry)?.board);
  const timeMs = options.time === undefined ? undefined : options.time * 1000;
  const task = { metric: options.metric, optimal: options.optimal, timeMs };
  const progress = createProgress(task);
  const pool = createPool(task, isBatch, progress);
  const interrupt = (): void => {
    pool.stop();
    // Under npx one Ctrl-C arrives twice. A later one finds no listener, and ends the program at once.
    setTimeout(() => process.off("SIGINT", interrupt), SAME_INTERRUPT_MS).unref();
  };
  process.on("SIGINT", interrupt);

  const queue: { entry: Task; outcome: Promise<Outcome> }[] = [];
  const lineCount = isBatch ? countLines(text) : 1;
  let answered = 0;
  let total: number | undefined;
  let pausedAtMs = performance.now();
  try {
    for (;;) {
      while (total === undefined && queue.length < MOST_BOARDS_AHEAD && !pool.isStopped()) {
        const entry = first.shift() ?? entries.next().value;
        if (entry) queue.push({ entry, outcome: answer(entry, goal, pool) });
        else total = answered + queue.length;
      }
      const next = queue.shift();
      if (!next) break;
      // Counting the boards would mean reading them twice, so until the end is in sight the bar goes by lines.
      const fraction = total === undefined ? next.entry.line / lineCount : answered / total;
      if (isBatch) progress.showBatch({ answered, total, fraction });
      const outcome = await next.outcome;
      if (outcome === "skipped") break;
      progress.makeWay();
      await report(next.entry, outcome, isBatch ? `Line ${next.entry.line}: ` : "", options);
      answered++;
      // Bad boards wait for nothing, and Ctrl-C must get through.
      if (performance.now() - pausedAtMs < MS_BETWEEN_PAUSES) continue;
      await setImmediate();
      pausedAtMs = performance.now();
    }
  } finally {
    progress.close();
    await pool.close();
  }
  if (!pool.isStopped()) return;
  warn(isBatch ? `Stopped after ${plural(answered, "board")}.` : "Stopped. This is the best answer so far.");
  process.exitCode = EXIT_INTERRUPTED;
}

async function readText(words: readonly string[], file: string | undefined): Promise<string> {
  if (words.length > 0 && file !== undefined) throw new InputError("Give a board or --file, not both.");
  // Without quotes, the shell cuts one board into words. With them, each argument is a line.
  const typed = words.join(words.some((word) => /\s/.test(word)) ? "\n" : " ");
  if (/\.[a-z]+$/i.test(typed) && existsSync(typed))
    throw new InputError(`To read a file, write --file ${typed}`);
  if (words.length > 0 && typed !== "-") return typed;
  if (words.length === 0 && file === undefined && process.stdin.isTTY) {
    throw new InputError('There is no board here. Give one, such as "1 2 3/4 0 6/7 5 8", or --file PATH.');
  }
  return decodeText(await readInput(file ?? "-", MOST_BYTES));
}

const countLines = (text: string): number => text.split(/\r\n?|\n/).length;

async function answer(entry: Task, asked: GoalName | Board | undefined, pool: Pool): Promise<Outcome> {
  if ("error" in entry) {
    const hint = entry.error.includes("size is needed") ? " The option is --size WxH." : "";
    return { error: entry.error + hint, exit: EXIT.notUnderstood };
  }
  const { board } = entry;
  try {
    const target = goalBoard(entry.goal ?? asked ?? "blank-last", board);
    if (asked && `${goalBoard(asked, board).tiles}` !== `${target.tiles}`)
      throw new InputError("The text gives one goal, and --goal another. Leave one of them out.");
    if (isSolvable(board, target)) return (await pool.solve(board, target)) ?? "skipped";
    const flags = (entry.goal ? [] : otherGoalsOf(board, target)).map((name) => `--goal ${name}`);
    const hint = flags.length > 0 ? ` For that, use ${flags.join(" or ")}.` : "";
    return { error: explainUnsolvable(board, { goal: target }) + hint, exit: EXIT.no };
  } catch (error) {
    const blame = error instanceof InputError ? "" : "The solver failed: ";
    return { error: blame + messageOf(error), exit: EXIT.notUnderstood };
  }
}
