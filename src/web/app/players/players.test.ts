import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { createBrowser } from "../../../../test/support/services.ts";
import { highScores } from "../../platform/high-scores.stored.ts";
import { listPlayers, nameOf } from "../../platform/players.ts";
import { dailyPuzzles } from "../../puzzle/results/daily.stored.ts";
import { importBackup, makeBackup } from "../backup/backup.ts";
import { COLLECTIONS } from "../backup/collections.ts";
import { readStandings } from "../home/standings.ts";
import { addPlayer, bringBack, changeLooks, eraseRemoved, giveIdentity, removePlayer } from "./roster.ts";

const SCORE = "runner/classic";
const WEEK_MS = 7 * 86_400_000;
const OLD_BACKUP = readFileSync("test/fixtures/backup-2.json", "utf8");

const score = ({ store }, points, id = SCORE) =>
  store.write((records) => records.put(highScores, id, points));

/** A device whose players have these names and best scores. A name may be empty, and a score undefined. */
async function deviceOf(...people) {
  const browser = createBrowser();
  const first = browser.openTab();
  const tabs = [];
  for (const [name, points] of people) {
    browser.clock.advance(1);
    const looks = { name, colour: tabs.length };
    if (tabs.length === 0 && name) await changeLooks(first, "first", looks);
    tabs.push(tabs.length === 0 ? first : browser.openTab(addPlayer(first, looks)));
    if (points) await score(tabs.at(-1), points);
  }
  await browser.settle();
  return {
    browser,
    tabs,
    backUp: () => giveIdentity(first).then(() => makeBackup(first.store, COLLECTIONS)),
    take: (text, ask = () => expect.unreachable()) => importBackup(first.store, COLLECTIONS, text, ask),
    table: () =>
      first.store.read(async (records) => {
        const all = await listPlayers(records);
        const rowOf = async (each) =>
          `${nameOf(each, all)} ${await records.of(each.key).get(highScores, SCORE)}`;
        return (await Promise.all(all.map(rowOf))).join(", ");
      }),
  };
}

it("keeps each player's records and settings apart, in tabs side by side", async () => {
  const { browser, tabs, table } = await deviceOf(["", 5], ["Ben", 9]);
  tabs[1].preferences.change({ theme: "dark" });
  await browser.settle();
  await tabs[0].preferences.load();
  expect(tabs[0].preferences.value.theme).toBe("system");
  expect(await table()).toBe("Player 1 5, Ben 9");
});

it("gives a closing page's last save to its own player, whoever opens the next page", async () => {
  const { browser, tabs, table } = await deviceOf(["", 5], ["Ben", 9]);
  browser.failure = "full";
  await tabs[1].store.keep(highScores, SCORE, 10);
  tabs[1].store.setOutOfSight(true);
  browser.failure = undefined;
  await browser.openTab().store.whenIdle();
  expect(await table()).toBe("Player 1 5, Ben 10");
});

it.each([
  [
    "a family to a new device",
    [
      ["Mum", 5],
      ["Ben", 9],
    ],
    [[""]],
    "Mum 5, Ben 9",
    "Mum, Ben",
  ],
  [
    "a family whose first has no name",
    [
      ["", 5],
      ["Ben", 9],
    ],
    [[""]],
    "Player 1 5, Ben 9",
    "Ben",
  ],
  ["one who plays alone on both", [["", 5]], [["", 3]], "Player 1 5"],
  [
    "a family to someone else's device",
    [
      ["Mum", 5],
      ["Ben", 9],
    ],
    [["", 3]],
    "Player 1 3, Mum 5, Ben 9",
    "Mum, Ben",
  ],
  [
    "another Ben",
    [["Ben", 9]],
    [
      ["Mum", 1],
      ["Ben", 2],
    ],
    "Mum 1, Ben 2, Ben (2) 9",
    "Ben (2)",
  ],
  ["another Ben who plays alone", [["Ben", 9]], [["Ben", 2]], "Ben 2, Ben (2) 9", "Ben (2)"],
])("imports %s, and only once", async (_, there, here, expected, added) => {
  const [text, device] = [await (await deviceOf(...there)).backUp(), await deviceOf(...here)];
  expect(/Players added: (.*?)\./.exec(await device.take(text))?.[1]).toBe(added);
  expect(await device.take(text)).not.toContain("Players added");
  expect(await device.table()).toBe(expected);
});

it("knows a player again after a new name, and after a family has grown round them", async () => {
  const [phone, tablet] = [await deviceOf(["", 5]), await deviceOf(["", 3])];
  await tablet.take(await phone.backUp());
  await changeLooks(tablet.tabs[0], "first", { name: "Mum", colour: 2 });
  await score(tablet.browser.openTab(addPlayer(tablet.tabs[0], { name: "Ben", colour: 1 })), 9);
  await phone.take(await tablet.backUp());
  expect(await phone.table()).toBe("Mum 5, Ben 9");
});

it("asks whose an older backup is when there are several, and takes no for an answer", async () => {
  const { tabs, take, table } = await deviceOf(["Mum", 1], ["Ben", 1]);
  const counts = () => Promise.all(tabs.map(async ({ store }) => (await store.list(highScores)).length > 1));
  expect(await take(OLD_BACKUP, async () => undefined)).toBe("Nothing was imported.");
  expect(await counts()).toEqual([false, false]);
  await take(OLD_BACKUP, async (players) => players[1].key);
  expect(await counts()).toEqual([false, true]);
  expect(await take(OLD_BACKUP, async () => "new")).toContain("Players added: Player 1.");
  expect(await table()).toMatch(/^Mum 1, Ben \d+, Player 1/);
});

it("imports no player at all when storage is full", async () => {
  const [text, device] = [await (await deviceOf(["Mum", 5], ["Ben", 9])).backUp(), await deviceOf(["", 3])];
  device.browser.failure = "full";
  await expect(device.take(text)).rejects.toThrow("Nothing was imported");
  expect(await device.table()).toBe("Player 1 3");
});

it.each([
  [0, "Mum", "Ben 9"],
  [1, "Ben", "Mum 5"],
])("removes player %i, who can come back for a week and is then erased", async (index, name, rest) => {
  const { browser, tabs, table, backUp, take } = await deviceOf(["Mum", 5], ["Ben", 9]);
  const [{ player }, other] = [tabs[index].store, tabs[1 - index]];
  const whole = await backUp();
  await removePlayer(other, player);
  await removePlayer(other, other.store.player);
  expect(await table()).toBe(rest);
  expect(await backUp()).not.toContain(name);
  browser.clock.advance(WEEK_MS - 1);
  await eraseRemoved(other, async () => COLLECTIONS);
  await bringBack(other, player);
  expect(await table()).toBe("Mum 5, Ben 9");

  await removePlayer(other, player);
  browser.clock.advance(WEEK_MS);
  await eraseRemoved(other, async () => COLLECTIONS);
  expect(await tabs[index].store.list(highScores)).toEqual([]);
  expect(JSON.stringify(await browser.dump())).not.toContain(name);
  expect(await table()).toBe(rest);
  expect(await take(whole)).toContain(`Players added: ${name}.`);
});

it("crowns the best of each daily that two have done, and never a helped solve", async () => {
  const { tabs } = await deviceOf(["Mum"], ["Ben"]);
  const day = "2026-12-25";
  const solve = ({ store }, timeMs, ranking) =>
    store.write((records) => records.put(dailyPuzzles, day, { result: { timeMs, moves: 60, ranking } }));
  await Promise.all([solve(tabs[0], 90_000, "ranked"), solve(tabs[1], 20_000, "helped")]);
  await score(tabs[1], 40, `runner/daily/${day}`);
  const standings = await tabs[0].store.read((records) => readStandings(records, day));
  expect(standings.map(({ dailies }) => dailies.map(({ leads }) => leads))).toEqual([
    [true, false, false],
    [false, false, false],
  ]);
  expect(standings[1].dailies[2].outcome).toEqual({ score: 40, isRanked: true });
});
