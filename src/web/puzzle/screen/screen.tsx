import "./screen.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../../core/words.ts";
import { hasBegun, isBlind } from "../../../puzzle/play/game.ts";
import { handed } from "../../platform/opening.ts";
import { GameFrame } from "../../ui/game-frame.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { PauseCurtain } from "../../ui/pause.tsx";
import { BoardView } from "../board/board-view.tsx";
import type { PuzzleModel } from "../game/model.ts";
import { useLook } from "../game/use-look.ts";
import { Actions } from "./actions.tsx";
import { boardTagOf, titleOf } from "./captions.ts";
import { Scores } from "./scores.tsx";
import { type OpenSheet, ScreenModel } from "./screen-model.ts";
import { puzzleShortcuts } from "./shortcuts.ts";
import { Toolbar } from "./toolbar.tsx";
import { useKeptFocus } from "./use-kept-focus.ts";

const Sheets = lazy(() => import("./sheets.tsx").then((module) => module.Sheets));
const RaceCard = lazy(() => import("./race-card.tsx").then((module) => module.RaceCard));
const Help = lazy(() => import("./help.tsx").then((module) => module.Help));
const GhostView = lazy(() => import("../challenge/ghost-view.tsx").then((module) => module.GhostView));
const PictureTools = lazy(() => import("../gallery/picture-tools.tsx").then((module) => module.PictureTools));
const WinCard = lazy(() => import("./win.tsx").then((module) => module.WinCard));
const SpeedPanel = lazy(() => import("../speed/speed-panel.tsx").then((module) => module.SpeedPanel));
const SettingsFields = lazy(() =>
  import("../setup/settings-fields.tsx").then((module) => module.SettingsFields),
);

export function PuzzleScreen({ model, firstSheet }: { model: PuzzleModel; firstSheet?: OpenSheet }): VNode {
  const screen = useMemo(() => new ScreenModel(model, firstSheet), [model]);
  const stage = useKeptFocus();
  useLayoutEffect(() => () => screen.dispose(), [screen]);
  useLayoutEffect(() => model.watch(), [model]);
  const { game, faces, settings } = model;
  const look = { ...useLook(faces, settings.options, game.attempt.deal), isBlind: isBlind(game) };
  const assistant = screen.hints.value?.assistant;
  // Hints name the tiles by number.
  const isHinting = assistant?.isOpen.value;
  // A screen reader could not keep up with "Show me".
  const isShowing = assistant?.mode.value === "showing";
  const isPicture = faces.tiles === "picture";
  const result = ["arriving", "reopened"].includes(screen.winCard) && (
    <WinCard model={model} screen={screen} />
  );
  // The picture is the prize, so its result takes the panel's place and covers none of it.
  const isPrize = isPicture && result;

  return (
    <GameFrame
      game="puzzle"
      title={titleOf(game)}
      status={isShowing ? "" : model.said}
      help={<Help />}
      shortcuts={puzzleShortcuts(model, screen)}
      settings={<SettingsFields model={model} />}
      onInterrupt={() => model.interrupt()}
      actions={<Actions model={model} screen={screen} />}
      info={
        isPrize ? (
          <div class="prize">{result}</div>
        ) : (
          <div class={isPicture && !game.ghost ? "puzzle-info has-tools" : "puzzle-info"}>
            <Toolbar model={model} screen={screen} />
            {isPicture && (
              <PictureTools
                onOpen={(kind) => screen.open({ kind })}
                model={model}
                pictureUrl={look.pictureUrl}
                isPeeking={screen.isPeeking}
              />
            )}
            {game.ghost && <GhostView game={game} ghost={game.ghost} look={look} />}
            <Scores model={model} />
            {settings.value.preset === "speed" && (
              <SpeedPanel
                model={model}
                onOpenSolve={(history, solve) => screen.open({ kind: "solve", history, solve })}
                onSolution={(solved) => screen.open({ kind: "review", boards: [solved] })}
              />
            )}
          </div>
        )
      }
    >
      <div
        ref={stage}
        class="puzzle-stage"
        role="group"
        aria-label={t("Puzzle")}
        tabIndex={-1}
        style={{ "--board-scale": settings.options.boardPercent / 100 }}
      >
        <BoardView
          session={model}
          look={isHinting ? { ...look, numbered: "all", targets: assistant?.targets.value } : look}
          hover={settings.options.hover && { isSuspended: () => screen.isHoverSuspended.value }}
          isPeeking={screen.isPeeking.value}
          marked={screen.marked}
          tag={boardTagOf(model)}
        />
        {game.attempt.clock.kind === "paused" &&
          (game.ghost && !hasBegun(game) ? (
            <RaceCard model={model} screen={screen} />
          ) : (
            <PauseCurtain onContinue={(event) => model.togglePause(event.timeStamp)} />
          ))}
        {!isPrize && result}
      </div>
      {(screen.sheet.value || handed.value) && <Sheets model={model} screen={screen} />}
    </GameFrame>
  );
}
