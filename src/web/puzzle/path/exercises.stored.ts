import * as v from "valibot";
import { Count } from "../../../core/schemas.ts";
import { DIRECTIONS } from "../../../puzzle/board/slide.ts";
import type { DrillRecord } from "../../../puzzle/path/drills.ts";
import { BoardSchema } from "../../../puzzle/play/schemas.ts";
import { defineSavedGames } from "../../platform/saved-games/saved-games.ts";
import { defineCollection } from "../../platform/storage/records.ts";

const SavedExercise = v.object({
  slides: v.array(v.object({ direction: v.picklist(DIRECTIONS), count: Count })),
  wasHelped: v.boolean(),
  drill: v.optional(v.object({ deal: BoardSchema, movesMade: Count, isRecorded: v.boolean() })),
});
export type SavedExercise = v.InferOutput<typeof SavedExercise>;

/** Steps and drills that are under way, each in the slot of its number or id. */
export const savedExercises = defineSavedGames<SavedExercise>({
  name: "puzzle-path-games",
  schema: SavedExercise,
  progress: ({ slides, drill }) => drill?.movesMade ?? slides.length,
  combine: (further, other) => ({ ...further, wasHelped: further.wasHelped || other.wasHelped }),
});

/** How each drill has gone, under its id. */
export const drillRecords = defineCollection<DrillRecord>({
  name: "puzzle-drills",
  noun: "drill",
  schema: v.object({
    tries: Count,
    recent: v.array(v.picklist(["great", "good", "long"])),
    repeats: v.array(v.object({ deal: BoardSchema, dueAt: Count, passes: Count })),
  }),
  merge: (here, imported) => (imported.tries > here.tries ? imported : here),
});
