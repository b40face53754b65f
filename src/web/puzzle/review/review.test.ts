import { expect, it } from "vitest";
import { steppedSolver } from "../../../../test/support/hints.ts";
import { createClock } from "../../../../test/support/services.ts";
import { adviceOn } from "../../../puzzle/assist/stage-review.ts";
import { parseMoves } from "../../../puzzle/board/parse-moves.ts";
import { parseBoard } from "../../../puzzle/notation/notation.ts";
import { stagesOf } from "../../../puzzle/stages/stages.ts";
import { whyThatDrill } from "./advice.ts";
import { Analysis } from "./analysis.ts";
import { Replay } from "./replay.ts";

const DEAL = parseBoard("1 2 3/0 5 6/4 7 8");
const MOVES = parseMoves("U L D U L").map((slide, index) => ({
  ...slide,
  atMs: [0, 100, 200, 300, 9000][index],
}));

it("works out the distance to the finish after every move", () => {
  const solver = steppedSolver();
  const analysis = new Analysis(DEAL, MOVES, solver);
  analysis.searchWhole(10);
  solver.work();
  expect(analysis.whole.value.positions.map(({ atLeast }) => atLeast)).toEqual([3, 2, 1, 2, 1, 0]);
  expect(analysis.wholeState.value).toBe("done");
});

it("finds the shortest way through each stage, and asks nothing about one that fell into place", () => {
  const solver = steppedSolver();
  const analysis = new Analysis(DEAL, MOVES, solver);
  analysis.searchStages();
  solver.work();
  const { stages } = analysis.byStage.value;
  expect(stages.map(({ moves, best }) => [moves.length, best.lowerBound])).toEqual([
    [0, 0],
    [5, 3],
  ]);
  expect(analysis.stagesState.value).toBe("done");
});

it("replays at the player's pace, cuts a pause short, and starts again from the end", () => {
  const clock = createClock();
  const replay = new Replay(MOVES, clock);
  replay.togglePlay();
  clock.advance(650);
  expect(replay.index.value).toBe(3);
  clock.advance(850);
  expect([replay.index.value, replay.isPlaying.value]).toEqual([5, false]);
  replay.togglePlay();
  expect([replay.index.value, replay.isPlaying.value]).toEqual([0, true]);
});

it("finds no move to save in an optimal solve, though its first row is long", () => {
  const deal = parseBoard("8 6 7/2 5 4/3 0 1");
  const solver = steppedSolver();
  let optimum = [];
  solver.ask({ board: deal, effort: "thorough" }, ({ route }) => {
    optimum = route?.plan ?? optimum;
  });
  solver.work();
  const analysis = new Analysis(
    deal,
    optimum.map((slide) => ({ ...slide, atMs: 0 })),
    solver,
  );
  analysis.searchStages();
  solver.work();
  expect(adviceOn(analysis.byStage.value, false)).toHaveProperty("extraMoves");
  expect(analysis.advice(false)).toEqual({ kind: "planned" });
});

it("says why a later row is practised in the drill of the first", () => {
  const [first, second] = stagesOf({ width: 4, height: 4 }, "rows");
  const why = (stage) => whyThatDrill({ kind: "moves", played: { stage }, extraMoves: 9 });
  expect([why(first), why(second)]).toEqual([undefined, expect.stringContaining("First row")]);
});
