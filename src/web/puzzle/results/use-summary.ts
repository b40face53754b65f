import { NO_SOLVES, type Summary } from "../../../puzzle/play/solves.ts";
import type { Store } from "../../platform/storage/store.ts";
import { useStored } from "../../platform/use-stored.ts";
import { readSummary, remakeSummary, summaries } from "./solves.stored.ts";

/** The summary of `history`, as this tab and others change it. */
export function useSummary(history: string): Summary {
  const load = async (store: Store): Promise<Summary> => {
    if ((await store.get(summaries, history)) === null)
      await store.write((records) => remakeSummary(records, history));
    return store.read((records) => readSummary(records, history));
  };
  return useStored(summaries, load, history) ?? NO_SOLVES;
}
