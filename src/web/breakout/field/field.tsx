import { bonusName, secondsText } from "../parts/words.ts";
import "./field.css";
import { Heart } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { BONUSES } from "../../../breakout/rules/bonuses.ts";
import { TICKS_PER_SECOND } from "../../../breakout/rules/rules.ts";
import { formatCount } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { useServices } from "../../platform/services.ts";
import type { Loop } from "../../simulation/loop.ts";
import { keepCanvasSharp } from "../../ui/sharp-canvas.ts";
import { tintOf } from "../art/bricks.ts";
import { SymbolPicture } from "../art/symbol.tsx";
import type { FieldModel } from "./model.ts";
import { Renderer } from "./renderer.ts";
import { levelOf } from "./run.ts";

interface FieldProps {
  field: FieldModel;
  loop: Loop;
  /** Connects input to the canvas, and returns a way to stop. */
  steer?: (canvas: HTMLCanvasElement) => () => void;
  /** The time for the Swift medal, which burns down along the top. */
  parSeconds?: number | undefined;
  /** Fills the room below the field on an upright screen. */
  below?: ComponentChildren;
  /** Laid over the field. */
  children?: ComponentChildren;
}

export function Field({ field, loop, steer, parSeconds, below, children }: FieldProps): VNode {
  const { prefersReducedMotion } = useServices();
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const wallRef = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = canvasRef.current;
    if (!canvas || !wallRef.current) return undefined;
    const isGauntlet = field.run.mode === "gauntlet";
    const renderer = new Renderer({ canvas, wallCanvas: wallRef.current, isGauntlet, prefersReducedMotion });
    field.renderer = renderer;
    const stopResizing = keepCanvasSharp(canvas, () => {
      renderer.resize(canvas);
      loop.wake();
    });
    const stopSteering = steer?.(canvas);
    return () => {
      stopSteering?.();
      stopResizing();
      renderer.close();
    };
  }, [field]);

  const { run } = field;
  const level = levelOf(run)?.setup.level;
  const tint = useMemo(() => level && tintOf(level), [level]);

  return (
    <div class="breakout-court" data-mode={run.mode}>
      <div class={tint ? "breakout-field level-sky" : "breakout-field"} style={{ "--tint": tint }}>
        <canvas ref={wallRef} />
        <canvas ref={canvasRef} role="img" aria-label={t("Breakout field")} />
        {parSeconds !== undefined && <Par field={field} seconds={parSeconds} />}
        <Hearts field={field} />
        <Timers field={field} />
        {children}
      </div>
      {below}
    </div>
  );
}

/** A component of its own, so that a change draws it again and not the screen around it. */
export function Score({ field, plus = 0 }: { field: FieldModel; plus?: number }): VNode {
  return <>{formatCount(field.shown.score.value + plus)}</>;
}

function Par({ field, seconds }: { field: FieldModel; seconds: number }): VNode {
  return (
    <i class="par-fuse" style={{ scale: `${Math.max(0, 1 - field.shown.seconds.value / seconds)} 1` }} />
  );
}

/** How far the finale is from falling. */
function Hearts({ field: { run, shown } }: { field: FieldModel }): VNode | null {
  const left = shown.hearts.value;
  if (run.mode !== "gauntlet" || left === 0) return null;
  return (
    <div
      class="finale-hearts"
      role="img"
      aria-label={t("{left, plural, one {# heart to break} other {# hearts to break}}", { left })}
    >
      {Array.from({ length: run.state.finale.hearts }, (_, heart) => (
        <Heart key={heart} fill="currentColor" data-broken={heart >= left || undefined} />
      ))}
    </div>
  );
}

function Timers({ field }: { field: FieldModel }): VNode {
  return (
    <ul class="effect-timers" aria-label={t("Running effects")}>
      {field.timers.value.map(({ code, ticks, ticksLeft }) => (
        <li key={code} data-bad={BONUSES[code].isBad} style={{ "--left": Math.min(1, ticksLeft / ticks) }}>
          <SymbolPicture layer="bonuses" code={code} />
          <span class="effect-name">{bonusName(code)}</span>{" "}
          <b>{secondsText(Math.ceil(ticksLeft / TICKS_PER_SECOND))}</b>
        </li>
      ))}
    </ul>
  );
}
