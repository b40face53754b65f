import * as v from "valibot";
import { defineSettings, readSettings, saveSettings } from "../platform/settings.ts";
import { numberedId } from "../platform/storage/merging.ts";
import { defineCollection, type Records } from "../platform/storage/records.ts";
import type { Store } from "../platform/storage/store.ts";
import { GlyphSchema, NEW_WORKBENCH, OPTIONS, spareCharacter, type Workbench } from "./workbench.ts";

// The workbench is stored in parts, so that a step does not write a long trace again, nor one tab undo another's glyph.

export const workbenchOptions = defineSettings("lcd-options", OPTIONS);

/** The ids are "text" and "trace". Others that are kept beside them are "text/2" and so on. */
export const workbenchTexts = defineCollection({
  name: "lcd-texts",
  noun: "workbench text",
  schema: v.string(),
  merge: (first, second) => first || second,
  keepBoth: { workOf: String, spareId: numberedId },
});

/** By character. */
export const workbenchGlyphs = defineCollection({
  name: "lcd-glyphs",
  noun: "glyph",
  schema: GlyphSchema,
  keepBoth: { workOf: String, spareId: (_, taken) => spareCharacter(taken) },
});

export async function readWorkbench(records: Records): Promise<Workbench> {
  return {
    ...NEW_WORKBENCH,
    ...(await readSettings(records, workbenchOptions)),
    text: (await records.get(workbenchTexts, "text")) ?? NEW_WORKBENCH.text,
    trace: (await records.get(workbenchTexts, "trace")) ?? NEW_WORKBENCH.trace,
    glyphs: Object.fromEntries(await records.list(workbenchGlyphs)),
  };
}

export function saveChanges(store: Store, before: Workbench, after: Workbench): void {
  const fields = (Object.keys(OPTIONS) as (keyof typeof OPTIONS)[]).filter(
    (field) => before[field] !== after[field],
  );
  const options = Object.fromEntries(fields.map((field) => [field, after[field]]));
  if (fields.length > 0)
    saveSettings(store, workbenchOptions, v.parse(workbenchOptions.schema, after), options);
  for (const id of ["text", "trace"] as const)
    if (before[id] !== after[id]) void store.keep(workbenchTexts, id, after[id]);
  for (const character of Object.keys({ ...before.glyphs, ...after.glyphs })) {
    const rows = after.glyphs[character];
    if (rows === before.glyphs[character]) continue;
    void store.keep(
      workbenchGlyphs,
      character,
      rows,
      rows ? undefined : (records) => records.delete(workbenchGlyphs, character),
    );
  }
}

/** Keeps a text beside the one in use, after any others. */
export async function addSpareText(records: Records, field: string, text: string): Promise<void> {
  const spares = await records.list(workbenchTexts, `${field}/`);
  if (text === "" || spares.some(([, spare]) => spare === text)) return;
  records.put(
    workbenchTexts,
    `${field}/${Math.max(1, ...spares.map(([id]) => Number(id.split("/")[1]))) + 1}`,
    text,
  );
}
