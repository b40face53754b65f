/** What a screen reader is told of a run. */
import { formatCount } from "../../../core/text.ts";
import { type FieldRun, figuresOf, gameOf, levelOf } from "../field/run.ts";

export const livesLeft = (lives: number): string => (lives === 1 ? "1 life left" : `${lives} lives left`);

const hasLives = (run: FieldRun): boolean => typeof levelOf(run)?.setup.lives === "number";

/** While the ball waits to be served: what has been lost, or which level begins. */
export function beforeServe(run: FieldRun): string {
  const level = levelOf(run);
  if (level?.phase.kind !== "serving") return "Ready.";
  if (level.misses > 0) return hasLives(run) ? `Missed. ${livesLeft(level.lives)}.` : "Missed.";
  const { title } = level.setup.level;
  return run.mode === "gauntlet"
    ? `Level ${run.state.stage + 1} of ${run.state.rules.stages.length}: ${title}. Ready.`
    : `${title ? `${title}. ` : ""}Ready.`;
}

export function stateOf(run: FieldRun): string {
  const { score, lives, stage } = figuresOf(run);
  const { bricksLeft, paddle, rules } = gameOf(run);
  const { left, right } = rules.arena;
  const across = Math.round((100 * (paddle.x - left - paddle.width / 2)) / (right - left - paddle.width));
  const sentences = [
    run.mode === "gauntlet" && `Level ${stage + 1} of ${run.state.rules.stages.length}.`,
    hasLives(run) && `${livesLeft(lives)}.`,
    bricksLeft === 1 ? "1 brick to go." : `${bricksLeft} bricks to go.`,
    `Score ${formatCount(score)}.`,
    `The paddle is ${across}% of the way across.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
