import "./hints.css";
import { Gauge, GraduationCap, Pause, Play, StepForward, X } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { msg, t } from "../../../core/words.ts";
import { type TileKind, tileLabel } from "../../../puzzle/board/labels.ts";
import { askForSlide } from "../../../puzzle/board/spoken.ts";
import { useBackToClose } from "../../platform/back.ts";
import type { Services } from "../../platform/services.ts";
import { settingsOf } from "../../platform/settings.ts";
import { Button } from "../../ui/button.tsx";
import { hintSettings, SPEEDS } from "./assist.stored.ts";
import { Assistant, type AssistHost } from "./assistant.ts";
import { pageSolver } from "./worker-solver.ts";

/** The first hint must be in the remembered style, so that is read before any assistant is made. */
export async function loadAssistant(services: Services): Promise<(host: AssistHost) => Assistant> {
  await settingsOf(services.store, hintSettings).load();
  return (host) => new Assistant(host, services, pageSolver(services.clock));
}

const WITHOUT_HINT = {
  searching: msg("Thinking…"),
  failed: msg("The solver would not start. Press Hint to try again."),
  resting: msg("On hold."),
};

interface AssistBarProps {
  assistant: Assistant;
  kind: TileKind;
}

export function AssistBar({ assistant, kind }: AssistBarProps): VNode {
  const mode = assistant.mode.value;
  return (
    <div class="assist" data-mode={mode}>
      {/* A screen reader could not keep up with "Show me", so it hears the hint again at a pause. */}
      <p class="assist-words" role="status" aria-live={mode === "showing" ? "off" : "polite"}>
        {mode !== "closed" && <Words assistant={assistant} kind={kind} />}
      </p>
      {mode !== "closed" && <Controls assistant={assistant} />}
    </div>
  );
}

function Words({ assistant, kind }: AssistBarProps): VNode {
  const hint = assistant.current.value;
  if (!hint) return <span>{t(WITHOUT_HINT[assistant.search.value])}</span>;
  const { reason } = hint;
  const label = (tile: number): string => tileLabel(tile, kind);
  const move = askForSlide(hint.board, hint.slide, kind);
  if (reason.kind === "lesson") {
    return (
      <>
        <strong class="assist-aside">{move} </strong>
        <span>{reason.explain(label)}</span>
      </>
    );
  }
  return (
    <>
      <strong>{move} </strong>
      <span>
        {reason.isProved
          ? t("Finish in {moves, plural, one {# move} other {# moves}}.", { moves: reason.movesLeft })
          : t("Finish in at most {moves, plural, one {# move} other {# moves}}.", {
              moves: reason.movesLeft,
            })}
      </span>
    </>
  );
}

function Controls({ assistant }: { assistant: Assistant }): VNode {
  const mode = assistant.mode.value;
  const { speed } = assistant.settings.value;
  const controls = useRef<HTMLDivElement>(null);
  useBackToClose(() => assistant.close());
  // When the bar goes, the focus that was in it returns to what opened it.
  useLayoutEffect(() => {
    const [opener, bar] = [document.activeElement, controls.current];
    return () => {
      if (bar?.contains(document.activeElement) && opener instanceof HTMLElement)
        queueMicrotask(() => opener.focus());
    };
  }, []);
  const isShowing = mode === "showing";
  const nextSpeed = SPEEDS.find((other) => other > speed) ?? SPEEDS[0];
  // The keys keep one button in place from "Show me" to "Pause" and back, and the keyboard's focus with it.
  return (
    <div class="assist-controls" ref={controls}>
      {mode === "hinting" && (
        <Button
          key="style"
          label={t("Teach me")}
          icon={GraduationCap}
          pressed={assistant.style === "teach"}
          onPress={() => assistant.toggleTeaching()}
        />
      )}
      <button
        key="play"
        type="button"
        class="button"
        aria-label={isShowing ? t("Pause the solution") : undefined}
        onClick={() => (isShowing ? assistant.hold() : assistant.showMe())}
      >
        {isShowing ? <Pause size={20} aria-hidden="true" /> : <Play size={20} aria-hidden="true" />}
        {isShowing ? t("Pause") : t("Show me")}
      </button>
      {mode !== "hinting" && (
        <Button
          key="step"
          label={t("one move forward|Step")}
          icon={StepForward}
          onPress={() => assistant.step()}
        />
      )}
      {mode !== "hinting" && (
        <button
          key="speed"
          type="button"
          class="button"
          aria-label={t("Speed: {speed}/s", { speed })}
          title={t("Moves a second")}
          onClick={() => assistant.settings.change({ speed: nextSpeed })}
        >
          <Gauge size={20} aria-hidden="true" />
          {t("{speed}/s", { speed })}
        </button>
      )}
      <Button
        key="close"
        label={mode === "hinting" ? t("Put away") : t("Stop showing")}
        icon={X}
        look="icon-only"
        onPress={() => (mode === "hinting" ? assistant.close() : assistant.hint())}
      />
    </div>
  );
}
