import { expect, it } from "vitest";
import { backupOf, likeTheBot, playWith, restore, toLose } from "../../../../test/support/breakout-model.ts";
import { releasedRuns } from "../../../../test/support/breakout-trace.ts";
import { createBrowser } from "../../../../test/support/services.ts";
import { dailyGauntlet, newGauntlet } from "../../../breakout/gauntlet/setup.ts";
import { UPGRADE_IDS, UPGRADES_2 } from "../../../breakout/gauntlet/upgrades.ts";
import { appendInput, formatInputs, inputsOf, splitInputs } from "../../../core/input-log.ts";
import { replayBreakout } from "../../../replay/breakout.ts";
import { breakoutCard } from "../card.tsx";
import { recordingOf } from "../field/run.ts";
import { InputWriter } from "../saved/games.stored.ts";
import { GauntletModel, resultText } from "./model.ts";

const TODAY = "2026-12-25";

/** `what` is a date or a challenge. */
async function open(browser, what) {
  const model = await GauntletModel.open(
    browser.openTab(),
    typeof what === "string" ? { setup: dailyGauntlet(what) } : what,
  );
  model.host.start();
  return model;
}

const serve = (browser, model) => playWith(browser, model, toLose, ({ phase }) => phase === "playing");
const clear = (browser, model) => playWith(browser, model, likeTheBot(), ({ phase }) => phase === "choosing");

it("keeps an offer and a choice through reloads, and records them", async () => {
  const browser = createBrowser();
  const first = await open(browser, TODAY);
  await clear(browser, first);
  const { offer } = first.field.run.state.phase;
  const second = await open(browser, TODAY);
  expect(second.field.run.state.phase.offer).toEqual(offer);
  second.choose(2);
  await browser.settle();
  const third = await open(browser, TODAY);
  expect(third.field.run.state).toMatchObject({ stage: 1, build: [offer[2]] });
  await playWith(browser, third, toLose);
  expect(replayBreakout(recordingOf(third.field.run))).toMatchObject({
    score: third.figures.score,
    build: expect.stringContaining(offer[2].id),
  });
});

it("takes no press that was meant for the ball as a choice", async () => {
  const browser = createBrowser();
  const model = await open(browser, TODAY);
  await clear(browser, model);
  const { offer } = model.field.run.state.phase;
  for (let press = 0; press < 3; press++) model.press();
  expect(model.phase).toBe("choosing");
  browser.clock.advance(1000);
  model.point(-1);
  model.press();
  expect(model.field.run.state.build).toEqual([offer[2]]);
});

it("counts a gauntlet once, and offers what it unlocked in the next", async () => {
  const browser = createBrowser();
  const model = await open(browser);
  const atFirst = model.field.run.setup.upgrades;
  await serve(browser, model);
  const [idle, backup] = [await open(browser), await backupOf(browser)];
  await playWith(browser, model, toLose);
  const unlocked = model.unlocked.value;
  await restore(browser, backup);
  browser.clock.advance(20);
  expect([idle.hasBegun, (await open(browser)).records.value.progress.played]).toEqual([false, 1]);
  model.goOn();
  expect(unlocked).not.toEqual([]);
  expect(new Set(model.field.run.setup.upgrades)).toEqual(new Set([...atFirst, ...unlocked]));
});

it("gives a daily every upgrade, and leaves the other gauntlet alone", async () => {
  const browser = createBrowser();
  const own = await open(browser);
  await serve(browser, own);
  const daily = await open(browser, TODAY);
  await playWith(browser, daily, toLose);
  expect(daily.field.run.setup.upgrades).toEqual(UPGRADE_IDS);
  expect((await open(browser)).field.run.state).toEqual(own.field.run.state);
});

it("counts a daily for the streak only if it was opened on its date", async () => {
  const browser = createBrowser();
  const past = await open(browser, "2026-12-24");
  await playWith(browser, past, toLose);
  expect(past.records.value.daily.streak).toBe(0);
  await serve(browser, await open(browser, TODAY));
  browser.clock.startMs += 24 * 3_600_000;
  const resumed = await open(browser, TODAY);
  await playWith(browser, resumed, toLose);
  expect(resumed.records.value.daily).toMatchObject({ streak: 1, isDoneToday: false });
});

it("counts a daily that is first served after midnight, and keeps nothing of a future one", async () => {
  const browser = createBrowser();
  const early = await open(browser, "2026-12-26");
  await playWith(browser, early, toLose);
  expect(early.records.value).toMatchObject({ results: { size: 0 }, progress: { played: 0 } });
  const looked = await open(browser, TODAY);
  browser.clock.startMs += 24 * 3_600_000;
  looked.press();
  await playWith(browser, looked, toLose);
  expect(looked.records.value.daily.streak).toBe(1);
});

it("lists a gauntlet that was restarted, and goes on with it", async () => {
  const browser = createBrowser();
  const model = await open(browser);
  await serve(browser, model);
  const { state } = model.field.run;
  model.restart();
  await browser.settle();
  const later = await open(browser);
  later.goOnWith(later.host.others[0]);
  await browser.settle();
  expect((await open(browser)).field.run.state).toEqual(state);
});

it("writes a result that gives away no upgrade", () => {
  expect(resultText({ day: TODAY }, { score: 48_200, medals: [3, 1, 2] })).toBe(
    "Tilecade gauntlet 2026-12-25\n⭐🟩🟩🟥⬛⬛⬛ 48,200",
  );
});

it("is what Home opens for a new player, who can then continue it", async () => {
  const browser = createBrowser();
  expect(await breakoutCard(browser.openTab())).toMatchObject({
    hash: "#/breakout/gauntlet",
    hasSavedGame: false,
  });
  await serve(browser, await open(browser, TODAY));
  expect(await breakoutCard(browser.openTab())).toMatchObject({ hash: "#/breakout", hasSavedGame: true });
});

it("writes growing inputs piece by piece as they are written whole", () => {
  const writer = new InputWriter();
  for (const log of [[], [[7, 2]]])
    for (const inputs of [[], [5], [5], [5, 9, 9, 2], [], [2], [1024]]) {
      for (const input of inputs) appendInput(log, input);
      expect(writer.format(log)).toBe(formatInputs(log));
    }
});

it("begins a newcomer at rank 0, and opens the next rank with a win", async () => {
  const browser = createBrowser();
  const model = await open(browser);
  const rankAfter = (rank) => {
    model.chooseRank(rank);
    return model.field.run.setup.rank;
  };
  expect([model.field.run.setup.rank, rankAfter(2), rankAfter(1)]).toEqual([0, 0, 1]);
  await serve(browser, model);
  expect(rankAfter(0)).toBe(1);
  const { state } = model.field.run;
  Object.assign(state, { stage: 6 }).level.bricksLeft = 0;
  await playWith(browser, model, toLose);
  model.goOn();
  await browser.settle();
  expect([model, await open(browser)].map(({ field }) => field.run.setup.rank)).toEqual([2, 2]);
});

it("keeps what a player had unlocked, and finishes a saved gauntlet under its own rules", async () => {
  const browser = createBrowser();
  const { setup, inputs, recording } = releasedRuns("gauntlet-2").find((run) => !run.setup.day);
  const [begun, rest] = splitInputs(inputs, 600);
  const game = { setup, inputs: formatInputs(begun), isOnItsDay: false, stage: 0, score: 0 };
  const saved = { id: "old", slot: "gauntlet", stamp: "", playedAtMs: 1, isSetAside: false, game };
  const progress = {
    played: 4,
    won: 1,
    bricksBroken: 1500,
    bestScore: 150_000,
    bestCombo: 25,
    mostLevels: 7,
    mostBalls: 5,
  };
  await browser.fill([
    [["breakout-gauntlet", "old"], { version: 1, value: saved }],
    [["breakout-gauntlet-progress", ""], { version: 1, value: progress }],
  ]);
  const model = await open(browser);
  const { run } = model.field;
  for (const input of inputsOf(rest)) run.step(input);
  expect(recordingOf(run)).toMatchObject({ rules: 2, result: recording.result });
  model.restart();
  expect(model.field.run.setup).toMatchObject({
    rules: 3,
    rank: 1,
    upgrades: expect.arrayContaining(Object.keys(UPGRADES_2)),
  });
  model.chooseRank(2);
  expect(model.field.run.setup.rank).toBe(2);
});

it("plays a link's gauntlet again and again beside the player's own, with the score to beat", async () => {
  const browser = createBrowser();
  const own = await open(browser);
  await serve(browser, own);
  const setup = newGauntlet("sent", 7);
  await serve(browser, await open(browser, { setup, beat: 1 }));
  const model = await open(browser, { setup });
  expect([model.hasBegun, model.challenge.beat]).toEqual([true, 1]);
  await playWith(browser, model, toLose);
  expect(model.badge.value).toBe("You beat 1");
  model.goOn();
  expect(model.field.run.setup).toEqual(setup);
  expect((await open(browser)).field.run.state).toEqual(own.field.run.state);
});
