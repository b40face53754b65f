import { ArrowRight, Map as MapIcon, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { formatCount, plural } from "../../../core/text.ts";
import { ideaOn } from "../../../puzzle/path/idea.ts";
import { findStep } from "../../../puzzle/path/path.ts";
import { MOST_STARS } from "../../../puzzle/path/stars.ts";
import { goTo } from "../../platform/router.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { ResultCard } from "../../ui/result-card.tsx";
import { ExerciseScreen } from "./exercise-screen.tsx";
import { landOf, progressOf } from "./lands.ts";
import { Mosaic } from "./pixels.tsx";
import { PATH_HASH, stepHash } from "./progress.stored.ts";
import { StarRow } from "./star-row.tsx";
import type { StepModel, StepResult } from "./step-model.ts";
import { t } from "../../../core/words.ts";

export function StepScreen({ model }: { model: StepModel }): VNode {
  const { step, chapter } = model;
  const result = model.result.value;
  const idea = ideaOn(step, model.attempt.value.board);
  const picture = progressOf(chapter, model.stars.value);
  const next = result?.earnsPicture || !findStep(step.number + 1) ? PATH_HASH : stepHash(step.number + 1);

  return (
    <ExerciseScreen
      play={model}
      title={`Step ${step.number}`}
      task={result?.earnsPicture ? "Chapter finished!" : result ? chapter.title : step.task}
      words={
        result ? `You earned ${plural(result.stars, "star")}. ${picture.words}` : (idea ?? promptFor(model))
      }
      keepsWords={idea !== undefined}
      picture={result && !result.earnsPicture && <Mosaic land={landOf(chapter)} share={picture.share} />}
      onNext={result && (() => goTo(next))}
      help={<Help />}
      score={
        model.wasHelped ? (
          <p>
            <StarRow stars={1} /> with hints
          </p>
        ) : (
          <p>
            <StarRow stars={MOST_STARS} /> in <strong>{step.par}</strong>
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
      ? "Think before you slide. Every tile that moves counts as one move."
      : "Not this time. Restart to try again, or play on for fewer stars.";
  }
  const isWhole = step.goal.length === step.deal.tiles.length - 1;
  return isWhole
    ? "Your turn. If you get stuck, press Hint."
    : "Your turn. Slide the grey tiles too: it does not matter where they end up.";
}

const TITLES = ["Done!", "Well done!", "Perfect!"];

function Result({ model, result, next }: { model: StepModel; result: StepResult; next: string }): VNode {
  const { step, chapter } = model;
  const { stars, earnsPicture } = result;
  const land = landOf(chapter);
  // The picture has the card to itself.
  const hasMore = stars < MOST_STARS && !earnsPicture;
  return (
    <div class="step-result">
      <ResultCard
        title={earnsPicture ? `You earned the ${land.picture}!` : (TITLES[stars - 1] ?? "")}
        isWin
        figures={[]}
        extras={hasMore && <Button label={t("Try again")} icon={RotateCcw} onPress={() => model.restart()} />}
        next={
          next === PATH_HASH ? (
            <LinkButton label={t("See the map")} icon={MapIcon} look="primary" hash={next} />
          ) : (
            <LinkButton label={t("Next step")} icon={ArrowRight} look="primary" hash={next} />
          )
        }
      >
        {earnsPicture && <Mosaic land={land} share={1} />}
        <StarRow stars={stars} />
        {hasMore && (
          <p class="soft">
            {model.wasHelped
              ? t("Do it without hints for more stars.")
              : `You took ${plural(model.moves.value, "move")}. Do it in ${formatCount(step.par)} for three stars.`}
          </p>
        )}
      </ResultCard>
    </div>
  );
}

function Help(): VNode {
  return (
    <>
      <p>{t("Tap a tile in line with the gap to slide it, or use the arrow keys. The little board shows where the tiles belong, and a tile turns gold when it is home. Grey tiles can end up anywhere, and dots show which to tap next.")}</p>
      <p>{t("Finish in the moves shown beside the stars to earn all three, or in twice as many for two. Undo takes a move back. With hints a step earns one star; Restart to try it alone.")}</p>
    </>
  );
}
