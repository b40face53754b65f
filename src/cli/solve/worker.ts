import { parentPort, workerData } from "node:worker_threads";
import type { Board } from "../../puzzle/board/board.ts";
import type { Metric } from "../../puzzle/solver/problem/solution.ts";
import { help, type Job } from "../../puzzle/solver/proof/team.ts";
import { solve } from "../../puzzle/solver/solve.ts";

/** What is asked of every board. */
export interface Task {
  readonly metric: Metric;
  readonly optimal: boolean | undefined;
  readonly timeMs: number | undefined;
}

export interface WorkerSetup {
  readonly task: Task;
  /** Shared, so that a busy thread sees it. Its one number turns from 0 to 1. */
  readonly stopFlag: Int32Array;
}

const { task, stopFlag }: WorkerSetup = workerData;
const signal = {
  get aborted(): boolean {
    return Atomics.load(stopFlag, 0) !== 0;
  },
};

// A thread is given either boards of its own, or a share in the main thread's board.
parentPort?.on("message", async (work: { board: Board; goal: Board } | Job) => {
  if ("board" in work) parentPort?.postMessage(await solve(work.board, { ...task, goal: work.goal, signal }));
  else help(work);
});
