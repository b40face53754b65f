import type { VNode } from "preact";

/** Stands in for what is being loaded. It fades in late, so that a short wait shows nothing. */
export function Waiting(): VNode {
  return <p class="waiting soft">Loading…</p>;
}
