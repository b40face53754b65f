import * as v from "valibot";
import { InputError } from "../../../core/errors.ts";
import { t } from "../../../core/words.ts";
import type { Clock } from "../../platform/clock.ts";
import {
  listPlayers,
  MOST_PLAYERS,
  nameOf,
  type Player,
  putPlayer,
  readRoster,
} from "../../platform/players.ts";
import { causeOf } from "../../platform/storage/connection.ts";
import { jsonOf } from "../../platform/storage/merging.ts";
import {
  type Collection,
  type Entry,
  FIRST_PLAYER,
  goneIds,
  type Noun,
  type Records,
  versionOf,
} from "../../platform/storage/records.ts";
import type { Store } from "../../platform/storage/store.ts";
import { type Backup, type BackupRecord, formatBackup, parseBackup } from "./format.ts";
import { hasNoKnownOwner, matchPlayers, playersIn } from "./matching.ts";
import { mergeIn } from "./merge-in.ts";
import { keepContinue, PLACES } from "./places.ts";
import { reportImport, type Tally } from "./report.ts";

type Collections = readonly Collection<unknown>[];

/** It holds every player, and includes what could not be saved and what is damaged. `onLeftOut` hears if some records could not be read. */
export async function makeBackup(
  store: Store,
  collections: Collections,
  onLeftOut?: () => void,
): Promise<string> {
  const { backup, sawNewer } = await store.read(async (records) => {
    const found: BackupRecord[] = [];
    const players = await listPlayers(records);
    for (const { key } of players) {
      const player = key === FIRST_PLAYER ? undefined : key;
      for (const collection of collections) {
        for (const [id, value] of await records.of(key).list(collection))
          found.push({ player, collection: collection.name, id, version: versionOf(collection), value });
      }
    }
    return {
      backup: { players, records: found, damaged: await records.listDamaged() },
      sawNewer: records.newer.size > 0,
    };
  });
  if (sawNewer || !store.isReadable) onLeftOut?.();
  return formatBackup(backup);
}

/** Resolves to the key of one of these players, to "new" for somebody else, or to undefined to import nothing. */
export type AskWhose = (players: readonly Player[]) => Promise<string | undefined>;

/** Adds a backup to what is here, wholly or not at all. Resolves to a report of what that changed. */
export async function importBackup(
  store: Store,
  collections: Collections,
  text: string,
  askWhose: AskWhose = async () => store.player,
): Promise<string> {
  const backup = parseBackup(text, collections);
  const roster = await store.read(readRoster);
  const here = await store.read(listPlayers);
  const mustAsk = here.length > 1 && hasNoKnownOwner(playersIn(backup), roster);
  const owner = mustAsk ? await askWhose(here) : undefined;
  if (mustAsk && !owner) return t("Nothing was imported.");
  const { tallies, newcomers } = await store
    .writeOrFail((records) => importAll(records, collections, backup, owner, store.clock))
    .catch((error: unknown) => {
      if (error instanceof InputError) throw error;
      throw new InputError(`${t(causeOf(error))} ${t("Nothing was imported.")}`);
    });
  return reportImport(tallies, newcomers);
}

async function importAll(
  records: Records,
  collections: Collections,
  backup: Backup,
  owner: string | undefined,
  clock: Clock,
): Promise<{ tallies: Map<Noun, Tally>; newcomers: string[] }> {
  const before = await listPlayers(records);
  const matches = matchPlayers(playersIn(backup), await readRoster(records), {
    owner,
    isFirstBlank: await isBlank(records.of(FIRST_PLAYER), collections),
    nowMs: clock.dateMs(),
  });
  const tallies = new Map<Noun, Tally>();
  for (const { from, player, isChanged } of matches) {
    if (isChanged) putPlayer(records, player);
    const own = backup.records.filter((record) => (record.player ?? FIRST_PLAYER) === from);
    await importPlayer(records.of(player.key), collections, own, tallies, clock.today());
  }
  const known = new Set((await records.listDamaged()).map(jsonOf));
  for (const damaged of backup.damaged) if (!known.has(jsonOf(damaged))) records.damaged.push(damaged);

  const after = await listPlayers(records);
  if (after.length > MOST_PLAYERS)
    throw new InputError(
      t(
        "A device can hold {most, plural, one {# player} other {# players}}, so nothing was imported. Remove some first.",
        { most: MOST_PLAYERS },
      ),
    );
  // Whoever takes the place of a first player with no name is new here too.
  const isNew = ({ key, name }: Player): boolean =>
    !before.some((player) => player.key === key && (player.name || !name));
  return { tallies, newcomers: after.filter(isNew).map((player) => nameOf(player, after)) };
}

async function isBlank(records: Records, collections: Collections): Promise<boolean> {
  for (const collection of collections)
    if (collection.noun && (await records.list(collection)).length > 0) return false;
  return true;
}

async function importPlayer(
  records: Records,
  collections: Collections,
  imported: readonly BackupRecord[],
  tallies: Map<Noun, Tally>,
  today: string,
): Promise<void> {
  const entriesOf = ({ name }: Collection<unknown>): Entry<unknown>[] =>
    imported.filter(({ collection }) => collection === name).map(({ id, value }) => [id, value]);
  // That a game has ended holds everywhere. That someone deleted their photo or glyph says nothing of this one.
  const endings = entriesOf(goneIds).filter(([bucket]) =>
    collections.some(({ name, isNeverRestored }) => isNeverRestored && bucket.startsWith(`${name}/`)),
  );
  await mergeIn<unknown>(records, goneIds, endings);

  const placesHere = await Promise.all(PLACES.map(({ group }) => records.get(group, "")));
  for (const collection of collections.filter((each) => each !== goneIds)) {
    const { noun } = collection;
    const entries = entriesOf(collection);
    const before = noun ? thingsIn(collection, await records.list(collection)) : new Map();
    await (collection.import?.(records, entries) ?? mergeIn(records, collection, entries));
    if (!noun) continue;
    // The report is counted from what was here and what is, so it cannot but add up.
    const after = thingsIn(collection, await records.list(collection));
    const added = [...after.keys()].filter((id) => !before.has(id)).length;
    const updated = [...after].filter(([id, thing]) => (before.get(id) ?? thing) !== thing).length;
    const tally = tallies.get(noun) ?? { added: 0, updated: 0, removed: 0, left: 0 };
    tally.added += added;
    tally.updated += updated;
    tally.removed += before.size + added - after.size;
    tally.left += Math.max(0, thingsIn(collection, entries).size - added - updated);
    tallies.set(noun, tally);
  }

  for (const [index, place] of PLACES.entries()) {
    const sides = [placesHere[index] ?? v.parse(place.group.schema, {}), entriesOf(place.group)[0]?.[1]];
    await keepContinue(records, place, sides, today);
  }
}

/** What a player would count in these records, each as text under its identity. */
export function thingsIn(
  { thingsOf }: Collection<unknown>,
  entries: readonly Entry<unknown>[],
): Map<string, string> {
  const things = thingsOf ? entries.flatMap(([id, value]) => thingsOf(value, id)) : entries;
  return new Map(things.map(([id, thing]) => [id, jsonOf(thing)]));
}
