import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createBrowser } from "../../../../test/support/services.ts";
import { versionOf } from "../../platform/storage/records.ts";
import { importBackup, makeBackup } from "./backup.ts";
import { COLLECTIONS } from "./collections.ts";

// Players hold data like this. These tests must pass for good, with the fixtures as they are.
// test/browser/released.spec.ts compares what the screens then show.

const fixture = (name) => readFileSync(`test/fixtures/${name}`, "utf8");
const pairsOf = (name) =>
  JSON.parse(fixture(name), (_, value) => (value?.$bytes ? Uint8Array.from(value.$bytes) : value));

/** A saved game's record moves from the name of its place to its id when it is imported. */
async function contentsOf(store) {
  const { records } = JSON.parse(await makeBackup(store, COLLECTIONS));
  const named = records.map(({ collection, id, value }) => [
    `${collection} ${value?.slot ? value.id : id}`,
    value,
  ]);
  return Object.fromEntries(named);
}

const RELEASES = [
  ["1", "database.json", "backup.json"],
  ["2", "database-2.json", "backup-2.json"],
];

const DATABASES = readdirSync("test/fixtures").filter((name) => name.includes("database"));

it("has a fixture of every collection, in its current version", () => {
  const held = DATABASES.flatMap(pairsOf).map(([[name], { version }]) => `${name} ${version}`);
  const current = COLLECTIONS.map((collection) => `${collection.name} ${versionOf(collection)}`);
  expect(current.filter((each) => !held.includes(each))).toEqual([]);
});

describe.each(RELEASES)("the data of release %s", (_, database, backup) => {
  async function openDatabase() {
    const browser = createBrowser();
    await browser.fill(pairsOf(database));
    return { browser, ...browser.openTab() };
  }

  it("is read whole from the database, which reading does not change", async () => {
    const { browser, store, notices } = await openDatabase();
    expect(Object.keys(await contentsOf(store))).toHaveLength(pairsOf(database).length);
    await browser.settle();
    expect(notices.shown.value).toEqual([]);
    expect(await browser.dump()).toEqual(pairsOf(database));
  });

  it("comes the same from its backup, however often that is imported", async () => {
    const { store } = createBrowser().openTab();
    const expected = await contentsOf((await openDatabase()).store);
    const withoutSummaries = (contents) =>
      Object.entries(contents).filter(([name]) => !name.includes("summaries"));
    await importBackup(store, COLLECTIONS, fixture(backup));
    expect(await importBackup(store, COLLECTIONS, fixture(backup))).toContain("no new games or results");
    expect(Object.fromEntries(withoutSummaries(await contentsOf(store)))).toEqual(
      Object.fromEntries(withoutSummaries(expected)),
    );
  });
});
