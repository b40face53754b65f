import { useLayoutEffect } from "preact/hooks";
import { InputError } from "../../../core/errors.ts";
import { t } from "../../../core/words.ts";
import { type Board, isSolved } from "../../../puzzle/board/board.ts";
import { applySlides } from "../../../puzzle/board/moves.ts";
import { parseMoves } from "../../../puzzle/board/parse-moves.ts";
import { checkPlayable } from "../../../puzzle/board/playable.ts";
import type { Slide } from "../../../puzzle/board/slide.ts";
import { formatBoard, parseBoard } from "../../../puzzle/notation/notation.ts";
import { acceptsHints, isBlind, isPaused, type PlayedBoard } from "../../../puzzle/play/game.ts";
import { keyName } from "../../platform/keys.ts";
import { copyText } from "../../ui/clipboard.ts";
import type { PuzzleModel } from "../game/model.ts";

export type OnSolution = (solved: PlayedBoard) => void;

/** Ctrl+C copies the board, and Ctrl+V takes a board, a scramble or a solution, as in SlidySim. */
export function useClipboard(model: PuzzleModel, onSolution: OnSolution): void {
  useLayoutEffect(() => {
    const isForGame = (): boolean => !document.querySelector("dialog[open]");
    const copy = (event: KeyboardEvent): void => {
      if (keyName(event) === "Ctrl+C" && isForGame() && !getSelection()?.toString()) copyBoard(model);
    };
    const paste = ({ clipboardData, defaultPrevented }: ClipboardEvent): void => {
      const text =
        defaultPrevented || clipboardData?.files.length ? "" : clipboardData?.getData("text/plain");
      if (text && isForGame()) model.services.notices.reportFailure(pasteText(model, text, onSolution));
    };
    const stop = new AbortController();
    addEventListener("keydown", copy, { signal: stop.signal });
    addEventListener("paste", paste, { signal: stop.signal });
    return () => stop.abort();
  }, [model]);
}

/** It gives away no more than the screen does. A finished game gives its deal. */
function copyBoard({ game, services: { notices } }: PuzzleModel): void {
  const { deal, board } = game.attempt;
  if (isPaused(game) || isBlind(game)) notices.notify(t("The board cannot be copied while it is hidden."));
  else void copyText(formatBoard(isSolved(board) ? deal : board), notices);
}

export async function pasteText(model: PuzzleModel, text: string, onSolution: OnSolution): Promise<void> {
  const { board } = model.game.attempt;
  const solution = acceptsHints(model.game) && solutionIn(text, board);
  if (solution) {
    model.markHelped();
    onSolution({ deal: board, moves: solution.map((slide) => ({ ...slide, atMs: 0 })) });
    return;
  }
  const pasted = parseBoard(text);
  checkPlayable(pasted);
  model.playBoard(pasted);
}

/** Moves that do not solve the board are taken for a scramble. */
function solutionIn(text: string, board: Board): Slide[] | undefined {
  try {
    const slides = parseMoves(text);
    return isSolved(applySlides(board, slides)) ? slides : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
