import { expect, it } from "vitest";
import { createPlayer, noticesOf, solve } from "../../../../test/support/puzzle-model.ts";
import { dailyDeal } from "../../../puzzle/play/modes.ts";
import { DAILY_TAG } from "../../../puzzle/play/solves.ts";
import { DAILY_HISTORY, dailyPuzzles } from "../results/daily.stored.ts";
import { readKeptSolve } from "../results/kept-solve.ts";
import { readSolves } from "../results/solves.stored.ts";
import { dailyTextToShare, filledSquares } from "./share.ts";

const HOUR_MS = 3_600_000;

async function finish(player, day = player.browser.clock.today(), prepare = (_model) => {}) {
  const model = await player.open();
  await model.playDaily(day);
  prepare(model);
  solve(model);
  await player.browser.settle();
  return model;
}

it("gives a past day its result, but no place in the streak", async () => {
  const player = await createPlayer();
  const past = await finish(player, "2026-12-24");
  expect(past.game.attempt.deal).toEqual(dailyDeal("2026-12-24"));
  expect(past.winNews.value.daily).toMatchObject({ streak: 0, isForStreak: false, result: { isLate: true } });
  expect((await finish(player)).winNews.value.daily).toMatchObject({ day: "2026-12-25", streak: 1 });
});

it("plays a date to come as practice that leaves the day alone", async () => {
  const player = await createPlayer();
  const model = await finish(player, "2026-12-26", (opened) =>
    expect(noticesOf(opened)).toEqual([expect.stringContaining("has not come yet")]),
  );
  expect(model.game).toMatchObject({ ranking: "practice", attempt: { deal: dailyDeal("2026-12-26") } });
  expect(await player.store.list(dailyPuzzles)).toEqual([]);
});

it("goes back to 1970", async () => {
  const player = await createPlayer();
  const first = await finish(player, "1970-01-01");
  expect(await player.store.read((records) => readSolves(records, DAILY_HISTORY))).toHaveLength(1);
  expect(noticesOf(first)).toEqual([]);
});

it("keeps a streak over the date line", async () => {
  const player = await createPlayer();
  player.clock.zone = -8 * 60;
  player.clock.advance(18 * HOUR_MS);
  await finish(player);
  player.clock.advance(16 * HOUR_MS);
  player.clock.zone = 11 * 60;
  expect((await finish(player)).winNews.value.daily).toMatchObject({ day: "2026-12-27", streak: 2 });
});

it("keeps the moves of a helped result, and not those of a later try", async () => {
  const player = await createPlayer();
  const helped = await finish(player, undefined, (model) => model.markHelped());
  const { result } = (await finish(player)).winNews.value.daily;
  const key = { atMs: result.atMs, tag: DAILY_TAG };
  const kept = await player.store.read((records) => readKeptSolve(records, DAILY_HISTORY, key));
  expect([result.ranking, kept.boards[0].moves]).toEqual(["helped", helped.game.attempt.moves]);
});

it("copies a result as a grid of its stages, with a link to its date", () => {
  const result = { moves: 121, timeMs: 62_339, ranking: "ranked" };
  const stages = [
    { moves: 22, shortest: 20, grade: "great" },
    { moves: 33, shortest: 21, grade: "good" },
    { moves: 66, shortest: 24, grade: "long" },
  ];
  const textOf = (more, report) =>
    dailyTextToShare(
      { day: "2026-12-25", streak: 3, result: { ...result, ...more } },
      report,
      "https://a.example/b/#/",
    );
  expect(textOf({}, { par: 66, stages }).split("\n")).toEqual([
    "Tilecade daily puzzle 2026-12-25",
    "121 moves in 1:02.33 (par 66)",
    "🟩🟩🟩🟩🟩",
    "🟨🟨🟨⬜⬜",
    "🟧🟧⬜⬜⬜",
    "Streak: 3 days",
    "https://a.example/b/#/puzzle/daily?day=2026-12-25",
  ]);
  expect(textOf({ ranking: "helped", isLate: true }, { stages: [] })).toMatch(
    /\(with hints, played later\)\nhttps/,
  );
});

it("fills more squares for a better grade, though Teach me was far from the shortest way", () => {
  expect(filledSquares({ moves: 46, shortest: 18, grade: "good" })).toBe(3);
  expect(filledSquares({ moves: 53, shortest: 27, grade: "long" })).toBe(2);
});
