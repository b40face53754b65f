import type { VNode } from "preact";
import { Cabinet } from "../../runner/cabinet.ts";
import { newSeed } from "../shell/seed.ts";
import { highScores } from "../storage/high-scores.stored.ts";
import { CLASSIC_SCORE, CURRENT, savedGames } from "./game.stored.ts";
import { RunnerModel } from "./model.ts";
import { RunnerScreen } from "./screen.tsx";

export async function open(): Promise<VNode> {
  const [saved, best = 0] = await Promise.all([savedGames.get(CURRENT), highScores.get(CLASSIC_SCORE)]);
  const cabinet = new Cabinet(newSeed);
  cabinet.best = best;
  if (saved) cabinet.restore(saved.setup, saved.inputs);
  return <RunnerScreen model={new RunnerModel(cabinet)} />;
}
