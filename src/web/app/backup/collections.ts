import type { Collection } from "../../platform/storage/records.ts";
import { goneIds } from "../../platform/storage/records.ts";
import { importSolveDays, importSummaries } from "../../puzzle/results/filing.ts";
import { solveDays, summaries } from "../../puzzle/results/solves.stored.ts";

const modules = import.meta.glob<Record<string, unknown>>("../../**/*.stored.ts", { eager: true });

function isCollection(exported: unknown): exported is Collection<unknown> {
  return typeof exported === "object" && exported !== null && "name" in exported && "schema" in exported;
}

/** These are added here, so that a game's first load does not carry them. */
const WITH_IMPORTS = [
  { ...solveDays, import: importSolveDays },
  { ...summaries, import: importSummaries },
];

/** Every collection that a `*.stored.ts` file exports, so a new one is backed up without a word here. */
export const COLLECTIONS: readonly Collection<unknown>[] = [
  ...Object.values(modules)
    .flatMap((module) => Object.values(module).filter(isCollection))
    .map((each) => (WITH_IMPORTS.find(({ name }) => name === each.name) ?? each) as Collection<unknown>),
  goneIds,
];
