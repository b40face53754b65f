import "../../ui/segments.css";
import "./toolbar.css";
import { Ellipsis } from "lucide-preact";
import type { VNode } from "preact";
import { t } from "../../../core/words.ts";
import { firstDealOf } from "../../../puzzle/play/game.ts";
import { Button } from "../../ui/button.tsx";
import type { Preset } from "../settings/settings.stored.ts";
import { PRESET_OPTIONS } from "../settings/settings.ts";
import type { ScreenProps } from "./screen-model.ts";

/** The presets and the way to everything else. Hints borrow its place, so that the board does not move for them. */
export function Toolbar({ model, screen }: ScreenProps): VNode {
  const hints = screen.hints.value;
  return (
    <div class="toolbar">
      {hints && <hints.Bar assistant={hints.assistant} kind={model.faces.tiles} />}
      <div class={hints?.assistant.isOpen.value ? "toolbar-row gives-way" : "toolbar-row"}>
        <div class="segments" role="group" aria-label={t("Preset")}>
          {PRESET_OPTIONS.map(([preset, name]) => (
            <PresetButton key={preset} model={model} screen={screen} preset={preset} name={t(name)} />
          ))}
        </div>
        <Button label={t("More")} icon={Ellipsis} onPress={() => screen.open({ kind: "menu" })} />
      </div>
    </div>
  );
}

/** Each shows its size. The one in use has nothing to switch to, so it is where the size is changed. */
function PresetButton({
  model,
  screen,
  preset,
  name,
}: ScreenProps & { preset: Preset; name: string }): VNode {
  const { settings } = model;
  const isInUse = preset === settings.presetShowing(model.faces.tiles);
  const { width, height } = isInUse ? firstDealOf(model.game) : settings.value[preset].size;
  const press = (event: MouseEvent & { currentTarget: HTMLElement }): void => {
    // After a mouse click, Space should go to the game and not press this button again.
    if (event.detail > 0) event.currentTarget.blur();
    if (isInUse) screen.open({ kind: "size" });
    else model.changeSettings(() => settings.change({ preset }));
  };
  return (
    <button
      type="button"
      class="button preset"
      aria-pressed={isInUse}
      title={isInUse ? t("Change the size, now {width} by {height}", { width, height }) : undefined}
      onClick={press}
    >
      {name}
      <small aria-hidden="true" dir="ltr">{`${width}×${height}`}</small>
    </button>
  );
}
