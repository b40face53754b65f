import "./toolbar.css";
import { Ellipsis } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../ui/button.tsx";
import type { PuzzleModel } from "./model.ts";
import { PRESET_NAMES } from "./presets.ts";
import type { ScreenState } from "./screen-state.ts";
import { PRESETS, settings } from "./settings.stored.ts";

/** The presets and the way to everything else. Hints borrow its place, so that the board does not move for them. */
export function Toolbar({ model, screen }: { model: PuzzleModel; screen: ScreenState }): VNode {
  const hints = screen.hints.value;
  return (
    <div class="toolbar">
      {hints && <hints.Bar assistant={hints.assistant} kind={model.game.tiles} />}
      <div class={hints?.assistant.isOpen.value ? "toolbar-row gives-way" : "toolbar-row"}>
        {/* Buttons, not radios: a focused radio would take the arrow keys from the board. */}
        <div class="presets" role="group" aria-label="Preset">
          {PRESETS.map((preset) => (
            <Button
              key={preset}
              label={PRESET_NAMES[preset]}
              pressed={preset === settings.value.preset}
              onPress={() => model.changeSettings(() => settings.change({ preset }))}
            />
          ))}
        </div>
        <Button label="More" icon={Ellipsis} onPress={() => screen.open({ kind: "menu" })} />
      </div>
    </div>
  );
}
