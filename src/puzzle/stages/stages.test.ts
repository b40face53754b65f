import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isSolved } from "../board/board.ts";
import { applySlides } from "../board/moves.ts";
import { parseMoves } from "../board/parse-moves.ts";
import { shuffle } from "../board/shuffle.ts";
import { applySlide, countTileMoves, DIRECTIONS, OPPOSITE } from "../board/slide.ts";
import { parseBoard } from "../notation/notation.ts";
import { gradeStages, parOf } from "./grades.ts";
import { METHODS, tilesInOrder } from "./lines.ts";
import { taughtWay } from "./method.ts";
import { isProved } from "./route.ts";
import { searchStage, shortestThrough } from "./shortest.ts";
import { areHome, splitBy, splitSolve, stageName, stagesOf } from "./stages.ts";

const square = (side) => ({ width: side, height: side });
const timed = (slides) => slides.map((slide, index) => ({ ...slide, atMs: 100 * index }));
const taught = (deal, method) => timed(taughtWay(deal, method, tilesInOrder(deal, method)));

/** By plain breadth-first search, on boards whose other tiles are all alike. */
function fewestMovesFor(board, tiles) {
  const blurred = { ...board, tiles: board.tiles.map((tile) => (tile && !tiles.includes(tile) ? -1 : tile)) };
  const seen = new Map([[blurred.tiles.join(), [blurred, 0]]]);
  for (const [position, moves] of seen.values()) {
    if (areHome(position, tiles)) return moves;
    for (const direction of DIRECTIONS) {
      const next = applySlide(position, { direction, count: 1 });
      if (next && !seen.has(next.tiles.join())) seen.set(next.tiles.join(), [next, moves + 1]);
    }
  }
}

describe("stages", () => {
  it.each([
    [square(2), "rows", "Last two rows"],
    [square(4), "rows", "Row 1, Row 2, Last two rows"],
    [square(5), "fringes", "Row 1, Column 1, Row 2, Column 2, Last fringe"],
    [{ width: 5, height: 3 }, "fringes", "Column 1, Column 2, Last fringe"],
    [{ width: 2, height: 4 }, "fringes", "Row 1, Row 2, Last two rows"],
  ])("of %j by %s", (size, method, names) => {
    expect(stagesOf(size, method).map(stageName).join(", ")).toBe(names);
  });

  it("share out every move and millisecond of a solve, and each ends as its tiles come home", () => {
    const side = fc.integer({ min: 2, max: 5 });
    fc.assert(
      fc.property(side, side, fc.constantFrom(...METHODS), fc.string(), (width, height, method, seed) => {
        const deal = shuffle({ width, height }, seed);
        const moves = taught(deal, method);
        const stages = splitBy(method, deal, moves);
        expect(stages.flatMap((played) => played.moves)).toEqual(moves);
        expect(stages.reduce((sum, { timeMs }) => sum + timeMs, 0)).toBe(moves.at(-1).atMs);
        for (const { stage, start, moves: own } of stages) {
          expect(areHome(applySlides(start, own), stage.tiles)).toBe(true);
          expect(areHome(applySlides(start, own.slice(0, -1)), stage.tiles)).toBe(own.length === 0);
        }
      }),
      { numRuns: 30 },
    );
  });

  it.each(METHODS)("are found to go by %s", (method) => {
    const deal = shuffle(square(4), "method");
    expect(splitSolve(deal, taught(deal, method)).method).toBe(method);
  });

  it("can end in the middle of a slide", () => {
    const { stages } = splitSolve(parseBoard("1 2 0/4 5 3/7 8 6"), timed(parseMoves("U2")));
    expect(stages.map(({ moves }) => moves.length)).toEqual([1, 1]);
  });
});

describe("the shortest way through a stage", () => {
  it.each([
    [square(3), "rows"],
    [{ width: 4, height: 3 }, "fringes"],
    [{ width: 2, height: 5 }, "rows"],
  ])("is what a plain search finds, on %j by %s", (size, method) => {
    const [stage] = stagesOf(size, method);
    for (const seed of "abc") {
      const deal = shuffle(size, seed);
      const { plan, lowerBound } = shortestThrough(deal, stage);
      expect(areHome(applySlides(deal, plan), stage.tiles)).toBe(true);
      expect([plan.length, lowerBound]).toEqual(Array(2).fill(fewestMovesFor(deal, stage.tiles)));
    }
  });

  it.each(METHODS)("is proved for every stage of a 4x4 by %s, and they add up to a solve", (method) => {
    let board = shuffle(square(4), "chain");
    for (const stage of stagesOf(board, method)) {
      const route = shortestThrough(board, stage);
      expect(isProved(route)).toBe(true);
      board = applySlides(board, route.plan);
    }
    expect(isSolved(board)).toBe(true);
  });

  it("beats the method on a board too large for a proof, and claims none", () => {
    const deal = shuffle(square(7), "large");
    const [stage] = stagesOf(deal, "rows");
    const methods = taughtWay(deal, "rows", stage.tiles).length;
    const slices = searchStage(deal, stage);
    let slice = slices.next();
    while (!slice.done && slice.value.plan.length >= methods) slice = slices.next();
    const best = slice.value;
    expect(best.plan.length).toBeLessThan(methods);
    expect(areHome(applySlides(deal, best.plan), stage.tiles)).toBe(true);
    expect(isProved(best)).toBe(false);
  });
});

describe("grades", () => {
  const deal = shuffle(square(4), "grades");

  it("are great for a solve at par", () => {
    const moves = [];
    for (const stage of stagesOf(deal, "rows"))
      moves.push(...shortestThrough(applySlides(deal, moves), stage).plan);
    expect(countTileMoves(moves)).toBe(parOf(deal));
    expect(gradeStages(deal, timed(moves)).map(({ grade }) => grade)).toEqual(["great", "great", "great"]);
  });

  it("call a stage long only when it is longer than the method's", () => {
    const moves = taught(deal, "rows");
    expect(gradeStages(deal, moves).map(({ grade }) => grade)).not.toContain("long");
    const dithering = Array(20).fill([moves[0], { ...moves[0], direction: OPPOSITE[moves[0].direction] }]);
    expect(gradeStages(deal, [...dithering.flat(), ...moves])[0].grade).toBe("long");
  });
});
