import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { formatClock } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import type { Board } from "../../../puzzle/board/board.ts";
import { type PlayedBoard, splitsOf, totalsOf } from "../../../puzzle/play/game.ts";
import { isRankedByMoves } from "../../../puzzle/play/modes.ts";
import { route } from "../../platform/router.ts";
import { Button } from "../../ui/button.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import type { SheetProps } from "../game/model.ts";
import { useLook } from "../game/use-look.ts";
import { keepReview, type Reviewed } from "./last-review.ts";
import { ReviewSheet } from "./review.tsx";

type ReviewProps = SheetProps & Omit<Reviewed, "boards">;

/** Reviews a game's board. A game of several first lists them, with their splits. */
export function ReviewBoards({ boards, ...props }: SheetProps & Reviewed): VNode {
  const splits = useMemo(() => splitsOf(boards), [boards]);
  const [chosen, setChosen] = useState<PlayedBoard>();
  const close = props.onClose;
  useLayoutEffect(() => {
    const here = route.peek();
    const keep = (isOpen: boolean): void => keepReview(props.model.services, { ...props, boards }, isOpen);
    keep(true);
    return () => keep(route.peek() !== here);
  }, [boards]);
  if (chosen) return <BoardReview {...props} played={chosen} onBack={() => setChosen(undefined)} />;
  if (splits[0] && splits.length === 1) return <BoardReview {...props} played={splits[0]} onBack={close} />;
  return (
    <Sheet title={t("Choose a board to review")} onClose={close}>
      <div class="menu">
        {splits.map((played, index) => {
          const { tileMoves, timeMs } = totalsOf([played]);
          const label = t("Board {number}: {moves, plural, one {# move} other {# moves}} in {time}", {
            number: index + 1,
            moves: tileMoves,
            time: formatClock(timeMs, 2),
          });
          return <Button key={index} label={label} onPress={() => setChosen(played)} />;
        })}
      </div>
    </Sheet>
  );
}

function BoardReview({
  model,
  onBack,
  played,
  mode = "single",
  ranking,
  onClose,
}: ReviewProps & { played: PlayedBoard; onBack: () => void }): VNode {
  const look = useLook(model.faces, model.settings.options, played.deal);
  const retry = (board: Board): void => {
    onClose();
    model.playBoard(board);
  };
  return (
    <ReviewSheet
      {...played}
      look={look}
      wasHelped={ranking === "helped"}
      isFewestMoves={isRankedByMoves(mode)}
      isUntimed={!played.moves.at(-1)?.atMs}
      onRetry={retry}
      onClose={onBack}
    />
  );
}
