import "./exercise.css";
import { Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../../core/words.ts";
import { targetsToOutline } from "../../../puzzle/assist/lesson.ts";
import { type Board, solvedBoard } from "../../../puzzle/board/board.ts";
import { isWon } from "../../../puzzle/play/game.ts";
import type { Grade } from "../../../puzzle/stages/grades.ts";
import { useBackToClose } from "../../platform/back.ts";
import type { Shortcut } from "../../platform/keys.ts";
import { useServices } from "../../platform/services.ts";
import { settingsOf } from "../../platform/settings.ts";
import { Button } from "../../ui/button.tsx";
import { GameFrame } from "../../ui/game-frame.tsx";
import { BoardView } from "../board/board-view.tsx";
import { FindSheet } from "../board/find-sheet.tsx";
import { boardShortcuts } from "../board/shortcuts.ts";
import { Tiles } from "../board/tiles.tsx";
import { puzzleSettings } from "../settings/settings.stored.ts";
import type { ExerciseModel } from "./exercise-model.ts";
import { Footprints } from "./footprints.tsx";
import { PATH_HASH } from "./progress.stored.ts";

interface ExerciseScreenProps {
  play: ExerciseModel;
  title: string;
  task: string;
  /** What the coach says under the task. A hint takes its place, unless `keepsWords`. */
  words: string;
  keepsWords?: boolean;
  /** Shown in place of the goal. */
  picture?: ComponentChildren;
  /** Colours the coach, once a try is graded. */
  grade?: Grade | undefined;
  /** Beside the count of moves. */
  score: ComponentChildren;
  /** Above the coach. */
  chooser?: ComponentChildren;
  /** After Undo, Restart and Hint. */
  actions?: ComponentChildren;
  help: ComponentChildren;
  /** What Enter does, once there is a next thing. */
  onNext: (() => void) | undefined;
  /** Shown in place of the player's own board. */
  shown?: Board | undefined;
  /** Over the board. */
  children?: ComponentChildren;
}

/** A board with a coach: the screen of both a step and a drill. */
export function ExerciseScreen(props: ExerciseScreenProps): VNode {
  const { play, task, onNext } = props;
  const { deal, goal } = play.exercise;
  const choices = settingsOf(useServices().store, puzzleSettings).value;
  const { board } = play.attempt.value;
  const isOver = isWon(play.game);
  const [isFinding, setFinding] = useState(false);
  const [found, setFound] = useState<{ board: Board; tile?: number }>();
  const tip = play.tip.value;
  const move =
    tip &&
    t(
      "Tap {tile} to slide {count, plural, =1 {it} other {# tiles}} {way, select, U {up} D {down} L {left} other {right}}.",
      { tile: tip.tile, count: tip.slide.count, way: tip.slide.direction },
    );
  const hint = props.keepsWords ? undefined : (tip?.why ?? move);

  const faded = useMemo(() => new Set(deal.tiles.filter((tile) => !goal.includes(tile))), [deal]);
  const homes = goal
    .filter((tile) => deal.tiles[tile - 1] !== tile)
    .map((tile) => ({ tile, cell: tile - 1 }));
  const isWhole = goal.length === deal.tiles.length - 1;
  const homesOutlined = hint || isWhole ? [] : targetsToOutline(board, homes);
  const targets = homesOutlined.length > 0 ? homesOutlined : targetsToOutline(board, tip?.targets ?? []);

  // The coach is read out first. From there Enter goes on, and no button takes the focus away with it.
  const coach = useRef<HTMLElement>(null);
  useLayoutEffect(() => coach.current?.focus({ preventScroll: true }), [isOver]);
  useLayoutEffect(() => play.watch(), [play]);

  const shortcuts: Shortcut[] = [
    ...boardShortcuts(play, choices, {
      pause: false,
      hint: !play.isLesson && { run: () => play.toggleHint() },
      find: { run: () => setFinding(true) },
    }),
    { keys: ["Enter", "Space"], label: t("Go on, after a win"), run: () => onNext?.() },
  ];

  return (
    <GameFrame
      game="puzzle"
      title={props.title}
      back={{ label: t("The path"), hash: PATH_HASH }}
      status={[play.said.value, hint === move ? "" : move].filter(Boolean).join(" ")}
      help={props.help}
      shortcuts={shortcuts}
      onInterrupt={() => play.interrupt()}
      actions={
        <>
          <Button
            label={t("Undo")}
            icon={Undo2}
            disabled={play.moves.value === 0 || isOver}
            onPress={() => play.undo()}
          />
          <Button label={t("Restart")} icon={RotateCcw} onPress={() => play.restart()} />
          {!play.isLesson && !(isOver && props.actions) && (
            <Button
              label={t("Hint")}
              icon={Lightbulb}
              disabled={isOver}
              pressed={play.isHinting.value && !isOver}
              onPress={() => play.toggleHint()}
            />
          )}
          {props.actions}
        </>
      }
      info={
        <div class="exercise-info">
          {props.chooser}
          <section ref={coach} class="coach" aria-label={t("Task")} tabIndex={-1} data-grade={props.grade}>
            <div class="coach-goal" aria-hidden="true">
              {props.picture || (
                <div class="tray">
                  <Tiles board={solvedBoard(deal)} look={{ kind: "numbers", faded }} />
                </div>
              )}
            </div>
            <div class="coach-words" role="status">
              <h2>{task}</h2> <p>{hint ?? props.words}</p>
            </div>
          </section>
          <div class="exercise-score">
            <p>
              {t("Moves")} <strong>{play.moves.value}</strong>
            </p>
            {props.score}
          </div>
        </div>
      }
    >
      <BoardView
        session={play}
        shown={props.shown}
        look={{ kind: "numbers", faded, targets: props.shown ? [] : targets }}
        marked={[tip?.tile, found?.board === board ? found.tile : undefined].flatMap((tile) => tile ?? [])}
        tag={play.isStuck.value && t("Only a tile in line with the gap can slide")}
      >
        {tip && <Footprints size={board} walk={tip.walk} />}
      </BoardView>
      {play.isHinting.value && tip && <BackCloses onClose={() => play.toggleHint()} />}
      {isFinding && (
        <FindSheet
          model={play}
          onFound={(tile) => setFound({ board, tile })}
          onClose={() => setFinding(false)}
        />
      )}
      {props.children}
    </GameFrame>
  );
}

function BackCloses({ onClose }: { onClose: () => void }): null {
  useBackToClose(onClose);
  return null;
}
