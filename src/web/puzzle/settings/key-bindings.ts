import { settings } from "./settings.stored.ts";

export const ACTIONS = {
  up: { key: "W", name: "Up" },
  left: { key: "A", name: "Left" },
  down: { key: "S", name: "Down" },
  right: { key: "D", name: "Right" },
  undo: { key: "Z", name: "Undo" },
  redo: { key: "Y", name: "Redo" },
  hint: { key: "H", name: "Hint" },
  pause: { key: "P", name: "Pause" },
  restart: { key: "R", name: "Restart this deal" },
  newGame: { key: "N", name: "New game" },
  suspend: { key: "Shift", name: "Hold to suspend hover" },
  peek: { key: "V", name: "Hold to peek at the picture" },
  find: { key: "F", name: "Find a tile" },
  readBoard: { key: "B", name: "Read out the board" },
  readGap: { key: "G", name: "Read out the gap, moves and time" },
} as const;

export type Action = keyof typeof ACTIONS;

export const ALL_ACTIONS = Object.keys(ACTIONS) as Action[];

/** The key of `action`, or "" when it has none. */
export function keyOf(action: Action): string {
  return settings.value.keys[action] ?? ACTIONS[action].key;
}

/** Gives `key` to `action`. Returns the action that had it, and now has none. */
export function bindKey(action: Action, key: string): Action | undefined {
  const loser = ALL_ACTIONS.find((other) => other !== action && keyOf(other) === key);
  settings.change({ keys: { ...settings.value.keys, ...(loser && { [loser]: "" }), [action]: key } });
  return loser;
}
