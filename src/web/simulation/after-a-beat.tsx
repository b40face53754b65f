import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const BEAT_MS = 550;

/** Holds a card back, so that the last blast is seen and a tap that was meant for the ball presses nothing. */
export function AfterABeat({ children }: { children: ComponentChildren }): VNode {
  const [isDue, setIsDue] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setIsDue(true), BEAT_MS);
    return () => clearTimeout(timer);
  }, []);
  return <>{isDue && children}</>;
}
