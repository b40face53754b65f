import "./review.css";
import { ChartLine, Rows3 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../../core/words.ts";
import { isPlannedWhole, isTaught } from "../../../puzzle/assist/stage-review.ts";
import type { Board } from "../../../puzzle/board/board.ts";
import type { TimedSlide } from "../../../puzzle/play/attempt.ts";
import { useServices } from "../../platform/services.ts";
import { Button } from "../../ui/button.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { pageSolver } from "../assist/worker-solver.ts";
import type { TileLook } from "../board/tiles.tsx";
import { wordsFor } from "./advice.ts";
import { type Analysis, analysisOf } from "./analysis.ts";
import { ByStage, useAdvice } from "./by-stage.tsx";
import { verdictOf, WholeBoard } from "./whole-board.tsx";

/** Any deal with the moves that solved it: a game just won, a row of History, or someone's link. */
interface SolveProps {
  deal: Board;
  moves: readonly TimedSlide[];
  isFewestMoves?: boolean;
  wasHelped?: boolean;
}

interface ReviewSheetProps extends SolveProps {
  look: TileLook;
  /** The moves' times mean nothing. */
  isUntimed?: boolean;
  /** Play on from this position. */
  onRetry?: (board: Board) => void;
  onClose: () => void;
}

type View = "stages" | "whole";

/** Whoever played for fewest moves is measured against the optimum, and everyone else stage by stage. */
function useSolve({ deal, moves, isFewestMoves, wasHelped }: SolveProps): [Analysis, View] {
  const solver = pageSolver(useServices().clock);
  return useMemo(() => {
    const analysis = analysisOf(deal, moves, solver);
    const wasTaught = wasHelped && isTaught(analysis.byStage.peek());
    return [analysis, !wasTaught && (isFewestMoves || isPlannedWhole(deal, moves)) ? "whole" : "stages"];
  }, [deal, moves, isFewestMoves, wasHelped]);
}

/** The review's headline, for a result card. */
export function ReviewLine(props: SolveProps): VNode {
  const [analysis, view] = useSolve(props);
  return (
    <p class="review-line">
      {view === "whole" ? <OptimumLine analysis={analysis} /> : <AdviceLine analysis={analysis} {...props} />}
    </p>
  );
}

function OptimumLine({ analysis }: { analysis: Analysis }): string {
  useEffect(() => analysis.searchWhole(1), [analysis]);
  return verdictOf(analysis.whole.value);
}

function AdviceLine({ analysis, wasHelped = false }: SolveProps & { analysis: Analysis }): string {
  const advice = useAdvice(analysis, wasHelped);
  return advice ? wordsFor(advice).headline : "\u00a0";
}

export function ReviewSheet(props: ReviewSheetProps): VNode {
  const { look, wasHelped = false, isUntimed = false, onRetry, onClose } = props;
  const [analysis, suited] = useSolve(props);
  const isWhole = (analysis.place.value.view ?? suited) === "whole";
  const Shown = isWhole ? WholeBoard : ByStage;
  return (
    <Sheet title={t("Review")} wide onClose={onClose}>
      <Shown {...{ analysis, look, wasHelped, isUntimed, onRetry }} isByMethod={suited === "stages"} />
      <Button
        label={isWhole ? t("See it stage by stage") : t("Compare with the optimum")}
        icon={isWhole ? Rows3 : ChartLine}
        onPress={({ currentTarget }) => {
          analysis.goTo({ view: isWhole ? "stages" : "whole" });
          if (currentTarget instanceof Element) currentTarget.parentElement?.scrollTo(0, 0);
        }}
      />
    </Sheet>
  );
}
