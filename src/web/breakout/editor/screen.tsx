import "./screen.css";
import { Bot, Download, Files, Play, Redo2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { codeAt } from "../../../breakout/editor/drawing.ts";
import { LONGEST_LABEL } from "../../../breakout/levels/level.ts";
import { EMPTY } from "../../../breakout/rules/bricks.ts";
import { hashOf } from "../../../core/routes.ts";
import { t } from "../../../core/words.ts";
import { goTo } from "../../platform/router.ts";
import { useServices } from "../../platform/services.ts";
import { Button } from "../../ui/button.tsx";
import { GameFrame } from "../../ui/game-frame.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { Legend } from "../parts/legend.tsx";
import { backToGame, sharedLevelHash } from "../parts/links.ts";
import { Board } from "./board.tsx";
import { CheckSheet } from "./check-sheet.tsx";
import { DraftsSheet, exportLevels } from "./drafts-sheet.tsx";
import type { EditorModel } from "./model.ts";
import { describe, Palette } from "./palette.tsx";
import { drawingShortcuts } from "./shortcuts.ts";
import { Templates } from "./templates.tsx";

function Help(): VNode {
  return (
    <>
      <p>
        {t(
          "Choose a brick or a bonus, and paint it on the grid. A bonus falls when the brick in its cell is broken. Check has a bot play the level. Export writes a file that LBreakout opens too.",
        )}
      </p>
      <Legend />
    </>
  );
}

const tryLevel = (): void => goTo(hashOf("breakout/editor/try"));

export function EditorScreen({ model }: { model: EditorModel }): VNode {
  const { notices, store } = useServices();
  const [sheet, setSheet] = useState<"check" | "drafts">();
  const close = (): void => setSheet(undefined);
  const { past, present: level, future } = model.history.value;
  const fileName = level.title.trim() || t("Untitled");

  return (
    <GameFrame
      game="breakout"
      title={t("Editor")}
      back={backToGame(store)}
      status={underCursor(model)}
      help={<Help />}
      shortcuts={[
        ...drawingShortcuts(model),
        { keys: ["T"], label: t("verb|Try"), run: tryLevel },
        { keys: ["C"], label: t("verb|Check"), run: () => setSheet("check") },
      ]}
      info={<Palette model={model} />}
      actions={
        <>
          <Button label={t("Undo")} icon={Undo2} disabled={past.length === 0} onPress={() => model.undo()} />
          <Button
            label={t("Redo")}
            icon={Redo2}
            disabled={future.length === 0}
            onPress={() => model.redo()}
          />
          <Button label={t("verb|Try")} icon={Play} look="primary" onPress={tryLevel} />
          <Button label={t("verb|Check")} icon={Bot} onPress={() => setSheet("check")} />
          <ShareButton
            offer={() => ({
              hash: sharedLevelHash(level),
              about: t("The link holds the whole level, and opens it ready to play."),
            })}
          />
          <Button
            label={t("Export")}
            icon={Download}
            onPress={() => exportLevels(fileName, [level], notices)}
          />
        </>
      }
    >
      <div class="editor-sheet">
        <div class="editor-labels">
          <Label model={model} field="title" name={t("Title")} />
          <Label model={model} field="author" name={t("Author")} />
          <Button label={t("Drafts")} icon={Files} onPress={() => setSheet("drafts")} />
        </div>
        <Board model={model} />
        {model.isUntouched && <Templates model={model} />}
      </div>
      {sheet === "check" && <CheckSheet model={model} onClose={close} />}
      {sheet === "drafts" && <DraftsSheet model={model} onClose={close} />}
    </GameFrame>
  );
}

function Label({
  model,
  field,
  name,
}: {
  model: EditorModel;
  field: "title" | "author";
  name: string;
}): VNode {
  return (
    <input
      class="input"
      dir="auto"
      aria-label={name}
      placeholder={name}
      maxLength={LONGEST_LABEL}
      value={model.level[field]}
      onInput={({ currentTarget }) => model.label(field, currentTarget.value)}
    />
  );
}

function underCursor({ level, cursor: { value: cell } }: EditorModel): string {
  const names = (["bricks", "bonuses"] as const).flatMap((layer) => {
    const code = codeAt(level, layer, cell) ?? EMPTY;
    return code === EMPTY ? [] : describe({ layer, code }).name;
  });
  const content = names.join(", ") || t("cell|empty");
  return t("Column {column}, row {row}: {content}.", { column: cell.column + 1, row: cell.row + 1, content });
}
