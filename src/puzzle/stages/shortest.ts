import { type Board, GAP, gapOf } from "../board/board.ts";
import { parseMoves } from "../board/parse-moves.ts";
import { type SearchOptions, type Solution, search } from "../solver/search.ts";
import { searchCarry } from "./carry.ts";
import { cellsOf } from "./lines.ts";
import { taughtWay } from "./method.ts";
import type { Route } from "./route.ts";
import type { Stage } from "./stages.ts";

/** Yields the best way so far to solve `board`, every few milliseconds. It is the same object until it improves. */
export function* searchBoard(board: Board, options?: SearchOptions): Generator<Route, Route> {
  const slices = search(board, options);
  let known: { best: Solution; route: Route } | undefined;
  for (;;) {
    const slice = slices.next();
    const best = slice.done ? slice.value : slice.value.best;
    if (best !== known?.best)
      known = { best, route: { plan: parseMoves(best.moves), lowerBound: best.lowerBound } };
    if (slice.done) return known.route;
    yield known.route;
  }
}

/** As `searchBoard`, but only as far as the end of `stage`, and without moving the tiles of the stages before it. */
export function searchStage(board: Board, stage: Stage): Generator<Route, Route> {
  const cells = cellsOf(board, stage.rest);
  const renumber = (tile: number): number => (tile === GAP ? GAP : cells.indexOf(tile - 1) + 1);
  const rest = { ...stage.rest, tiles: cells.map((cell) => renumber(board.tiles[cell] ?? GAP)) };
  if (stage.kind !== "row" && stage.kind !== "column") return searchBoard(rest);
  const tiles = stage.tiles.map(renumber);
  const carry = {
    size: stage.rest,
    gap: gapOf(rest),
    places: tiles.map((tile) => rest.tiles.indexOf(tile)),
    homes: tiles.map((tile) => tile - 1),
  };
  return searchCarry(carry, taughtWay(rest, stage.kind === "row" ? "rows" : "fringes", tiles));
}

/** The search's last word. Every stage of a 4x4 is proved within a blink; ask a `Solver` about larger boards. */
export function shortestThrough(board: Board, stage: Stage): Route {
  const slices = searchStage(board, stage);
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}
