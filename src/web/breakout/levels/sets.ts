import { CAMPAIGN } from "../../../breakout/levels/campaign/index.ts";
import { fingerprint, type Level } from "../../../breakout/levels/level.ts";
import { formatLevelSet, readLevelSet } from "../../../breakout/levels/level-set.ts";
import { POSTCARDS } from "../../../breakout/levels/postcards.ts";
import type { Warning } from "../../../breakout/levels/warnings.ts";
import { InputError } from "../../../core/errors.ts";
import { type Message, t } from "../../../core/words.ts";
import type { Store } from "../../platform/storage/store.ts";
import { titleOf } from "../parts/titles.ts";
import { CAMPAIGN_ID, POSTCARDS_ID } from "../saved/records.stored.ts";
import { importedSets } from "../saved/sets.stored.ts";

export interface PlayableSet {
  readonly id: string;
  readonly name: string;
  readonly levels: readonly (Level & {
    readonly tip?: Message;
    readonly pace?: number;
    readonly parSeconds?: number;
  })[];
  readonly warnings: readonly (Warning | string)[];
}

export const CAMPAIGN_SET: PlayableSet = {
  id: CAMPAIGN_ID,
  get name() {
    return t("Campaign");
  },
  levels: CAMPAIGN,
  warnings: [],
};

export const POSTCARDS_SET: PlayableSet = {
  id: POSTCARDS_ID,
  get name() {
    return t("Postcards");
  },
  ...POSTCARDS,
  warnings: [],
};

export function setOfOne(id: string, level: Level): PlayableSet {
  return { id, name: titleOf(level), levels: [level], warnings: [] };
}

export async function findSet(store: Store, id: string): Promise<PlayableSet | undefined> {
  if (id === CAMPAIGN_ID) return CAMPAIGN_SET;
  if (id === POSTCARDS_ID) return POSTCARDS_SET;
  const stored = await store.get(importedSets, id);
  return stored && { id, ...stored };
}

export async function requireSet(store: Store, id: string): Promise<PlayableSet> {
  const set = await findSet(store, id);
  if (!set)
    throw new InputError(t("This level set is not on this device. Import its file under Level sets."));
  return set;
}

export async function listSets(store: Store): Promise<PlayableSet[]> {
  const sets = (await store.list(importedSets)).map(([id, set]) => ({ id, ...set }));
  return sets.sort((first, second) => first.name.localeCompare(second.name));
}

export function keepSet(store: Store, { id, name, levels, warnings }: PlayableSet): Promise<void> {
  return store.write((records) =>
    records.put(importedSets, id, { name, levels: [...levels], warnings: [...warnings] }),
  );
}

export function readSet(name: string, bytes: Uint8Array): PlayableSet {
  const { levels, warnings } = readLevelSet(bytes);
  return { id: fingerprint(name + formatLevelSet({ levels })), name, levels, warnings };
}
