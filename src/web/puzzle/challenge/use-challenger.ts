import { type Game, totalsOf } from "../../../puzzle/play/game.ts";
import { recordPuzzle } from "../../../replay/puzzle.ts";
import { challengeFor, challenges } from "../../platform/challenges.stored.ts";
import { useStored } from "../../platform/use-stored.ts";

/** The name of whoever sent this game's ghost, if they gave one. */
export function useChallenger({ mode, ghost = [] }: Game): string | undefined {
  const { timeMs } = totalsOf(ghost);
  const challenge = useStored(
    challenges,
    (store) =>
      challengeFor(store, recordPuzzle({ mode, ranking: "practice", tiles: "numbers", boards: ghost })),
    String(timeMs),
  );
  // The player may be racing a solve of their own on the same deal.
  return challenge?.result.timeMs === timeMs ? challenge.by : undefined;
}
