import type { TileKind } from "../../puzzle/labels.ts";
import { type Options, PRESETS, type Preset, settings } from "./settings.stored.ts";

export const PRESET_NAMES: Readonly<Record<Preset, string>> = {
  relaxed: "Relaxed",
  picture: "Picture",
  speed: "Speed",
};

export const PRESET_OPTIONS = PRESETS.map((preset) => [preset, PRESET_NAMES[preset]] as const);

/** The options of the preset in use. */
export function options(): Options {
  return settings.value[settings.value.preset];
}

export function changeOptions(changes: Partial<Options>): void {
  settings.change({ [settings.value.preset]: { ...options(), ...changes } });
}

export function chosenTiles(): TileKind {
  return settings.value.preset === "picture" ? "picture" : options().labels;
}

/** Changes preset if the one in use cannot show `tiles`. */
export function chooseTiles(tiles: TileKind): void {
  if (tiles === "picture") settings.change({ preset: "picture" });
  else {
    if (settings.value.preset === "picture") settings.change({ preset: "relaxed" });
    changeOptions({ labels: tiles });
  }
}
