import { plural } from "../../core/text.ts";
import type { Card } from "../home/card.ts";
import { highScores } from "../storage/high-scores.stored.ts";
import { CLASSIC_SCORE, CURRENT, savedGames } from "./game.stored.ts";
import { LcdModule } from "./module.tsx";

export async function runnerCard(): Promise<Card> {
  const [saved, best] = await Promise.all([savedGames.get(CURRENT), highScores.get(CLASSIC_SCORE)]);
  return {
    game: "runner",
    title: "LCD runner",
    blurb: "Two lanes and one button, on a 16×2 character display.",
    miniature: <LcdModule lines={[">   ||    | █ 42", "  |    |    █   "]} />,
    best: best ? plural(best, "point") : undefined,
    hasSavedGame: saved !== undefined,
  };
}
