import fc from "fast-check";
import { expect, it } from "vitest";
import { DNF } from "./averages.ts";
import { currentAverage, formatScore, joinSolves, NO_SOLVES, summarise } from "./solves.ts";

const solve = (atMs: number, timeMs: number, moves = 50, isFinished = true) => ({
  atMs,
  tag: 4_000_000_000 + atMs,
  timeMs,
  moves,
  slides: 20,
  isFinished,
});

it("gives the same summary whether solves come one by one or all at once", () => {
  const outcomes = fc.array(fc.tuple(fc.nat(60_000), fc.nat(200), fc.boolean()), {
    maxLength: 30,
    size: "max",
  });
  fc.assert(
    fc.property(outcomes, (all) => {
      const solves = all.map((outcome, index) => solve(index, ...outcome));
      expect(solves.reduce((summary, each) => summarise([each], "single", summary), NO_SOLVES)).toEqual(
        summarise(solves, "single"),
      );
    }),
  );
});

it("takes no best from an abandoned solve, and ranks fewest moves by moves", () => {
  const solves = [
    solve(1, 5, 1, false),
    solve(2, 900, 70),
    solve(3, 2000, 40),
    solve(4, 1000),
    solve(5, 1500),
  ];
  const figures = (mode) => [summarise(solves, mode).best, currentAverage(5, summarise(solves, mode), mode)];
  expect(figures("single")).toEqual([900, 1500]);
  expect(figures("fewest-moves")).toEqual([40, 170 / 3]);
  expect(summarise(solves.slice(0, 1), "single").best).toBeUndefined();
});

it("settles two copies of one game the same way from either side", () => {
  const dnf = { ...solve(5, 10, 1, false), startMs: 1, tag: 7 };
  const withdrawn = { ...dnf, isDeleted: true, revision: 1 };
  const finished = { ...dnf, atMs: 9, isFinished: true };
  const deleted = { ...finished, isDeleted: true, revision: 1 };
  const inOrder = [dnf, withdrawn, { ...finished, atMs: 12 }, finished, deleted];
  for (const [index, later] of inOrder.entries()) {
    for (const earlier of inOrder.slice(0, index))
      expect([joinSolves([earlier], [later]), joinSolves([later], [earlier])]).toEqual([[later], [later]]);
  }
});

it("joins two histories without doubling a solve, or losing one from the same moment", () => {
  const [first, shared, last] = [solve(1, 10), solve(2, 20), solve(3, 30)];
  const twin = { ...shared, tag: 7 };
  expect(joinSolves([shared, last], [first, { ...shared }, twin])).toEqual([first, twin, shared, last]);
});

it.each([
  [456, "single", "0.456"],
  [9_050, "single", "9.050"],
  [12_345.5, "single", "12.346"],
  [59_999.7, "relay", "1:00.000"],
  [3_723_004, "marathon-42", "1:02:03.004"],
  [52, "fewest-moves", "52"],
  [157 / 3, "fewest-moves", "52.33"],
  [DNF, "single", "DNF"],
  [undefined, "single", "–"],
])("writes %d in %s as %s", (score, mode, text) => {
  expect(formatScore(score, mode)).toBe(text);
});
