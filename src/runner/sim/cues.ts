import { type Cue, type CueKind, cueOf } from "../../core/cue.ts";
import { type Game, speedOf, thingAt } from "./game.ts";
import { LANES, type Lane, otherLane } from "./rules.ts";

/** Things are heard from this many columns away. They come from the right, as on the display. */
const EARSHOT = 5;

export const pitchOf = (lane: Lane): number => (lane === 0 ? 1 : 0);

/**
 * What the sound guide says in this tick. At each step, that is the obstacle that the ship is passing, the next
 * one, and a coin or shield before it.
 */
export function cuesOf(game: Game): Cue[] {
  if (game.crashed || game.progress >= speedOf(game)) return [];
  const cues: Cue[] = [];
  const add = (kind: CueKind, column: number, lane: Lane): void => {
    if (!cues.some((cue) => cue.kind === kind)) cues.push(cueOf(kind, column / EARSHOT, pitchOf(lane)));
  };
  if (thingAt(game, 0, otherLane(game.lane)) === "obstacle") add("beside", 0, otherLane(game.lane));
  for (let column = 1; column <= EARSHOT; column++) {
    for (const lane of LANES) {
      const thing = thingAt(game, column, lane);
      if (thing === "obstacle") {
        add(lane === game.lane ? "danger" : "obstacle", column, lane);
        return cues;
      }
      if (thing) add("coin", column, lane);
    }
  }
  return cues;
}
