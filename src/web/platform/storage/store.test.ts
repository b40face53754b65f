import * as v from "valibot";
import { expect, it, vi } from "vitest";
import { createBrowser } from "../../../../test/support/services.ts";
import { importBackup, makeBackup } from "../../app/backup/backup.ts";
import { defineCollection, goneIds } from "./records.ts";

const notes = defineCollection({
  name: "notes",
  noun: "glyph",
  schema: v.object({ words: v.array(v.string()) }),
  migrations: [(text) => ({ text: text.trim() }), ({ text }) => ({ words: text.split(" ") })],
});
const ALL = [notes, goneIds];
const stored = (id, version, value) => [["notes", id], { version, value }];
const put = (store, id, ...words) => store.write((records) => records.put(notes, id, { words }));
const told = ({ notices }) => notices.shown.value.map(({ text }) => text).join();

it("takes a record of any older version through the steps, from the database or a backup", async () => {
  const old = [stored("a", 1, " one two "), stored("b", 2, { text: "three" }), stored("c", 3, { words: [] })];
  const expected = [
    ["a", { words: ["one", "two"] }],
    ["b", { words: ["three"] }],
    ["c", { words: [] }],
  ];
  const browser = createBrowser();
  await browser.fill(old);
  expect(await browser.openTab().store.list(notes)).toEqual(expected);
  expect(await browser.dump()).toEqual(old);

  const { store } = createBrowser().openTab();
  const records = old.map(([[collection, id], record]) => ({ collection, id, ...record }));
  await importBackup(store, ALL, JSON.stringify({ format: "tilecade-backup", version: 2, records }));
  expect(await store.list(notes)).toEqual(expected);
});

it("sets a damaged record aside, and loads the rest", async () => {
  const browser = createBrowser();
  const [key, record] = stored("bad", 1, 7);
  await browser.fill([[key, record], stored("good", 1, "fine")]);
  const tab = browser.openTab();
  expect(await tab.store.list(notes)).toEqual([["good", { words: ["fine"] }]]);
  await browser.settle();
  expect(await browser.dump("damaged")).toEqual([[1, { key, record }]]);
  expect(told(tab)).toContain("set aside");
});

it("leaves a newer version's record untouched, and takes no part of an import that would change it", async () => {
  const browser = createBrowser();
  const newer = [stored("a", 4, "future")];
  await browser.fill(newer);
  const { store } = browser.openTab();
  const source = createBrowser().openTab().store;
  await Promise.all([put(source, "a", "old"), put(source, "b", "other")]);
  await expect(importBackup(store, ALL, await makeBackup(source, ALL))).rejects.toThrow(
    "Nothing was imported",
  );
  await put(store, "a", "mine");
  expect(store.problem.value).toContain("newer version");
  expect(await browser.dump()).toEqual(newer);
});

it("marks what could not be saved until it is, and meanwhile shows and exports it", async () => {
  const browser = createBrowser();
  const { store } = browser.openTab();
  await put(store, "saved");
  browser.failure = "full";
  await put(store, "late", "word");
  browser.clock.advance(60_000);
  await browser.settle();
  expect(store.problem.value).toContain("full");
  expect([store.isUnsaved(notes, "saved"), store.isUnsaved(notes, "late")]).toEqual([false, true]);
  expect(JSON.parse(await makeBackup(store, ALL)).records.map(({ id }) => id)).toEqual(["late", "saved"]);

  browser.failure = undefined;
  browser.clock.advance(3000);
  await browser.settle();
  expect([store.problem.value, store.isUnsaved(notes, "late")]).toEqual([undefined, false]);
  expect(await browser.dump()).toContainEqual(stored("late", 3, { words: ["word"] }));
});

it("goes on without storage that hangs, and uses it once it answers", async () => {
  const browser = createBrowser();
  await browser.fill([stored("old", 1, "kept")]);
  browser.failure = "hanging";
  const { store } = browser.openTab();
  const listing = store.list(notes);
  await vi.waitUntil(() => browser.hanging.length > 0, { interval: 1 });
  browser.clock.advance(3000);
  expect(await listing).toEqual([]);
  await put(store, "new");
  expect(store.problem.value).toContain("does not answer");

  browser.hanging[0]();
  await vi.waitUntil(() => browser.connections.length > 0, { interval: 1 });
  await store.retry();
  expect((await browser.dump()).map(([[, id]]) => id)).toEqual(["new", "old"]);
});

it("holds no lock while its page is frozen, and finishes the write afterwards", async () => {
  const browser = createBrowser();
  const { store } = browser.openTab();
  let thaw = null;
  const writing = store.write(async (records) => {
    await records.get(notes, "a");
    if (!thaw)
      store.freeze(
        new Promise((resolve) => {
          thaw = resolve;
        }),
      );
    records.put(notes, "a", { words: [] });
  });
  await vi.waitUntil(() => thaw, { interval: 1 });
  await put(browser.openTab().store, "b");
  expect(await browser.dump()).toHaveLength(1);
  thaw();
  await writing;
  expect([store.problem.value, (await browser.dump()).length]).toEqual([undefined, 2]);
});

it("opens a closed connection again, without a word", async () => {
  const browser = createBrowser();
  const { store } = browser.openTab();
  await put(store, "a");
  for (const connection of browser.connections) connection.close();
  await put(store, "b");
  expect([store.problem.value, (await browser.dump()).length]).toEqual([undefined, 2]);
});

it("imports nothing that was deleted, but all whose deletion was undone", async () => {
  const { store } = createBrowser().openTab();
  await Promise.all([put(store, "deleted"), put(store, "undone")]);
  const before = await makeBackup(store, ALL);
  for (const id of ["deleted", "undone"]) await store.write((records) => records.delete(notes, id));
  await put(store, "undone");
  expect(await importBackup(store, ALL, before)).toMatch(/no new games.*Left out.*: 2 glyphs/);
  expect(await store.list(notes)).toEqual([["undone", { words: [] }]]);
});

it("carries damaged records in a backup, once, and says when newer ones are left out", async () => {
  const [there, here] = [createBrowser(), createBrowser()];
  const [key, record] = stored("bad", 1, 7);
  await there.fill([[key, record], stored("new", 4, "future")]);
  const onLeftOut = vi.fn();
  const backup = await makeBackup(there.openTab().store, ALL, onLeftOut);
  expect(onLeftOut).toHaveBeenCalled();
  for (const _ of [1, 2]) await importBackup(here.openTab().store, ALL, backup);
  expect(await here.dump("damaged")).toEqual([[1, { key, record }]]);
});

it("keeps the work of a page that closes before storage takes it, but never over a later edit", async () => {
  const browser = createBrowser();
  const [closing, staying] = [browser.openTab().store, browser.openTab().store];
  browser.failure = "blocked";
  await Promise.all(["a", "b"].map((id) => closing.keep(notes, id, { words: ["parting"] })));
  expect(closing.hasUnsaved).toBe(true);
  closing.setOutOfSight(true);
  browser.failure = undefined;
  await staying.keep(notes, "b", { words: ["later"] });
  const next = browser.openTab();
  expect(await next.store.list(notes)).toEqual([
    ["a", { words: ["parting"] }],
    ["b", { words: ["later"] }],
  ]);
  expect(next.notes.read("parting")).toBeUndefined();
});

it("leaves a save of newer rules where it is", async () => {
  const runs = defineCollection({ name: "runs", schema: v.object({ rules: v.picklist([1, 2]) }) });
  const browser = createBrowser();
  const newer = [[["runs", "a"], { version: 1, value: { rules: 3 } }]];
  await browser.fill(newer);
  const tab = browser.openTab();
  expect(await tab.store.list(runs)).toEqual([]);
  await tab.store.write((records) => records.update(runs, "a", () => ({ rules: 2 })));
  await browser.settle();
  expect([await browser.dump(), await browser.dump("damaged")]).toEqual([newer, []]);
  expect(told(tab)).toContain("newer version");
});
