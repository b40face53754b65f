import { Shuffle } from "lucide-preact";
import type { VNode } from "preact";
import { formatClock, plural } from "../../core/text.ts";
import { elapsedMs } from "../../puzzle/attempt.ts";
import { countTileMoves } from "../../puzzle/slide.ts";
import { Button } from "../ui/button.tsx";
import { Confetti } from "../ui/confetti.tsx";
import { Curtain } from "../ui/curtain.tsx";
import { Stat, Stats } from "../ui/stats.tsx";
import type { PuzzleModel } from "./model.ts";

export function Win({ model }: { model: PuzzleModel }): VNode {
  const attempt = model.attempt.value;
  const best = model.best.value;
  return (
    <div class="win">
      <Confetti />
      <Curtain title="Well done!">
        {model.isNewBest.value && <p class="badge">New personal best</p>}
        <Stats>
          <Stat label="Moves">{countTileMoves(attempt.moves)}</Stat>
          <Stat label="Time">{formatClock(elapsedMs(attempt, 0), 2)}</Stat>
        </Stats>
        <p class="soft">
          {best
            ? `Personal best: ${plural(best.moves, "move")}, ${formatClock(best.timeMs, 2)}`
            : "Records are set on a fresh deal."}
        </p>
        <Button label="Play again" icon={Shuffle} look="primary" onPress={() => model.newGame()} />
      </Curtain>
    </div>
  );
}
