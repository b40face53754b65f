import "./card.css";
import type { VNode } from "preact";
import { plural } from "../../core/text.ts";
import type { Card } from "../home/card.ts";
import { highScores } from "../storage/high-scores.stored.ts";
import { CLASSIC_SAVE, CLASSIC_SCORE, savedGames } from "./game.stored.ts";

const WALL = [
  ["#ff5c8a", "######"],
  ["#ffb04d", "######"],
  ["#5be39b", "####.#"],
  ["#4cc9ff", "#.#..#"],
] as const;

function Miniature(): VNode {
  return (
    <svg class="breakout-miniature" viewBox="0 0 160 120" aria-hidden="true">
      {WALL.flatMap(([colour, bricks], row) =>
        [...bricks].map(
          (brick, column) =>
            brick === "#" && (
              <rect
                key={`${row} ${column}`}
                x={9 + column * 24}
                y={11 + row * 12}
                width="22"
                height="10"
                rx="2.5"
                fill={colour}
                style={{ color: colour }}
              />
            ),
        ),
      )}
      <path d="M62 102 97.500 66.500l4.500 4.500z" fill="#9fdcff" opacity="0.35" />
      <circle cx="100" cy="68.500" r="3.600" fill="#fff" />
      <rect x="42" y="104" width="36" height="5" rx="2.5" fill="#dff3ff" style={{ color: "#9fdcff" }} />
    </svg>
  );
}

export async function breakoutCard(): Promise<Card> {
  const [saved, best] = await Promise.all([savedGames.get(CLASSIC_SAVE), highScores.get(CLASSIC_SCORE)]);
  return {
    game: "breakout",
    title: "Breakout",
    blurb: "Aim with the paddle and bring down the wall.",
    miniature: <Miniature />,
    best: best ? plural(best, "point") : undefined,
    hasSavedGame: saved !== undefined,
  };
}
