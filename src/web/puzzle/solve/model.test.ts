import { expect, it } from "vitest";
import { createBrowser } from "../../../../test/support/services.ts";
import { createSolver } from "../../../puzzle/assist/solver.ts";
import { formatBoard, parseBoard } from "../../../puzzle/notation/notation.ts";
import { boxCorners } from "../../../puzzle/picture/corners.ts";
import { enteredPictures } from "./entry.stored.ts";
import { SolveModel } from "./model.ts";
import { PACES_MS, Walk } from "./walk.ts";

const FILE = new File([], "shot.png");
const USUAL = "1 2 3/4 5 6/7 8 0";

const readingOf = (board, more = {}) => ({
  flat: new Uint8Array([2]),
  reading: {
    board: parseBoard(board),
    goal: parseBoard(USUAL),
    corners: boxCorners(0, 0, 9, 9),
    kind: "picture",
    unsure: [],
    twins: [],
    swaps: [],
    otherGoals: [],
    usedReference: false,
    ...more,
  },
});

/** The reader gives each of `answers` in turn. */
async function openPage(browser = createBrowser(), ...answers) {
  const services = browser.openTab();
  const [requests, turns] = [[], []];
  const model = new SolveModel(services, {
    decode: async () => ({ jpeg: new Uint8Array([1]), width: 9, height: 9 }),
    read: async (request) => answers[requests.push(request) - 1],
  });
  await model.load();
  const walk = new Walk(
    model,
    createSolver(
      () => 0,
      (turn) => turns.push(turn),
    ),
    services,
  );
  const solve = (metric?) => {
    walk.solve(metric);
    while (walk.isSearching.value) turns.shift()();
    return walk.way.value.steps.map(({ tile, direction }) => tile + direction).join(" ");
  };
  const shown = () => [model.outcome.value.puzzle.board, model.outcome.value.puzzle.goal].map(formatBoard);
  return { browser, services, model, walk, requests, solve, shown };
}

it("offers the goal that a board does reach, and solves to it", async () => {
  const { model, solve } = await openPage();
  model.type("2 8 3/1 6 4/7 0 5");
  expect(model.verdict.value).toMatchObject({ kind: "impossible", goals: ["snail", "snake"] });
  model.chooseGoal("snail");
  expect(solve()).toBe("6D 8D 2R 1U 8L");
});

it("takes a typed start's own goal, and keeps it when tiles are swapped", async () => {
  const { model, shown } = await openPage();
  model.chooseGoal("snake");
  model.type("Start: 1 2/0 3\nGoal: 0 2/1 3");
  model.swapOnBoard(2, 3);
  expect(shown()).toEqual(["1 3/0 2", "0 2/1 3"]);
});

it("counts a whole slide as one tap", async () => {
  const { model, solve } = await openPage();
  model.type("0 2 3/1 5 6/4 7 8");
  expect([solve(), solve("mtm")]).toEqual(["1U 4U 7L 8L", "4U 8L"]);
});

it("offers the reader's likeliest swap for an impossible reading, and then doubts those tiles no more", async () => {
  const { model } = await openPage(
    undefined,
    readingOf("1 5 3/4 2 6/7 0 8", { unsure: [0, 1], swaps: [[1, 5]] }),
  );
  await model.take(FILE);
  expect(model.verdict.value).toEqual({ kind: "impossible", swap: [1, 5], goals: [] });
  model.swapOnBoard(1, 5);
  expect([model.verdict.value.kind, model.entry.value.sighting.unsure]).toEqual(["solvable", []]);
});

it("goes round the reader's other guesses at the picture", async () => {
  const rolled = "3 1 2/6 4 5/0 7 8";
  const { model, shown } = await openPage(
    undefined,
    readingOf("0 2 3/1 5 6/4 7 8", { otherGoals: [parseBoard(rolled)] }),
  );
  await model.take(FILE);
  for (const goal of [rolled, USUAL]) {
    model.guessAgain();
    expect(shown()[1]).toBe(goal);
  }
});

it("lets pieces that look the same take each other's homes", async () => {
  const { model, solve } = await openPage(undefined, readingOf("3 1 2/4 5 6/7 0 8", { twins: [[1, 2, 3]] }));
  await model.take(FILE);
  expect(solve()).toBe("8L");
});

it("keeps the picture and the place through a reload, and through a look at the board", async () => {
  const first = await openPage(undefined, readingOf("0 2 3/1 5 6/4 7 8"));
  await first.model.take(FILE);
  first.solve();
  first.walk.step(2);
  await first.browser.settle();
  const { model, walk, solve } = await openPage(first.browser);
  walk.setAside();
  solve();
  expect([formatBoard(walk.board), [...model.pictures.flat]]).toEqual(["1 2 3/4 5 6/0 7 8", [2]]);
  model.swapInGoal(1, 2);
  expect(walk.way.value).toBeUndefined();
});

it("plays at its pace, and stops at the end", async () => {
  const { browser, model, walk, solve } = await openPage();
  model.type("0 2 3/1 5 6/4 7 8");
  solve();
  walk.setPlaying(true);
  browser.clock.advance(2.5 * PACES_MS.steady);
  expect(walk.stepsDone).toBe(2);
  browser.clock.advance(9 * PACES_MS.steady);
  expect([walk.stepsDone, walk.isPlaying.value]).toEqual([4, false]);
});

it("reads a lost place against the goal that the player checked, and loses nothing to a picture with no board", async () => {
  const { model, walk, requests, solve } = await openPage(
    undefined,
    readingOf("0 2 3/1 5 6/4 7 8"),
    undefined,
  );
  await model.take(FILE);
  solve();
  walk.step(1);
  await model.take(FILE);
  expect(requests.map(({ earlier }) => earlier && formatBoard(earlier.goal))).toEqual([undefined, USUAL]);
  expect([model.framing.value.corners, walk.stepsDone]).toEqual([undefined, 1]);
});

it("refuses a finished picture that the pieces are not from, and keeps what was put right", async () => {
  const read = readingOf("0 2 3/1 5 6/4 7 8");
  const { model, shown } = await openPage(undefined, read, read);
  await model.take(FILE);
  model.swapOnBoard(2, 3);
  await expect(model.takeFinished(FILE)).rejects.toThrow("not from that picture");
  expect([shown()[0], model.isReading.value]).toEqual(["0 3 2/1 5 6/4 7 8", false]);
});

it("deletes the picture on starting over, and can undo that", async () => {
  const { browser, services, model, shown } = await openPage(undefined, readingOf("0 2 3/1 5 6/4 7 8"));
  await model.take(FILE);
  model.startOver();
  await browser.settle();
  expect(await services.store.get(enteredPictures, "")).toBeUndefined();
  expect((await openPage(browser)).model.entry.value).toBeUndefined();
  services.notices.shown.value[0].action.run();
  expect([shown()[0], [...model.pictures.flat]]).toEqual(["0 2 3/1 5 6/4 7 8", [2]]);
});
