import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { createBrowser } from "../../../../test/support/services.ts";
import { GameKeeper } from "../../platform/saved-games/game-keeper.ts";
import { settingsOf } from "../../platform/settings.ts";
import { goneIds, upgrade, versionOf } from "../../platform/storage/records.ts";
import { summaries } from "../../puzzle/results/solves.stored.ts";
import { runnerGames, runnerSettings } from "../../runner/game.stored.ts";
import { importBackup, makeBackup, thingsIn } from "./backup.ts";
import { COLLECTIONS } from "./collections.ts";
import { formatBackup } from "./format.ts";

// Every collection must have a fixture, and is tested here on copies of it that have drifted apart.

const FIXTURES = readdirSync("test/fixtures")
  .filter((name) => name.includes("database"))
  .flatMap((name) =>
    JSON.parse(readFileSync(`test/fixtures/${name}`, "utf8"), (_, value) =>
      value?.$bytes ? Uint8Array.from(value.$bytes.slice(0, 9)) : value,
    ),
  );

/** These say which thing it is, or never change once it has ended. */
const FIXED = ["id", "slot", "tag", "startMs", "isImported", "moves", "slides", "timeMs", "isHelped"];

/** The value with one part changed, which `picks` lead to. */
function drift(value, [pick = 0, ...picks]) {
  if (typeof value === "number") return value + 1 + (pick % 3);
  if (typeof value === "boolean") return !value;
  if (typeof value === "string") return value + (pick % 3);
  if (value instanceof Uint8Array || !value) return value;
  if (Array.isArray(value) && pick % 4 === 3) return value.slice(1);
  const keys = Object.keys(value).filter((key) => !FIXED.includes(key));
  const key = keys[pick % keys.length];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return key === undefined ? value : Object.assign(copy, { [key]: drift(value[key], picks) });
}

/** What one device might hold. */
function devicesOf(collection) {
  const samples = FIXTURES.filter(([[name]]) => name === collection.name)
    .map(([[, id], { version, value }]) => [
      id,
      v.parse(collection.schema, upgrade(collection, id, version, value)),
    ])
    .slice(-3);
  const changes = fc.array(fc.array(fc.nat(60), { minLength: 6, maxLength: 6 }), { maxLength: 3 });
  const drifted = (value, picks) => {
    try {
      return v.parse(collection.schema, drift(value, picks));
    } catch {
      return value;
    }
  };
  return fc
    .tuple(...samples.map(() => fc.option(changes)))
    .map((all) => [
      ...new Map(
        samples.flatMap(([id, value], index) =>
          all[index] ? [[id, all[index].reduce(drifted, value)]] : [],
        ),
      ),
    ]);
}

/** Work is known by itself, as the copy that comes second is given a spare id. */
function contentsOf(collection, entries) {
  const { keepBoth } = collection;
  if (!keepBoth) return thingsIn(collection, entries);
  return new Map(entries.map(([, value]) => [keepBoth.workOf(value), ""]).filter(([work]) => work));
}

const reported = (report, word) => Number(new RegExp(`${word}[^:]*: (\\d+)`).exec(report)?.[1] ?? 0);

// Summaries follow from the solves, and marks are tested with the games that they end.
describe.each(COLLECTIONS.filter((each) => each.name !== summaries.name && each !== goneIds))(
  "$name",
  (collection) => {
    async function importInto(store, entries) {
      const records = entries.map(([id, value]) => ({
        collection: collection.name,
        id,
        version: versionOf(collection),
        value,
      }));
      const countOf = async () => thingsIn(collection, await store.list(collection)).size;
      const before = await countOf();
      const report = await importBackup(store, [collection, goneIds], formatBackup({ records, damaged: [] }));
      const [added, updated, removed, left] = ["Added", "Updated", "Removed", "Left"].map((word) =>
        reported(report, word),
      );
      if (!collection.noun) return;
      expect(await countOf(), report).toBe(before + added - removed);
      expect(added + updated + left, report).toBeGreaterThanOrEqual(thingsIn(collection, entries).size);
    }

    async function merged(devices) {
      const { store } = createBrowser().openTab();
      for (const entries of devices) await importInto(store, entries);
      const once = await store.list(collection);
      await importInto(store, devices[0]);
      expect(contentsOf(collection, await store.list(collection))).toEqual(contentsOf(collection, once));
      const parsed = [...contentsOf(collection, once)].map(([id, text]) => [id, text && JSON.parse(text)]);
      return Object.fromEntries(parsed);
    }

    it("is the same after any order of imports, with nothing missing and reports that add up", async () => {
      const devices = fc.array(devicesOf(collection), { minLength: 3, maxLength: 3 });
      const property = fc.asyncProperty(
        devices,
        fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
        async (all, order) => {
          const contents = await merged(all);
          expect(await merged(order.map((index) => all[index]))).toEqual(contents);
          const mayBeDeleted = JSON.stringify(all).includes("isDeleted");
          for (const entries of mayBeDeleted ? all.map((each) => withoutDeleted(each, all)) : all)
            expect(Object.keys(contents)).toEqual(
              expect.arrayContaining([...contentsOf(collection, entries).keys()]),
            );
        },
      );
      await fc.assert(property, { numRuns: 15 });
    });
  },
);

/** Without the items, such as solves, that any device has deleted. */
function withoutDeleted(entries, devices) {
  const deleted = devices
    .flat()
    .flatMap(([, items]) => items.filter((item) => item.isDeleted).map(({ tag }) => tag));
  return entries.map(([id, items]) => [id, items.filter(({ tag }) => !deleted.includes(tag))]);
}

it("keeps Continue on Home when the backup's owner last played something else", async () => {
  const [here, there] = [createBrowser(), createBrowser()];
  const { store } = here.openTab();
  const keeper = new GameKeeper(here.openTab(), runnerGames);
  keeper.begin("classic");
  await keeper.save({
    setup: { mode: "classic", seed: "a", rules: 1 },
    inputs: [[0, 900]],
    isPractice: false,
  });
  const theirs = there.openTab().store;
  settingsOf(theirs, runnerSettings).change({ mode: "arcade", backlight: "blue" });
  await importBackup(store, COLLECTIONS, await makeBackup(theirs, COLLECTIONS));
  expect(await store.get(runnerSettings, "")).toMatchObject({ mode: "classic", backlight: "blue" });
});

it("keeps the later choice of each setting", async () => {
  const [here, there] = [createBrowser().openTab(), createBrowser().openTab()];
  here.preferences.change({ theme: "dark" });
  there.clock.advance(1000);
  there.preferences.change({ theme: "light", sound: false });
  here.clock.advance(2000);
  here.preferences.change({ sound: true });
  await importBackup(here.store, COLLECTIONS, await makeBackup(there.store, COLLECTIONS));
  await here.preferences.load();
  expect(here.preferences.value).toMatchObject({ theme: "light", sound: true });
});
