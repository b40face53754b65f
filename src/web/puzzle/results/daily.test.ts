import { expect, it } from "vitest";
import { createPlayer, solve, wander } from "../../../../test/support/puzzle-model.ts";
import { dailyProgress } from "../../platform/dailies.stored.ts";
import { DAILY_HISTORY, PUZZLE_DAILY, readDailies } from "./daily.stored.ts";
import { setDeleted } from "./solves.stored.ts";

const TODAY = "2026-12-25";

async function openDaily(player) {
  const model = await player.open();
  await model.playDaily(TODAY);
  return model;
}

async function calendarOf({ store, browser, clock }) {
  await browser.settle();
  return store.read(async (records) => ({
    ...(await readDailies(records)).get(TODAY).result,
    ...(await dailyProgress(records, [PUZZLE_DAILY], clock)),
  }));
}

it("makes the first try the day's result, though another tab finished before it", async () => {
  const player = await createPlayer();
  const [first, second] = [await openDaily(player), await openDaily(player)];
  wander(first);
  await player.browser.settle();
  await solve(second);
  await player.browser.settle();
  await solve(first);
  const [kept, ...others] = await player.solves(DAILY_HISTORY);
  expect(others).toEqual([]);
  expect(await calendarOf(player)).toMatchObject({ ranking: "ranked", atMs: kept.atMs });
});

it("keeps two devices' solves of one daily, and shows in the calendar the first that History has", async () => {
  const [early, late] = [await createPlayer(), await createPlayer()];
  late.clock.advance(3_600_000);
  for (const player of [early, late]) await solve(await openDaily(player));
  expect(await late.restore(await early.backUp())).toMatch(/Added: 1 solve\./);
  const solves = await late.solves(DAILY_HISTORY);
  expect(solves).toHaveLength(2);
  for (const each of solves) {
    expect(await calendarOf(late)).toMatchObject({ atMs: each.atMs, streak: 1 });
    await late.store.write((records) => setDeleted(records, DAILY_HISTORY, each, true));
  }
  expect(await calendarOf(late)).toEqual({ isDoneToday: false, streak: 0, bestStreak: 0 });
});
