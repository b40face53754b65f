/** Setting two games against each other. Every recording given here has been replayed and found true. */
import * as v from "valibot";
import { isRankedByMoves } from "../puzzle/play/modes.ts";
import type { Recording, Result } from "./recording.ts";

const Deals = v.object({
  boards: v.array(v.object({ deal: v.object({ width: v.number(), tiles: v.unknown() }) })),
});
const Setup = v.object({
  setup: v.object({
    seed: v.optional(v.string()),
    level: v.optional(v.object({ bricks: v.unknown(), bonuses: v.unknown() })),
  }),
});

/** The same text for two games that can be compared: the same deals, level, gauntlet, daily or endless mode. */
export function contestOf({ game, play, result }: Recording): string {
  if (game === "puzzle") return JSON.stringify([game, v.safeParse(Deals, play).output]);
  const { seed, level } = v.parse(v.fallback(Setup, { setup: {} }), play).setup;
  const { mode, day, rank } = result;
  return JSON.stringify([game, level ?? [mode, day, mode === "gauntlet" && [seed, rank]]]);
}

/** "unequal" games were played on different terms, so neither beats the other. */
export type Winner = "challenge" | "answer" | "tie" | "unequal";

export function winnerOf(challenge: Recording, answer: Recording): Winner {
  if (termsOf(challenge) !== termsOf(answer)) return "unequal";
  const [first, second] = [meritsOf(challenge), meritsOf(answer)];
  const lead = first.map((merit, index) => merit - (second[index] ?? 0)).find(Boolean) ?? 0;
  return lead > 0 ? "challenge" : lead < 0 ? "answer" : "tie";
}

/** A race of a daily puzzle is played as a single board. */
const termsOf = ({ game, result: { mode, helped, difficulty } }: Recording): string =>
  [game === "puzzle" && mode === "daily" ? "single" : mode, helped, difficulty].join();

/** Larger is better, and the first that differs decides. */
function meritsOf({ game, result }: { game: Recording["game"]; result: Result }): number[] {
  const { mode, solved, stm, timeMs, score, outcome } = result;
  if (game === "puzzle") return [Number(solved), -Number(isRankedByMoves(String(mode)) ? stm : timeMs)];
  return [Number(score), Number(outcome === "won"), outcome === "won" ? -Number(timeMs) : 0];
}
