import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { settle } from "../../../test/support/solver.ts";
import { nextLesson } from "../assist/lesson.ts";
import { checkBoard } from "../board/board.ts";
import { applySlides } from "../board/moves.ts";
import { parseMoves } from "../board/parse-moves.ts";
import { countTileMoves, DIRECTIONS } from "../board/slide.ts";
import { isSolvable } from "../board/solvability.ts";
import { formatBoard } from "../notation/notation.ts";
import { play, startAttempt } from "../play/attempt.ts";
import { taughtWay } from "../stages/method.ts";
import { searchBoard, shortestThrough } from "../stages/shortest.ts";
import { areHome, singleMoves, stagesOf } from "../stages/stages.ts";
import { tipFor } from "./exercise.ts";
import { ASTRAY, ideaOn } from "./idea.ts";
import { CHAPTERS, findStep, taskOf } from "./path.ts";
import { nextStep, STEP_COUNT, starsFor } from "./stars.ts";

const STEPS = CHAPTERS.flatMap(({ steps }) => steps);

function followTips(step, from = startAttempt(step.deal, step.goal)) {
  let attempt = from;
  while (attempt.clock.kind !== "solved") attempt = play(attempt, tipFor(step, attempt).slide, 0);
  return attempt;
}

function wordsOf({ deal, goal, method }) {
  const words = [];
  for (let board = deal; !areHome(board, goal); ) {
    const { why, slides } = nextLesson(board, String, method);
    words.push(why);
    board = applySlides(board, slides);
  }
  return words.join(" ");
}

describe("the path", () => {
  it("numbers its steps from 1, and starts with a win in at most four moves", () => {
    expect(STEPS.map(({ number }) => number)).toEqual(Array.from({ length: STEP_COUNT }, (_, at) => at + 1));
    expect(STEPS[0].par).toBeLessThanOrEqual(4);
  });

  it("keeps the board, goal and par of every released step, so that stored stars keep their meaning", () => {
    const released = readFileSync("test/fixtures/path-steps.txt", "utf8").trim().split("\n");
    const steps = STEPS.map(({ deal, goal, par }) => `${formatBoard(deal)}: ${goal.length} home in ${par}`);
    expect(steps.slice(0, released.length)).toEqual(released);
  });

  it("has solvable boards, on which the hints make par exactly", () => {
    for (const step of STEPS) {
      checkBoard(step.deal);
      expect([isSolvable(step.deal), areHome(step.deal, step.goal)]).toEqual([true, false]);
      expect([step.number, countTileMoves(followTips(step).moves)]).toEqual([step.number, step.par]);
      expect(taskOf(step)).not.toContain("undefined");
    }
  });

  it('asks in "Finish in N" for the fewest moves that the solver can prove', () => {
    for (const { number, deal, goal, par } of STEPS.filter(({ way }) => way)) {
      const isRow = goal.length === deal.width;
      const { lowerBound } = isRow
        ? shortestThrough(deal, stagesOf(deal, "rows")[0])
        : settle(searchBoard(deal));
      expect([number, lowerBound]).toEqual([number, par]);
    }
  });

  // lesson.test.ts holds the method's words to its moves. This holds each fixed idea to the method's words.
  const IDEAS = {
    1: /^Turn/,
    4: /^Turn 5, 6 and 8 \w+ until they are home.$/,
    8: /^Start row 1: bring 1 home. Get the gap in front[^.]*.$/,
    10: /^Start row 1: bring 1 home/,
    12: /^Bring 2 next to 1, and leave the finished tiles alone.$/,
    15: /^2 and 3 are lined up[^.]*.[^.]*slide both in.$/,
    16: /move 2 to the end of its row.*park 3 under it.*lide both in.$/,
    20: /^2 and 3 are in each other's way.*line up.*lide both in.$/,
    23: /move 4 to where 7 belongs.*park 7 beside it.*lide both in.$/,
    25: /^4 and 7 are in each other's way.*line up.*lide both in/,
    28: /bring 1 home.*2 and 3 are lined up.*4 and 7 are lined up.*Turn 5, 6 and 8/,
    31: /bring 1 home.*Bring 2 next.*3 and 4 go in together/,
    33: /^Start row 2: bring 5 home.*Bring 6 next.*7 and 8 go in together/,
    36: /^9 and 13 go in together.*10 and 14 go in together.*Turn 11, 12 and 15/,
    46: /^Bring 5 under 1.*9 and 13 go in together/,
    48: /^Bring 6 next to 5.*7 and 8 go in together/,
    54: /bring 1 home.*Bring 2 next.*Bring 3 next.*4 and 5 go in together/,
  };

  it("has lessons that do what their ideas say", () => {
    for (const step of STEPS.filter(({ idea, way }) => idea && !way))
      expect(wordsOf(step), `step ${step.number}`).toMatch(IDEAS[step.number] ?? /^$/);
  });

  it("names in an idea only tiles that its lesson goes on to speak of", () => {
    const numbersIn = (words) => words.match(/\d+/g) ?? [];
    for (const step of STEPS.filter(({ idea, way }) => idea && !way))
      expect(numbersIn(wordsOf(step)), step.idea).toEqual(expect.arrayContaining(numbersIn(step.idea)));
  });

  it("zigzags where it says so", () => {
    const { step } = findStep(10);
    const { moves } = followTips(step);
    const placeAfter = (count) => applySlides(step.deal, moves.slice(0, count)).tiles.indexOf(1);
    const ways = moves
      .filter((_, at) => placeAfter(at) !== placeAfter(at + 1))
      .map(({ direction }) => direction);
    expect(ways.join("")).toMatch(/^(ULUL|LULU)$/);
  });

  it("slides tiles together, and brings a train in, in the two lessons that have a way of their own", () => {
    const [together, train, ...others] = STEPS.filter(({ idea, way }) => idea && way);
    expect([together.way.map(({ count }) => count), others]).toEqual([[2, 2], []]);
    const moves = singleMoves(train.way);
    const homeBefore = (last) =>
      train.goal.filter((tile) => areHome(applySlides(train.deal, moves.slice(0, -last)), [tile]));
    expect([3, 2, 1].map(homeBefore)).toEqual([[], [3], [2, 3]]);
  });

  it("leads a player who strays from a problem's way back to it", () => {
    const { step } = findStep(6);
    const astray = parseMoves("U L2 D").reduce(
      (at, slide) => play(at, slide, 0),
      startAttempt(step.deal, step.goal),
    );
    expect(countTileMoves(followTips(step, astray).moves)).toBe(step.par + 8);
  });

  it("does not make a player who has wandered far retrace every move", () => {
    const { step } = findStep(6);
    const lost = parseMoves("LURD".repeat(3 * 8)).reduce(
      (at, slide) => play(at, slide, 0),
      startAttempt(step.deal, step.goal),
    );
    expect(lost.board).toEqual(step.deal);
    const left = countTileMoves(followTips(step, lost).moves) - countTileMoves(lost.moves);
    expect(left).toBe(taughtWay(step.deal, "rows", step.goal).length);
  });

  it("finishes by hints from wherever a player strays, and says an idea only on the ring's own boards", () => {
    const early = fc.constantFrom(...STEPS.slice(0, 30));
    fc.assert(
      fc.property(early, fc.array(fc.constantFrom(...DIRECTIONS)), (step, directions) => {
        const astray = directions.reduce(
          (at, direction) => play(at, { direction, count: 1 }, 0),
          startAttempt(step.deal, step.goal),
        );
        expect(areHome(followTips(step, astray).board, step.goal)).toBe(true);
        if (!step.idea || ideaOn(step, astray.board) !== step.idea) return;
        const { moves } = followTips(step);
        const ringed = moves.map((_, count) => applySlides(step.deal, moves.slice(0, count)));
        expect(ringed).toContainEqual(astray.board);
      }),
      { numRuns: 60 },
    );
  });

  it("opens each lesson with its idea, and drops the idea when the pupil strays", () => {
    for (const step of STEPS) expect(ideaOn(step, step.deal)).toBe(step.idea);
    const after = (number, moves) => {
      const { step } = findStep(number);
      return ideaOn(step, applySlides(step.deal, parseMoves(moves)));
    };
    expect([after(4, "D"), after(4, "D2")]).toEqual([findStep(4).step.idea, ASTRAY]);
    expect(after(16, "D")).toBeUndefined();
  });

  it("lays dots on the very cells that the next hints ring", () => {
    const { step: first } = findStep(8);
    expect(tipFor(first, startAttempt(first.deal)).walk).toEqual([5, 4, 3, 0, 1]);
    for (const step of STEPS.filter(({ way }) => !way)) {
      let attempt = startAttempt(step.deal, step.goal);
      for (const cell of tipFor(step, attempt).walk) {
        const { tile, slide } = tipFor(step, attempt);
        expect(attempt.board.tiles[cell]).toBe(tile);
        attempt = play(attempt, slide, 0);
      }
    }
  });

  it("stops a slide where it reaches the goal, so that the rest of it costs no star", () => {
    const step = { ...findStep(2).step, goal: [2] };
    const { moves, clock } = play(startAttempt(step.deal, step.goal), { direction: "U", count: 2 }, 0);
    expect([countTileMoves(moves), clock.kind]).toEqual([1, "solved"]);
  });
});

it("gives stars against par, and one with hints", () => {
  expect([9, 10, 11, 20, 21].map((moves) => starsFor(moves, 10, false))).toEqual([3, 3, 2, 2, 1]);
  expect(starsFor(10, 10, true)).toBe(1);
});

it("goes on from the furthest step, and comes back for those that were skipped", () => {
  const after = (...steps) => nextStep(new Map(steps.map((step) => [step, 1])));
  expect([after(), after(1, 2), after(1, 31), after(1, 60)]).toEqual([1, 3, 32, 2]);
  expect(after(...STEPS.map(({ number }) => number))).toBeUndefined();
});
