import "./page.css";
import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { printable } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { useShortcuts } from "../../platform/keys.ts";
import { type Destination, goTo, HOME } from "../../platform/router.ts";
import { useTitle } from "../../platform/title.ts";
import { LinkButton } from "../../ui/button.tsx";
import { ReplaysLink } from "./controls.tsx";
import { Navigation, type Section } from "./navigation.tsx";

interface PageProps {
  title: string;
  section: Section | undefined;
  back?: Destination;
  children: ComponentChildren;
}

/** A page to choose from. Unlike a game, it scrolls. */
export function Page({ title, section, back = HOME, children }: PageProps): VNode {
  useTitle(title);
  useShortcuts([{ keys: ["Escape"], label: t("Back"), run: () => goTo(back.hash) }]);
  return (
    <main class="library" data-game="breakout">
      <div class="library-bar">
        <LinkButton label={back.label} icon={ChevronLeft} look="icon-only" hash={back.hash} />
        <h1>
          <bdi>{printable(title)}</bdi>
        </h1>
        <ReplaysLink look="icon-only" />
      </div>
      <Navigation current={section} />
      <div class="library-body">{children}</div>
    </main>
  );
}
