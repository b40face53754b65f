import type { Backlight } from "../render/colours.ts";

/** The id of the element in which a packed page holds its `PackedGame`, as JSON. */
export const PACKED_ID = "tilecade-game";

/** What `lcd pack` tells its player. The modules themselves are in the page's import map, by these names. */
export interface PackedGame {
  readonly title: string;
  /** Tells this game's best score from that of another with its title. */
  readonly id: string;
  /** The game comes first. */
  readonly modules: readonly { readonly specifier: string; readonly name: string }[];
  /** The keys that its code names. */
  readonly keys: readonly string[];
  readonly backlight: Backlight;
  readonly seed: string | undefined;
}

/** The keys that a game hears by name, in the order of their buttons. */
export const NAMED_KEYS = ["left", "up", "down", "right", "backspace", "enter", "space"];

const SIGNS: Readonly<Record<string, string>> = {
  "←": "left",
  "↑": "up",
  "↓": "down",
  "→": "right",
  return: "enter",
};

/** The keys that need a touch button: those that the code names, and those in the game's help. */
export function buttonsFor(inCode: readonly string[], help = ""): string[] {
  const spelt = help.replace(/\bWASD\b/i, "W/A/S/D").replace(/\barrows?\b/i, "←↑↓→");
  const ranges = spelt.replace(/\b(\d)(?:-|–| to )(\d)\b/g, (_, from, to) =>
    [..."0123456789".slice(from, Number(to) + 1)].join(" "),
  );
  const inHelp = (ranges.match(/[←↑↓→]|\p{L}+|\d+/gu) ?? []).flatMap((word) => {
    const key = SIGNS[word.toLowerCase()] ?? word.toLowerCase();
    // "Space speed up" names one key.
    return /^[\p{Lu}\d←↑↓→]/u.test(word) && (key.length === 1 || NAMED_KEYS.includes(key)) ? key : [];
  });
  // The host keeps P and Q for itself.
  const keys = [...new Set([...inCode, ...inHelp])].filter((key) => key !== "p" && key !== "q");
  if (keys.length === 0) return ["left", "up", "down", "right", "space"];
  return keys.sort((a, b) => NAMED_KEYS.indexOf(a) - NAMED_KEYS.indexOf(b));
}
