import { Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { t } from "../../../core/words.ts";
import type { PlayedGame } from "../../../puzzle/play/game.ts";
import { Button } from "../../ui/button.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { ShareSolve } from "../challenge/share-solve.tsx";
import type { Faces } from "../game/game.stored.ts";
import type { PlayedDaily } from "../game/results.ts";
import { PUZZLE_DAILY } from "../results/daily.stored.ts";
import { useDayReport } from "./grading.ts";
import { dailyTextToShare } from "./share.ts";

/** Shares the day's result. With the game that was just played, it offers a race against that too. */
export function ShareDay({
  daily,
  game,
}: {
  daily: PlayedDaily;
  game?: { solve: PlayedGame; faces: Faces };
}): VNode {
  const report = useDayReport(daily.day, daily.result);
  if (!report) return <Button label={t("Share")} icon={Share2} look="primary" disabled onPress={() => {}} />;
  const result = dailyTextToShare(daily, report, location.href);
  if (game) return <ShareSolve {...game} result={result} look="primary" />;
  return <ShareButton look="primary" offer={() => ({ hash: PUZZLE_DAILY.hashOf(daily.day), result })} />;
}
