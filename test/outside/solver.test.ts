import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { isSolved, parseSize } from "../../src/puzzle/board/board.ts";
import { applyMoves } from "../../src/puzzle/board/parse-moves.ts";
import { shuffle } from "../../src/puzzle/board/shuffle.ts";
import { parseBoard } from "../../src/puzzle/notation/notation.ts";
import { LargeTables } from "../../src/puzzle/solver/proof/large-tables.ts";
import { prepareTables, search } from "../../src/puzzle/solver/search.ts";
import { strategyFor } from "../../src/puzzle/solver/strategies.ts";
import { boardsByDistance, provedLength, searchFor, settle } from "../support/solver.ts";

const DATA = join(process.env.TILECADE_SHARED ?? "../shared", "data");
const linesOf = (name) => readFileSync(join(DATA, name), "utf8").trim().split("\n");
const boardsOf = (set) => linesOf(`${set}.boards.txt`).map((line) => parseBoard(line));
const lengthsOf = (set) => linesOf(`${set}.lengths.txt`).map(Number);
const solves = (board, { moves }) => isSolved(applyMoves(board, moves));

it.each([
  ["small", strategyFor("stm")],
  ["large", strategyFor("stm", new LargeTables())],
])("proves all of korf100 at the published lengths with %s tables", (_, strategy) => {
  expect(boardsOf("korf100").map((board) => provedLength(board, undefined, strategy))).toEqual(
    lengthsOf("korf100"),
  );
});

it.each(["2x3", "2x4", "3x3"])(
  "proves every %s position, with the published count at each distance",
  (name) => {
    const counts = linesOf("depths.txt").find((line) => line.startsWith(`${name} `));
    const layers = boardsByDistance(parseSize(name));
    // Easy boards are proved without tables until the first hard one has had them built. Try both ways.
    for (const [distance, boards] of layers.entries()) expect(provedLength(boards[0])).toBe(distance);
    settle(prepareTables(parseSize(name)));
    const proved = layers.map((boards, distance) =>
      boards.filter((board) => provedLength(board) === distance),
    );
    expect(`${name} ${proved.map((boards) => boards.length)}`).toBe(counts);
  },
);

it.each(["korf-felner50", "hardest17"])("keeps the published optimum of %s between its bounds", (set) => {
  const lengths = lengthsOf(set);
  for (const [index, board] of boardsOf(set).entries()) {
    const best = searchFor(board, 20).at(-1);
    expect(solves(board, best)).toBe(true);
    expect(best.lowerBound).toBeLessThanOrEqual(lengths[index]);
    expect(best.stm).toBeGreaterThanOrEqual(lengths[index]);
  }
});

it("shortens its first answer on 100x100 with its first beam", () => {
  const board = shuffle({ width: 100, height: 100 }, "huge");
  const steps = search(board);
  const first = steps.next().value.best;
  let best = first;
  while (best.stm === first.stm) ({ best } = steps.next().value);
  expect([first.stm < 2_100_000, best.stm < first.stm]).toEqual([true, true]);
  expect([solves(board, first), solves(board, best)]).toEqual([true, true]);
});
