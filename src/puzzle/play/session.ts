// How a board is played, for every host: an action gives the next game, something to say and something to sound.

import type { Board, Cell } from "../board/board.ts";
import { reverseSlide, type Slide } from "../board/slide.ts";
import { acceptsMoves, pause, resume, undo } from "./attempt.ts";
import {
  type Game,
  hasBegun,
  isBlind,
  isPaused,
  isUnderWay,
  isWon,
  playInGame,
  redoInGame,
  restartGame,
  withAttempt,
  withHelp,
} from "./game.ts";

export type Question =
  | { readonly kind: "read-board" | "read-gap" }
  /** `row` counts from 0. */
  | { readonly kind: "read-row"; readonly row: number }
  | { readonly kind: "find"; readonly name: string }
  /** A cell out of line with the gap was pressed. */
  | { readonly kind: "stuck"; readonly cell: Cell };

export type Action =
  | { readonly kind: "slide"; readonly slide: Slide }
  /** "help" is a hint that has been shown. */
  | { readonly kind: "undo" | "redo" | "restart" | "pause" | "help" }
  | Question;

/** It is told of the game that the action left, which holds the other values. */
export type Message =
  | { readonly kind: "slid" | "undone"; readonly from: Board; readonly slide: Slide }
  | { readonly kind: "blocked" | "next-board" | "solved" | "rewound" | "ready" | "paused" | "resumed" }
  /** A question gives away no more than the screen does. */
  | { readonly kind: "hidden-by-pause" | "hidden-by-blindfold" }
  | Question;

export type Cue = "click" | "home" | "cleared" | "won";

export interface Turn {
  /** The same object, if nothing changed. */
  readonly game: Game;
  readonly message?: Message;
  /** Only a move has one. */
  readonly cue?: Cue;
}

export function takeTurn(game: Game, action: Action, nowMs: number): Turn {
  switch (action.kind) {
    case "slide": {
      const next = playInGame(game, action.slide, nowMs);
      return next === game && acceptsMoves(game.attempt)
        ? { game, message: { kind: "blocked" } }
        : moveTo(next, game);
    }
    case "undo":
      return moveTo(withAttempt(game, undo(game.attempt)), game);
    case "redo":
      return moveTo(redoInGame(game, nowMs), game);
    case "restart": {
      const next = restartGame(game, nowMs);
      return { game: next, message: isUnderWay(next) ? { kind: "rewound" } : greet(next) };
    }
    case "pause": {
      const next = withAttempt(game, (isPaused(game) ? resume : pause)(game.attempt, nowMs));
      return next === game ? { game } : { game: next, message: greet(next) };
    }
    case "help":
      return { game: withHelp(game) };
    default:
      return { game, message: answer(game, action) };
  }
}

/** What is said of a game as it comes into view. */
export function greet(game: Game): Message {
  return { kind: isPaused(game) ? "paused" : hasBegun(game) ? "resumed" : "ready" };
}

export function answer(game: Game, question: Question): Message {
  if (isPaused(game)) return { kind: "hidden-by-pause" };
  return isBlind(game) ? { kind: "hidden-by-blindfold" } : question;
}

function moveTo(game: Game, before: Game): Turn {
  if (game === before) return { game };
  if (isWon(game)) return { game, message: { kind: "solved" }, cue: "won" };
  if (game.cleared !== before.cleared) return { game, message: { kind: "next-board" }, cue: "cleared" };
  const { board: from, moves } = before.attempt;
  const [made, takenBack] = [game.attempt.moves[moves.length], moves.at(-1)];
  const message: Message | undefined = made
    ? { kind: "slid", from, slide: made }
    : takenBack && { kind: "undone", from, slide: reverseSlide(takenBack) };
  return { game, message, cue: countGoalHome(game) > countGoalHome(before) ? "home" : "click" };
}

const countGoalHome = ({ attempt: { goal = [], board } }: Game): number =>
  goal.filter((tile) => board.tiles[tile - 1] === tile).length;
