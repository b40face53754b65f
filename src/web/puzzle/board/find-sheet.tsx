import type { TargetedSubmitEvent, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../core/words.ts";
import { tileCalled } from "../../../puzzle/board/spoken.ts";
import { isBlind } from "../../../puzzle/play/game.ts";
import type { Question } from "../../../puzzle/play/session.ts";
import { Button } from "../../ui/button.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import type { Session } from "./session.ts";

interface FindSheetProps {
  model: Session;
  onClose: () => void;
  onFound: (tile: number | undefined) => void;
}

/** The questions that the keys can ask, for touch too. */
export function FindSheet({ model, onFound, onClose }: FindSheetProps): VNode {
  const { game } = model;
  const { board } = game.attempt;
  const [reply, setReply] = useState({ words: "", turn: 0 });
  const field = useRef<HTMLInputElement>(null);
  const fieldId = useId();
  useLayoutEffect(() => field.current?.focus(), []);
  const ask = (question: Question): void => setReply({ words: model.answer(question), turn: reply.turn + 1 });

  function find(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const name = field.current?.value ?? "";
    const tile = tileCalled(board, name);
    ask({ kind: "find", name });
    onFound(isBlind(game) ? undefined : tile);
    field.current?.select();
  }

  return (
    <Sheet title={t("Find a tile")} onClose={onClose}>
      <form class="field find-tile" onSubmit={find}>
        <label for={fieldId}>{t("Where is")}</label>
        <input
          ref={field}
          id={fieldId}
          class="input"
          required
          autocomplete="off"
          maxLength={5}
          inputMode={model.voice.tiles === "letters" ? "text" : "numeric"}
        />
        <button type="submit" class="button primary">
          {t("Find")}
        </button>
      </form>
      <p class="reply" role="status">
        {/* A new element each time, so that the same answer is read out again. */}
        <span key={reply.turn}>{reply.words}</span>
      </p>
      <div class="button-row">
        <Button label={t("The gap")} onPress={() => ask({ kind: "read-gap" })} />
        <Button label={t("Whole board")} onPress={() => ask({ kind: "read-board" })} />
        {Array.from({ length: board.height }, (_, row) => (
          <Button
            key={row}
            label={t("Row {number}", { number: row + 1 })}
            onPress={() => ask({ kind: "read-row", row })}
          />
        ))}
      </div>
    </Sheet>
  );
}
