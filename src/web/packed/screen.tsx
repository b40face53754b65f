import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  type LucideIcon,
  Pause,
  Play,
  RotateCcw,
} from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { PackedGame } from "../../lcd/game/packed.ts";
import { Module } from "../lcd/module.tsx";
import { LcdModule } from "../runner/module.tsx";
import { Button, Face } from "../ui/button.tsx";
import type { PackedModel } from "./model.ts";
import type { Problem } from "./problem.ts";

const ARROWS: Readonly<Record<string, LucideIcon>> = {
  left: ArrowLeft,
  up: ArrowUp,
  down: ArrowDown,
  right: ArrowRight,
};
/** A held button repeats as a key does. */
const REPEAT = { afterMs: 350, everyMs: 70 };

export function GameScreen({ model, packed }: { model: PackedModel; packed: PackedGame }): VNode {
  const { chip, phase, score, best, caption, help } = model;
  const { title, backlight } = packed;
  useKeys(model);
  return (
    <div class="packed">
      <header>
        <h1>{title}</h1>
        {score.value !== undefined && <p>{`Score ${score.value}`}</p>}
        {score.value !== undefined && <p class="soft">{`Best ${best.value}`}</p>}
        <Button
          label="Pause"
          icon={Pause}
          look="icon-only"
          disabled={phase.value !== "running"}
          onPress={() => model.pause()}
        />
      </header>
      <div class="packed-panel">
        {chip.columns === 16 && chip.rows === 2 ? (
          <LcdModule panel={model} backlight={backlight} />
        ) : (
          <AnyPanel model={model} packed={packed} />
        )}
      </div>
      <div class="packed-words">
        <p role="status">{phase.value === "paused" ? "Paused" : phase.value === "over" ? "Game over" : ""}</p>
        <p class="soft">{caption.value ?? help}</p>
        {caption.value !== undefined && <p class="soft">{help}</p>}
      </div>
      <div class="packed-keys">
        {phase.value === "paused" && (
          <Button label="Continue" icon={Play} look="primary" onPress={() => model.press("enter")} />
        )}
        {phase.value === "over" && (
          <Button label="Play again" icon={RotateCcw} look="primary" onPress={() => model.press("enter")} />
        )}
        {(phase.value === "running" || phase.value === "idle") &&
          model.buttons.map((name) => <Key key={name} name={name} model={model} />)}
      </div>
    </div>
  );
}

function AnyPanel({ model, packed }: { model: PackedModel; packed: PackedGame }): VNode {
  return (
    <Module
      chip={model.chip}
      picture={model.picture.value}
      lines={model.text.value.split("\n")}
      backlight={packed.backlight}
    />
  );
}

/** It acts as the finger lands, not as it leaves. */
function Key({ name, model }: { name: string; model: PackedModel }): VNode {
  const timer = useRef<number | undefined>(undefined);
  const release = (): void => clearTimeout(timer.current);
  const press = (nextMs: number): void => {
    release();
    if (!model.ignoresHeldKeys) timer.current = window.setTimeout(() => press(REPEAT.everyMs), nextMs);
    model.press(name);
  };
  useEffect(() => release, []);
  const icon = ARROWS[name];
  return (
    <button
      type="button"
      class="button"
      data-key={name}
      onPointerDown={() => press(REPEAT.afterMs)}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail, currentTarget }) => (detail === 0 ? model.press(name) : currentTarget.blur())}
    >
      <Face label={name.charAt(0).toUpperCase() + name.slice(1)} icon={icon} look={icon && "icon-only"} />
    </button>
  );
}

function useKeys(model: PackedModel): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onKey = (event: KeyboardEvent): void => {
      const key = keyOf(event);
      const pressesButton = event.target instanceof HTMLButtonElement && (key === "space" || key === "enter");
      if (event.key === "Escape") model.pause();
      if (key === undefined || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      const ignoresRepeats = model.ignoresHeldKeys || key === "p" || model.phase.value === "over";
      if (!event.repeat || !ignoresRepeats) model.press(key);
    };
    addEventListener("keydown", onKey, { signal });
    addEventListener("blur", () => model.pause(), { signal });
    document.addEventListener("visibilitychange", () => model.pause(), { signal });
    return () => listening.abort();
  }, [model]);
}

/** A key as the terminal names it. On a keyboard without Latin letters, a letter goes by its place. */
function keyOf({ key, code }: KeyboardEvent): string | undefined {
  if (/^(Arrow\w+|Enter|Backspace)$/.test(key)) return key.replace("Arrow", "").toLowerCase();
  if ([...key].length > 1) return undefined;
  if (key === " ") return "space";
  return (key > "\u024f" && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}

export function ProblemScreen({ problem: { message, code } }: { problem: Problem }): VNode {
  return (
    <div class="packed-problem" role="alert">
      <h1>The game has stopped</h1>
      <p>{message}</p>
      {code && <pre>{code}</pre>}
      <Button label="Start again" icon={RotateCcw} look="primary" onPress={() => location.reload()} />
    </div>
  );
}
