import * as v from "valibot";
import { defineSettings } from "./settings.ts";

export const preferenceGroup = defineSettings("preferences", {
  theme: v.optional(v.picklist(["system", "light", "dark"]), "system"),
  sound: v.optional(v.boolean(), true),
  /** Until it is chosen, the browser's is taken. */
  language: v.optional(v.string()),
});

export type Preferences = v.InferOutput<typeof preferenceGroup.schema>;
