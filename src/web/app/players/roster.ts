import { msg } from "../../../core/words.ts";
import {
  isPresent,
  listPlayers,
  NAMELESS,
  type Player,
  putPlayer,
  readRoster,
  roster,
} from "../../platform/players.ts";
import type { Services } from "../../platform/services.ts";
import type { Collection } from "../../platform/storage/records.ts";
import type { Store } from "../../platform/storage/store.ts";

export const COLOURS = [
  [msg("Yellow"), "#ffcf4d"],
  [msg("Blue"), "#6fc3ff"],
  [msg("Pink"), "#ff94b8"],
  [msg("Green"), "#62dc9f"],
  [msg("Purple"), "#bda4ff"],
  [msg("Orange"), "#ff9d66"],
] as const;

export const DAYS_TO_BRING_BACK = 7;
const DAY_MS = 86_400_000;

export type Looks = Pick<Player, "name" | "colour">;

/** `wanted`, unless somebody has it while another is free. */
export function freeColour(players: readonly Player[], wanted = players.length % COLOURS.length): number {
  const taken = players.filter(isPresent).map(({ colour }) => colour);
  return [wanted, ...COLOURS.keys()].find((colour) => !taken.includes(colour)) ?? wanted;
}

/** Gives the new player's key. They are kept even if the page closes at once, as it does to switch to them. */
export function addPlayer({ store, clock, newSeed }: Services, looks: Looks): string {
  const [key, nowMs] = [newSeed(), clock.dateMs()];
  void store.keep(roster, key, { ...looks, ids: [key], addedAtMs: nowMs, chosenAtMs: nowMs });
  return key;
}

function change(store: Store, key: string, changes: Partial<Player>): Promise<void> {
  return store.write(async (records) => {
    const all = await readRoster(records);
    const player = all.find((each) => each.key === key);
    // Two tabs could otherwise each remove one of the last two.
    const leavesNobody = changes.removedAtMs !== undefined && all.filter(isPresent).length < 2;
    if (player && !leavesNobody) putPlayer(records, { ...player, ...changes });
  });
}

export const changeLooks = ({ store, clock }: Services, key: string, looks: Looks): Promise<void> =>
  change(store, key, { ...looks, chosenAtMs: clock.dateMs() });

export const removePlayer = ({ store, clock }: Services, key: string): Promise<void> =>
  change(store, key, { removedAtMs: clock.dateMs() });

export const bringBack = ({ store }: Services, key: string): Promise<void> =>
  change(store, key, { removedAtMs: undefined });

/** Before a backup is made, so that an import knows everyone in it again. */
export async function giveIdentity({ store, newSeed }: Services): Promise<void> {
  for (const { key, ids } of await store.read(listPlayers))
    if (ids.length === 0) await change(store, key, { ids: [newSeed()] });
}

/** Erases all that is stored of those who were removed long enough ago. */
export async function eraseRemoved(
  { store, clock }: Services,
  loadCollections: () => Promise<readonly Collection<unknown>[]>,
): Promise<void> {
  const isDue = ({ removedAtMs = Infinity, isErased }: Player): boolean =>
    !isErased && clock.dateMs() - removedAtMs >= DAYS_TO_BRING_BACK * DAY_MS;
  if (!(await store.read(readRoster)).some(isDue)) return;
  const collections = await loadCollections();
  await store.write(async (records) => {
    for (const { key, removedAtMs } of (await readRoster(records)).filter(isDue)) {
      const theirs = records.of(key);
      for (const collection of collections)
        for (const [id] of await theirs.list(collection)) theirs.put(collection, id, undefined);
      // Without a mark, the first player would seem never to have gone.
      putPlayer(records, { ...NAMELESS, key, removedAtMs, isErased: true });
    }
  });
}
