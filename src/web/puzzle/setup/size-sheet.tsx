import "./settings-fields.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { msg, t } from "../../../core/words.ts";
import type { Size } from "../../../puzzle/board/board.ts";
import { firstDealOf } from "../../../puzzle/play/game.ts";
import { leftToRight } from "../../platform/region.ts";
import { Button } from "../../ui/button.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import type { SheetProps } from "../game/model.ts";
import { SideFields } from "../settings/side-fields.tsx";

export const USUAL_SIZES = [
  [3, msg("size of puzzle|Quick")],
  [4, msg("size of puzzle|Classic")],
  [5, msg("size of puzzle|Long")],
  [6, msg("size of puzzle|Huge")],
] as const;

export function SizeSheet({ model, onClose }: SheetProps): VNode {
  const { width, height } = firstDealOf(model.game);
  const [other, setOther] = useState<Size>({ width, height });
  const choose = (size: Size): void => {
    onClose();
    model.resize(size);
  };
  return (
    <Sheet title={t("Size")} onClose={onClose}>
      <div class="sizes">
        {USUAL_SIZES.map(([side, word]) => (
          <button
            key={side}
            type="button"
            class="button"
            aria-pressed={side === width && side === height}
            onClick={() => choose({ width: side, height: side })}
          >
            <span class="size-picture" style={{ "--side": side }}>
              {Array.from({ length: side * side - 1 }, (_, tile) => (
                <i key={tile} />
              ))}
            </span>
            {`${side}×${side}`} <small>{t(word)}</small>
          </button>
        ))}
      </div>
      <details open={model.settings.value.preset === "speed"}>
        <summary>{t("Another size")}</summary>
        <div class="fold">
          <div class="side-fields">
            <SideFields size={other} onChange={setOther} />
          </div>
          <Button
            label={t("Play {size}", { size: leftToRight(`${other.width}×${other.height}`) })}
            look="primary"
            onPress={() => choose(other)}
          />
        </div>
      </details>
    </Sheet>
  );
}
