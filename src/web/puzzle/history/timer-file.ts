import { wrap } from "comlink";
import { languageInUse, t } from "../../../core/words.ts";
import { type CsTimerImport, MOST_CSTIMER_BYTES } from "../../../puzzle/speed-solving/cstimer.ts";
import { readFile } from "../../ui/files.tsx";
import type { TimerReader } from "./timer-file.worker.ts";

/** In a worker, as every scramble has to be played through. */
export async function readTimerFile(file: File): Promise<CsTimerImport> {
  const bytes = await readFile(file, MOST_CSTIMER_BYTES);
  const worker = new Worker(new URL("./timer-file.worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error(t("The importer could not be loaded. Try again.")));
  });
  try {
    const reader = wrap<TimerReader>(worker);
    const read: CsTimerImport = {
      solves: [],
      skipped: await Promise.race([reader.read(bytes, languageInUse()), failure]),
    };
    for (let batch = await reader.nextBatch(); batch.length > 0; batch = await reader.nextBatch())
      read.solves.push(...batch);
    return read;
  } finally {
    worker.terminate();
  }
}
