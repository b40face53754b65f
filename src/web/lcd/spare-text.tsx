import type { VNode } from "preact";
import { t } from "../../core/words.ts";
import { useStored } from "../platform/use-stored.ts";
import { Button } from "../ui/button.tsx";
import type { WorkbenchModel } from "./model.ts";
import { workbenchTexts } from "./workbench.stored.ts";

/** Offers a text or trace that was kept beside this one, when a backup or a link brought another. */
export function SpareText({ model }: { model: WorkbenchModel }): VNode | null {
  const field = model.value.tool === "Trace" ? "trace" : "text";
  const [spare] = useStored(workbenchTexts, (store) => store.list(workbenchTexts, `${field}/`), field) ?? [];
  if (!spare || model.isVisiting.value || model.value.tool === "Glyphs") return null;
  const [id, text] = spare;
  return (
    <div class="workbench-visit">
      <p>{t("You also have “{text}”.", { text: text.length > 30 ? `${text.slice(0, 30)}…` : text })}</p>
      <Button label={t("Swap")} onPress={() => model.swapText(field, spare)} />
      <Button label={t("Delete it")} onPress={() => model.deleteSpare([id, text])} />
    </div>
  );
}
