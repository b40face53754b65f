import * as v from "valibot";
import { Count } from "../../core/schemas.ts";
import { restoreAttempt } from "../../puzzle/attempt.ts";
import { BoardSchema, SlideSchema, TimedSlideSchema } from "../../puzzle/schemas.ts";
import { defineCollection } from "../storage/collection.ts";

export const CURRENT = "current";

export const savedGames = defineCollection({
  name: "puzzle-game",
  schema: v.pipe(
    v.object({
      deal: BoardSchema,
      moves: v.array(TimedSlideSchema),
      undone: v.array(SlideSchema),
      elapsedMs: Count,
      isRanked: v.boolean(),
    }),
    v.check((saved) => restoreAttempt(saved, saved.elapsedMs) !== undefined),
  ),
});

const BestSchema = v.object({ timeMs: Count, moves: Count });
export type Best = v.InferOutput<typeof BestSchema>;

export function betterOfEach(first: Best, second: Best): Best {
  return { timeMs: Math.min(first.timeMs, second.timeMs), moves: Math.min(first.moves, second.moves) };
}

/** The fastest time and the fewest moves for each size, under ids such as "4x4". */
export const bests = defineCollection({ name: "puzzle-bests", schema: BestSchema, merge: betterOfEach });
