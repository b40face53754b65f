import { expect, it, vi } from "vitest";
import { backupOf, restore } from "../../../test/support/breakout-model.ts";
import { botRun } from "../../../test/support/runner.ts";
import { createBrowser } from "../../../test/support/services.ts";
import { botInput } from "../../runner/sim/bot.ts";
import { settingsOf } from "../platform/settings.ts";
import { Replay } from "../simulation/replay.ts";
import { isSwitchLingering } from "../simulation/switch-claim.ts";
import { readBests, runnerSettings } from "./game.stored.ts";
import { RunnerModel } from "./model.ts";
import { ReplayedRun } from "./replay-model.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

async function open(browser, mode, { tab = browser.openTab(), day = undefined } = {}) {
  settingsOf(tab.store, runnerSettings).change({ mode });
  const model = await RunnerModel.open(tab, day);
  return Object.assign(model, { tab, stop: model.start() });
}

/** Starts or resumes a run, and pauses it a moment later. */
async function playAWhile(browser, model) {
  model.press();
  browser.clock.advance(300);
  model.pause();
  await browser.settle();
}

async function crash(browser, model, points = 1) {
  model.press();
  for (const { state } = model.scenes.run; state.score < points; model.tick())
    if (model.scenes.countIn === 0 && botInput(state)) model.press();
  while (model.isMoving()) model.tick();
  model.draw();
  await browser.settle();
  return model.scenes.run.state.score;
}

const bestsIn = async (browser) => Object.fromEntries(await browser.openTab().store.read(readBests));

it("keeps a run in its mode through another mode, a second choice of its own and a reload", async () => {
  const browser = createBrowser();
  const model = await open(browser, "classic");
  await playAWhile(browser, model);
  const saved = model.snapshot();
  await model.chooseMode("arcade");
  expect(model.panel.text.value).toContain("ARCADE");
  await model.chooseMode("classic");
  await model.chooseMode("classic");
  for (const shown of [model, await open(browser, "classic")])
    expect([shown.snapshot(), shown.host.isPaused.value]).toEqual([saved, true]);
});

it("counts a run once, and neither an idle tab nor a backup brings it back", async () => {
  const browser = createBrowser();
  const idle = await open(browser, "arcade");
  await playAWhile(browser, idle);
  const backup = await backupOf(browser);
  const score = await crash(browser, await open(browser, "arcade"));
  idle.pause();
  await restore(browser, backup);
  browser.clock.advance(20);
  expect([idle.isLive(), (await open(browser, "arcade")).isLive()]).toEqual([false, false]);
  expect(await bestsIn(browser)).toEqual({ arcade: score, stage: 1 });
});

it("offers back a run that Restart replaced", async () => {
  const browser = createBrowser();
  const model = await open(browser, "classic");
  await playAWhile(browser, model);
  const first = model.snapshot();
  model.restart();
  await browser.settle();
  expect(model.snapshot().setup).not.toEqual(first.setup);
  model.goOnWith(model.keeper.others.value[0]);
  expect(model.snapshot()).toEqual(first);
});

it("shows today's course on a new day, and yesterday's paused run only when asked, under its date", async () => {
  const browser = createBrowser();
  await playAWhile(browser, await open(browser, "daily"));
  browser.clock.startMs += DAY_MS;
  const model = await open(browser, "daily");
  expect([model.isLive(), model.otherDay]).toEqual([false, undefined]);
  model.goOnWith(model.keeper.others.value[0]);
  expect(model.otherDay).toBe("2026-12-25");
  await crash(browser, model);
  expect((await open(browser, "daily", model)).otherDay).toBe("2026-12-25");
  await crash(browser, model);
  expect(Object.keys(await bestsIn(browser))).toEqual(["daily/2026-12-25", "daily/2026-12-26", "stage"]);
  expect(model.streak.value).toBe(2);
});

it("counts nothing for another day's course, even after a reload", async () => {
  const browser = createBrowser();
  const link = { day: "2026-12-24" };
  await playAWhile(browser, await open(browser, "daily", link));
  const model = await open(browser, "daily", link);
  await crash(browser, model);
  expect([model.scenes.run.setup.seed, model.streak.value]).toEqual([link.day, 0]);
  expect(await bestsIn(browser)).toEqual({});
});

it("still shows the result on coming back from its replay", async () => {
  const browser = createBrowser();
  const model = await open(browser, "arcade");
  const score = await crash(browser, model);
  model.stop();
  expect((await open(browser, "arcade", model)).panel.text.value).toContain(`GAME OVER ${score}`);
  expect((await open(browser, "classic", model)).scene.value.kind).toBe("title");
});

it("keeps a result to its own tab, as practice if it was, until the next run", async () => {
  const browser = createBrowser();
  const link = { day: "2026-12-24" };
  const model = await open(browser, "daily", link);
  await crash(browser, model);
  const again = await open(browser, "daily", { ...link, tab: model.tab });
  expect([again.showsResult.value, again.isPractice]).toEqual([true, true]);
  expect((await open(browser, "daily", link)).scene.value.kind).toBe("title");
  again.press();
  expect((await open(browser, "daily", { ...link, tab: model.tab })).scene.value.kind).toBe("title");
});

it("keeps the course in view through a pause, and counts in before it moves", async () => {
  const browser = createBrowser();
  const model = await open(browser, "classic");
  await playAWhile(browser, model);
  const paused = structuredClone(model.snapshot());
  expect(model.panel.text.value).toMatch(/^>/);
  model.press();
  model.press();
  for (const [ms, count] of [
    [200, "3.."],
    [500, "2.."],
    [500, "1.."],
  ]) {
    browser.clock.advance(ms);
    expect([model.panel.text.value.slice(-3), model.snapshot()]).toEqual([count, paused]);
  }
  browser.clock.advance(500);
  expect(model.snapshot().inputs).toEqual([[0, expect.toSatisfy((ticks) => ticks > paused.inputs[0][1])]]);
});

it("keeps each mode's result through a visit to another", async () => {
  const browser = createBrowser();
  const model = await open(browser, "arcade");
  const score = await crash(browser, model);
  await model.chooseMode("classic");
  await crash(browser, model);
  await model.chooseMode("arcade");
  expect([model.showsResult.value, model.scenes.run.state.score]).toEqual([true, score]);
});

it("does not file every run that was restarted at once", async () => {
  const browser = createBrowser();
  const model = await open(browser, "arcade");
  for (let restart = 0; restart < 5; restart++) {
    model.restart();
    browser.clock.advance(200);
    await browser.settle();
  }
  expect(model.host.others).toHaveLength(1);
});

it("counts a daily for the day on which it was opened, unless it scores nothing", async () => {
  const browser = createBrowser();
  const model = await open(browser, "daily");
  expect(await crash(browser, model, 0)).toBe(0);
  expect(model.streak.value).toBe(0);
  const late = await open(browser, "daily");
  browser.clock.startMs += DAY_MS;
  expect(late.otherDay).toBe("2026-12-25");
  await crash(browser, late);
  expect([late.scenes.run.setup.seed, late.streak.value]).toEqual(["2026-12-25", 1]);
});

it("opens a game of version 1 under rules 1", async () => {
  const browser = createBrowser();
  const value = { setup: { mode: "arcade", seed: "old" }, inputs: [[0, 76]] };
  await browser.fill([[["runner-game", "arcade"], { version: 1, value }]]);
  expect((await open(browser, "arcade")).snapshot()).toMatchObject({
    ...value,
    setup: { ...value.setup, rules: 1 },
  });
});

it("replays a run to its end", () => {
  const { clock, sound } = createBrowser().openTab();
  const { setup, inputs, state } = botRun({ mode: "classic", seed: "again" }, 5);
  const run = new ReplayedRun(setup, sound);
  const replay = new Replay(run, inputs, clock);
  replay.seek(replay.length - 2);
  clock.advance(4000);
  expect(run.panel.text.value).toMatch(new RegExp(`GAME OVER ${state.score}\\s+End of replay`));
});

it("plays one demo when it is left alone, and then asks for no frame", async () => {
  const browser = createBrowser();
  const model = await open(browser, "classic");
  browser.clock.advance(5100);
  expect(model.panel.text.value).toContain("BOT");
  browser.clock.advance(15_100);
  const requestFrame = vi.spyOn(browser.clock, "requestFrame");
  browser.clock.advance(60_000);
  expect([model.scene.value.kind, requestFrame.mock.calls, await bestsIn(browser)]).toEqual([
    "title",
    [],
    {},
  ]);
});

it("stands still while the one switch is held on the way to a pause", async () => {
  const browser = createBrowser();
  const model = await open(browser, "arcade");
  model.oneSwitch.press();
  browser.clock.advance(100);
  const { state } = model.scenes.run;
  const { ticks } = state;
  isSwitchLingering.value = true;
  browser.clock.advance(500);
  isSwitchLingering.value = false;
  expect(state.ticks).toBe(ticks);
  browser.clock.advance(100);
  expect(state.ticks).toBeGreaterThan(ticks);
});

it("keeps a slowed run's best apart, and counts it for the streak", async () => {
  const browser = createBrowser();
  const model = await open(browser, "daily");
  model.tab.preferences.change({ speed: 0.5, soundGuide: true });
  const score = await crash(browser, model);
  expect(await bestsIn(browser)).toEqual({ "helped/daily/2026-12-25": score, stage: 1 });
  expect([model.scenes.best, model.streak.value]).toEqual([score, 1]);
  expect(model.tab.sound.heard.some(({ pan }) => pan > 0)).toBe(true);
  model.tab.preferences.change({ speed: 1 });
  model.restart();
  expect(model.scenes.best).toBe(0);
});
