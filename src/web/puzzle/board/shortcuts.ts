import { type Binding, bindKeys, type KeyChoices, type KeyName, keyFor } from "../../../puzzle/play/keys.ts";
import type { Shortcut } from "../../platform/keys.ts";
import type { Session } from "./session.ts";

export const KEY_LABELS: Readonly<Record<Binding["name"], string>> = {
  up: "Slide a tile up",
  left: "Slide a tile left",
  down: "Slide a tile down",
  right: "Slide a tile right",
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  pause: "Pause",
  restart: "Restart this deal",
  newGame: "New game",
  suspend: "Hold to suspend hover",
  peek: "Hold to peek at the picture",
  find: "Find a tile",
  readBoard: "Read out the board",
  readGap: "Read out the gap, moves and time",
  readRow: "Read out that row",
};

const INVERTED_LABELS: Partial<typeof KEY_LABELS> = {
  up: "Move the gap up",
  left: "Move the gap left",
  down: "Move the gap down",
  right: "Move the gap right",
};

type OwnKeys = Partial<Record<KeyName, false | Pick<Shortcut, "run" | "release">>>;

/** The keys of every board, and a mode's `own`. With false, a mode does without one. */
export function boardShortcuts(session: Session, choices: KeyChoices, own: OwnKeys): Shortcut[] {
  const shared = bindKeys(choices)
    .filter(({ name }) => !(name in own))
    .map(({ name, keys, action }) => ({
      keys,
      label: (choices.invertsArrows && INVERTED_LABELS[name]) || KEY_LABELS[name],
      repeats: ["slide", "undo", "redo"].includes(action.kind),
      run: (event: KeyboardEvent) => session.act(action, event.timeStamp),
    }));
  const added = (Object.keys(own) as KeyName[]).flatMap((name) =>
    own[name] ? { ...own[name], keys: [keyFor(name, choices)], label: KEY_LABELS[name] } : [],
  );
  return [...shared, ...added].filter(({ keys }) => keys[0]);
}
