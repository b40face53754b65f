import type { Board } from "../board/board.ts";
import { applySlide, countTileMoves } from "../board/slide.ts";
import type { TimedSlide } from "../play/attempt.ts";
import { lowerBound } from "../solver/proof/estimate.ts";
import type { Method } from "../stages/lines.ts";
import { taughtMoves, taughtWay } from "../stages/method.ts";
import type { Route } from "../stages/route.ts";
import { areHome, type PlayedStage, splitBy, splitSolve } from "../stages/stages.ts";
import { findPauses } from "./review.ts";

export interface ReviewedStage extends PlayedStage {
  /** Its moves are those that Teach me gives. */
  readonly isAsTaught: boolean;
  /** The shortest way through it that is known, once the solver has answered. It is never longer than the player's. */
  readonly best?: Route;
}

export interface StageReview {
  readonly method: Method;
  readonly stages: readonly ReviewedStage[];
}

/** The one thing most worth practising. */
export type Advice =
  | { readonly kind: "taught" | "helped" | "nothing" | "planned" }
  | { readonly kind: "moves" | "row-end"; readonly played: ReviewedStage; readonly extraMoves: number }
  | { readonly kind: "strayed"; readonly played: ReviewedStage; readonly taughtMoves: number }
  | { readonly kind: "pauses"; readonly played: ReviewedStage; readonly pausedMs: number };

/** Nobody matches the method for this long by chance, and a large board's stage is far longer. */
const MOST_MOVES_COMPARED = 200;
/** Past this, working out the method's whole way through each stage would hold the page up. */
const MOST_CELLS_RETAUGHT = 100;
/** A learner may slip by this share of a stage and still be said to have followed the method. */
const SLIP_SHARE = 0.25;
/** The last two tiles are what held a row up when they took this share of its moves. */
const ROW_END_SHARE = 0.6;
/** On average, the optimum is under 1.5 times the solver's lower bound and a solve by stages about twice it. */
const FEWEST_MOVES_SHARE = 1.6;
const FEWEST_MOVES_SLACK = 4;
const MOST_CELLS_PROVED = 16;
/** Up to that size, an optimum is seldom further than this above the lower bound. */
const WIDEST_GAP = 30;

export function startStageReview(deal: Board, moves: readonly TimedSlide[]): StageReview {
  const compare = (method: Method, stages: readonly PlayedStage[]): StageReview => ({
    method,
    stages: stages.map((played) => ({ ...played, isAsTaught: isAsTaught(played, method) })),
  });
  const { method, stages } = splitSolve(deal, moves);
  // A column can fall into place while Teach me is at work on a row.
  const byRows = compare("rows", method === "rows" ? stages : splitBy("rows", deal, moves));
  return method === "rows" || isTaught(byRows) ? byRows : compare(method, stages);
}

function isAsTaught({ start, moves }: PlayedStage, method: Method): boolean {
  const taught = taughtMoves(start, method);
  return moves
    .slice(0, MOST_MOVES_COMPARED)
    .every(({ direction }) => direction === taught.next().value?.slide.direction);
}

export const isTaught = ({ stages }: StageReview): boolean => stages.every((played) => played.isAsTaught);

/** Whether a solve is so short that it can only have been planned as a whole. Stages say nothing about one. */
export function isPlannedWhole(deal: Board, moves: readonly TimedSlide[]): boolean {
  return countTileMoves(moves) <= lowerBound(deal) * FEWEST_MOVES_SHARE + FEWEST_MOVES_SLACK;
}

/** Whether a solve is short enough, on a board small enough, that a search may prove it all but optimal. */
export function mayBeOptimal(deal: Board, moves: readonly TimedSlide[]): boolean {
  return deal.tiles.length <= MOST_CELLS_PROVED && countTileMoves(moves) <= lowerBound(deal) + WIDEST_GAP;
}

export function learnStage(review: StageReview, index: number, route: Route): StageReview {
  const played = review.stages[index];
  if (!played) return review;
  const plan = countTileMoves(route.plan) < played.moves.length ? route.plan : played.moves;
  return { ...review, stages: review.stages.with(index, { ...played, best: { ...route, plan } }) };
}

export const extraMovesIn = ({ moves, best }: ReviewedStage): number =>
  best ? moves.length - countTileMoves(best.plan) : 0;

/**
 * Weighs each stage's extra moves against its pauses, counting a pause as the moves that could have been made in it.
 * What was played as taught is never blamed. A helped game is measured against the method alone.
 * No solution of the whole deal is shorter than `leastMoves`.
 */
export function adviceOn(review: StageReview, wasHelped: boolean, leastMoves = 0): Advice {
  if (isTaught(review)) return { kind: "taught" };
  if (wasHelped) return adviceOnHelped(review);
  const moves = review.stages.flatMap((played) => played.moves);
  // A stage cannot save more than the whole solve has to spare: its extra moves did the work of later stages.
  if (review.stages.some((played) => extraMovesIn(played) > moves.length - leastMoves))
    return { kind: "planned" };
  const pauses = findPauses(moves);
  const pausedInAllMs = pauses.reduce((sum, { lengthMs }) => sum + lengthMs, 0);
  const msPerMove = Math.max(1, ((moves.at(-1)?.atMs ?? 0) - pausedInAllMs) / moves.length);

  let worst: { advice: Advice; cost: number } = {
    advice: { kind: "nothing" },
    cost: 0,
  };
  for (const played of review.stages) {
    if (played.isAsTaught) continue;
    const extraMoves = extraMovesIn(played);
    const pausedMs = pauses
      .filter(({ index }) => index >= played.movesBefore && index < played.movesBefore + played.moves.length)
      .reduce((sum, { lengthMs }) => sum + lengthMs, 0);
    const cost = Math.max(extraMoves, pausedMs / msPerMove);
    if (cost <= worst.cost) continue;
    const advice: Advice =
      cost > extraMoves
        ? { kind: "pauses", played, pausedMs }
        : { kind: isHeldUpAtEnd(played) ? "row-end" : "moves", played, extraMoves };
    worst = { advice, cost };
  }
  return worst.advice;
}

function adviceOnHelped({ method, stages }: StageReview): Advice {
  let worst: { advice: Advice; cost: number } = { advice: { kind: "helped" }, cost: 0 };
  const deal = stages[0]?.start;
  if (!deal || deal.tiles.length > MOST_CELLS_RETAUGHT) return worst.advice;
  // Hints for the shortest way finish the first row late, and still beat the method.
  const taughtInAll = [...taughtMoves(deal, method)].length;
  if (stages.flatMap(({ moves }) => moves).length < taughtInAll) return worst.advice;
  for (const played of stages) {
    if (played.isAsTaught) continue;
    const taught = taughtWay(played.start, method, played.stage.tiles).length;
    const cost = played.moves.length - taught;
    if (cost > Math.max(worst.cost, taught * SLIP_SHARE))
      worst = { advice: { kind: "strayed", played, taughtMoves: taught }, cost };
  }
  return worst.advice;
}

function isHeldUpAtEnd({ stage, start, moves }: PlayedStage): boolean {
  if (stage.kind !== "row" && stage.kind !== "column") return false;
  const beforePair = stage.tiles.slice(0, -2);
  let board = start;
  for (const move of moves.slice(0, Math.floor(moves.length * (1 - ROW_END_SHARE)))) {
    if (areHome(board, beforePair)) break;
    board = applySlide(board, move) ?? board;
  }
  return areHome(board, beforePair);
}
