import * as v from "valibot";
import { Count } from "../../../core/schemas.ts";
import { defineCollection } from "../../platform/storage/records.ts";
import { MOST_ZOOM } from "./crop.ts";

export const LONGEST_NAME = 80;
/** Stored for a photo that came without a name. The gallery shows its own word for it. */
export const UNNAMED = "Photo";

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const Pixels = v.pipe(Count, v.minValue(1));
const Jpeg = v.instance(Uint8Array);
export type Bytes = v.InferOutput<typeof Jpeg>;

const PhotoSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  addedMs: Count,
  /** When it was last cropped or added. */
  keptAtMs: v.optional(Count),
  width: Pixels,
  height: Pixels,
  crop: v.object({ x: between(0, 1), y: between(0, 1), zoom: between(1, MOST_ZOOM) }),
  thumbnail: Jpeg,
  /** It came with a sent puzzle, and the player has not said to keep it. */
  isOffered: v.optional(v.literal(true)),
});
export type Photo = v.InferOutput<typeof PhotoSchema>;

export const photos = defineCollection({
  name: "puzzle-photos",
  schema: PhotoSchema,
  noun: "photo",
  merge(first, second) {
    const dateOf = ({ isOffered, keptAtMs = 0 }: Photo): number => (isOffered ? -1 : keptAtMs);
    return dateOf(second) > dateOf(first) ? second : first;
  },
});

/** Each photo itself, under the same id. Kept apart so that showing the gallery reads none of them. */
export const photoFiles = defineCollection({ name: "puzzle-photo-files", schema: Jpeg });
