import type { VNode } from "preact";
import { keyOf } from "../settings/key-bindings.ts";
import { options } from "../settings/presets.ts";

/** Hover control would be a puzzle of its own without a word of warning. */
export function SpeedTip(): VNode | null {
  const { hover, spaceDeals } = options();
  if (!hover) return null;
  return (
    <p class="speed-tip soft">
      Tiles slide under the pointer.{" "}
      {keyOf("suspend") && (
        <span>
          Hold <kbd>{keyOf("suspend")}</kbd> to suspend.
        </span>
      )}{" "}
      {spaceDeals && (
        <span>
          <kbd>Space</kbd> deals.
        </span>
      )}
    </p>
  );
}
