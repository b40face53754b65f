import { type Board, isSolved } from "../board/board.ts";
import { applySlide, reverseSlide, type Slide } from "../board/slide.ts";

export interface TimedSlide extends Slide {
  /** The clock's reading when the slide was made, in whole milliseconds. */
  readonly atMs: number;
  /** The wait before it went on moves that were taken back. */
  readonly followsUndo?: boolean;
}

/** `nowMs` in this file is any monotonic time. Only its differences are kept. */
export type Clock =
  | { readonly kind: "waiting" }
  | { readonly kind: "running"; readonly zeroAtMs: number }
  | { readonly kind: "paused" | "solved"; readonly elapsedMs: number };

/** One try at one deal. A function that changes nothing returns the same object. */
export interface Attempt {
  readonly deal: Board;
  readonly board: Board;
  readonly moves: readonly TimedSlide[];
  /** What Redo would play, the next one last. */
  readonly undone: readonly Slide[];
  readonly clock: Clock;
  /** It is won when these tiles are home. Without it, all must be. */
  readonly goal?: readonly number[];
}

export function startAttempt(deal: Board, goal?: readonly number[]): Attempt {
  return { deal, board: deal, moves: [], undone: [], clock: { kind: "waiting" }, ...(goal && { goal }) };
}

export function elapsedMs({ clock }: Attempt, nowMs: number): number {
  if (clock.kind === "waiting") return 0;
  return clock.kind === "running" ? Math.max(0, Math.round(nowMs - clock.zeroAtMs)) : clock.elapsedMs;
}

export function acceptsMoves({ clock }: Attempt): boolean {
  return clock.kind === "waiting" || clock.kind === "running";
}

function isGoalMet({ goal }: Attempt, board: Board): boolean {
  return goal ? goal.every((tile) => board.tiles[tile - 1] === tile) : isSolved(board);
}

/** A slide of several tiles that meets the goal part of the way through stops there. */
export function play(attempt: Attempt, slide: Slide, nowMs: number): Attempt {
  const board = acceptsMoves(attempt) && applySlide(attempt.board, slide);
  if (!board) return attempt;
  if (attempt.goal && slide.count > 1) {
    const shorter = play(attempt, { ...slide, count: slide.count - 1 }, nowMs);
    if (shorter.clock.kind === "solved") return shorter;
  }
  // Pointer and key events can arrive slightly out of order; the history must not.
  const atMs = Math.max(elapsedMs(attempt, nowMs), attempt.moves.at(-1)?.atMs ?? 0);
  const running: Clock =
    attempt.clock.kind === "waiting" ? { kind: "running", zeroAtMs: nowMs } : attempt.clock;
  const move = { direction: slide.direction, count: slide.count, atMs };
  return {
    ...attempt,
    board,
    moves: [...attempt.moves, attempt.undone.length > 0 ? { ...move, followsUndo: true } : move],
    undone: [],
    clock: isGoalMet(attempt, board) ? { kind: "solved", elapsedMs: atMs } : running,
  };
}

/** Takes back the last slide and its count. The clock runs on. */
export function undo(attempt: Attempt): Attempt {
  const last = attempt.moves.at(-1);
  const board = last && acceptsMoves(attempt) && applySlide(attempt.board, reverseSlide(last));
  if (!board) return attempt;
  return { ...attempt, board, moves: attempt.moves.slice(0, -1), undone: [...attempt.undone, last] };
}

export function redo(attempt: Attempt, nowMs: number): Attempt {
  const next = attempt.undone.at(-1);
  if (!next || !acceptsMoves(attempt)) return attempt;
  return { ...play(attempt, next, nowMs), undone: attempt.undone.slice(0, -1) };
}

export function pause(attempt: Attempt, nowMs: number): Attempt {
  if (!acceptsMoves(attempt)) return attempt;
  return { ...attempt, clock: { kind: "paused", elapsedMs: elapsedMs(attempt, nowMs) } };
}

export function resume(attempt: Attempt, nowMs: number): Attempt {
  if (attempt.clock.kind !== "paused") return attempt;
  if (!hasStarted(attempt) && attempt.clock.elapsedMs === 0) return startAttempt(attempt.deal, attempt.goal);
  return { ...attempt, clock: { kind: "running", zeroAtMs: nowMs - attempt.clock.elapsedMs } };
}

export function hasStarted({ moves, undone }: Attempt): boolean {
  return moves.length + undone.length > 0;
}

/** Takes back every slide at once. The clock runs on. */
export function rewind(attempt: Attempt): Attempt {
  if (attempt.moves.length === 0 || !acceptsMoves(attempt)) return attempt;
  const undone = [...attempt.undone, ...attempt.moves.toReversed()];
  return { ...attempt, board: attempt.deal, moves: [], undone };
}
