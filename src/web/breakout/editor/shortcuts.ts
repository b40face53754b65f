import { t } from "../../../core/words.ts";
import type { Shortcut } from "../../platform/keys.ts";
import type { EditorModel } from "./model.ts";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] } as const;

export function drawingShortcuts(model: EditorModel): Shortcut[] {
  const dab = (erases: boolean) => (): void => {
    model.endStep();
    model.draw(model.cursor.value, model.cursor.value, erases);
  };
  const moves = Object.entries(ARROWS).map(
    ([key, [across, down]]): Shortcut => ({
      keys: [key],
      label: t("Move; with Shift, paint a line"),
      repeats: true,
      run({ shiftKey }) {
        const from = model.cursor.value;
        model.moveCursor({ column: from.column + across, row: from.row + down });
        if (shiftKey) model.draw(from, model.cursor.value);
        else model.endStep();
      },
    }),
  );
  return [
    ...moves,
    { keys: ["Space", "Enter"], label: t("verb|Paint"), run: dab(false) },
    { keys: ["Delete", "Backspace"], label: t("Erase"), run: dab(true) },
    { keys: ["Q"], label: t("Previous or next paint"), repeats: true, run: () => model.chooseNeighbour(-1) },
    { keys: ["E"], label: t("Previous or next paint"), repeats: true, run: () => model.chooseNeighbour(1) },
    {
      keys: ["B"],
      label: t("Bricks or bonuses"),
      run: () => model.chooseLayer(model.paint.value.layer === "bricks" ? "bonuses" : "bricks"),
    },
    { keys: ["F"], label: t("verb|Fill"), run: () => model.toggle("fills") },
    { keys: ["X"], label: t("verb|Mirror"), run: () => model.toggle("mirrors") },
    { keys: ["Ctrl+Z"], label: t("Undo"), repeats: true, run: () => model.undo() },
    { keys: ["Ctrl+Y", "Ctrl+Shift+Z"], label: t("Redo"), repeats: true, run: () => model.redo() },
  ];
}
