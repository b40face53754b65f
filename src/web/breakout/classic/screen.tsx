import { ArrowRight, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { playedMs } from "../../../breakout/sim/classic.ts";
import { hashOf } from "../../../core/routes.ts";
import { formatClock, formatCount } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { goTo, type Route } from "../../platform/router.ts";
import type { Services } from "../../platform/services.ts";
import type { EndingCard } from "../../simulation/play-frame.tsx";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Stat, Stats } from "../../ui/stats.tsx";
import { Score } from "../field/field.tsx";
import { ENDINGS, type Ending } from "../field/run.ts";
import { ReplaysLink } from "../parts/controls.tsx";
import { PlayScreen } from "../play/screen.tsx";
import { ClassicModel } from "./model.ts";

const LIMITS_IN_MINUTES = [0, 1, 2, 3];

export async function openClassic(_: Route, services: Services): Promise<VNode> {
  const model = await ClassicModel.open(services);
  model.toCampaign = () => goTo(hashOf("breakout/levels"));
  return <ClassicScreen model={model} />;
}

function Time({ model }: { model: ClassicModel }): VNode {
  return <>{formatClock(model.field.shown.seconds.value * 1000)}</>;
}

function ClassicScreen({ model }: { model: ClassicModel }): VNode {
  const ending = model.field.shown.ending.value;
  const bestTimeMs = model.bestTimeMs.value;
  return (
    <PlayScreen
      model={model}
      title={t("mode|Classic")}
      section="classic"
      help={
        <p>
          {t(
            "Clear every brick with one ball. The paddle follows your mouse or finger, and the further from its middle the ball lands, the wider it flies. Higher bricks score more.",
          )}
        </p>
      }
      settings={
        <>
          <Choice
            label={t("Time limit")}
            options={LIMITS_IN_MINUTES.map((minutes) => [
              60 * minutes,
              minutes ? t("{minutes} min", { minutes }) : t("time limit|None"),
            ])}
            value={model.settings.value.timeLimitSeconds}
            onChange={(seconds) => model.chooseTimeLimit(seconds)}
          />
          {model.isLive() && <p class="soft">{t("A new limit applies from the next game.")}</p>}
          <ReplaysLink />
        </>
      }
      info={
        <Stats>
          <Stat label={t("Score")}>
            <Score field={model.field} />
          </Stat>
          <Stat label={model.field.run.setup.timeLimitSeconds ? t("Time left") : t("Time")}>
            <Time model={model} />
          </Stat>
          <Stat label={t("Best")}>{formatCount(model.best.value)}</Stat>
          {bestTimeMs !== undefined && <Stat label={t("Fastest")}>{formatClock(bestTimeMs, 1)}</Stat>}
        </Stats>
      }
      ending={ending && endingOf(model, ending)}
    />
  );
}

function endingOf(model: ClassicModel, ending: Ending): EndingCard {
  const { state } = model.field.run;
  const { asSeen, isWin } = ENDINGS[ending];
  const title = t(ENDINGS[ending].title);
  const again = (
    <Button
      label={t("Play again")}
      icon={RotateCcw}
      look={isWin ? "plain" : "primary"}
      onPress={() => model.restart()}
    />
  );
  const score = [t("Score"), formatCount(state.score)] as const;
  if (!isWin) return { title, isWin, figures: [score], note: t(asSeen), next: again };
  return {
    title,
    isWin,
    figures: [score, [t("Time"), formatClock(playedMs(state), 1)]],
    next: (
      <div class="button-row fills">
        {again}
        <Button
          label={t("Play the campaign")}
          icon={ArrowRight}
          look="primary"
          onPress={() => model.goOn()}
        />
      </div>
    ),
  };
}
