import { ArrowRight, Map as MapIcon, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { msg, t } from "../../../core/words.ts";
import { ideaOn } from "../../../puzzle/path/idea.ts";
import { findStep, taskOf } from "../../../puzzle/path/path.ts";
import { MOST_STARS } from "../../../puzzle/path/stars.ts";
import { goTo } from "../../platform/router.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { ResultCard } from "../../ui/result-card.tsx";
import { rich } from "../../ui/rich.tsx";
import { ExerciseScreen } from "./exercise-screen.tsx";
import { landOf, progressOf } from "./lands.ts";
import { Mosaic } from "./pixels.tsx";
import { PATH_HASH, stepHash } from "./progress.stored.ts";
import { StarRow } from "./star-row.tsx";
import type { StepModel, StepResult } from "./step-model.ts";

export function StepScreen({ model }: { model: StepModel }): VNode {
  const { step, chapter } = model;
  const result = model.result.value;
  const idea = ideaOn(step, model.attempt.value.board);
  const picture = progressOf(chapter, model.stars.value);
  const next = result?.earnsPicture || !findStep(step.number + 1) ? PATH_HASH : stepHash(step.number + 1);

  return (
    <ExerciseScreen
      play={model}
      title={t("Step {number}", { number: step.number })}
      task={result?.earnsPicture ? t("Chapter finished!") : result ? t(chapter.title) : taskOf(step)}
      words={
        result
          ? `${t("You earned {stars, plural, one {# star} other {# stars}}.", { stars: result.stars })} ${picture.words}`
          : idea
            ? t(idea)
            : promptFor(model)
      }
      keepsWords={idea !== undefined}
      picture={result && !result.earnsPicture && <Mosaic land={landOf(chapter)} share={picture.share} />}
      onNext={result && (() => goTo(next))}
      help={<Help />}
      score={
        model.wasHelped ? (
          <p>
            <StarRow stars={1} /> {t("with hints")}
          </p>
        ) : (
          <p>
            {rich(t("<stars></stars> in <b>{moves}</b>", { moves: step.par }), {
              stars: () => <StarRow stars={MOST_STARS} />,
            })}
          </p>
        )
      }
    >
      {result && <Result model={model} result={result} next={next} />}
    </ExerciseScreen>
  );
}

function promptFor({ step, moves }: StepModel): string {
  if (step.kind === "problem") {
    return moves.value < step.par
      ? t("Think before you slide. Every tile that moves counts as one move.")
      : t("Not this time. Restart to try again, or play on for fewer stars.");
  }
  const isWhole = step.goal.length === step.deal.tiles.length - 1;
  return isWhole
    ? t("Your turn. If you get stuck, press Hint.")
    : t("Your turn. Slide the grey tiles too: it does not matter where they end up.");
}

const TITLES = [msg("Done!"), msg("Well done!"), msg("Perfect!")] as const;

function Result({ model, result, next }: { model: StepModel; result: StepResult; next: string }): VNode {
  const { step, chapter } = model;
  const { stars, earnsPicture } = result;
  const land = landOf(chapter);
  // The picture has the card to itself.
  const hasMore = stars < MOST_STARS && !earnsPicture;
  return (
    <div class="step-result">
      <ResultCard
        title={earnsPicture ? t(land.prize) : t(TITLES[stars - 1] ?? TITLES[0])}
        isWin
        figures={[]}
        extras={hasMore && <Button label={t("Try again")} icon={RotateCcw} onPress={() => model.restart()} />}
        next={
          next === PATH_HASH ? (
            <LinkButton label={t("See the map")} icon={MapIcon} look="primary" hash={next} />
          ) : (
            <LinkButton label={t("path|Next step")} icon={ArrowRight} look="primary" hash={next} />
          )
        }
      >
        {earnsPicture && <Mosaic land={land} share={1} />}
        <StarRow stars={stars} />
        {hasMore && (
          <p class="soft">
            {model.wasHelped
              ? t("Do it without hints for more stars.")
              : t("You took {moves, plural, one {# move} other {# moves}}. Do it in {par} for three stars.", {
                  moves: model.moves.value,
                  par: step.par,
                })}
          </p>
        )}
      </ResultCard>
    </div>
  );
}

function Help(): VNode {
  return (
    <>
      <p>
        {t(
          "Tap a tile in line with the gap to slide it, or use the arrow keys. The little board shows where the tiles belong, and a tile turns gold when it is home. Grey tiles can end up anywhere, and dots show which to tap next.",
        )}
      </p>
      <p>
        {t(
          "Finish in the moves shown beside the stars to earn all three, or in twice as many for two. Undo takes a move back. With hints a step earns one star; Restart to try it alone.",
        )}
      </p>
    </>
  );
}
