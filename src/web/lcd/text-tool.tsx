import { Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { t } from "../../core/words.ts";
import { GLYPH_SLOTS } from "../../lcd/chip/geometry.ts";
import { codePointOf } from "../../lcd/workbench/glyph-code.ts";
import { canHaveGlyph } from "../../lcd/workbench/glyph-edits.ts";
import type { Lacking } from "../../lcd/workbench/preview.ts";
import { Switch } from "../ui/fields.tsx";
import type { GlyphModel } from "./glyph-model.ts";
import type { WorkbenchModel } from "./model.ts";
import { GlyphPicture } from "./module.tsx";
import { LONGEST_TEXT } from "./workbench.ts";

export function TextTool({ model, glyphs }: { model: WorkbenchModel; glyphs: GlyphModel }): VNode {
  const { text, hasEuropeanGlyphs } = model.value;
  const { loaded, isCutShort } = glyphs.preview.value;
  return (
    <>
      <textarea
        class="input workbench-text"
        dir="ltr"
        aria-label={t("Text")}
        placeholder={t("Type what the panel should show")}
        rows={3}
        maxLength={LONGEST_TEXT}
        spellcheck={false}
        value={text}
        onInput={(event) => model.change({ text: event.currentTarget.value })}
      />
      <p class="soft" role="status">
        {t("{used} of {slots, plural, one {# glyph slot} other {# glyph slots}} in use.", {
          used: loaded.length,
          slots: GLYPH_SLOTS,
        })}{" "}
        {isCutShort && <strong>{t("The end of the text does not fit.")}</strong>}
      </p>
      <Switch
        label={t("European letters")}
        note={t("Ready glyphs for é, Ł, ø, € and more")}
        value={hasEuropeanGlyphs}
        onChange={(hasEuropeanGlyphs) => model.change({ hasEuropeanGlyphs })}
      />
    </>
  );
}

function fateOf({ state, standIn }: Lacking): string {
  if (state === "drawn") return t("Shown by a glyph");
  if (standIn === " ") return state === "no-slot" ? t("No slot left: a space") : t("Shown as a space");
  return state === "no-slot"
    ? t("No slot left: {standIn}", { standIn })
    : t("Shown as {standIn}", { standIn });
}

export function LackingCharacters({ glyphs }: { glyphs: GlyphModel }): VNode {
  const { lacking } = glyphs.preview.value;
  return (
    <section class="workbench-card" aria-labelledby="lacking">
      <h2 id="lacking">{t("Not in the ROM")}</h2>
      {lacking.length === 0 && <p class="soft">{t("The ROM has every character of this text.")}</p>}
      <ul class="lacking">
        {lacking.map((each) => {
          const { character, state } = each;
          const rows = state === "drawn" && glyphs.available.value.get(character);
          const isDrawable = canHaveGlyph(character);
          return (
            <li key={character}>
              <button
                type="button"
                class="button"
                data-state={state}
                title={isDrawable ? t("Draw its glyph") : undefined}
                disabled={!isDrawable}
                onClick={() => glyphs.edit(character)}
              >
                <b>{isDrawable ? character : codePointOf(character)}</b> <span>{fateOf(each)}</span>
                {rows ? <GlyphPicture rows={rows} /> : isDrawable && <Pencil size={18} aria-hidden="true" />}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
