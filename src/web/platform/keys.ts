import { useLayoutEffect, useRef } from "preact/hooks";

export interface Shortcut {
  /** Spelled as `keyName` spells them: "R", "Space", "ArrowUp", "Ctrl+Z". */
  readonly keys: readonly string[];
  /** Its line in the list of keys. Shortcuts with the same label share a line. */
  readonly label: string;
  /** Whether a held key acts again and again. */
  readonly repeats?: boolean;
  run(event: KeyboardEvent): void;
  /** Called when the key is let go, or the window loses focus. */
  release?(): void;
}

/** A letter goes by its place on the keyboard, so that WASD works on any layout. Ctrl+Z stays where it is printed. */
export function keyName(event: KeyboardEvent): string {
  const hasCtrl = event.ctrlKey || event.metaKey;
  const isByPlace = /^\p{L}/u.test(event.key) && !(hasCtrl && /^[a-z]$/i.test(event.key));
  const key = (isByPlace && /^Key(.)/.exec(event.code)?.[1]) || printedName(event);
  if (key === "Control") return "Ctrl";
  return key === "Meta" || !hasCtrl ? key : `Ctrl+${event.shiftKey ? "Shift+" : ""}${key}`;
}

const printedName = ({ key }: KeyboardEvent): string =>
  key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key;

/** Dialogs and text fields keep their keys. Any other control keeps only those that work it. */
function belongsToControl(event: KeyboardEvent): boolean {
  const target = event.target instanceof Element ? event.target : document.body;
  if (document.querySelector("dialog[open]")) return true;
  // A dialog that has just closed holds on to the focus until the next frame.
  if (target.closest("dialog")) return false;
  if (target.matches("[type=radio], [type=range]"))
    return (
      /^(Arrow|Page|Home|End)/.test(event.key) ||
      (event.key === " " && target.matches("[type=radio]:not(:checked)"))
    );
  if (target.closest("input:not([type=file], [type=checkbox]), select, textarea")) return true;
  return (event.key === " " || event.key === "Enter") && target.closest("button, a, summary, input") !== null;
}

/** Returns what stops it. */
export function listenForKeys(shortcuts: () => readonly Shortcut[]): () => void {
  const held = new Map<string, Shortcut>();
  const release = (code: string): void => {
    held.get(code)?.release?.();
    held.delete(code);
  };
  const press = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.altKey || belongsToControl(event)) return;
    const boundTo = (name: string): Shortcut | undefined =>
      shortcuts().find(({ keys }) => keys.includes(name));
    // Players may have bound a key by the letter that is printed on it.
    const shortcut =
      boundTo(keyName(event)) ?? (event.ctrlKey || event.metaKey ? undefined : boundTo(printedName(event)));
    if (!shortcut) return;
    event.preventDefault();
    held.set(event.code, shortcut);
    if (!event.repeat || shortcut.repeats) shortcut.run(event);
  };
  const stop = new AbortController();
  addEventListener("keydown", press, { signal: stop.signal });
  addEventListener("keyup", (event) => release(event.code), { signal: stop.signal });
  addEventListener("blur", () => [...held.keys()].forEach(release), { signal: stop.signal });
  return () => stop.abort();
}

export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => listenForKeys(() => latest.current), []);
}
