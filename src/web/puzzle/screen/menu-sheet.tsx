import {
  CalendarDays,
  ChartLine,
  Ghost,
  History,
  ListVideo,
  type LucideIcon,
  Route,
  ScanSearch,
  Search,
  Send,
} from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { hashOf } from "../../../core/routes.ts";
import { t } from "../../../core/words.ts";
import { goTo } from "../../platform/router.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { lastReview } from "../review/last-review.ts";
import type { ScreenProps } from "./screen-model.ts";
import { describeSaved } from "./unfinished-sheet.tsx";

export function MenuSheet({ model, screen }: ScreenProps): VNode {
  const { ghost } = model.game;
  const reviewed = useMemo(() => lastReview(model.services), []);
  const [latest, ...others] = model.unfinished;
  const bringBack = (): void => {
    screen.close();
    if (latest && others.length === 0) model.bringBack(latest);
    else screen.open({ kind: "unfinished" });
  };
  return (
    <Sheet title={t("More")} onClose={() => screen.close()}>
      <div class="menu">
        {latest && (
          <Item
            icon={History}
            label={t("Unfinished game")}
            note={
              others.length > 0
                ? t("Choose one of {count} to go back to", { count: others.length + 1 })
                : Object.values(describeSaved(latest.game)).join(": ")
            }
            onPress={bringBack}
          />
        )}
        <Item
          icon={Route}
          label={t("The path")}
          note={t("Learn step by step, and drill each stage")}
          onPress={() => goTo(hashOf("puzzle/path"))}
        />
        <Item
          icon={CalendarDays}
          label={t("Daily puzzle")}
          note={t("One deal for everyone, and your calendar")}
          onPress={() => screen.open({ kind: "daily" })}
        />
        <Item
          icon={ChartLine}
          label={t("History")}
          note={t("Every solve, your bests and your progress")}
          onPress={() => screen.open({ kind: "history" })}
        />
        <Item
          icon={ScanSearch}
          label={t("Solve my puzzle")}
          note={t("From a picture of any slide puzzle to its moves")}
          onPress={() => goTo(hashOf("puzzle/solve"))}
        />
        {model.faces.tiles !== "picture" && (
          <Item
            icon={Send}
            label={t("Send this puzzle")}
            note={t("As a link, a file or on paper, with a message")}
            onPress={() => screen.open({ kind: "send" })}
          />
        )}
        <Item
          icon={Search}
          label={t("Find a tile")}
          note={t("Ask where a tile is, or what is in a row")}
          onPress={() => screen.open({ kind: "find" })}
        />
        {reviewed && (
          <Item
            icon={ListVideo}
            label={t("Last review")}
            note={t("Go back to the solve that you were looking at")}
            onPress={() => screen.open({ kind: "review", ...reviewed })}
          />
        )}
        {ghost && (
          <Item
            icon={Ghost}
            label={t("Watch the ghost")}
            note={t("Step through the challenger's game")}
            onPress={() => screen.open({ kind: "review", boards: ghost })}
          />
        )}
      </div>
    </Sheet>
  );
}

interface ItemProps {
  icon: LucideIcon;
  label: string;
  note: string;
  onPress: () => void;
}

function Item({ icon: Icon, label, note, onPress }: ItemProps): VNode {
  return (
    <button type="button" class="button" aria-label={label} aria-description={note} onClick={onPress}>
      <Icon size={24} aria-hidden="true" />
      <span>
        {label}
        <small>{note}</small>
      </span>
    </button>
  );
}
