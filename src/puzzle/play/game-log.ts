import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { type Board, formatSize, isSolved } from "../board/board.ts";
import { applySlides } from "../board/moves.ts";
import { DIRECTIONS } from "../board/slide.ts";
import { elapsedMs, startAttempt, type TimedSlide } from "./attempt.ts";
import { boardsOf, type Game, hasBegun, type PlayedBoard, withAttempt } from "./game.ts";
import { type Mode, modeName, sizesFor } from "./modes.ts";

/** A board with its moves as text: in "U+0 L2+140*", two tiles slid left 140 ms after one slid up, and after an Undo. */
export interface LoggedBoard {
  readonly deal: Board;
  readonly moves: string;
}

/** A game that is not yet won, as plain data. */
export interface LoggedGame extends Pick<Game, "mode" | "ranking" | "wasRanked" | "day"> {
  readonly boards: readonly LoggedBoard[];
  /** What Redo would play on the board in play, written as its moves are. */
  readonly undone: string;
  readonly elapsedMs: number;
  readonly ghost?: readonly LoggedBoard[];
}

/** Dozens of times what a person needs for the largest board. */
export const MOST_LOGGED_SLIDES = 1_000_000;

export function formatLog(boards: readonly PlayedBoard[]): LoggedBoard[] {
  const clock = { atMs: 0 };
  return boards.map(({ deal, moves }) => ({ deal, moves: formatSlides(moves, clock) }));
}

/** A recording holds only the moves that stand, so that every release can read it. */
export function withoutUndoMarks({ deal, moves }: PlayedBoard): PlayedBoard {
  return { deal, moves: moves.map(({ direction, count, atMs }) => ({ direction, count, atMs })) };
}

function formatSlides(slides: readonly TimedSlide[], clock: { atMs: number }): string {
  const words = slides.map(({ direction, count, atMs, followsUndo }) => {
    const word = `${direction}${count > 1 ? count : ""}+${atMs - clock.atMs}${followsUndo ? "*" : ""}`;
    clock.atMs = atMs;
    return word;
  });
  return words.join(" ");
}

/** Reads the boards of a game of `mode`. Whether their moves can be made is left to the caller. */
export function parseLog(mode: Mode, log: readonly LoggedBoard[]): PlayedBoard[] {
  const wanted = log[0] && sizesFor(mode, log[0].deal).map(formatSize).join();
  if (log.map(({ deal }) => formatSize(deal)).join() !== wanted)
    throw new InputError(t("These are not the boards of a game of {mode}.", { mode: quote(modeName(mode)) }));
  const read = { atMs: 0, slides: 0 };
  return log.map(({ deal, moves }) => ({ deal, moves: parseSlides(moves, read) }));
}

function parseSlides(text: string, read: { atMs: number; slides: number }): TimedSlide[] {
  return Array.from(text.matchAll(/[^ ]+/g), ([word]) => {
    const [, letter, count = 1, delayMs, star] = /^(.)([1-9]\d?)?\+(\d{1,9})(\*)?$/.exec(word) ?? [];
    const direction = DIRECTIONS.find((known) => known === letter);
    if (++read.slides > MOST_LOGGED_SLIDES)
      throw new InputError(t("A game can hold at most {most, number} slides.", { most: MOST_LOGGED_SLIDES }));
    if (!direction)
      throw new InputError(
        t("Move {number}, {text}, is not a timed move.", { number: read.slides, text: quote(word) }),
      );
    read.atMs += Number(delayMs);
    return { direction, count: Number(count), atMs: read.atMs, ...(star && { followsUndo: true }) };
  });
}

export function logGame(game: Game, nowMs: number): LoggedGame {
  const { mode, ranking, wasRanked, day, ghost } = game;
  const undone = game.attempt.undone.map((slide) => ({ ...slide, atMs: 0 }));
  return {
    mode,
    ranking,
    wasRanked,
    day,
    ghost: ghost && formatLog(ghost),
    boards: formatLog(boardsOf(game)),
    undone: formatSlides(undone, { atMs: 0 }),
    elapsedMs: elapsedMs(game.attempt, nowMs),
  };
}

/** Rebuilds a game, paused if it was under way. Throws when its moves do not fit its deals. */
export function restoreGame({ mode, ranking, wasRanked, day, ...logged }: LoggedGame): Game {
  const boards = parseLog(mode, logged.boards);
  const ends = boards.map(({ deal, moves }) => applySlides(deal, moves));
  const index = ends.findIndex((board) => !isSolved(board));
  const [current, board] = [boards[index], ends[index]];
  if (!current || !board) throw new InputError(t("This game is already over."));
  const undone = parseSlides(logged.undone, { atMs: 0, slides: 0 });
  applySlides(board, undone.toReversed());
  const ghost = logged.ghost && parseLog(mode, logged.ghost);
  for (const { deal, moves } of ghost ?? []) applySlides(deal, moves);
  const game: Game = {
    mode,
    ranking,
    wasRanked,
    day,
    ghost,
    cleared: boards.slice(0, index),
    attempt: { ...current, board, undone, clock: { kind: "paused", elapsedMs: logged.elapsedMs } },
    upcoming: boards.slice(index + 1).map(({ deal }) => deal),
  };
  return hasBegun(game) ? game : withAttempt(game, startAttempt(current.deal));
}
