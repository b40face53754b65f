import { type Remote, wrap } from "comlink";
import { InputError } from "../../../core/errors.ts";
import { t } from "../../../core/words.ts";
import type { Decoder } from "./decoder.worker.ts";

/** Does heavy work on pixels away from the page. */
export const withDecoder = <Result>(job: (decoder: Remote<Decoder>) => Promise<Result>): Promise<Result> =>
  withWorker(new Worker(new URL("./decoder.worker.ts", import.meta.url), { type: "module" }), job);

/** The worker ends with the job, which frees its memory at once. */
export async function withWorker<Tools, Result>(
  worker: Worker,
  job: (tools: Remote<Tools>) => Promise<Result>,
): Promise<Result> {
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () =>
      reject(new InputError(t("The photo tools could not be loaded. Reload the page and try again.")));
  });
  try {
    return await Promise.race([job(wrap<Tools>(worker)), failure]);
  } finally {
    worker.terminate();
  }
}
