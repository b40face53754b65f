import { type Message, msg } from "../../../core/words.ts";
import type { TileKind } from "../../../puzzle/board/labels.ts";
import { DEFAULT_KEYS, type KeyName, keyFor } from "../../../puzzle/play/keys.ts";
import { type Settings, settingsOf } from "../../platform/settings.ts";
import type { Store } from "../../platform/storage/store.ts";
import { type Options, PRESETS, type Preset, puzzleSettings, type Values } from "./settings.stored.ts";

export const PRESET_NAMES: Readonly<Record<Preset, Message>> = {
  relaxed: msg("preset|Relaxed"),
  picture: msg("preset|Picture"),
  speed: msg("preset|Speed"),
};

export const PRESET_OPTIONS = PRESETS.map((preset) => [preset, PRESET_NAMES[preset]] as const);

export type Action = KeyName;

export const ALL_ACTIONS = Object.keys(DEFAULT_KEYS) as Action[];

/** A key that types a character is free, but for Mute and Help. The page or the browser needs the others. */
export function canBind(action: Action, key: string): boolean {
  return ["Shift", "Ctrl"].includes(key) ? action === "suspend" : /^[^M?]$/u.test(key);
}

/** The player's presets and keys. Reading them in a component subscribes the component. */
export class PuzzleSettings {
  readonly #stored: Settings<Values>;

  constructor(store: Store) {
    this.#stored = settingsOf(store, puzzleSettings);
  }

  get value(): Values {
    return this.#stored.value;
  }

  /** Of the preset in use. */
  get options(): Options {
    return this.value[this.value.preset];
  }

  get tiles(): TileKind {
    return this.value.preset === "picture" ? "picture" : this.options.labels;
  }

  load(): Promise<void> {
    return this.#stored.load();
  }

  change(changes: Partial<Values>): void {
    this.#stored.change(changes);
  }

  changeOptions(changes: Partial<Options>): void {
    this.change({ [this.value.preset]: { ...this.options, ...changes } });
  }

  /** The preset that `tiles` look like. A challenge brings its own tiles, whichever preset is in use. */
  presetShowing(tiles: TileKind): Preset {
    if (tiles === "picture") return "picture";
    return this.value.preset === "picture" ? "relaxed" : this.value.preset;
  }

  /** Changes preset if the one in use cannot show `tiles`. */
  chooseTiles(tiles: TileKind): void {
    this.change({ preset: this.presetShowing(tiles) });
    if (tiles !== "picture") this.changeOptions({ labels: tiles });
  }

  /** The key of `action`, or "" when it has none. */
  keyOf(action: Action): string {
    return keyFor(action, this.value);
  }

  /** Gives `key` to `action`. Returns the action that had it, and now has none. */
  bindKey(action: Action, key: string): Action | undefined {
    const loser = ALL_ACTIONS.find((other) => other !== action && this.keyOf(other) === key);
    this.change({ keys: { ...this.value.keys, ...(loser && { [loser]: "" }), [action]: key } });
    return loser;
  }
}
