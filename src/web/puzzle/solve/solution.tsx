import "./solution.css";
import {
  ArrowUp,
  ChevronLeft,
  ChevronRight,
  Copy,
  ListOrdered,
  MapPinOff,
  Pause,
  Play,
  ScanSearch,
} from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { msg, t } from "../../../core/words.ts";
import { type Board, columnOf, rowOf } from "../../../puzzle/board/board.ts";
import { tileLabel } from "../../../puzzle/board/labels.ts";
import { countTileMoves } from "../../../puzzle/board/slide.ts";
import { useShortcuts } from "../../platform/keys.ts";
import { useLeaving } from "../../platform/leaving.ts";
import { useServices } from "../../platform/services.ts";
import { Button } from "../../ui/button.tsx";
import { copyText } from "../../ui/clipboard.ts";
import { Confetti } from "../../ui/confetti.tsx";
import { FileButton } from "../../ui/files.tsx";
import { Segments } from "../../ui/segments.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { type TileLook, Tiles } from "../board/tiles.tsx";
import type { SolveModel } from "./model.ts";
import { type Step, wordsFor } from "./steps.ts";
import type { Puzzle } from "./typed.ts";
import { usePieces } from "./use-pieces.ts";
import type { Walk, Way } from "./walk.ts";

interface SolutionProps {
  model: SolveModel;
  walk: Walk;
  way: Way;
  puzzle: Puzzle;
}

const STEPS_IN_VIEW = 5;
const METRICS = [
  ["stm", msg("Fewest moves")],
  ["mtm", msg("Fewest taps")],
] as const;
const PACES = [
  ["slow", msg("Slow")],
  ["steady", msg("pace|Steady")],
  ["quick", msg("pace|Quick")],
] as const;

/** One large step at a time, for someone whose hands are on another puzzle. */
export function Solution({ model, walk, way, puzzle }: SolutionProps): VNode {
  const { start, steps, slides } = way;
  const { stepsDone, board = start } = walk;
  const metric = walk.metric.value;
  const proof = model.entry.value?.solution?.isProved ? t("The fewest possible") : t("The fewest found");
  const [showsList, setShowsList] = useState(false);
  const pictureUrl = usePieces(model.pictures?.flat, start);
  const look: TileLook = {
    kind: model.pictures || puzzle.kind !== "picture" ? puzzle.kind : "numbers",
    pictureUrl,
  };
  const step = steps[stepsDone];
  const isPlaying = walk.isPlaying.value;
  const moves = useMemo(() => countTileMoves(slides), [slides]);
  const movesInWords = t("{moves, plural, one {# move} other {# moves}}", { moves });
  const togglePlaying = (): void => walk.setPlaying(!isPlaying);

  useLeaving(() => walk.setPlaying(false));
  useWakeLock();
  useShortcuts([
    { keys: ["ArrowRight", "ArrowDown", "Space", "Enter"], label: t("Next"), run: () => walk.step(1) },
    {
      keys: ["ArrowLeft", "ArrowUp", "Backspace"],
      label: t("Back"),
      repeats: true,
      run: () => walk.step(-1),
    },
  ]);

  return (
    <div class="solve-steps">
      <div class="steps-head">
        <p role="status">
          <strong>
            {metric === "stm"
              ? movesInWords
              : t("{taps, plural, one {# tap} other {# taps}}", { taps: steps.length })}
          </strong>{" "}
          <small class="soft">
            {walk.isSearching.value ? t("Searching…") : metric === "mtm" ? movesInWords : proof}
          </small>
        </p>
        {/* Another solution would start again from a board that the player has left. */}
        <fieldset disabled={stepsDone > 0}>
          <Segments
            label={t("Kind of solution")}
            value={metric}
            options={METRICS.map(([value, label]) => [value, t(label)])}
            onChange={(chosen) => walk.solve(chosen)}
          />
        </fieldset>
      </div>
      <div class="steps-stage" style={{ "--shape": board.width / board.height }}>
        {/* biome-ignore lint/a11y: a larger target for the Next button */}
        <div class="tray" onClick={() => walk.step(1)}>
          <Tiles board={board} look={look} />
          {step ? <Pointer key={stepsDone} board={board} step={step} /> : <Confetti />}
        </div>
      </div>
      <div class="steps-panel">
        <p class="steps-now" role="status">
          <strong>{step ? wordsFor(step, board, puzzle.kind) : t("Solved!")}</strong>{" "}
          {step && (
            <span class="soft">
              {t("{number} of {count}", { number: stepsDone + 1, count: steps.length })}
            </span>
          )}
        </p>
        {step ? (
          <ol class="steps-next" dir="ltr" aria-hidden="true">
            {steps.slice(stepsDone, stepsDone + STEPS_IN_VIEW).map((each, index) => (
              <StepCard key={stepsDone + index} step={each} board={board} look={look} />
            ))}
          </ol>
        ) : (
          <div class="steps-next">
            <Button
              label={t("Another puzzle")}
              icon={ScanSearch}
              look="primary"
              onPress={() => model.startOver()}
            />
          </div>
        )}
        <input
          type="range"
          dir="ltr"
          aria-label={t("Steps done")}
          min={0}
          max={steps.length}
          value={stepsDone}
          onInput={(event) => walk.goTo(event.currentTarget.valueAsNumber)}
        />
        <div class="steps-buttons" dir="ltr">
          <Button
            label={t("Back")}
            icon={ChevronLeft}
            disabled={stepsDone === 0}
            onPress={() => walk.step(-1)}
          />
          <Button
            label={isPlaying ? t("Pause") : t("playback|Play")}
            icon={isPlaying ? Pause : Play}
            disabled={!step}
            onPress={togglePlaying}
          />
          <Button
            label={t("Next")}
            icon={ChevronRight}
            look="primary"
            disabled={!step}
            onPress={() => walk.step(1)}
          />
        </div>
        <div class="steps-more">
          {isPlaying ? (
            <Segments
              label={t("Pace")}
              value={walk.pace.value}
              options={PACES.map(([value, label]) => [value, t(label)])}
              onChange={(pace) => {
                walk.pace.value = pace;
              }}
            />
          ) : (
            <>
              <FileButton label={t("I lost my place")} icon={MapPinOff} look="quiet" expects="photo" />
              <Button
                label={t("All steps")}
                icon={ListOrdered}
                look="quiet"
                onPress={() => setShowsList(true)}
              />
            </>
          )}
        </div>
      </div>
      {showsList && (
        <StepList
          lines={steps.map((each) => wordsFor(each, board, puzzle.kind))}
          stepsDone={stepsDone}
          onClose={() => setShowsList(false)}
        />
      )}
    </div>
  );
}

/** Nobody touches this screen while they follow it, so it would go dark. A browser drops the lock when it is hidden. */
function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

/** Rings the tile to push, dims the rest, and points the way. */
function Pointer({ board, step: { cell, direction } }: { board: Board; step: Step }): VNode {
  const place = {
    "--columns": board.width,
    "--rows": board.height,
    "--x": columnOf(board, cell),
    "--y": rowOf(board, cell),
  };
  return (
    <div class="step-pointer" style={place}>
      <div data-direction={direction}>
        <ArrowUp strokeWidth={3.5} />
      </div>
    </div>
  );
}

function StepCard({
  step: { tile, direction },
  board,
  look,
}: {
  step: Step;
  board: Board;
  look: TileLook;
}): VNode {
  const { width, height } = board;
  const piece = look.pictureUrl && {
    backgroundImage: `url("${look.pictureUrl}")`,
    backgroundSize: `${100 * width}% ${100 * height}%`,
    backgroundPosition: `${(100 * columnOf(board, tile - 1)) / (width - 1)}% ${(100 * rowOf(board, tile - 1)) / (height - 1)}%`,
  };
  return (
    <li style={piece || undefined}>
      {!piece && tileLabel(tile, look.kind)}
      <ArrowUp strokeWidth={3.5} data-direction={direction} />
    </li>
  );
}

function StepList({
  lines,
  stepsDone,
  onClose,
}: {
  lines: readonly string[];
  stepsDone: number;
  onClose: () => void;
}): VNode {
  const { notices } = useServices();
  const copy = (): void =>
    void copyText(lines.map((line, index) => `${index + 1}. ${line}`).join("\n"), notices);
  return (
    <Sheet title={t("All steps")} onClose={onClose}>
      <Button label={t("Copy the list")} icon={Copy} onPress={copy} />
      <ol class="step-list">
        {lines.map((line, index) => (
          <li key={index} aria-current={index === stepsDone ? "step" : undefined}>
            {line}
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
