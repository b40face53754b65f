import "./sweep-marks.css";
import { ChevronsLeft, ChevronsRight, Circle } from "lucide-preact";
import type { VNode } from "preact";
import { restingY } from "../../../breakout/rules/rules.ts";
import { sceneOf } from "../field/run.ts";
import type { PlayModel } from "./model.ts";

/** For one switch: the way that the paddle faces, and where the ball will land. */
export function SweepMarks<Game>({ model }: { model: PlayModel<Game> }): VNode | null {
  const marks = model.sweepMarks.value;
  if (!marks) return null;
  const { rules } = sceneOf(model.field.run);
  const { left, right, top, bottom } = rules.arena;
  const at = (x: number, y: number): { translate: string; top: string } => ({
    translate: `${(100 * (x - left)) / (right - left)}% 0`,
    top: `${(100 * (y - top)) / (bottom - top)}%`,
  });
  const Arrow = marks.way > 0 ? ChevronsRight : ChevronsLeft;
  return (
    <div class="sweep-marks">
      <div class="sweep-mark" style={at(marks.landingX, restingY(rules) - 4)}>
        <Circle size={18} aria-hidden="true" />
      </div>
      <div
        class="sweep-mark"
        style={at(marks.paddleX, (rules.paddle.top + rules.paddle.height + bottom) / 2)}
      >
        <Arrow size={24} aria-hidden="true" />
      </div>
    </div>
  );
}
