import { computed, signal } from "@preact/signals";
import { InputError } from "../../../core/errors.ts";
import { clamp } from "../../../core/math.ts";
import { t } from "../../../core/words.ts";
import type { Solver } from "../../../puzzle/assist/solver.ts";
import { type Board, hasEachTileOnce } from "../../../puzzle/board/board.ts";
import { applySlides, formatMoves } from "../../../puzzle/board/moves.ts";
import { countLineMoves, countTileMoves, type Slide } from "../../../puzzle/board/slide.ts";
import type { Metric } from "../../../puzzle/solver/problem/solution.ts";
import type { Route } from "../../../puzzle/stages/route.ts";
import type { Services } from "../../platform/services.ts";
import type { SolveModel } from "./model.ts";
import { type Step, slidesOf, stepsOf } from "./steps.ts";

export interface Way {
  readonly start: Board;
  readonly slides: readonly Slide[];
  readonly steps: readonly Step[];
}

/** How many ways of numbering tiles that look the same are solved. */
const MOST_STARTS = { small: 24, large: 3 };
const SMALL_BOARD_CELLS = 9;
export const PACES_MS = { slow: 3500, steady: 2000, quick: 1000 } as const;

/** Finds the solution to the model's puzzle, and goes through it. */
export class Walk {
  readonly isSearching = signal(false);
  /** The player has gone back to the board. The solution waits, unless they change something. */
  readonly isSetAside = signal(false);
  readonly isPlaying = signal(false);
  readonly pace = signal<keyof typeof PACES_MS>("steady");
  readonly #model: SolveModel;
  readonly #solver: Solver;
  readonly #services: Services;
  #cancels: (() => void)[] = [];
  /** A player who lost their place wants the same kind of solution again. */
  #lastMetric: Metric;
  #stopTimer: (() => void) | undefined;

  readonly #moves = computed(() => this.#model.entry.value?.solution?.moves);
  readonly #start = computed(() => this.#model.entry.value?.solution?.start);
  readonly metric = computed(() => this.#model.entry.value?.solution?.metric ?? "stm");
  /** Undefined until there is a solution, and for a stored one that does not fit its board. */
  readonly way = computed((): Way | undefined => {
    const [moves, { puzzle }] = [this.#moves.value, this.#model.outcome.value];
    const tiles = this.#start.value;
    const start = puzzle && tiles && { ...puzzle.board, tiles };
    if (!moves || !start || !hasEachTileOnce(start)) return undefined;
    try {
      const slides = slidesOf(moves, this.metric.value);
      return { start, slides, steps: stepsOf(start, slides) };
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  });

  constructor(model: SolveModel, solver: Solver, services: Services) {
    this.#model = model;
    this.#solver = solver;
    this.#services = services;
    this.#lastMetric = this.metric.value;
  }

  get stepsDone(): number {
    return Math.min(this.#model.entry.value?.solution?.stepsDone ?? 0, this.way.value?.steps.length ?? 0);
  }

  get board(): Board | undefined {
    const way = this.way.value;
    return way && applySlides(way.start, way.slides.slice(0, this.stepsDone));
  }

  /** Goes back to the solution that was set aside, or finds one. */
  solve(metric: Metric = this.way.value ? this.metric.value : this.#lastMetric): void {
    this.stop();
    this.isSetAside.value = false;
    if (this.way.value && metric === this.metric.value) return;
    const outcome = this.#model.outcome.value;
    const [{ puzzle }, verdict] = [outcome, this.#model.verdict.value];
    if (!puzzle || verdict?.kind !== "solvable") return;
    const lengthOf = ({ plan }: Route): number => (metric === "stm" ? countTileMoves : countLineMoves)(plan);
    const starts = verdict.starts.slice(
      0,
      MOST_STARTS[puzzle.board.tiles.length <= SMALL_BOARD_CELLS ? "small" : "large"],
    );
    let best: { start: Board; route: Route } | undefined;
    let unfinished = starts.length;

    const settle = (): void => {
      this.stop();
      if (this.#model.outcome.value !== outcome) return;
      if (!best) {
        this.#services.notices.reportProblem(t("The solver stopped. Reload the page and try again."));
        return;
      }
      const { start, route } = best;
      // With twins, some other numbering may be shorter still.
      const isProved = verdict.starts.length === 1 && lengthOf(route) <= route.lowerBound;
      this.#model.keepSolution({
        start: [...start.tiles],
        moves: formatMoves(route.plan),
        metric,
        isProved,
        stepsDone: 0,
      });
      this.#lastMetric = metric;
    };
    this.isSearching.value = true;
    this.#cancels = starts.map((start) =>
      this.#solver.ask({ board: start, goal: puzzle.goal, metric, effort: "patient" }, ({ route, state }) => {
        if (route && (!best || lengthOf(route) <= lengthOf(best.route))) best = { start, route };
        if (state !== "searching" && --unfinished === 0) settle();
      }),
    );
  }

  setAside(): void {
    this.stop();
    this.isSetAside.value = true;
  }

  goTo(stepsDone: number): void {
    this.#stopSearching();
    const [solution, way] = [this.#model.entry.value?.solution, this.way.value];
    if (!solution || !way) return;
    this.#model.keepSolution({ ...solution, stepsDone: clamp(stepsDone, 0, way.steps.length) });
    // A step by hand gets its whole time too.
    this.setPlaying(this.isPlaying.value);
  }

  step(by: number): void {
    if (by < 0) this.setPlaying(false);
    this.goTo(this.stepsDone + by);
  }

  setPlaying(wanted: boolean): void {
    this.#stopTimer?.();
    this.isPlaying.value = wanted && this.stepsDone < (this.way.value?.steps.length ?? 0);
    if (this.isPlaying.value)
      this.#stopTimer = this.#services.clock.after(PACES_MS[this.pace.value], () => this.step(1));
  }

  /** Ends any search, and any playing. */
  stop(): void {
    this.#stopSearching();
    this.setPlaying(false);
  }

  #stopSearching(): void {
    for (const cancel of this.#cancels.splice(0)) cancel();
    this.isSearching.value = false;
  }
}
