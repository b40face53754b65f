import { t } from "../../../core/words.ts";
import { type FieldRun, figuresOf, gameOf, levelOf } from "../field/run.ts";
import { builtInTitle, shownTitle } from "../parts/titles.ts";
import { levelOfText } from "../parts/words.ts";

export const livesLeft = (lives: number): string =>
  t("{lives, plural, one {# life left} other {# lives left}}", { lives });

const hasLives = (run: FieldRun): boolean => typeof levelOf(run)?.setup.lives === "number";

/** While the ball waits to be served: what has been lost, or which level begins. */
export function beforeServe(run: FieldRun): string {
  const level = levelOf(run);
  if (level?.phase.kind !== "serving") return t("Ready.");
  if (level.misses > 0) return hasLives(run) ? `${t("Missed.")} ${livesLeft(level.lives)}.` : t("Missed.");
  const title =
    run.mode === "gauntlet"
      ? `${levelOfText(run.state.stage, run.state.rules.stages.length)}: ${builtInTitle(level.setup.level.title)}`
      : shownTitle(level.setup.level);
  return title ? `${title}. ${t("Ready.")}` : t("Ready.");
}

export function stateOf(run: FieldRun): string {
  const { score, lives, stage } = figuresOf(run);
  const { bricksLeft, paddle, rules } = gameOf(run);
  const { left, right } = rules.arena;
  const across = Math.round((100 * (paddle.x - left - paddle.width / 2)) / (right - left - paddle.width));
  const sentences = [
    run.mode === "gauntlet" && `${levelOfText(stage, run.state.rules.stages.length)}.`,
    hasLives(run) && `${livesLeft(lives)}.`,
    t("{bricksLeft, plural, one {# brick to go.} other {# bricks to go.}}", { bricksLeft }),
    t("Score {score, number}.", { score }),
    t("The paddle is {across}% of the way across.", { across }),
  ];
  return sentences.filter(Boolean).join(" ");
}
