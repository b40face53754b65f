import { signal } from "@preact/signals";
import * as v from "valibot";
import { type Collection, Moment } from "./storage/records.ts";
import type { Store } from "./storage/store.ts";

export interface Settings<Values> {
  /** Reading this in a component subscribes the component. */
  readonly value: Values;
  /** Call it as a screen opens. Until then the values are the defaults. */
  load(): Promise<void>;
  change(changes: Partial<Values>): void;
}

/** When each setting was last chosen, so that an import keeps the later choice. */
const Dates = v.object({ chosenAtMs: v.optional(v.record(v.string(), Moment)) });
type Dated = v.InferOutput<typeof Dates> & Record<string, unknown>;

const ONLY_RECORD = "";
const opened = new WeakMap<Store, Map<string, unknown>>();

/** A group of settings. Each needs a default, so that a group can grow without a migration. */
export function defineSettings<Entries extends v.ObjectEntries>(
  name: string,
  entries: Entries,
  migrations?: Collection<unknown>["migrations"],
): Collection<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const schema = v.object({ ...entries, ...Dates.entries }) as v.GenericSchema<unknown, Dated>;
  const merge = (first: Dated, second: Dated): Dated => laterOfEach(first, second, v.parse(schema, {}));
  return { name, schema, migrations, merge } as Collection<v.InferOutput<v.ObjectSchema<Entries, undefined>>>;
}

/** A choice from before they were dated still counts for more than a default. */
function laterOfEach(first: Dated, second: Dated, defaults: Dated): Dated {
  const { chosenAtMs: _, ...merged } = { ...first, ...second };
  const dates: Record<string, number> = {};
  for (const field of Object.keys(merged)) {
    const textOf = (side: Dated): string => JSON.stringify(side[field]) ?? "";
    const dateOf = (side: Dated): number =>
      side.chosenAtMs?.[field] ?? (textOf(side) === textOf(defaults) ? -1 : 0);
    const lead = dateOf(first) - dateOf(second) || (textOf(first) > textOf(second) ? 1 : -1);
    const later = lead > 0 ? first : second;
    Object.assign(merged, { [field]: later[field] });
    if (dateOf(later) > 0) dates[field] = dateOf(later);
  }
  return Object.keys(dates).length > 0 ? { ...merged, chosenAtMs: dates } : merged;
}

/** The stored values of a group, if any were chosen. */
export async function readSettings<Values>(
  from: Pick<Store, "get">,
  group: Collection<Values>,
): Promise<Values | undefined> {
  const stored = (await from.get(group, ONLY_RECORD)) as Dated | undefined;
  delete stored?.chosenAtMs;
  return stored as Values | undefined;
}

/** Stores only `changes`, so that no tab undoes another's. `values` has them, with all the rest. */
export function saveSettings<Values>(
  store: Store,
  group: Collection<Values>,
  values: Values,
  changes: Partial<Values>,
): void {
  const dates = Object.fromEntries(Object.keys(changes).map((field) => [field, store.clock.dateMs()]));
  const changed = (before: Values = values): Values => ({
    ...before,
    ...changes,
    chosenAtMs: { ...(before as Dated).chosenAtMs, ...dates },
  });
  void store.keep(group, ONLY_RECORD, changed(), (records) => records.update(group, ONLY_RECORD, changed));
}

/** The same object for everyone who asks this store for this group. */
export function settingsOf<Values>(store: Store, group: Collection<Values>): Settings<Values> {
  const groups = opened.get(store) ?? new Map<string, unknown>();
  opened.set(store, groups);
  if (!groups.has(group.name)) groups.set(group.name, openSettings(store, group));
  return groups.get(group.name) as Settings<Values>;
}

function openSettings<Values>(store: Store, group: Collection<Values>): Settings<Values> {
  const current = signal(v.parse(group.schema, {}));
  return {
    get value() {
      return current.value;
    },
    async load() {
      current.value = (await readSettings(store, group)) ?? current.peek();
    },
    change(changes) {
      current.value = { ...current.peek(), ...changes };
      saveSettings(store, group, current.peek(), changes);
    },
  };
}
