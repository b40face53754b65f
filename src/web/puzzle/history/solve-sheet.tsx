import "./solve-sheet.css";
import { ChartLine, Copy, Ghost, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatCount } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { formatMoves } from "../../../puzzle/board/moves.ts";
import { formatBoard } from "../../../puzzle/notation/notation.ts";
import { startGame } from "../../../puzzle/play/game.ts";
import { startRace } from "../../../puzzle/play/race.ts";
import { formatScore, type Solve } from "../../../puzzle/play/solves.ts";
import { Button } from "../../ui/button.tsx";
import { copyText } from "../../ui/clipboard.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { Stat, Stats } from "../../ui/stats.tsx";
import { Tiles } from "../board/tiles.tsx";
import { ShareSolve } from "../challenge/share-solve.tsx";
import type { PuzzleModel, SheetProps } from "../game/model.ts";
import { type KeptSolve, readKeptSolve } from "../results/kept-solve.ts";
import { ReviewBoards } from "../review/review-boards.tsx";
import { dateOf, paceOf } from "./solve-list.tsx";

interface SolveSheetProps extends SheetProps {
  history: string;
  solve: Solve;
}

/** One row of History, whole. Only now are its moves read. */
export function SolveSheet({ model, history, solve, onClose }: SolveSheetProps): VNode | null {
  const [read, setRead] = useState<{ kept: KeptSolve | undefined }>();
  useEffect(() => {
    const reading = model.services.store.read((records) => readKeptSolve(records, history, solve));
    void reading.then((kept) => setRead({ kept }));
  }, []);
  if (!read) return null;
  const { kept } = read;
  const deal = kept?.boards[0]?.deal;
  return (
    <Sheet title={titleOf(solve, kept)} onClose={onClose}>
      <div class="solve-head">
        {deal && (
          <div class="tray" style={{ "--shape": deal.width / deal.height }}>
            <Tiles board={deal} look={{ kind: "numbers", colouring: model.settings.options.colouring }} />
          </div>
        )}
        <div>
          <Stats>
            <Stat label={t("Time")}>{formatScore(solve.timeMs, "single")}</Stat>
            {!solve.isImported && <Stat label={t("Moves")}>{formatCount(solve.moves)}</Stat>}
            {!solve.isImported && <Stat label="TPS">{paceOf(solve)}</Stat>}
          </Stats>
          <p class="soft">{dateOf(solve)}</p>
        </div>
      </div>
      <p class="soft solve-remark">{remarkOn(solve, kept)}</p>
      {kept && <Actions model={model} kept={kept} />}
    </Sheet>
  );
}

function titleOf(solve: Solve, kept: KeptSolve | undefined): string {
  if (solve.isFinished) return t("noun|Solve");
  return kept?.isSolved ? t("Solved with help") : t("Did not finish");
}

function remarkOn(solve: Solve, kept: KeptSolve | undefined): string {
  if (solve.isImported) return t("Imported from csTimer, which keeps the scramble but not the moves.");
  if (!kept) return t("This solve is from before Tilecade kept boards and moves.");
  return solve.isHelped ? t("It used hints, so it sets no record.") : "";
}

function Actions({ model, kept }: { model: PuzzleModel; kept: KeptSolve }): VNode {
  const [isReviewing, setIsReviewing] = useState(false);
  const { boards, mode, isSolved } = kept;
  const deals = boards.map(({ deal }) => deal);
  const moves = boards.map((played) => formatMoves(played.moves)).join("\n");
  const copy = (text: string) => () => void copyText(text, model.services.notices);
  const race = (): void => model.play({ game: startRace(mode, boards), faces: model.chosenFaces });
  const retry = (): void =>
    model.play({
      game: startGame(mode === "daily" ? "single" : mode, deals, "practice"),
      faces: model.chosenFaces,
    });
  return (
    <div class="solve-actions">
      {isSolved ? (
        <>
          <Button label={t("Review")} icon={ChartLine} look="primary" onPress={() => setIsReviewing(true)} />
          <Button label={t("Race it")} icon={Ghost} onPress={race} />
          <ShareSolve solve={kept} faces={model.faces} />
        </>
      ) : (
        <Button label={t("Play this deal")} icon={Play} look="primary" onPress={retry} />
      )}
      <Button label={t("Copy board")} icon={Copy} onPress={copy(deals.map(formatBoard).join("\n"))} />
      {moves.trim() && (
        <Button label={isSolved ? t("Copy solution") : t("Copy moves")} icon={Copy} onPress={copy(moves)} />
      )}
      {isReviewing && <ReviewBoards model={model} {...kept} onClose={() => setIsReviewing(false)} />}
    </div>
  );
}
