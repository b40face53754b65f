import type { VNode } from "preact";
import { TEMPLATES } from "../../../breakout/editor/templates.ts";
import { t } from "../../../core/words.ts";
import { Thumbnail } from "../art/thumbnail.tsx";
import type { EditorModel } from "./model.ts";

/** Lies over the foot of a new level's grid. Painting on the grid puts it away too. */
export function Templates({ model }: { model: EditorModel }): VNode {
  return (
    <section class="editor-templates" aria-label={t("Templates")}>
      <p>{t("Start from a template, or paint above")}</p>
      <div>
        {TEMPLATES.map(({ name, line, level }) => (
          <button
            key={t(name)}
            type="button"
            class="level-tile"
            title={t(line)}
            onClick={() => model.startFrom(level)}
          >
            <Thumbnail level={level} />
            <b>{t(name)}</b>
          </button>
        ))}
      </div>
    </section>
  );
}
