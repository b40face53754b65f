import { t } from "../../core/words.ts";
import { type Board, columnOf, GAP, gapOf, rowOf, type Size } from "../board/board.ts";
import { STEP } from "../board/slide.ts";
import type { TimedSlide } from "../play/attempt.ts";
import { cellsOf, linesOf, type Method } from "./lines.ts";

/** A part of a solve: a row, a column, or all that is left at the end. */
export interface Stage {
  readonly kind: "row" | "column" | "last-two-rows" | "last-fringe";
  /** Of its row or column, counted from 1. The last stage has 0. */
  readonly number: number;
  /** The tiles that it brings home. */
  readonly tiles: readonly number[];
  /** The bottom right part of the board that is unsolved when it begins. */
  readonly rest: Size;
}

/** A stage as someone played it. */
export interface PlayedStage {
  readonly stage: Stage;
  readonly start: Board;
  /** How many single-tile moves came before it. */
  readonly movesBefore: number;
  /** One tile each. There are none when the stage fell into place with the one before. */
  readonly moves: readonly TimedSlide[];
  readonly timeMs: number;
}

export interface SplitSolve {
  readonly method: Method;
  readonly stages: readonly PlayedStage[];
}

export function stagesOf(size: Size, method: Method): Stage[] {
  const stages: Stage[] = [];
  for (const { kind, cells, rest } of linesOf(size, method)) {
    if (method === "fringes" && rest.width === 3 && rest.height === 3)
      return [...stages, lastStage(size, rest, "last-fringe")];
    if (rest.height === 2) return [...stages, lastStage(size, rest, "last-two-rows")];
    const [first = 0] = cells;
    const number = (kind === "row" ? rowOf(size, first) : columnOf(size, first)) + 1;
    stages.push({ kind, number, tiles: cells.map((cell) => cell + 1), rest });
  }
  return [...stages, lastStage(size, { width: 2, height: 2 }, "last-two-rows")];
}

export function stageName({ kind, number }: Pick<Stage, "kind" | "number">): string {
  if (kind === "row") return t("Row {number}", { number });
  if (kind === "column") return t("Column {number}", { number });
  return kind === "last-fringe" ? t("Last fringe") : t("Last two rows");
}

function lastStage(size: Size, rest: Size, kind: "last-two-rows" | "last-fringe"): Stage {
  const tiles = cellsOf(size, rest).map((cell) => cell + 1);
  return {
    kind,
    number: 0,
    tiles: tiles.slice(0, -1),
    rest,
  };
}

export function areHome(board: Pick<Board, "tiles">, tiles: readonly number[]): boolean {
  return tiles.every((tile) => board.tiles[tile - 1] === tile);
}

/** The same play with every tile's move apart. Tiles that slid together share their time. */
export function singleMoves(moves: readonly TimedSlide[]): TimedSlide[] {
  return moves.flatMap((move) => Array<TimedSlide>(move.count).fill({ ...move, count: 1 }));
}

/** Splits a solve by the method that its player used. */
export function splitSolve(deal: Board, moves: readonly TimedSlide[]): SplitSolve {
  const [rows, fringes] = [splitBy("rows", deal, moves), splitBy("fringes", deal, moves)];
  // The methods agree up to the first column. Whichever then has its next stage done first is the one in use.
  const fork = fringes.findIndex(({ stage }) => stage.kind === "column");
  const usesFringes = fork >= 0 && endOf(fringes[fork]) < endOf(rows[fork]);
  return usesFringes ? { method: "fringes", stages: fringes } : { method: "rows", stages: rows };
}

const endOf = (played: PlayedStage | undefined): number =>
  (played?.movesBefore ?? 0) + (played?.moves.length ?? 0);

/** A stage ends at the first move after which its tiles, and those of all stages before it, are home. */
export function splitBy(method: Method, deal: Board, slides: readonly TimedSlide[]): PlayedStage[] {
  const moves = singleMoves(slides);
  // One array is moved in place, as a large solve has tens of thousands of moves.
  const tiles = [...deal.tiles];
  const settled: number[] = [];
  let [gap, made] = [gapOf(deal), 0];
  return stagesOf(deal, method).map((stage) => {
    const [start, movesBefore] = [{ ...deal, tiles: [...tiles] }, made];
    settled.unshift(...stage.tiles);
    for (let move = moves[made]; move && !areHome({ tiles }, settled); move = moves[++made]) {
      const { x, y } = STEP[move.direction];
      const from = gap - x - y * deal.width;
      [tiles[gap], tiles[from], gap] = [tiles[from] ?? GAP, GAP, from];
    }
    const timeMs = (moves[made - 1]?.atMs ?? 0) - (moves[movesBefore - 1]?.atMs ?? 0);
    return { stage, start, movesBefore, moves: moves.slice(movesBefore, made), timeMs };
  });
}
