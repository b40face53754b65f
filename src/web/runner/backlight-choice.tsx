import type { VNode } from "preact";
import { t } from "../../core/words.ts";
import { BACKLIGHTS } from "../../lcd/render/colours.ts";
import type { Settings } from "../platform/settings.ts";
import { Choice } from "../ui/fields.tsx";
import type { RunnerSettings } from "./game.stored.ts";

const OPTIONS = BACKLIGHTS.map((name) => [name, name.charAt(0).toUpperCase() + name.slice(1)] as const);

export function BacklightChoice({ settings }: { settings: Settings<RunnerSettings> }): VNode {
  return (
    <Choice
      label={t("Backlight")}
      value={settings.value.backlight}
      options={OPTIONS}
      onChange={(backlight) => settings.change({ backlight })}
    />
  );
}
