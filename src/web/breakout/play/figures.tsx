import type { VNode } from "preact";
import { formatClock, formatCount } from "../../../core/text.ts";
import type { Projector } from "./projector.ts";

// Each is a component of its own, so that a change draws it again and not the screen around it.

export function Score({ projector, plus = 0 }: { projector: Projector; plus?: number }): VNode {
  return <>{formatCount(projector.score.value + plus)}</>;
}

export function Time({ projector }: { projector: Projector }): VNode {
  return <>{formatClock(projector.seconds.value * 1000)}</>;
}
