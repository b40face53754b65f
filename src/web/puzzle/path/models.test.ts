import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createBrowser } from "../../../../test/support/services.ts";
import { parseMoves } from "../../../puzzle/board/parse-moves.ts";
import { formatBoard } from "../../../puzzle/notation/notation.ts";
import { judgeTry } from "../../../puzzle/path/drills.ts";
import { tipFor } from "../../../puzzle/path/exercise.ts";
import { findStep } from "../../../puzzle/path/path.ts";
import { isWon } from "../../../puzzle/play/game.ts";
import { DrillModel } from "./drill-model.ts";
import { loadPathProgress } from "./progress.stored.ts";
import { StepModel } from "./step-model.ts";

async function openStep(browser, number) {
  await browser.settle();
  const model = new StepModel(findStep(number), browser.openTab());
  await model.load();
  model.watch();
  return model;
}

async function progressIn(browser) {
  await browser.settle();
  return loadPathProgress(browser.openTab().store);
}

const boardOf = (play) => formatBoard(play.attempt.value.board);

function slide(play, moves) {
  for (const each of parseMoves(moves)) play.slide(each);
  play.services.clock.advance(100);
}

function finish(play) {
  while (!isWon(play.game)) play.slide(tipFor(play.exercise, play.attempt.value).slide);
}

describe("a step", () => {
  it("writes nothing when it is only looked at", async () => {
    const browser = createBrowser();
    await openStep(browser, 5);
    expect(await progressIn(browser)).toEqual({ stars: 0, mostStars: 180, nextStep: 1 });
    expect(await browser.dump()).toEqual([]);
  });

  it("keeps its best stars, whichever tab earns fewer later", async () => {
    const browser = createBrowser();
    const [first, second] = [await openStep(browser, 1), await openStep(browser, 1)];
    slide(first, "U L");
    await browser.settle();
    slide(second, "D U U L");
    expect([first.result.value.stars, second.result.value.stars]).toEqual([3, 2]);
    expect(await progressIn(browser)).toMatchObject({ stars: 3, nextStep: 2 });
  });

  it("keeps its moves and its hints through a reload, and drops both at a restart", async () => {
    const browser = createBrowser();
    const play = await openStep(browser, 2);
    play.toggleHint();
    slide(play, "U");
    const reloaded = await openStep(browser, 2);
    slide(reloaded, "U L");
    expect(reloaded.result.value.stars).toBe(1);
    reloaded.restart();
    slide(reloaded, "U U L");
    expect(reloaded.result.value.stars).toBe(3);
    expect(boardOf(await openStep(browser, 2))).toBe("1 0 3/4 2 6/7 5 8");
  });

  it("catches up with another tab", async () => {
    const browser = createBrowser();
    const first = await openStep(browser, 2);
    slide(first, "U");
    slide(await openStep(browser, 2), "U");
    await browser.settle();
    expect(boardOf(first)).toBe("1 2 3/4 5 6/7 0 8");
  });

  it("earns its chapter's picture once, when it is the last to be finished", async () => {
    const browser = createBrowser();
    const earned = [];
    for (const number of [7, 1, 2, 3, 5, 6, 4, 4]) {
      const model = await openStep(browser, number);
      finish(model);
      earned.push(model.result.value.earnsPicture);
    }
    expect(earned).toEqual([...Array(6).fill(false), true, false]);
  });
});

it("counts a drill's first try only, and brings a helped case back after a reload", async () => {
  const browser = createBrowser();
  const drill = await DrillModel.open("last-two-rows", browser.openTab());
  const helped = drill;
  const { deal } = helped.exercise;
  helped.toggleHint();
  finish(helped);
  helped.restart();
  for (const each of [0, 1, 2]) {
    if (each > 0) drill.next();
    finish(drill);
  }
  await browser.settle();
  const reloaded = await DrillModel.open("last-two-rows", browser.openTab());
  expect(reloaded.record.value).toMatchObject({
    tries: 3,
    recent: ["long", expect.anything(), expect.anything()],
  });
  expect([reloaded.isRepeat, reloaded.exercise.deal]).toEqual([true, deal]);
});

it("brings back a case that was skipped after a hint, but not one that went badly only at a second try", async () => {
  const drill = await DrillModel.open("last-two-rows", createBrowser().openTab());
  drill.toggleHint();
  expect(drill.willComeBack).toBe(true);
  drill.next();
  const play = drill;
  finish(play);
  play.restart();
  play.toggleHint();
  finish(play);
  expect([drill.verdict.value.grade, drill.willComeBack]).toEqual(["long", false]);
  expect(drill.record.value).toMatchObject({ tries: 2, repeats: [{ passes: 0 }] });
});

describe("a drill", () => {
  const wasteMoves = (drill, pairs) => {
    const there = drill.game.attempt.board.tiles.indexOf(0) % 4 === 0 ? "L R " : "R L ";
    slide(drill, there.repeat(pairs));
  };

  it("keeps its case and its moves through a reload, even of a page that closes before it paints", async () => {
    const browser = createBrowser();
    const drill = await DrillModel.open("first-row", browser.openTab());
    const reload = () => browser.settle().then(() => DrillModel.open("first-row", browser.openTab()));
    expect(boardOf(await reload())).toBe(boardOf(drill));
    drill.slide(tipFor(drill.exercise, drill.attempt.value).slide);
    drill.interrupt();
    const reloaded = await reload();
    expect([boardOf(reloaded), reloaded.moves.value]).toEqual([boardOf(drill), drill.moves.value]);
  });

  it("counts the moves that a restart took back, after a reload too", async () => {
    const browser = createBrowser();
    const first = await DrillModel.open("row-end", browser.openTab());
    wasteMoves(first, 20);
    first.restart();
    await browser.settle();
    const drill = await DrillModel.open("row-end", browser.openTab());
    for (const each of judgeTry(drill.exercise, 0, false).shortest) drill.slide(each);
    expect([drill.movesMade - drill.moves.value, drill.record.value.recent]).toEqual([40, ["long"]]);
  });
});

it("opens the first stored form of stars, a step under way and a drill", async () => {
  const browser = createBrowser();
  await browser.fill(JSON.parse(readFileSync("test/fixtures/path-database.json", "utf8")));
  expect(await progressIn(browser)).toMatchObject({ stars: 3, nextStep: 2 });
  const step = await openStep(browser, 2);
  expect([boardOf(step), step.wasHelped]).toEqual(["1 2 3/4 0 6/7 5 8", true]);
  const { record } = await DrillModel.open("row-end", browser.openTab());
  expect(record.value).toMatchObject({ tries: 1, recent: ["long"], repeats: [{ dueAt: 3, passes: 0 }] });
});
