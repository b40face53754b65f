import "./notices.css";
import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../core/words.ts";
import { useServices } from "../platform/services.ts";
import { Button } from "./button.tsx";

const DEPTHS = { page: 0, game: 1, sheet: 2 };

/** The lists that are on screen. Only the foremost shows the notices. */
const lists = signal<readonly { depth: number }[]>([]);

export function NoticeList({ place }: { place: keyof typeof DEPTHS }): VNode {
  const { notices } = useServices();
  const [list] = useState({ depth: DEPTHS[place] });
  useLayoutEffect(() => {
    lists.value = [...lists.peek(), list].sort((a, b) => a.depth - b.depth);
    return () => {
      lists.value = lists.peek().filter((other) => other !== list);
    };
  }, []);
  const shown = lists.value.at(-1) === list ? notices.shown.value : [];
  return (
    <div class="notices" aria-live="polite">
      {shown.map((notice) => (
        <div
          key={notice.text}
          class={notice.kind !== "news" ? "notice is-problem" : "notice"}
          role={notice.kind !== "news" ? "alert" : undefined}
        >
          <p>{notice.text}</p>
          {notice.action && (
            <Button
              label={notice.action.label}
              onPress={() => {
                notices.dismiss(notice);
                notice.action?.run();
              }}
            />
          )}
          <Button label={t("Dismiss")} icon={X} look="icon-only" onPress={() => notices.dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
