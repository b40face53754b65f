import { type Signal, signal } from "@preact/signals";
import {
  boardAt,
  isExact,
  learn,
  type Review,
  searchOrder,
  startReview,
} from "../../../puzzle/assist/review.ts";
import type { Question, Report, Solver } from "../../../puzzle/assist/solver.ts";
import {
  type Advice,
  adviceOn,
  learnStage,
  mayBeOptimal,
  type StageReview,
  startStageReview,
} from "../../../puzzle/assist/stage-review.ts";
import type { Board } from "../../../puzzle/board/board.ts";
import type { TimedSlide } from "../../../puzzle/play/attempt.ts";
import { formatLog } from "../../../puzzle/play/game-log.ts";
import { lowerBound } from "../../../puzzle/solver/proof/estimate.ts";
import type { Route } from "../../../puzzle/stages/route.ts";

/** Each question is put once the one before it is answered, so that it can be left out if that settled it. */
type Questions = Generator<readonly [Question, (route: Route) => void], void>;

/** Where the player has got to in a review. What they have not chosen is chosen for them. */
interface Place {
  readonly view?: "stages" | "whole";
  /** The chosen stage, by its first tile. */
  readonly stageTile?: number | undefined;
  readonly way?: "yours" | "shortest";
}

let latest: { key: string; analysis: Analysis } | undefined;

/** The win card and the sheet share what is known of a solve, and a review opens again where it was left. */
export function analysisOf(deal: Board, moves: readonly TimedSlide[], solver: Solver): Analysis {
  const key = JSON.stringify(formatLog([{ deal, moves }]));
  if (latest?.key !== key) latest = { key, analysis: new Analysis(deal, moves, solver) };
  return latest.analysis;
}

/** Has the solver work through a finished solve. Each of its searches returns what stops it. */
export class Analysis {
  readonly byStage: Signal<StageReview>;
  readonly whole: Signal<Review>;
  readonly stagesState = signal<Report["state"]>("searching");
  readonly wholeState = signal<Report["state"]>("searching");
  readonly place = signal<Place>({});
  readonly #solver: Solver;

  constructor(deal: Board, moves: readonly TimedSlide[], solver: Solver) {
    this.byStage = signal(startStageReview(deal, moves));
    this.whole = signal(startReview(deal, moves));
    this.#solver = solver;
  }

  goTo(place: Place): void {
    this.place.value = { ...this.place.peek(), ...place };
  }

  /** Finds the shortest way through each stage. */
  searchStages(): () => void {
    return this.stagesState.peek() === "done"
      ? () => {}
      : this.#askInTurn(this.#aboutStages(), this.stagesState);
  }

  /** Ask once the stages have been searched. */
  advice(wasHelped: boolean): Advice {
    const { deal, positions } = this.whole.peek();
    return adviceOn(this.byStage.peek(), wasHelped, Math.max(lowerBound(deal), positions[0]?.atLeast ?? 0));
  }

  /** Finds how far from the finish the player was, in up to `mostPositions`. */
  searchWhole(mostPositions: number): () => void {
    return this.#askInTurn(this.#aboutPositions(mostPositions), this.wholeState);
  }

  *#aboutStages(): Questions {
    for (const [index, { start, stage, moves }] of this.byStage.peek().stages.entries()) {
      const accept = (route: Route): void => {
        this.byStage.value = learnStage(this.byStage.peek(), index, route);
      };
      if (moves.length === 0) accept({ plan: [], lowerBound: 0 });
      else yield [{ board: start, stage, effort: "stage" }, accept];
    }
    const { deal, moves } = this.whole.peek();
    if (mayBeOptimal(deal, moves)) yield* this.#aboutPositions(1);
  }

  *#aboutPositions(most: number): Questions {
    for (const index of searchOrder(this.whole.peek(), most)) {
      const review = this.whole.peek();
      const position = review.positions[index];
      if (!position || isExact(position)) continue;
      const accept = (route: Route): void => {
        this.whole.value = learn(this.whole.peek(), index, route);
      };
      yield [{ board: boardAt(review, index), effort: index === 0 ? "thorough" : "quick" }, accept];
    }
  }

  #askInTurn(questions: Questions, progress: Signal<Report["state"]>): () => void {
    let cancel: (() => void) | undefined;
    const askNext = (): void => {
      const { value, done } = questions.next();
      progress.value = done ? "done" : "searching";
      if (done) return;
      const [question, accept] = value;
      cancel = this.#solver.ask(question, ({ route, state }) => {
        if (route) accept(route);
        if (state === "done") askNext();
        else progress.value = state;
      });
    };
    askNext();
    return () => cancel?.();
  }
}
