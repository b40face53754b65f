import type { VNode } from "preact";
import { msg, t } from "../../core/words.ts";
import { BACKLIGHTS } from "../../lcd/render/colours.ts";
import type { Settings } from "../platform/settings.ts";
import { Choice } from "../ui/fields.tsx";
import type { RunnerSettings } from "./game.stored.ts";

const NAMES = { green: msg("Green"), blue: msg("Blue"), amber: msg("Amber"), white: msg("White") };

export function BacklightChoice({ settings }: { settings: Settings<RunnerSettings> }): VNode {
  return (
    <Choice
      label={t("Backlight")}
      value={settings.value.backlight}
      options={BACKLIGHTS.map((name) => [name, t(NAMES[name])])}
      onChange={(backlight) => settings.change({ backlight })}
    />
  );
}
