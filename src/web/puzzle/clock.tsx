import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatClock } from "../../core/text.ts";
import { type Attempt, elapsedMs } from "../../puzzle/attempt.ts";

/** Wakes once a second while the clock runs, and never otherwise. */
export function Clock({ attempt }: { attempt: Attempt }): VNode {
  const [, setBeat] = useState(0);
  const shownMs = elapsedMs(attempt, performance.now());
  useEffect(() => {
    if (attempt.clock.kind !== "running") return undefined;
    const timer = setTimeout(() => setBeat((beat) => beat + 1), 1000 - (shownMs % 1000));
    return () => clearTimeout(timer);
  });
  return <span role="timer">{formatClock(shownMs)}</span>;
}
