import * as v from "valibot";
import { Side } from "../../../puzzle/play/schemas.ts";
import { defineCollection, Moment } from "../../platform/storage/records.ts";

/** What is in "Enter a board". One record, under "". */
export const enteredBoard = defineCollection({
  name: "puzzle-entry",
  schema: v.object({
    text: v.string(),
    size: v.object({ width: Side, height: Side }),
    sizePicked: v.optional(v.picklist(["before", "after"])),
    editedAtMs: Moment,
  }),
  merge: (first, second) => (second.editedAtMs > first.editedAtMs ? second : first),
});
