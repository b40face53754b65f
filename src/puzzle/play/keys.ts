import { type Direction, OPPOSITE } from "../board/slide.ts";
import type { Action } from "./session.ts";

/** The keys that a player can change. */
export const DEFAULT_KEYS = {
  up: "W",
  left: "A",
  down: "S",
  right: "D",
  undo: "Z",
  redo: "Y",
  hint: "H",
  pause: "P",
  restart: "R",
  newGame: "N",
  suspend: "Shift",
  peek: "V",
  find: "F",
  readBoard: "B",
  readGap: "G",
} as const;

export type KeyName = keyof typeof DEFAULT_KEYS;

export interface KeyChoices {
  /** "" leaves a name with no key. */
  readonly keys?: Readonly<Partial<Record<string, string>>>;
  /** The arrows move the gap, and not the tile. */
  readonly invertsArrows?: boolean;
}

export interface Binding {
  readonly name: KeyName | "readRow";
  readonly keys: readonly string[];
  readonly action: Action;
}

export const keyFor = (name: KeyName, { keys }: KeyChoices): string => keys?.[name] ?? DEFAULT_KEYS[name];

/** The keys that mean the same on every board. */
export function bindKeys(choices: KeyChoices): Binding[] {
  const bind = (name: KeyName, action: Action, ...fixed: string[]): Binding => ({
    name,
    action,
    keys: [keyFor(name, choices), ...fixed].filter(Boolean),
  });
  const slide = (way: Direction): Action => ({
    kind: "slide",
    slide: { direction: choices.invertsArrows ? OPPOSITE[way] : way, count: 1 },
  });
  const chosen = Object.values(choices.keys ?? {});
  return [
    bind("up", slide("U"), "ArrowUp"),
    bind("down", slide("D"), "ArrowDown"),
    bind("left", slide("L"), "ArrowLeft"),
    bind("right", slide("R"), "ArrowRight"),
    bind("undo", { kind: "undo" }, "Ctrl+Z"),
    bind("redo", { kind: "redo" }, "Ctrl+Y", "Ctrl+Shift+Z"),
    bind("pause", { kind: "pause" }),
    bind("restart", { kind: "restart" }),
    bind("readBoard", { kind: "read-board" }),
    bind("readGap", { kind: "read-gap" }),
    ...Array.from("123456789", (digit, row): Binding => {
      return {
        name: "readRow",
        keys: chosen.includes(digit) ? [] : [digit],
        action: { kind: "read-row", row },
      };
    }),
  ];
}
