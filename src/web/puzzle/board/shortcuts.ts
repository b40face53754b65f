import { type Message, msg, t } from "../../../core/words.ts";
import { type Binding, bindKeys, type KeyChoices, type KeyName, keyFor } from "../../../puzzle/play/keys.ts";
import type { Shortcut } from "../../platform/keys.ts";
import type { Session } from "./session.ts";

export const KEY_LABELS: Readonly<Record<Binding["name"], Message>> = {
  up: msg("Slide a tile up"),
  left: msg("Slide a tile left"),
  down: msg("Slide a tile down"),
  right: msg("Slide a tile right"),
  undo: msg("Undo"),
  redo: msg("Redo"),
  hint: msg("Hint"),
  pause: msg("Pause"),
  restart: msg("Restart this deal"),
  newGame: msg("New game"),
  suspend: msg("Hold to suspend hover"),
  peek: msg("Hold to peek at the picture"),
  find: msg("Find a tile"),
  readBoard: msg("Read out the board"),
  readGap: msg("Read out the gap, moves and time"),
  readRow: msg("Read out that row"),
};

const INVERTED_LABELS: Partial<typeof KEY_LABELS> = {
  up: msg("Move the gap up"),
  left: msg("Move the gap left"),
  down: msg("Move the gap down"),
  right: msg("Move the gap right"),
};

type OwnKeys = Partial<Record<KeyName, false | Pick<Shortcut, "run" | "release">>>;

/** The keys of every board, and a mode's `own`. With false, a mode does without one. */
export function boardShortcuts(session: Session, choices: KeyChoices, own: OwnKeys): Shortcut[] {
  const shared = bindKeys(choices)
    .filter(({ name }) => !(name in own))
    .map(({ name, keys, action }) => ({
      keys,
      label: t((choices.invertsArrows && INVERTED_LABELS[name]) || KEY_LABELS[name]),
      repeats: ["slide", "undo", "redo"].includes(action.kind),
      run: (event: KeyboardEvent) => session.act(action, event.timeStamp),
    }));
  const added = (Object.keys(own) as KeyName[]).flatMap((name) =>
    own[name] ? { ...own[name], keys: [keyFor(name, choices)], label: t(KEY_LABELS[name]) } : [],
  );
  return [...shared, ...added].filter(({ keys }) => keys[0]);
}
