import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isSolved } from "../board/board.ts";
import { applySlides, formatMoves } from "../board/moves.ts";
import { parseMoves } from "../board/parse-moves.ts";
import { shuffle } from "../board/shuffle.ts";
import { applySlide, countTileMoves, DIRECTIONS } from "../board/slide.ts";
import { search } from "../solver/search.ts";
import { isProved } from "../stages/route.ts";
import { firstStep, follow, improve } from "./guide.ts";

const guideOf = (played, plan, lowerBound = 0) => ({
  played: parseMoves(played),
  plan: parseMoves(plan),
  lowerBound,
});

/** The solver's first answer, which is long and differs wildly from one board to the next. */
function roughAnswer(deal, played) {
  const { moves, lowerBound } = search(applySlides(deal, played)).next().value.best;
  return { played, plan: parseMoves(moves), lowerBound };
}

const side = fc.integer({ min: 2, max: 5 });
const deals = fc
  .tuple(side, side, fc.string())
  .map(([width, height, seed]) => shuffle({ width, height }, seed));

describe("a guide", () => {
  it("stays proved while the player follows it, even part of a slide", () => {
    const guide = follow(guideOf("", "L3U2", 5), parseMoves("L2"));
    expect(formatMoves(guide.plan)).toBe("LU2");
    expect(isProved(guide)).toBe(true);
  });

  it("leads a player who strays back to the plan, and no longer claims a proof", () => {
    const guide = follow(guideOf("", "L3U2", 5), parseMoves("LD2"));
    expect(formatMoves(guide.plan)).toBe("U2L2U2");
    expect(isProved(guide)).toBe(false);
  });

  it("follows Undo and an overshoot", () => {
    expect(formatMoves(follow(guideOf("RD", "L2"), parseMoves("R")).plan)).toBe("DL2");
    expect(formatMoves(follow(guideOf("", "LU"), parseMoves("L3")).plan)).toBe("R2U");
  });

  it("takes a new plan only if it is shorter, but always takes a better bound", () => {
    const improved = improve(guideOf("", "LULD", 2), guideOf("", "ULDR", 4));
    expect(formatMoves(improved.plan)).toBe("LULD");
    expect(isProved(improved)).toBe(true);
  });

  it("moves the mark for a proof or a real saving, but not for a trifle", () => {
    const kept = guideOf("", "LU".repeat(50));
    const lengthAfter = (answer) => countTileMoves(improve(kept, answer).plan);
    expect(lengthAfter(guideOf("", "UL".repeat(49)))).toBe(100);
    expect(lengthAfter(guideOf("", "UL".repeat(49), 98))).toBe(98);
    expect(lengthAfter(guideOf("", "LU".repeat(49)))).toBe(98);
    expect(lengthAfter(guideOf("", "UL".repeat(40)))).toBe(80);
  });

  it("always fits the board, whatever the player does and however late the answers come", () => {
    const slides = fc.record({
      direction: fc.constantFrom(...DIRECTIONS),
      count: fc.integer({ min: 1, max: 3 }),
    });
    const actions = fc.array(fc.oneof(slides, slides, fc.constantFrom("undo", "ask", "answer")), {
      size: "medium",
    });
    fc.assert(
      fc.property(deals, actions, (deal, script) => {
        let played = [];
        let late = roughAnswer(deal, played);
        let guide = late;
        for (const action of script) {
          if (action === "undo") played = played.slice(0, -1);
          else if (action === "ask") late = roughAnswer(deal, played);
          else if (action === "answer") guide = improve(guide, late);
          else if (applySlide(applySlides(deal, played), action)) played = [...played, action];
          guide = follow(guide, played);
          expect(isSolved(applySlides(deal, [...played, ...guide.plan]))).toBe(true);
          expect(guide.lowerBound).toBeLessThanOrEqual(countTileMoves(guide.plan));
        }
      }),
      { numRuns: 40 },
    );
  });

  it("brings the finish nearer with every hint, though each board gets a fresh answer", () => {
    fc.assert(
      fc.property(deals, (deal) => {
        let guide = roughAnswer(deal, []);
        while (!isSolved(applySlides(deal, guide.played))) {
          const before = countTileMoves(guide.plan);
          const played = [...guide.played, firstStep(guide.plan)];
          guide = follow(guide, played);
          if (guide.plan.length > 0) guide = improve(guide, roughAnswer(deal, played));
          expect(countTileMoves(guide.plan)).toBeLessThan(before);
        }
      }),
      { numRuns: 12 },
    );
  });
});
