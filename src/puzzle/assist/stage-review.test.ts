import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { searchFor } from "../../../test/support/solver.ts";
import { applySlides } from "../board/moves.ts";
import { parseMoves } from "../board/parse-moves.ts";
import { shuffle } from "../board/shuffle.ts";
import { reverseSlide } from "../board/slide.ts";
import { parseBoard } from "../notation/notation.ts";
import { tilesInOrder } from "../stages/lines.ts";
import { taughtWay } from "../stages/method.ts";
import { shortestThrough } from "../stages/shortest.ts";
import { stageName, stagesOf } from "../stages/stages.ts";
import { adviceOn, isPlannedWhole, learnStage, startStageReview } from "./stage-review.ts";

const DEAL = shuffle({ width: 4, height: 4 }, "advice");
const taught = (deal) => taughtWay(deal, "rows", tilesInOrder(deal, "rows"));
const timed = (slides, pauseAt = Number.POSITIVE_INFINITY) =>
  slides.map((slide, index) => ({ ...slide, atMs: 200 * index + (index >= pauseAt ? 8000 : 0) }));
const dither = (slides, at, times) =>
  slides.toSpliced(
    at,
    0,
    ...Array(times)
      .fill([slides[at], reverseSlide(slides[at])])
      .flat(),
  );

function advise(moves, wasHelped = false) {
  const review = startStageReview(DEAL, moves);
  const learnt = review.stages.reduce(
    (known, { start, stage }, index) => learnStage(known, index, shortestThrough(start, stage)),
    review,
  );
  const { played, ...advice } = adviceOn(learnt, wasHelped);
  return { ...advice, stage: played && stageName(played.stage) };
}

describe("the advice after a solve", () => {
  const [atPar, ends] = [[], []];
  for (const stage of stagesOf(DEAL, "rows"))
    ends.push(atPar.push(...shortestThrough(applySlides(DEAL, atPar), stage).plan));

  it("never blames a game that followed Teach me", () => {
    const side = fc.integer({ min: 2, max: 5 });
    fc.assert(
      fc.property(side, side, fc.string(), fc.boolean(), (width, height, seed, wasHelped) => {
        const deal = shuffle({ width, height }, seed);
        const review = startStageReview(deal, timed(taught(deal), 3));
        const beaten = learnStage(review, 0, { plan: [], lowerBound: 0 });
        expect(adviceOn(beaten, wasHelped)).toEqual({ kind: "taught" });
      }),
      { numRuns: 25 },
    );
  });

  it("forgives a taught player a slip or a pause, and names a stage only if they strayed far in it", () => {
    const taughtMoves = taughtWay(DEAL, "rows", [1, 2, 3, 4]).length;
    expect(advise(timed(dither(taught(DEAL), 0, 20)), true)).toEqual({
      kind: "strayed",
      stage: "Row 1",
      taughtMoves,
    });
    expect(advise(timed(dither(taught(DEAL), 0, 1), 5), true)).toEqual({ kind: "helped" });
  });

  it("never blames a game that followed hints for the shortest way", () => {
    for (const seed of "abcd") {
      const deal = shuffle({ width: 5, height: 5 }, seed);
      const moves = timed(parseMoves(searchFor(deal, 30).at(-1).moves));
      expect(adviceOn(startStageReview(deal, moves), true)).toEqual({ kind: "helped" });
    }
  });

  it("has nothing to say of a solve at par", () => {
    expect(advise(timed(atPar))).toEqual({ kind: "nothing" });
  });

  it("names the stage with the most moves to spare", () => {
    const moves = dither(dither(atPar, ends[0] + 1, 5), 1, 2);
    expect(advise(timed(moves))).toEqual({ kind: "moves", stage: "Row 2", extraMoves: 10 });
  });

  it("names the end of a row when that is where the moves went", () => {
    const rowEnd = taughtWay(DEAL, "rows", [1, 2, 3, 4]).length;
    expect(advise(timed(dither(taught(DEAL), rowEnd - 2, 30)))).toMatchObject({
      kind: "row-end",
      stage: "Row 1",
    });
  });

  it("names a pause that cost more than any moves did", () => {
    const moves = timed(dither(atPar, 1, 2), ends[1] + 6);
    expect(advise(moves)).toEqual({ kind: "pauses", stage: "Last two rows", pausedMs: 8200 });
  });
});

it("tells a solve that was planned as a whole from one by stages", () => {
  expect(isPlannedWhole(parseBoard("1 2 3/0 5 6/4 7 8"), timed(parseMoves("ULDUL")))).toBe(true);
  expect(isPlannedWhole(DEAL, timed(taught(DEAL)))).toBe(false);
});
