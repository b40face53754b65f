import "./confetti.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

const PIECES = 48;

/** One short burst from the middle of its positioned parent. */
export function Confetti(): VNode {
  return useMemo(
    () => (
      <div class="confetti" aria-hidden="true">
        {Array.from({ length: PIECES }, (_, piece) => (
          <i
            key={piece}
            style={{
              "--turn": `${piece / PIECES}turn`,
              "--reach": 0.4 + Math.random() * 0.6,
              "--hue": Math.random() * 360,
            }}
          />
        ))}
      </div>
    ),
    [],
  );
}
