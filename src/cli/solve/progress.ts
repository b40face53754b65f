import type { SingleBar } from "cli-progress";
import { formatClock, formatCount, plural } from "../../core/text.ts";
import type { Progress } from "../../puzzle/solver/search.ts";
import { createBar, showsProgress } from "../progress-bar.ts";

interface ProgressDisplay {
  showSearch(progress: Progress): void;
  showBatch(answered: number): void;
  /** Clears the bar for a line of output. It comes back by itself. */
  makeWay(): void;
  close(): void;
}

const QUIET_MS = 400;
const REDRAW_MS = 100;

/** A bar on stderr, where that is a terminal and the work takes long enough to wonder. */
export function createProgress(timeMs: number | undefined, countBoards: () => number): ProgressDisplay {
  const startMs = performance.now();
  let describe: (() => { fraction: number; words: string }) | undefined;
  let bar: SingleBar | undefined;
  let total: number | undefined;

  const redraw = (): void => {
    const elapsedMs = performance.now() - startMs;
    if (!describe || elapsedMs < QUIET_MS) return;
    const { fraction, words } = describe();
    const payload = { clock: formatClock(elapsedMs), words };
    bar ??= createBar("{clock}  {words}");
    if (bar.isActive) bar.update(Math.min(fraction, 1), payload);
    else bar.start(1, Math.min(fraction, 1), payload);
  };
  const timer = showsProgress() ? setInterval(redraw, REDRAW_MS) : undefined;

  return {
    showSearch({ stage, best, fraction }) {
      describe = () => {
        if (stage === "tables") return { fraction: fraction ?? 0, words: "building tables" };
        const spent = timeMs ? (performance.now() - startMs) / timeMs : undefined;
        return {
          fraction: spent ?? fraction ?? best.lowerBound / best.stm,
          words: `best ${plural(best.stm, "move")}, at least ${formatCount(best.lowerBound)}`,
        };
      };
    },
    showBatch(answered) {
      describe = () => {
        total ??= countBoards();
        return {
          fraction: answered / total,
          words: `${formatCount(answered)} of ${plural(total, "board")}`,
        };
      };
    },
    makeWay: () => bar?.stop(),
    close() {
      clearInterval(timer);
      bar?.stop();
    },
  };
}
