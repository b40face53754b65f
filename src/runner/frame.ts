import type { ClassicGame, Lane } from "./classic.ts";

export const PANEL = { columns: 16, rows: 2 } as const;

const DIVIDER = "█";
const SCORE_CELLS = 3;
const HIGHEST_SHOWN = 999_999;

export function gameFrame(game: ClassicGame): string[] {
  const score = scoreRows(game.score);
  return ([0, 1] as const).map((lane) => laneRow(game, lane) + DIVIDER + score[lane].padStart(SCORE_CELLS));
}

function laneRow(game: ClassicGame, lane: Lane): string {
  const cells: string[] = game.columns.map((obstacle) => (obstacle === lane ? "|" : " "));
  if (game.lane === lane) cells[0] = game.crashed ? "*" : ">";
  return cells.join("");
}

/** From 1,000 on, the score runs over both rows, the thousands on top. */
function scoreRows(score: number): [string, string] {
  const digits = String(Math.min(score, HIGHEST_SHOWN));
  return digits.length > SCORE_CELLS
    ? [digits.slice(0, -SCORE_CELLS), digits.slice(-SCORE_CELLS)]
    : [digits, ""];
}

export function centred(...lines: string[]): string[] {
  return lines.map((line) => line.padStart(Math.floor((PANEL.columns + line.length) / 2)));
}
