import * as v from "valibot";
import { TILE_KINDS } from "../../puzzle/labels.ts";
import { Side } from "../../puzzle/schemas.ts";
import { defineSettings } from "../storage/settings.ts";

const sizeOr = (side: number) =>
  v.optional(v.object({ width: Side, height: Side }), { width: side, height: side });

export const settings = defineSettings("puzzle-settings", {
  tiles: v.optional(v.picklist(TILE_KINDS), "numbers"),
  /** Each kind of tile remembers its own size. */
  sizes: v.optional(v.object({ numbers: sizeOr(4), letters: sizeOr(4), picture: sizeOr(3) }), {}),
  picture: v.optional(v.string(), "harbour"),
});
