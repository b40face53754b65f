import { bestId } from "../../../core/helped.ts";
import { dailyResults } from "../../breakout/saved/records.stored.ts";
import { listPlayers, nameOf } from "../../platform/players.ts";
import type { Records } from "../../platform/storage/records.ts";
import { readDailies } from "../../puzzle/results/daily.stored.ts";
import { readBests } from "../../runner/game.stored.ts";

/** How a player did on one daily. One that was helped, or a puzzle that was tried again, is shown, but cannot lead. */
export type Outcome = { readonly isRanked: boolean } & (
  | { readonly timeMs: number }
  | { readonly score: number }
);

export interface Standing {
  readonly key: string;
  readonly name: string;
  readonly colour: number;
  /** Of the puzzle, Breakout and the runner. */
  readonly dailies: readonly { readonly outcome: Outcome | undefined; readonly leads: boolean }[];
}

async function readOutcomes(records: Records, day: string): Promise<(Outcome | undefined)[]> {
  const solve = (await readDailies(records, day)).get(day)?.result;
  const scoresOf = async (isHelped: boolean): Promise<(number | undefined)[]> => [
    (await records.get(dailyResults, bestId(day, isHelped)))?.score,
    (await readBests(records, bestId("daily/", isHelped))).get(day),
  ];
  const [scores, helpedScores] = [await scoresOf(false), await scoresOf(true)];
  return [
    solve && { timeMs: solve.timeMs, isRanked: solve.ranking === "ranked" },
    ...scores.map((unhelped, column) => {
      const score = unhelped ?? helpedScores[column];
      return score === undefined ? undefined : { score, isRanked: unhelped !== undefined };
    }),
  ];
}

function meritOf(outcome: Outcome | undefined): number {
  if (!outcome?.isRanked) return -Infinity;
  return "score" in outcome ? outcome.score : -outcome.timeMs;
}

/** Every player's results of one day. Somebody leads a daily once two have done it. */
export async function readStandings(records: Records, day: string): Promise<Standing[]> {
  const players = await listPlayers(records);
  const table = await Promise.all(players.map(({ key }) => readOutcomes(records.of(key), day)));
  const leads = (outcome: Outcome | undefined, column: number): boolean => {
    const merits = table.flatMap((row) => row[column] ?? []).map(meritOf);
    return merits.length > 1 && meritOf(outcome) > -Infinity && meritOf(outcome) === Math.max(...merits);
  };
  return players.map((player, row) => ({
    key: player.key,
    name: nameOf(player, players),
    colour: player.colour,
    dailies: (table[row] ?? []).map((outcome, column) => ({ outcome, leads: leads(outcome, column) })),
  }));
}
