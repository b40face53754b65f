import type { Board } from "../board/board.ts";
import { countLineMoves, countTileMoves, type Slide } from "../board/slide.ts";
import {
  type Attempt,
  acceptsMoves,
  elapsedMs,
  hasStarted,
  play,
  redo,
  resume,
  rewind,
  startAttempt,
  type TimedSlide,
} from "./attempt.ts";
import type { Mode } from "./modes.ts";

/** Only a first try at a random deal is ranked: a chosen or rehearsed board would be no contest. */
export const RANKINGS = ["ranked", "practice", "helped"] as const;
export type Ranking = (typeof RANKINGS)[number];

export interface PlayedBoard {
  readonly deal: Board;
  /** Their times are readings of the whole game's clock. */
  readonly moves: readonly TimedSlide[];
}

/** One board or several, on one clock. A function that changes nothing returns the same object. */
export interface Game {
  readonly mode: Mode;
  readonly ranking: Ranking;
  /** Help came in the middle of a ranked try, which is therefore a DNF however it ends. */
  readonly wasRanked?: boolean;
  readonly cleared: readonly PlayedBoard[];
  /** The board in play. Its clock is the game's, so it is solved only when the last board is. */
  readonly attempt: Attempt;
  readonly upcoming: readonly Board[];
  /** The date of a daily puzzle. */
  readonly day?: string;
  /** The recorded game that is being raced. */
  readonly ghost?: readonly PlayedBoard[];
}

/** A game as it is looked back on: reviewed, raced or sent. */
export interface PlayedGame extends Pick<Game, "mode" | "ranking" | "day"> {
  readonly boards: readonly PlayedBoard[];
}

export interface Totals {
  readonly timeMs: number;
  readonly tileMoves: number;
  readonly lineMoves: number;
}

export function startGame(
  mode: Mode,
  [first, ...upcoming]: readonly Board[],
  ranking: Ranking,
  goal?: readonly number[],
): Game {
  if (!first) throw new RangeError("A game needs a board.");
  return { mode, ranking, cleared: [], attempt: startAttempt(first, goal), upcoming };
}

/**
 * Back to the deal. Restarting must not buy a look at the board for nothing, so a game that can give a result takes
 * back its moves while the clock runs on. Practice, a race and a game that is over begin afresh. Help always stays.
 */
export function restartGame(game: Game, nowMs: number): Game {
  const { mode, ranking, day, ghost } = game;
  if (!isWon(game) && ranking !== "practice" && !ghost)
    return withAttempt(game, rewind(resume(game.attempt, nowMs)));
  const deals = boardsOf(game).map(({ deal }) => deal);
  const fresh = startGame(mode, deals, ranking === "helped" ? "helped" : "practice", game.attempt.goal);
  return { ...fresh, day, ghost };
}

export function withAttempt(game: Game, attempt: Attempt): Game {
  return attempt === game.attempt ? game : { ...game, attempt };
}

export function playInGame(game: Game, slide: Slide, nowMs: number): Game {
  return advance(game, nowMs, (atMs) => play(game.attempt, slide, atMs));
}

export function redoInGame(game: Game, nowMs: number): Game {
  return advance(game, nowMs, (atMs) => redo(game.attempt, atMs));
}

/** Makes a move, and brings on the next board if it solved this one. */
function advance(game: Game, nowMs: number, move: (nowMs: number) => Attempt): Game {
  // An event that arrives out of order must not be timed before the end of the last board.
  const earlyByMs = Math.max(0, endOf(game.cleared) - elapsedMs(game.attempt, nowMs));
  const attempt = move(nowMs + earlyByMs);
  const [next, ...upcoming] = game.upcoming;
  if (attempt.clock.kind !== "solved" || !next) return withAttempt(game, attempt);
  const { clock } = game.attempt;
  return {
    ...game,
    cleared: [...game.cleared, { deal: attempt.deal, moves: attempt.moves }],
    attempt: {
      ...startAttempt(next),
      clock: clock.kind === "running" ? clock : { kind: "running", zeroAtMs: nowMs },
    },
    upcoming,
  };
}

/** A hint would show a blindfolded player the tiles. */
export const acceptsHints = (game: Game): boolean => game.mode !== "blindfold" && acceptsMoves(game.attempt);

export function withHelp(game: Game): Game {
  if (game.ranking === "helped" || isWon(game)) return game;
  return { ...game, ranking: "helped", wasRanked: game.ranking === "ranked" && hasBegun(game) };
}

/** Takes the blindfold off. What is left is practice on one board. */
export function unblind(game: Game): Game {
  return { ...game, mode: "single", ranking: "practice" };
}

export const hasBegun = (game: Game): boolean => game.cleared.length > 0 || hasStarted(game.attempt);
export const isWon = (game: Game): boolean => game.attempt.clock.kind === "solved";
export const isRunning = (game: Game): boolean => game.attempt.clock.kind === "running";
export const isPaused = (game: Game): boolean => game.attempt.clock.kind === "paused";
export const isUnderWay = (game: Game): boolean => hasBegun(game) && !isWon(game);
export const isBlind = (game: Game): boolean => game.mode === "blindfold" && isUnderWay(game);
/** Whether its end, won or abandoned, goes into the history. */
export const isCounted = (game: Game): boolean => game.ranking === "ranked" || game.wasRanked === true;

/** Single-tile moves, over all of its boards. */
export const movesIn = (game: Game): number =>
  boardsOf(game).reduce((total, { moves }) => total + countTileMoves(moves), 0);

export const firstDealOf = (game: Game): Board => (game.cleared[0] ?? game.attempt).deal;

/** Every board of the game, those not yet reached included. */
export function boardsOf({ cleared, attempt, upcoming }: Game): PlayedBoard[] {
  return [...cleared, attempt, ...upcoming.map((deal) => ({ deal, moves: [] }))];
}

export function playedOf(game: Game): PlayedGame {
  return { mode: game.mode, ranking: game.ranking, day: game.day, boards: boardsOf(game) };
}

/** The clock's reading at the last move. */
function endOf(boards: readonly PlayedBoard[]): number {
  return boards.findLast(({ moves }) => moves.length > 0)?.moves.at(-1)?.atMs ?? 0;
}

export function totalsOf(boards: readonly PlayedBoard[]): Totals {
  const sum = (count: (slides: readonly Slide[]) => number): number =>
    boards.reduce((total, { moves }) => total + count(moves), 0);
  return { timeMs: endOf(boards), tileMoves: sum(countTileMoves), lineMoves: sum(countLineMoves) };
}

/** Each board of a game, timed from when it came up. */
export function splitsOf(boards: readonly PlayedBoard[]): PlayedBoard[] {
  return boards.map(({ deal, moves }, index) => {
    const startMs = endOf(boards.slice(0, index));
    return { deal, moves: moves.map((move) => ({ ...move, atMs: move.atMs - startMs })) };
  });
}
