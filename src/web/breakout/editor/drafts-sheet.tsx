import { Download, Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import type { Level } from "../../../breakout/levels/level.ts";
import { countBricks } from "../../../breakout/levels/level.ts";
import { exportNoteOf, formatLevelSet } from "../../../breakout/levels/level-set.ts";
import { quote } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import type { Notices } from "../../platform/notices.ts";
import { useServices } from "../../platform/services.ts";
import { useStored } from "../../platform/use-stored.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/files.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { TileFace } from "../parts/tile-face.tsx";
import { bricksText } from "../parts/words.ts";
import { listDrafts, type StoredDraft } from "./draft.ts";
import { drafts } from "./drafts.stored.ts";
import type { EditorModel } from "./model.ts";

const nameOf = ({ level }: StoredDraft): string => level.title || t("Untitled");

export function exportLevels(fileName: string, levels: readonly Level[], notices: Notices): void {
  download(fileName, formatLevelSet({ levels }));
  const note = exportNoteOf(levels);
  if (note) notices.notify(note);
}

export function DraftsSheet({ model, onClose }: { model: EditorModel; onClose: () => void }): VNode {
  const { store, notices } = useServices();
  const stored = useStored(drafts, listDrafts) ?? [];

  const open = (draft?: StoredDraft): void => {
    if (draft?.id !== model.slot.id) model.open(draft);
    onClose();
  };
  const remove = (draft: StoredDraft): void => {
    const { id, level, editedAtMs } = draft;
    if (id === model.slot.id) model.open();
    void store.write((records) => records.delete(drafts, id));
    notices.notify(t("Removed {name}.", { name: quote(nameOf(draft)) }), {
      label: t("Undo"),
      run: () => void store.write((records) => records.put(drafts, id, { level, editedAtMs })),
    });
  };

  return (
    <Sheet title={t("Drafts")} wide onClose={onClose}>
      <p class="soft">{t("Every change is saved on this device as you make it.")}</p>
      <div class="button-row">
        <Button label={t("New level")} icon={Plus} look="primary" onPress={() => open()} />
        <Button
          label={t("Export all as a set")}
          icon={Download}
          disabled={stored.length === 0}
          onPress={() =>
            exportLevels(
              t("Drafts"),
              stored.map(({ level }) => level),
              notices,
            )
          }
        />
      </div>
      <ul class="level-tiles">
        {stored.map((draft) => (
          <li key={draft.id}>
            <button
              type="button"
              class="level-tile"
              aria-current={draft.id === model.slot.id || undefined}
              onClick={() => open(draft)}
            >
              <TileFace level={draft.level} title={nameOf(draft)}>
                {bricksText(countBricks(draft.level).bricks)}
              </TileFace>
            </button>
            <Button
              label={t("Remove {name}", { name: nameOf(draft) })}
              icon={Trash2}
              look="icon-only"
              onPress={() => remove(draft)}
            />
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
