import { expect, it, vi } from "vitest";
import {
  backupOf,
  levelOf,
  likeTheBot,
  playWith,
  restore,
  toLose,
} from "../../../../test/support/breakout-model.ts";
import { createBrowser } from "../../../../test/support/services.ts";
import { packInput } from "../../../breakout/sim/input.ts";
import { countTicks } from "../../../core/input-log.ts";
import { highScores } from "../../platform/high-scores.stored.ts";
import { breakoutCard } from "../card.tsx";
import { scoreId, sharedSetId } from "../saved/games.stored.ts";
import { hasGameToContinue } from "../saved/last-played.ts";
import { readLevelRecords, totalId } from "../saved/records.stored.ts";
import { importedSets } from "../saved/sets.stored.ts";
import { LevelsModel } from "./model.ts";
import { keepSet, setOfOne } from "./sets.ts";

const fuse = (brick) => levelOf([...Array(12).fill(""), `${"*".repeat(13)}${brick}`]);
const PICTURE = levelOf(["E##E"]);
const CORNER = levelOf(["d"]);
const SET = {
  id: "set",
  name: "Set",
  levels: [fuse("d"), fuse("e"), fuse("f"), PICTURE, CORNER],
  warnings: [],
};

async function open(browser, level, changes) {
  const options = { set: SET, mode: "play", difficulty: "hard", leave: vi.fn(), ...changes };
  const model = await LevelsModel.open(browser.openTab(), options, level);
  model.host.start();
  return model;
}

const serve = (browser, model) => playWith(browser, model, toLose, ({ phase }) => phase === "playing");
const clear = (browser, model) => playWith(browser, model, likeTheBot());
const stateOf = ({ progress, field }) => [progress, field.run.state];

/** A game with points in the bank, paused in its second level. */
async function gameUnderWay() {
  const browser = createBrowser();
  const model = await open(browser);
  await clear(browser, model);
  model.goOn();
  await serve(browser, model);
  return { browser, model };
}

it("keeps the score, the lives and the place of a level that is cleared", async () => {
  const browser = createBrowser();
  const model = await open(browser);
  await clear(browser, model);
  const { score, lives } = model.figures;
  expect([model.best, model.badge.value]).toEqual([score, "New best score"]);
  expect((await open(browser)).progress).toEqual({ level: 1, lives, banked: score });
});

const medalsOf = async (browser, level) =>
  (await browser.openTab().store.read(readLevelRecords)).get(scoreId(level, "hard"))?.medals;

it("adds up a level's medals over runs and backups, and takes none away", async () => {
  const [browser, elsewhere] = [createBrowser(), createBrowser()];
  const slow = await open(browser);
  slow.field.run.state.playedTicks = 120 * 600;
  await clear(browser, slow);
  expect(await medalsOf(browser, SET.levels[0])).toEqual(["cleared", "flawless"]);
  const clumsy = await open(elsewhere);
  clumsy.field.run.state.misses = 1;
  await clear(elsewhere, clumsy);
  await restore(browser, await backupOf(elsewhere));
  expect(await medalsOf(browser, SET.levels[0])).toEqual(["cleared", "flawless", "swift"]);
});

it("passes a level that is walled off, with no medal", async () => {
  const browser = createBrowser();
  const walled = levelOf(["dE", "EE"]);
  const model = await open(browser, 0, { set: { ...SET, levels: [walled, CORNER] } });
  await playWith(browser, model, likeTheBot(), ({ canSkip }) => canSkip);
  await playWith(browser, model, () => packInput(320, false, true));
  expect([await medalsOf(browser, walled), (await open(browser)).progress.level]).toEqual([[], 1]);
});

it("keeps the best total of a set, and says so when the game ends", async () => {
  const browser = createBrowser();
  const model = await open(browser, 0, { set: { ...SET, levels: SET.levels.slice(0, 2) } });
  await clear(browser, model);
  model.goOn();
  await clear(browser, model);
  const total = await browser.openTab().store.get(highScores, totalId(SET.id, "hard"));
  expect([total, model.badge.value]).toEqual([model.progress.banked + model.figures.score, "New best total"]);
});

it("gives all lives back after the last, and no backup brings back the lost game", async () => {
  const { browser, model } = await gameUnderWay();
  const backup = await backupOf(browser);
  const losing = await open(browser, 4);
  await playWith(browser, losing, toLose, ({ misses }) => misses === 1);
  const beforeLoss = await backupOf(browser);
  await playWith(browser, losing, toLose);
  await restore(browser, backup);
  await restore(browser, beforeLoss);
  const next = await open(browser, 4);
  expect([losing.figures.ending, next.hasBegun, next.figures.lives]).toEqual(["lost", false, 3]);
  expect(stateOf(await open(browser, 1))).toEqual(stateOf(model));
});

it.each([
  ["another level", 2, {}],
  ["an earlier level", 0, {}],
  ["practice", 1, { mode: "practice" }],
  ["another difficulty", 1, { difficulty: "easy" }],
])("loses nothing of a game under way to %s", async (_, level, changes) => {
  const { browser, model } = await gameUnderWay();
  await serve(browser, await open(browser, level, changes));
  expect(stateOf(await open(browser, 1))).toEqual(stateOf(model));
});

it("changes nothing by a look at a level, even one with nothing to clear", async () => {
  const { browser } = await gameUnderWay();
  const before = await browser.dump();
  const [, picture] = [await open(browser, 0), await open(browser, 3)];
  browser.clock.advance(2000);
  await browser.settle();
  expect(await browser.dump()).toEqual(before);
  picture.goOn();
  expect((await open(browser)).progress.level).toBe(4);
});

it("does not take back the advance when a cleared level is restarted", async () => {
  const browser = createBrowser();
  const model = await open(browser);
  await clear(browser, model);
  const { score } = model.figures;
  model.restart();
  expect((await open(browser)).progress).toMatchObject({ level: 1, banked: score });
  await serve(browser, model);
  expect((await open(browser, 1)).progress.banked).toBe(score);
});

it.each([
  ["poorer", -1e4],
  ["richer", 1e4],
])(
  "keeps the total when a cleared level is tried again, and a %s try leads on with the better",
  async (_, extra) => {
    const { browser, model } = await gameUnderWay();
    const { banked } = model.progress;
    model.field.run.state.score += 1e4;
    await clear(browser, model);
    const first = model.figures.score;
    model.restart();
    await browser.settle();
    expect(model.progress).toMatchObject({ level: 1, banked });
    model.field.run.state.score += 1e4 + extra;
    await clear(browser, model);
    const better = { level: 2, banked: banked + Math.max(first, model.figures.score) };
    expect((await open(browser)).progress).toMatchObject(better);
    model.goOn();
    expect(model.progress).toMatchObject(better);
  },
);

it("goes back to the game that was paused on a level, not to a richer one", async () => {
  const browser = createBrowser();
  const [rich, poor] = [await open(browser), await open(browser, 1)];
  await clear(browser, rich);
  await serve(browser, poor);
  expect(stateOf(await open(browser, 1))).toEqual(stateOf(poor));
});

it("tells Home when it leads to practice", async () => {
  const browser = createBrowser();
  await serve(browser, await open(browser, 0, { mode: "practice" }));
  expect(await breakoutCard(browser.openTab())).toMatchObject({ isPractice: true });
});

it("restarts a level with the lives and points with which it began", async () => {
  const { browser, model } = await gameUnderWay();
  const { progress } = model;
  model.restart();
  await browser.settle();
  expect(await open(browser)).toMatchObject({ progress, hasBegun: false });
});

it("lets an idle tab follow, and never overwrite", async () => {
  const { browser, model: idle } = await gameUnderWay();
  const other = await open(browser);
  await clear(browser, other);
  idle.host.pause();
  browser.clock.advance(20);
  expect([idle.progress.level, (await open(browser)).progress.level]).toEqual([2, 2]);
});

it("keeps the furthest progress when a backup is imported", async () => {
  const { browser, model } = await gameUnderWay();
  const elsewhere = createBrowser();
  const begun = await open(elsewhere);
  await serve(elsewhere, begun);
  begun.restart();
  await restore(elsewhere, await backupOf(browser));
  expect(stateOf(await open(elsewhere))).toEqual(stateOf(model));
});

it("keeps a game for each shared level", async () => {
  const browser = createBrowser();
  const [first, second] = [CORNER, fuse("d")].map((level) => ({ set: setOfOne(sharedSetId(level), level) }));
  const model = await open(browser, undefined, first);
  await serve(browser, model);
  await serve(browser, await open(browser, undefined, second));
  expect(stateOf(await open(browser, undefined, first))).toEqual(stateOf(model));
});

it("keeps nothing of a trial, and calls no score a best", async () => {
  const browser = createBrowser();
  const model = await open(browser, 0, { set: setOfOne("draft", fuse("d")), isTrial: true });
  await clear(browser, model);
  model.goOn();
  expect([model.badge.value, await browser.dump()]).toEqual([undefined, []]);
  expect(model.options.leave).toHaveBeenCalledOnce();
});

it("takes back a miss in practice, and ranks nothing", async () => {
  const browser = createBrowser();
  const model = await open(browser, 4, { mode: "practice" });
  await playWith(browser, model, toLose, ({ misses }) => misses === 2);
  const ticks = countTicks(model.field.run.inputs);
  model.rewind();
  expect([model.figures.misses, model.isRewound.value]).toEqual([1, true]);
  expect(ticks - countTicks(model.field.run.inputs)).toBeOneOf([240, 241]);
  const other = await open(browser, 0, { mode: "practice" });
  await clear(browser, other);
  expect([other.best, other.badge.value]).toEqual([0, undefined]);
});

it("offers no game to continue in a set that has been removed", async () => {
  const { browser, model } = await gameUnderWay();
  const { store } = browser.openTab();
  const waiting = () =>
    store.read((all) => hasGameToContinue(all, { ...model.settings.value, difficulty: "hard" }));
  await keepSet(store, SET);
  expect(await waiting()).toBe(true);
  await store.write((records) => records.delete(importedSets, SET.id));
  expect(await waiting()).toBe(false);
});

it("opens games of version 1, in a set and from a link", async () => {
  const browser = createBrowser();
  const play = { setup: { level: CORNER, difficulty: "hard", seed: "a", lives: 2 }, inputs: [[1300, 50]] };
  const record = (level) => ({ version: 1, value: { journey: { level, lives: 2, banked: 70 }, play } });
  await browser.fill([
    [["breakout-journey", "play/set/hard"], record(4)],
    [["breakout-journey", "play/shared/hard"], record(0)],
  ]);
  const shared = await open(browser, undefined, { set: setOfOne(sharedSetId(CORNER), CORNER) });
  for (const model of [await open(browser), shared])
    expect(model).toMatchObject({
      progress: { banked: 70 },
      field: { run: { ...play, setup: { rules: 1 } } },
    });
});
