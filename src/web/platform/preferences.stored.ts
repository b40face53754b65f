import * as v from "valibot";
import { defineSettings } from "./settings.ts";

export const SPEEDS = [0.25, 0.5, 0.75, 1] as const;
export const SCAN_PACES_MS = [500, 1000, 1500, 2500, 4000] as const;

export const preferenceGroup = defineSettings("preferences", {
  soundGuide: v.optional(v.boolean(), false),
  oneSwitch: v.optional(v.boolean(), false),
  /** How long the scan stays on each choice. */
  scanMs: v.optional(v.picklist(SCAN_PACES_MS), 1000),
  /** Of Breakout and the runner. */
  speed: v.optional(v.picklist(SPEEDS), 1),
  theme: v.optional(v.picklist(["system", "light", "dark"]), "system"),
  sound: v.optional(v.boolean(), true),
  /** Until it is chosen, the browser's is taken. */
  language: v.optional(v.string()),
});

export type Preferences = v.InferOutput<typeof preferenceGroup.schema>;
