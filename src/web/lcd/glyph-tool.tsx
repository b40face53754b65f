import "./glyph-tool.css";
import {
  ArrowDown,
  ArrowLeft,
  ArrowLeftRight,
  ArrowRight,
  ArrowUp,
  Contrast,
  Copy,
  Eraser,
  Plus,
  Trash2,
  Undo2,
} from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { msg, t } from "../../core/words.ts";
import { GLYPH_SLOTS } from "../../lcd/chip/geometry.ts";
import { charactersOf } from "../../lcd/driver/text.ts";
import { LANGUAGES } from "../../lcd/workbench/glyph-code.ts";
import { canHaveGlyph, GLYPH_EDITS } from "../../lcd/workbench/glyph-edits.ts";
import { useShortcuts } from "../platform/keys.ts";
import { Button } from "../ui/button.tsx";
import { copyText } from "../ui/clipboard.ts";
import { Segments } from "../ui/segments.tsx";
import { DotGrid } from "./dot-grid.tsx";
import type { GlyphModel } from "./glyph-model.ts";
import type { WorkbenchModel } from "./model.ts";
import { GlyphPicture } from "./module.tsx";

interface GlyphProps {
  model: WorkbenchModel;
  glyphs: GlyphModel;
}

const EDITS = [
  [msg("Move left"), ArrowLeft, GLYPH_EDITS.left],
  [msg("Move right"), ArrowRight, GLYPH_EDITS.right],
  [msg("Move up"), ArrowUp, GLYPH_EDITS.up],
  [msg("Move down"), ArrowDown, GLYPH_EDITS.down],
  [msg("verb|Mirror"), ArrowLeftRight, GLYPH_EDITS.mirror],
  [msg("Invert"), Contrast, GLYPH_EDITS.invert],
  [msg("verb|Clear"), Eraser, GLYPH_EDITS.clear],
] as const;

export function GlyphTool({ model, glyphs }: GlyphProps): VNode {
  const { editing, text, glyphs: own } = model.value;
  useShortcuts([{ keys: ["Ctrl+Z"], label: t("Undo"), repeats: true, run: () => glyphs.undo() }]);
  return (
    <>
      <div class="glyph-editor" dir="ltr">
        <DotGrid glyphs={glyphs} />
        <div class="glyph-edits">
          <CharacterField character={editing} onChange={(character) => glyphs.rename(character)} />
          {EDITS.map(([label, icon, edit]) => (
            <Button
              key={edit}
              label={t(label)}
              icon={icon}
              look="icon-only"
              onPress={() => glyphs.draw(edit(glyphs.rows))}
            />
          ))}
          <Button
            label={t("Delete glyph")}
            icon={Trash2}
            look="icon-only"
            disabled={!own[editing]}
            onPress={() => glyphs.remove()}
          />
          <Button label={t("Undo")} icon={Undo2} disabled={!glyphs.canUndo} onPress={() => glyphs.undo()} />
        </div>
      </div>
      <div class="glyph-list" role="group" aria-label={t("Glyphs in use")}>
        {[...glyphs.inUse.value].map(([character, rows]) => (
          <button
            key={character}
            type="button"
            class="button"
            aria-pressed={character === editing}
            onClick={() => glyphs.edit(character)}
          >
            <GlyphPicture rows={rows} />
            {character}
          </button>
        ))}
      </div>
      <div class="button-row fills">
        <Button label={t("New glyph")} icon={Plus} onPress={() => glyphs.startNew()} />
        <Button
          label={t("Add to the text")}
          disabled={!own[editing] || text.includes(editing)}
          onPress={() => glyphs.addToText()}
        />
      </div>
    </>
  );
}

/** Takes the character that was typed last. */
function CharacterField({
  character,
  onChange,
}: {
  character: string;
  onChange: (to: string) => void;
}): VNode {
  const [unfinished, setUnfinished] = useState<string>();
  const take = (field: HTMLInputElement, isComposing: boolean): void => {
    const typed = [...charactersOf(field.value)].filter(canHaveGlyph);
    const next = isComposing ? undefined : (typed.findLast((each) => each !== character) ?? typed[0]);
    setUnfinished(next ? undefined : field.value);
    if (!next) return;
    field.value = character;
    onChange(next);
  };
  return (
    <label>
      {t("Stands for")}
      <input
        class="input"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={unfinished ?? character}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => take(event.currentTarget, event.isComposing)}
        onCompositionEnd={(event) => take(event.currentTarget, false)}
        onBlur={() => setUnfinished(undefined)}
      />
    </label>
  );
}

export function GlyphCode({ model, glyphs }: GlyphProps): VNode {
  const count = glyphs.inUse.value.size;
  return (
    <section class="workbench-card" aria-labelledby="glyph-code">
      <h2 id="glyph-code">{t("of a program|Code")}</h2>
      <Segments
        label={t("of a program|Language")}
        value={model.value.language}
        options={LANGUAGES.map((name) => [name, name])}
        onChange={(language) => model.change({ language })}
      />
      {count === 0 ? (
        <p class="soft">{t("Draw a glyph, and its code appears here.")}</p>
      ) : (
        <textarea
          class="input code"
          lang="en"
          dir="ltr"
          aria-label={t("of a program|Code")}
          readOnly
          wrap="off"
          rows={Math.min(count + 5, 14)}
          value={glyphs.code}
        />
      )}
      {count > GLYPH_SLOTS && (
        <p class="soft">
          {t("A panel shows {slots} of these {count, plural, one {# glyph} other {# glyphs}} at once.", {
            slots: GLYPH_SLOTS,
            count,
          })}
        </p>
      )}
      <Button
        label={t("Copy code")}
        icon={Copy}
        look="primary"
        disabled={count === 0}
        onPress={() => copyText(glyphs.code, model.services.notices)}
      />
    </section>
  );
}
