import { formatClock } from "../../core/text.ts";
import { formatNumber } from "../../core/words.ts";
import { elapsedMs } from "./attempt.ts";
import { averageOf, bestOf, DNF } from "./averages.ts";
import { boardsOf, type Game, isWon, totalsOf } from "./game.ts";
import { isRankedByMoves } from "./modes.ts";

/** How a counted game ended. */
export interface Outcome {
  readonly timeMs: number;
  /** Single-tile moves. */
  readonly moves: number;
  /** Multi-tile moves. */
  readonly slides: number;
  /** Solved without help. Anything else is a DNF. */
  readonly isFinished: boolean;
  readonly isHelped?: boolean;
}

/** Names a game's one place in its history, whichever tab or device ends it. */
export interface SolveKey {
  /** When it began, in milliseconds since 1970. The oldest solves know only when they ended. */
  readonly startMs?: number;
  /** A random number, which tells apart games of the same moment. */
  readonly tag: number;
}

export interface Solve extends Outcome, SolveKey {
  /** When it ended. */
  readonly atMs: number;
  /** A deleted solve keeps its place, so that no older copy can take it. */
  readonly isDeleted?: boolean;
  /** Counts its deletions and returns. */
  readonly revision?: number;
  /** It came from a timer's file, which has no moves, so its counts are 0. */
  readonly isImported?: boolean;
  /** When the timer wrote the latest file that had it. */
  readonly exportedAtMs?: number;
}

/** The solves that ended from one moment on, which a speed-solver chooses. */
export interface Session {
  readonly sinceMs: number;
  readonly count: number;
  readonly finished: number;
  /** Of the finished ones' scores. */
  readonly total: number;
}

/** As much of a history as a game in progress needs. Its size does not grow with the history. */
export interface Summary {
  readonly count: number;
  /** The lowest score of a finished solve. */
  readonly best?: number;
  readonly latest: readonly Solve[];
  readonly session: Session;
}

export const sessionFrom = (sinceMs: number): Session => ({ sinceMs, count: 0, finished: 0, total: 0 });

export const NO_SOLVES: Summary = { count: 0, latest: [], session: sessionFrom(0) };
const LATEST_KEPT = 12;

export function outcomeOf(game: Game, nowMs: number): Outcome {
  const { tileMoves, lineMoves } = totalsOf(boardsOf(game));
  return {
    timeMs: elapsedMs(game.attempt, nowMs),
    moves: tileMoves,
    slides: lineMoves,
    isFinished: isWon(game) && game.ranking === "ranked",
    ...(game.ranking === "helped" && { isHelped: true }),
  };
}

/** What `mode` ranks by: milliseconds or moves. */
export function scoreOf(outcome: Pick<Outcome, "timeMs" | "moves" | "isFinished">, mode: string): number {
  if (!outcome.isFinished) return DNF;
  return isRankedByMoves(mode) ? outcome.moves : outcome.timeMs;
}

/** "12.345" or "1:02.345" for a time, "52" or "52.33" for moves, "DNF", or a dash for none. */
export function formatScore(score: number | undefined, mode: string): string {
  if (score === undefined) return "–";
  if (score === DNF) return "DNF";
  if (isRankedByMoves(mode)) return Number.isInteger(score) ? String(score) : formatNumber(score, 2);
  return formatClock(Math.round(score), 3).replace(/^0:0?/, "");
}

/** Tiles per second, or undefined for a solve that is too short to have a rate, or has no moves. */
export function tilesPerSecond({ moves, timeMs }: Outcome): number | undefined {
  return timeMs > 0 && moves > 0 ? (moves * 1000) / timeMs : undefined;
}

/** A daily is filed under the start of its date, and known by its end. */
export const DAILY_TAG = 0;

/** An imported solve is known by its tag alone, as a CSV file's dates depend on the time zone in which it is read. */
export function solveId({
  startMs,
  atMs,
  tag,
  isImported,
}: SolveKey & Pick<Solve, "atMs" | "isImported">): string {
  return isImported ? String(tag) : `${tag === DAILY_TAG ? atMs : (startMs ?? atMs)}-${tag}`;
}

export const oldestFirst = (one: Solve, other: Solve): number => one.atMs - other.atMs || one.tag - other.tag;

/**
 * Of two copies of one solve, a finish replaces a DNF, then the later change wins, and then the first to end.
 * A timer can make a finish a DNF, so of its solves the later file wins.
 */
export function supersedes(one: Solve, other: Solve): boolean {
  const lead = one.isImported
    ? (one.exportedAtMs ?? 0) - (other.exportedAtMs ?? 0) ||
      one.timeMs - other.timeMs ||
      Number(other.isFinished) - Number(one.isFinished)
    : Number(one.isFinished) - Number(other.isFinished) || (one.revision ?? 0) - (other.revision ?? 0);
  return (lead || other.atMs - one.atMs) > 0;
}

/** One of two copies. No timer's file knows what was deleted here, so that is settled apart. */
export function joinCopies(one: Solve, other: Solve): Solve {
  const [winner, loser] = supersedes(other, one) ? [other, one] : [one, other];
  const { isDeleted, revision = 0 } = loser;
  return winner.isImported && revision > (winner.revision ?? 0) ? { ...winner, isDeleted, revision } : winner;
}

/** The solves of both lists, each once, oldest first. */
export function joinSolves(first: readonly Solve[], second: readonly Solve[]): Solve[] {
  const byId = new Map<string, Solve>();
  for (const solve of [...first, ...second])
    byId.set(solveId(solve), joinCopies(byId.get(solveId(solve)) ?? solve, solve));
  return [...byId.values()].sort(oldestFirst);
}

/** The summary of a history that has gained `solves`, oldest first. */
export function summarise(solves: readonly Solve[], mode: string, before: Summary = NO_SOLVES): Summary {
  const best = bestOf([before.best, ...solves.map((solve) => scoreOf(solve, mode))]) ?? DNF;
  const latest = joinSolves(before.latest, solves.slice(-LATEST_KEPT)).slice(-LATEST_KEPT);
  const session = solves.reduce((sofar, solve) => withSolve(sofar, solve, mode), before.session);
  return { count: before.count + solves.length, latest, session, ...(best !== DNF && { best }) };
}

function withSolve(session: Session, solve: Solve, mode: string): Session {
  if (solve.atMs < session.sinceMs) return session;
  const { sinceMs, count, finished, total } = session;
  return solve.isFinished
    ? { sinceMs, count: count + 1, finished: finished + 1, total: total + scoreOf(solve, mode) }
    : { sinceMs, count: count + 1, finished, total };
}

/** The mean of the session's finished solves. As in csTimer, its DNFs are left out. */
export function sessionMean({ finished, total }: Session): number | undefined {
  return finished > 0 ? total / finished : undefined;
}

/** The last few solves of the session, oldest first. */
export function recentSolves({ latest, session }: Summary): Solve[] {
  return latest.filter(({ atMs }) => atMs >= session.sinceMs);
}

/** The session's current average of 5 or 12. */
export function currentAverage(count: 5 | 12, summary: Summary, mode: string): number | undefined {
  return averageOf(
    count,
    recentSolves(summary).map((solve) => scoreOf(solve, mode)),
  );
}
