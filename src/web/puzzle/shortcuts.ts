import { DIRECTIONS, type Direction } from "../../puzzle/slide.ts";
import type { Shortcut } from "../shell/keys.ts";
import type { PuzzleModel } from "./model.ts";

const SLIDE_KEYS: Readonly<Record<Direction, { keys: string[]; label: string }>> = {
  U: { keys: ["ArrowUp", "W"], label: "Slide a tile up" },
  D: { keys: ["ArrowDown", "S"], label: "Slide a tile down" },
  L: { keys: ["ArrowLeft", "A"], label: "Slide a tile left" },
  R: { keys: ["ArrowRight", "D"], label: "Slide a tile right" },
};

export function puzzleShortcuts(model: PuzzleModel): Shortcut[] {
  return [
    ...DIRECTIONS.map(
      (direction): Shortcut => ({
        ...SLIDE_KEYS[direction],
        repeats: true,
        run: (event) => model.slide({ direction, count: 1 }, event.timeStamp),
      }),
    ),
    { keys: ["Z", "Ctrl+Z"], label: "Undo", repeats: true, run: () => model.undo() },
    {
      keys: ["Y", "Ctrl+Y", "Ctrl+Shift+Z"],
      label: "Redo",
      repeats: true,
      run: (event) => model.redo(event.timeStamp),
    },
    { keys: ["P"], label: "Pause", run: () => model.togglePause() },
    { keys: ["R"], label: "Restart this deal", run: () => model.restart() },
    { keys: ["N"], label: "New game", run: () => model.newGame() },
  ];
}
