import type { VNode } from "preact";
import { classic } from "../../breakout/classic.ts";
import { startRun } from "../../core/simulation.ts";
import { highScores } from "../storage/high-scores.stored.ts";
import { CLASSIC_SAVE, CLASSIC_SCORE, savedGames, settings } from "./game.stored.ts";
import { BreakoutModel } from "./model.ts";
import { BreakoutScreen } from "./screen.tsx";

export async function open(): Promise<VNode> {
  const [saved, best = 0] = await Promise.all([
    savedGames.get(CLASSIC_SAVE),
    highScores.get(CLASSIC_SCORE),
    settings.load(),
  ]);
  const run = startRun(
    classic,
    saved?.setup ?? { timeLimitSeconds: settings.value.timeLimitSeconds },
    saved?.inputs,
  );
  return <BreakoutScreen model={new BreakoutModel(run, best)} />;
}
