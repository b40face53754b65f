import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { solvedBoard } from "../board/board.ts";
import { applySlides } from "../board/moves.ts";
import { parseMoves } from "../board/parse-moves.ts";
import { applySlide, countTileMoves, DIRECTIONS, reverseSlide } from "../board/slide.ts";
import { formatBoard } from "../notation/notation.ts";
import { boardAt, findDetours, findPauses, isExact, learn, searchOrder, startReview } from "./review.ts";

const SIZE = { width: 3, height: 2 };

/** A shortest route for every 3x2 position, by breadth-first search: a check that owes nothing to the solver. */
const shortest = new Map([[formatBoard(solvedBoard(SIZE)), { board: solvedBoard(SIZE), plan: [] }]]);
for (const { board, plan } of shortest.values()) {
  for (const direction of DIRECTIONS) {
    const slide = { direction, count: 1 };
    const next = applySlide(board, slide);
    if (next && !shortest.has(formatBoard(next)))
      shortest.set(formatBoard(next), { board: next, plan: [reverseSlide(slide), ...plan] });
  }
}

function routeAt(review, index) {
  const { plan } = shortest.get(formatBoard(boardAt(review, index)));
  return { plan, lowerBound: plan.length };
}

function reviewOf(slides, timesMs = []) {
  const deal = applySlides(solvedBoard(SIZE), slides.map(reverseSlide).reverse());
  return startReview(
    deal,
    slides.map((slide, index) => ({ ...slide, atMs: timesMs[index] ?? 0 })),
  );
}

const learnAll = (review) =>
  searchOrder(review, 1000).reduce((known, index) => learn(known, index, routeAt(review, index)), review);

/** Any legal way of finishing, made by wandering away from the finish. */
const solves = fc
  .array(fc.record({ direction: fc.constantFrom(...DIRECTIONS), count: fc.integer({ min: 1, max: 2 }) }), {
    minLength: 20,
    maxLength: 120,
  })
  .map((wishes) => {
    const made = [];
    for (const slide of wishes) if (applySlide(applySlides(solvedBoard(SIZE), made), slide)) made.push(slide);
    return reviewOf(made.map(reverseSlide).reverse());
  });

describe("a review", () => {
  it("finds the stretch that led nowhere", () => {
    const review = learnAll(reviewOf(parseMoves("D L L R R L L U")));
    expect(review.positions.map(({ atMost }) => atMost)).toEqual([4, 3, 2, 1, 2, 3, 2, 1, 0]);
    expect(findDetours(review)).toMatchObject([{ from: { index: 3 }, to: { index: 7 }, wastedMoves: 4 }]);
  });

  it("knows a perfect solve from the deal's search alone", () => {
    const review = reviewOf(parseMoves("D L2 U"));
    const known = learn(review, 0, routeAt(review, 0));
    expect(known.positions.every(isExact)).toBe(true);
    expect(findDetours(known)).toEqual([]);
  });

  it("keeps the true distance between its bounds at every stage", () => {
    fc.assert(
      fc.property(solves, fc.array(fc.nat()), (start, picks) => {
        const indexes = picks.map((pick) => pick % start.positions.length);
        const review = indexes.reduce((known, index) => learn(known, index, routeAt(start, index)), start);
        for (const { index, atLeast, atMost } of review.positions) {
          expect(atLeast).toBeLessThanOrEqual(routeAt(start, index).lowerBound);
          expect(atMost).toBeGreaterThanOrEqual(routeAt(start, index).lowerBound);
        }
      }),
    );
  });

  it("charges every move beyond the optimum to a detour", () => {
    fc.assert(
      fc.property(solves, (start) => {
        const wasted = findDetours(learnAll(start)).reduce((sum, { wastedMoves }) => sum + wastedMoves, 0);
        expect(wasted).toBe(countTileMoves(start.moves) - routeAt(start, 0).lowerBound);
      }),
    );
  });

  it("does not take the wobble of unproved answers for a detour", () => {
    const review = startReview(solvedBoard(SIZE), parseMoves("LU".repeat(200)));
    const rough = (length) => ({ plan: parseMoves("DR".repeat(length / 2)), lowerBound: 0 });
    const known = learn(learn(learn(review, 0, rough(200)), 4, rough(202)), 8, rough(200));
    expect(known.positions[4].atMost).toBe(202);
    expect(findDetours(known)).toEqual([]);
  });

  it("calls a pause long by the player's own pace", () => {
    const slides = parseMoves("D L L R L U");
    const pausesOf = (timesMs) => findPauses(reviewOf(slides, timesMs).moves);
    expect(pausesOf([0, 200, 400, 1900, 2100, 2300])).toMatchObject([{ index: 3, lengthMs: 1500 }]);
    expect(pausesOf([0, 1500, 3000, 5000, 6500, 8000])).toEqual([]);
    expect(pausesOf([0, 50, 100, 600, 650, 700])).toEqual([]);
  });

  it("takes the time spent on undone moves for no pause", () => {
    const { moves } = reviewOf(parseMoves("D L L R L U"), [0, 200, 400, 9000, 9200, 9400]);
    expect(findPauses(moves.with(3, { ...moves[3], followsUndo: true }))).toEqual([]);
  });

  it("marks a detour that is only a part of a slide", () => {
    const review = learnAll(reviewOf(parseMoves("R2 L2 U")));
    expect(findDetours(review)).toMatchObject([{ from: { index: 0 }, to: { index: 4 }, wastedMoves: 4 }]);
    expect(findDetours(learnAll(reviewOf(parseMoves("L2 R U L"))))).toMatchObject([{ wastedMoves: 2 }]);
  });

  it("searches the deal first, and spreads a limited number of searches evenly", () => {
    const review = startReview(solvedBoard(SIZE), parseMoves("LR".repeat(50)));
    expect(searchOrder(review, 1)).toEqual([0]);
    expect(searchOrder(review, 10)).toEqual([0, 64, 32, 96, 16, 48, 80]);
    expect(new Set(searchOrder(review, 100)).size).toBe(100);
  });
});
