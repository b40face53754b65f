import "./game-frame.css";
import type { ReadonlySignal } from "@preact/signals";
import { ChevronLeft, CircleHelp, Settings2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { printable } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { closeTopmost } from "../platform/back.ts";
import { type Shortcut, useShortcuts } from "../platform/keys.ts";
import { useLeaving } from "../platform/leaving.ts";
import { type Destination, goTo, HOME } from "../platform/router.ts";
import { useServices } from "../platform/services.ts";
import { useTitle } from "../platform/title.ts";
import { Button } from "./button.tsx";
import { lazy } from "./lazy.tsx";
import { NoticeList } from "./notices.tsx";
import { MuteButton, toggleSound } from "./preference-controls.tsx";

const FrameSheet = lazy(() => import("./frame-sheet.tsx").then((module) => module.FrameSheet));

export interface GameFrameProps {
  game: "puzzle" | "breakout" | "runner";
  title: string;
  /** Where the back arrow and Esc lead. Home, unless given. */
  back?: Destination;
  /** Read out by screen readers whenever it changes. */
  status: string | ReadonlySignal<string>;
  /** Above the playfield on a phone, beside it on a wide screen. */
  info: ComponentChildren;
  /** Below the playfield on a phone, beside it on a wide screen. */
  actions: ComponentChildren;
  settings?: ComponentChildren;
  help: ComponentChildren;
  shortcuts: readonly Shortcut[];
  /** Given by games that put their controls away during play. */
  isPlaying?: boolean;
  /** The game is going out of sight, behind a sheet or with its tab or route, and should pause. */
  onInterrupt?: () => void;
  /** The playfield. It can size itself with `cqw` and `cqh`. */
  children: ComponentChildren;
}

export function GameFrame(props: GameFrameProps): VNode {
  const { back = HOME } = props;
  const { preferences } = useServices();
  const [sheet, setSheet] = useState<"settings" | "help">();
  const close = (): void => setSheet(undefined);
  const open = (which: "settings" | "help") => (): void => {
    props.onInterrupt?.();
    setSheet(which);
  };
  const shortcuts: Shortcut[] = [
    ...props.shortcuts,
    { keys: ["M"], label: t("Mute"), run: () => toggleSound(preferences) },
    { keys: ["?"], label: t("Help"), run: open("help") },
    { keys: ["Escape"], label: t("Quit"), run: () => closeTopmost() || goTo(back.hash) },
  ];
  useShortcuts(shortcuts);
  useLeaving(() => props.onInterrupt?.());
  useTitle(props.title);

  return (
    <main class="game" data-game={props.game} data-playing={props.isPlaying?.toString()}>
      <div class="game-bar">
        <a class="button icon-only" href={back.hash} aria-label={back.label} title={back.label}>
          <ChevronLeft size={24} aria-hidden="true" />
        </a>
        <h1>{printable(props.title)}</h1>
        <MuteButton />
        <Button label={t("Help")} icon={CircleHelp} look="icon-only" onPress={open("help")} />
        <Button label={t("Settings")} icon={Settings2} look="icon-only" onPress={open("settings")} />
      </div>
      <div class="game-info">{props.info}</div>
      <div class="game-stage">{props.children}</div>
      <NoticeList place="game" />
      <div class="game-actions">{props.actions}</div>
      <p class="sr-only" role="status">
        {props.status}
      </p>
      {sheet && (
        <FrameSheet kind={sheet} shortcuts={shortcuts} onClose={close}>
          {props[sheet]}
        </FrameSheet>
      )}
    </main>
  );
}
