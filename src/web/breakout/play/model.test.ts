import { expect, test } from "vitest";
import { levelOf, likeTheBot, playWith, toLose } from "../../../../test/support/breakout-model.ts";
import { createBrowser } from "../../../../test/support/services.ts";
import { dailyGauntlet } from "../../../breakout/gauntlet/setup.ts";
import { formatRecording, parseRecording } from "../../../replay/recording.ts";
import { verify } from "../../../replay/verify.ts";
import { highScores } from "../../platform/high-scores.stored.ts";
import { ClassicModel } from "../classic/model.ts";
import { recordingOf } from "../field/run.ts";
import { GauntletModel } from "../gauntlet/model.ts";
import { LevelsModel } from "../levels/model.ts";
import { readLevelRecords } from "../saved/records.stored.ts";

async function open(browser, preferences, openModel) {
  const services = browser.openTab();
  services.preferences.change(preferences);
  const model = await openModel(services);
  model.host.start();
  return { services, model };
}

const scoreIds = async ({ store }) =>
  (await store.list(highScores)).filter(([, best]) => best > 0).map(([id]) => id);

test("half speed plays half the ticks, and marks the run for good", async () => {
  const browser = createBrowser();
  const { services, model } = await open(browser, { speed: 0.5 }, ClassicModel.open);
  model.press();
  browser.clock.advance(2000);
  expect(model.field.run.state.playedTicks).toBeCloseTo(120, -1);
  model.host.pause();
  await browser.settle();

  const later = await open(browser, { speed: 1 }, ClassicModel.open);
  await playWith(browser, later.model, toLose);
  expect(await scoreIds(services)).toEqual(["helped/breakout/classic"]);
  const recording = parseRecording(formatRecording(recordingOf(later.model.field.run)));
  expect(verify(recording)).toMatchObject({ reached: { helped: true }, error: undefined });
  const { helped: _, ...unmarked } = recording.result;
  expect(verify({ ...recording, result: unmarked }).error).toContain("helped");
  later.model.restart();
  expect([later.model.isHelped, later.model.best.value]).toEqual([false, 0]);
});

test("the sound guide is heard, and is no help that counts", async () => {
  const browser = createBrowser();
  const { services, model } = await open(browser, { soundGuide: true }, ClassicModel.open);
  await playWith(browser, model, toLose);
  expect(services.sound.heard.filter(({ pan }) => pan).length).toBeGreaterThan(3);
  expect(await scoreIds(services)).toEqual(["breakout/classic"]);
});

test("a helped level is passed with its medals, and its points mark the set's total", async () => {
  const browser = createBrowser();
  const set = { id: "two", name: "Two", levels: [levelOf(["......d"]), levelOf([".......d"])] };
  const options = { set, mode: "play", difficulty: "easy", leave() {} };
  const { services, model } = await open(browser, { oneSwitch: true }, (tab) =>
    LevelsModel.open(tab, options),
  );
  await playWith(browser, model, likeTheBot());
  const [record] = (await services.store.read(readLevelRecords)).values();
  expect(record).toMatchObject({ best: 0, helpedBest: model.figures.score });
  expect(record.medals).toContain("flawless");
  services.preferences.change({ oneSwitch: false });
  model.goOn();
  await playWith(browser, model, likeTheBot());
  expect((await scoreIds(services)).map((id) => id.replace(/\/easy.*/, ""))).toEqual([
    "breakout/level",
    "helped/breakout/level",
    "helped/breakout/total/two",
  ]);
});

test("a helped daily counts for the streak and the feats, and is not the day's best", async () => {
  const browser = createBrowser();
  const challenge = { setup: dailyGauntlet("2026-12-25") };
  const { model } = await open(browser, { speed: 0.75 }, (tab) => GauntletModel.open(tab, challenge));
  await playWith(browser, model, toLose);
  const { daily, progress, results } = model.records.value;
  expect([daily.streak, progress.played, [...results.keys()]]).toEqual([1, 1, ["helped/2026-12-25"]]);
  model.restart();
  expect(model.field.run.setup.helped).toBeUndefined();
});
