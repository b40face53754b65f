import "./key-list.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../core/words.ts";
import type { Shortcut } from "../platform/keys.ts";

const KEY_CAPS: Readonly<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
};

/** What is printed on each letter key of this keyboard. Only Chromium tells. */
const layout = signal<ReadonlyMap<string, string>>();
const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
keyboard?.getLayoutMap().then(
  (map) => {
    layout.value = map;
  },
  () => "refused in a frame",
);

export function keyCap(key: string): string {
  if (key === "Space") return t("key|Space");
  const printed = layout.value?.get(`Key${key}`) ?? "";
  return KEY_CAPS[key] ?? (/^\p{L}$/u.test(printed) ? printed.toUpperCase() : key);
}

export function KeyList({ shortcuts }: { shortcuts: readonly Shortcut[] }): VNode {
  const keysFor = (label: string): string[] =>
    shortcuts.flatMap((each) => (each.label === label ? each.keys : []));
  return (
    <dl class="key-list">
      {[...new Set(shortcuts.map(({ label }) => label))].map((label) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {keysFor(label).map((key) => (
              <kbd key={key}>{keyCap(key)}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
