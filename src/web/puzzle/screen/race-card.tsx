import { Eye, Ghost } from "lucide-preact";
import type { VNode } from "preact";
import { formatClock } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { totalsOf } from "../../../puzzle/play/game.ts";
import { modeName } from "../../../puzzle/play/modes.ts";
import { leftToRight } from "../../platform/region.ts";
import { Button } from "../../ui/button.tsx";
import { Curtain } from "../../ui/curtain.tsx";
import { useChallenger } from "../challenge/use-challenger.ts";
import type { ScreenProps } from "./screen-model.ts";

/** Covers a race that has yet to start. */
export function RaceCard({ model, screen }: ScreenProps): VNode | null {
  const { game } = model;
  const { ghost } = game;
  const name = useChallenger(game);
  const resume = (event: MouseEvent): void => model.togglePause(event.timeStamp);
  const [played] = ghost ?? [];
  if (!ghost || !played) return null;
  const { tileMoves, timeMs } = totalsOf(ghost);
  const size = leftToRight(`${played.deal.width}×${played.deal.height}`);
  const kind = `${size}${game.mode === "single" ? "" : `, ${modeName(game.mode)}`}`;
  return (
    <Curtain title={name ? t("A challenge from {name}", { name: `\u2068${name}\u2069` }) : t("A challenge")}>
      <p>
        {kind}:{" "}
        <strong>
          {t("{moves, plural, one {# move} other {# moves}} in {time}", {
            moves: tileMoves,
            time: formatClock(timeMs, 3),
          })}
        </strong>
      </p>
      <p class="soft">{t("The ghost starts when you do.")}</p>
      <div class="button-row">
        <Button label={t("Race the ghost")} icon={Ghost} look="primary" onPress={resume} />
        <Button
          label={t("Watch")}
          icon={Eye}
          onPress={() => screen.open({ kind: "review", boards: ghost })}
        />
      </div>
    </Curtain>
  );
}
