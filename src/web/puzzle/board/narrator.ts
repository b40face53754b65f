import { formatClock } from "../../../core/text.ts";
import { formatNumber, t } from "../../../core/words.ts";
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
  const count =
    voice.showsMoves && t("{moves, plural, one {# move} other {# moves}}.", { moves: movesIn(game) });
  switch (message.kind) {
    case "slid":
    case "undone": {
      const slide = saySlide(message.from, message.slide, isBlind(game) ? undefined : tiles);
      return sentences(message.kind === "undone" ? t("Undone: {slide}.", { slide }) : `${slide}.`, count);
    }
    case "blocked":
      return t("No tile can slide that way.");
    case "next-board":
      return t("Board {number} of {count}.", {
        number: game.cleared.length + 1,
        count: boardsOf(game).length,
      });
    case "solved":
      return sayWin(game, voice);
    case "rewound":
      return sentences(t("Back at the start."), voice.showsClock && t("The clock runs on."));
    case "ready":
      return `${t("Ready: {width} by {height}.", { width: board.width, height: board.height })} ${sayGap(board)}`;
    case "paused":
      return t("Paused.");
    case "resumed":
      return t("Resumed.");
    case "hidden-by-pause":
      return t("The board is hidden while the game is paused.");
    case "hidden-by-blindfold":
      return `${t("The tiles are hidden.")} ${sayGap(board)}`;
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
      if (tile === GAP) return t("This is the gap.");
      return `${t("{tile} is not in line with the gap.", { tile: cellName(tile, tiles) })} ${sayGap(board)}`;
    }
  }
}

export const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(" ");

function sayWin(game: Game, { decimals }: Voice): string {
  const moves = movesIn(game);
  if (!decimals) return t("Solved in {moves, plural, one {# move} other {# moves}}.", { moves });
  const time = formatClock(elapsedMs(game.attempt, 0), decimals);
  return sentences(
    game.ranking === "helped"
      ? t("Solved in {moves, plural, one {# move} other {# moves}}, {time}, with help.", { moves, time })
      : t("Solved in {moves, plural, one {# move} other {# moves}}, {time}.", { moves, time }),
    game.ghost && sayRaceResult(game, game.ghost),
  );
}

export function sayRaceResult(game: Game, ghost: NonNullable<Game["ghost"]>): string {
  const lead = leadOver(ghost, game);
  const [winner, margin] = [lead > 0 ? "you" : "ghost", Math.abs(lead)];
  const result = isRankedByMoves(game.mode)
    ? t(
        "{winner, select, you {You beat the ghost} other {The ghost won}} by {moves, plural, one {# move} other {# moves}}.",
        { winner, moves: margin },
      )
    : t("{winner, select, you {You beat the ghost} other {The ghost won}} by {seconds} s.", {
        winner,
        seconds: formatNumber(margin / 1000, 3),
      });
  return sentences(
    lead === 0 ? t("A dead heat with the ghost.") : result,
    game.ranking === "helped" && t("You had hints."),
  );
}
