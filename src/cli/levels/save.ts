import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { causeOf } from "../files.ts";

/** Replaces nothing: a name that holds something else gets a number, as two sets may share a name. */
export async function saveRecording(folder: string, name: string, text: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    for (let copy = 1; ; copy++) {
      const path = join(folder, `${name}${copy === 1 ? "" : `.${copy}`}.tilecade`);
      if (!existsSync(path)) return await writeFile(path, text, { flag: "wx" });
      if ((await readFile(path, "utf8")) === text) return;
    }
  } catch (error) {
    throw new Error(`Cannot save recordings in ${folder}: ${causeOf(error)}.`);
  }
}
