import { formatClock, plural } from "../../../core/text.ts";
import { GAP } from "../../../puzzle/board/board.ts";
import type { TileKind } from "../../../puzzle/board/labels.ts";
import { cellName, sayBoard, sayGap, sayRow, saySlide, sayWhere } from "../../../puzzle/board/spoken.ts";
import { elapsedMs } from "../../../puzzle/play/attempt.ts";
import { boardsOf, type Game, isBlind, movesIn } from "../../../puzzle/play/game.ts";
import { isRankedByMoves } from "../../../puzzle/play/modes.ts";
import { leadOver } from "../../../puzzle/play/race.ts";
import type { Message } from "../../../puzzle/play/session.ts";

/** A counter or a clock that is hidden from the eye is not read out either. */
export interface Voice {
  readonly tiles: TileKind;
  readonly showsMoves: boolean;
  readonly showsClock?: boolean;
  /** Of the time that a win took. Without it, the game is not timed. */
  readonly decimals?: 2 | 3;
}

/** A message in words, for a screen reader. */
export function narrate(message: Message, game: Game, voice: Voice, nowMs: number): string {
  const { board } = game.attempt;
  const { tiles } = voice;
  const count = voice.showsMoves && `${plural(movesIn(game), "move")}.`;
  switch (message.kind) {
    case "slid":
    case "undone": {
      const slide = saySlide(message.from, message.slide, isBlind(game) ? undefined : tiles);
      return sentences(message.kind === "undone" ? `Undone: ${slide}.` : `${slide}.`, count);
    }
    case "blocked":
      return "No tile can slide that way.";
    case "next-board":
      return `Board ${game.cleared.length + 1} of ${boardsOf(game).length}.`;
    case "solved":
      return sayWin(game, voice);
    case "rewound":
      return sentences("Back at the start.", voice.showsClock && "The clock runs on.");
    case "ready":
      return `Ready: ${board.width} by ${board.height}. ${sayGap(board)}`;
    case "paused":
      return "Paused.";
    case "resumed":
      return "Resumed.";
    case "hidden-by-pause":
      return "The board is hidden while the game is paused.";
    case "hidden-by-blindfold":
      return `The tiles are hidden. ${sayGap(board)}`;
    case "read-board":
      return sayBoard(board, tiles);
    case "read-row":
      return sayRow(board, message.row, tiles);
    case "read-gap":
      return sentences(
        sayGap(board),
        count,
        voice.showsClock && `${formatClock(elapsedMs(game.attempt, nowMs))}.`,
      );
    case "find":
      return sayWhere(board, message.name, tiles);
    case "stuck": {
      const tile = board.tiles[message.cell] ?? GAP;
      if (tile === GAP) return "This is the gap.";
      return `${cellName(tile, tiles)} is not in line with the gap. ${sayGap(board)}`;
    }
  }
}

export const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(" ");

function sayWin(game: Game, { decimals }: Voice): string {
  const moves = plural(movesIn(game), "move");
  if (!decimals) return `Solved in ${moves}.`;
  const time = formatClock(elapsedMs(game.attempt, 0), decimals);
  return sentences(
    game.ranking === "helped" ? `Solved in ${moves}, ${time}, with help.` : `Solved in ${moves}, ${time}.`,
    game.ghost && sayRaceResult(game, game.ghost),
  );
}

export function sayRaceResult(game: Game, ghost: NonNullable<Game["ghost"]>): string {
  const lead = leadOver(ghost, game);
  const margin = isRankedByMoves(game.mode)
    ? plural(Math.abs(lead), "move")
    : `${(Math.abs(lead) / 1000).toFixed(3)} s`;
  const result = lead > 0 ? `You beat the ghost by ${margin}.` : `The ghost won by ${margin}.`;
  return sentences(
    lead === 0 ? "A dead heat with the ghost." : result,
    game.ranking === "helped" && "You had hints.",
  );
}
