import { once } from "node:events";
import { availableParallelism, totalmem } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Board } from "../../puzzle/board/board.ts";
import { LargeTables } from "../../puzzle/solver/proof/large-tables.ts";
import type { Helper } from "../../puzzle/solver/proof/team.ts";
import type { Progress } from "../../puzzle/solver/search.ts";
import { solve, type TimedSolution } from "../../puzzle/solver/solve.ts";
import { warn } from "../output.ts";
import type { ProgressDisplay } from "./progress.ts";
import { cacheFolder, createTableCache } from "./table-cache.ts";
import type { Task, WorkerSetup } from "./worker.ts";

export interface Pool {
  /** Boards start in the order asked. Undefined when the pool was stopped before this one's turn. */
  solve(board: Board, goal: Board): Promise<TimedSolution | undefined>;
  /** Has the boards under way answer with their best so far. */
  stop(): void;
  isStopped(): boolean;
  close(): Promise<void>;
}

type Lane = (board: Board, goal: Board) => Promise<TimedSolution>;

/** What the search of the largest board may take. */
const BYTES_PER_THREAD = 2 ** 30;

/**
 * A batch gets a thread for each core, with a board each. Otherwise this thread takes the boards one by one,
 * and with `optimal` the other cores help it.
 */
export function createPool(task: Task, isBatch: boolean, progress: ProgressDisplay): Pool {
  const stopFlag = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const stopping = new AbortController();
  const workers: Worker[] = [];
  const startWorker = (): Worker => {
    const workerData: WorkerSetup = { task, stopFlag };
    const worker = new Worker(new URL("./worker.js", import.meta.url), { workerData });
    workers.push(worker);
    return worker;
  };

  let helperFailure: Error | undefined;
  const createHelper = (): Helper => {
    let worker: Worker | undefined;
    return (job) => {
      worker ??= startWorker().on("error", (error) => (helperFailure = error));
      worker.postMessage(job);
    };
  };
  const cache = createTableCache(cacheFolder(), (message) => {
    progress.makeWay();
    warn(message);
  });
  const large = new LargeTables(cache, Array.from({ length: availableParallelism() - 1 }, createHelper));

  const here: Lane = async (board, goal) => {
    // Quick boards never pause by themselves, and Ctrl-C must get through.
    await setImmediate();
    const onProgress = (step: Progress): void => {
      // The part that it had claimed would never be finished.
      if (helperFailure) throw helperFailure;
      progress.showSearch(step);
    };
    return solve(board, { ...task, goal, signal: stopping.signal, onProgress }, large);
  };
  const createThread = (): Lane => {
    let worker: Worker | undefined;
    return async (board, goal) => {
      worker ??= startWorker();
      worker.postMessage({ board, goal });
      try {
        return (await once(worker, "message"))[0];
      } catch (error) {
        // An error ends a thread, so the next board needs a new one.
        worker = undefined;
        throw error;
      }
    };
  };

  const threads = Math.min(availableParallelism(), Math.floor(totalmem() / BYTES_PER_THREAD));
  const idle =
    isBatch && !task.optimal && threads > 1 ? Array.from({ length: threads }, createThread) : [here];
  const waiting: ((lane: Lane) => void)[] = [];
  return {
    async solve(board, goal) {
      const lane = idle.pop() ?? (await new Promise<Lane>((resolve) => waiting.push(resolve)));
      try {
        return stopping.signal.aborted ? undefined : await lane(board, goal);
      } finally {
        const next = waiting.shift();
        if (next) next(lane);
        else idle.push(lane);
      }
    },
    stop() {
      Atomics.store(stopFlag, 0, 1);
      stopping.abort();
    },
    isStopped: () => stopping.signal.aborted,
    async close() {
      await Promise.all(workers.map((worker) => worker.terminate()));
    },
  };
}
