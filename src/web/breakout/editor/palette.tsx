import { Eraser, PaintBucket, UnfoldHorizontal } from "lucide-preact";
import type { VNode } from "preact";
import type { Paint } from "../../../breakout/editor/drawing.ts";
import { BONUSES, isBonusCode } from "../../../breakout/rules/bonuses.ts";
import { BRICKS, EMPTY, hitsOf, isBrickCode } from "../../../breakout/rules/bricks.ts";
import { t } from "../../../core/words.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/fields.tsx";
import { SymbolPicture } from "../art/symbol.tsx";
import { bonusName } from "../parts/words.ts";
import { type EditorModel, PALETTES } from "./model.ts";

export function describe({ layer, code }: Paint): { name: string; description: string } {
  if (layer === "bricks" && isBrickCode(code)) {
    const { family, name, description } = BRICKS[code];
    const hits = family === "tough" || family === "healing" ? ` ${hitsOf(code)}` : "";
    return { name: t(name) + hits, description: t(description) };
  }
  if (layer === "bonuses" && isBonusCode(code))
    return { name: bonusName(code), description: t(BONUSES[code].description) };
  return { name: t("Eraser"), description: t("The right mouse button erases too.") };
}

export function Palette({ model }: { model: EditorModel }): VNode {
  const { layer, code: chosen } = model.paint.value;
  const { fills, mirrors } = model;
  const { name, description } = describe(model.paint.value);
  return (
    <div class="editor-palette">
      <div class="editor-tools">
        <Choice
          label={t("Layer")}
          options={[
            ["bricks", t("Bricks")],
            ["bonuses", t("Bonuses")],
          ]}
          value={layer}
          onChange={(other) => model.chooseLayer(other)}
        />
        <Button
          label={t("verb|Fill")}
          icon={PaintBucket}
          look="icon-only"
          pressed={fills.value}
          onPress={() => model.toggle("fills")}
        />
        <Button
          label={t("verb|Mirror")}
          icon={UnfoldHorizontal}
          look="icon-only"
          pressed={mirrors.value}
          onPress={() => model.toggle("mirrors")}
        />
      </div>
      <div key={layer} class="swatches" role="radiogroup" aria-label={t("noun|Paint")}>
        {PALETTES[layer].map((code) => (
          <label key={code} title={describe({ layer, code }).name}>
            <input
              type="radio"
              name="paint"
              aria-label={describe({ layer, code }).name}
              checked={code === chosen}
              onChange={() => model.choose({ layer, code })}
            />
            {code === EMPTY ? (
              <Eraser size={22} aria-hidden="true" />
            ) : (
              <SymbolPicture layer={layer} code={code} />
            )}
          </label>
        ))}
      </div>
      <p class="editor-note soft">
        <b>{name}</b> · {description}
      </p>
    </div>
  );
}
