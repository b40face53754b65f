import * as v from "valibot";
import { Count } from "../../../core/schemas.ts";
import { GOAL_NAMES } from "../../../puzzle/board/goal.ts";
import { TILE_KINDS } from "../../../puzzle/board/labels.ts";
import { Side } from "../../../puzzle/play/schemas.ts";
import { METRICS } from "../../../puzzle/solver/problem/solution.ts";
import { defineCollection, Moment } from "../../platform/storage/records.ts";

const Tiles = v.array(Count);
const Point = v.object({ x: v.number(), y: v.number() });
const Jpeg = v.instance(Uint8Array);

/** What the reader made of a picture, besides the board and its goal. Tiles go by their numbers. */
const Sighting = v.object({
  /** The `addedMs` of its pictures. */
  picturesId: Moment,
  corners: v.tuple([Point, Point, Point, Point]),
  kind: v.picklist(TILE_KINDS),
  unsure: Tiles,
  /** Each way in which the picture may go together. */
  guesses: v.array(Tiles),
  twins: v.array(Tiles),
  swaps: v.array(v.tuple([Count, Count])),
});
export type Sighting = v.InferOutput<typeof Sighting>;

const Solution = v.object({
  /** The board, with any tiles that look the same numbered as the moves need. */
  start: Tiles,
  moves: v.string(),
  metric: v.picklist(METRICS),
  isProved: v.boolean(),
  stepsDone: Count,
});
export type Solution = v.InferOutput<typeof Solution>;

const EntrySchema = v.object({
  /** The board, whether it was typed, tapped in or read. */
  text: v.string(),
  size: v.object({ width: Side, height: Side }),
  /** Whether the size was picked, and if so whether before or after the text last changed. */
  sizePicked: v.optional(v.picklist(["before", "after"])),
  /** Without it, the goal is the text's own, or else the usual one. */
  goal: v.optional(v.union([v.picklist(GOAL_NAMES), Tiles])),
  sighting: v.optional(Sighting),
  solution: v.optional(Solution),
  editedAtMs: Moment,
});
export type Entry = Omit<v.InferOutput<typeof EntrySchema>, "editedAtMs">;

/** The puzzle in "Solve my puzzle". One record, under "". */
export const enteredBoard = defineCollection({
  name: "puzzle-entry",
  schema: EntrySchema,
  merge: (first, second) => (second.editedAtMs > first.editedAtMs ? second : first),
});

const PicturesSchema = v.object({
  addedMs: Moment,
  /** The screenshot or photo. */
  shot: v.object({ jpeg: Jpeg, width: Count, height: Count }),
  /** The board alone, seen straight on. */
  flat: Jpeg,
  finished: v.optional(Jpeg),
});
export type Pictures = v.InferOutput<typeof PicturesSchema>;

/** Its pictures, under "". Kept apart so that a step writes none of them. */
export const enteredPictures = defineCollection({
  name: "puzzle-entry-pictures",
  schema: PicturesSchema,
  merge: (first, second) => (second.addedMs > first.addedMs ? second : first),
});
