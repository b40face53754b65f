import "./module.css";
import { fontA00 } from "@wokwi/elements/dist/esm/lcd1602-font-a00.js";
import type { VNode } from "preact";

const PINS = Array.from({ length: 16 }, (_, pin) => 16 + pin * 5);
const HOLES = [6, 154].flatMap((x) => [6, 66].map((y) => ({ x, y })));
const SOLID_BLOCK = 0xff;

/** One path of square dots, lit or not, for rows of 5x8 characters. */
function dotsOf(lines: readonly string[], lit: boolean): string {
  let path = "";
  for (const [row, line] of lines.entries()) {
    for (const [column, character] of [...line].entries()) {
      const code = character === "█" ? SOLID_BLOCK : character.charCodeAt(0);
      for (let dot = 0; dot < 40; dot++) {
        const [x, y] = [dot % 5, Math.floor(dot / 5)];
        if (Boolean(((fontA00[code * 8 + y] ?? 0) >> x) & 1) === lit)
          path += `M${column * 6 + x} ${row * 9 + y}h.88v.9h-.88z`;
      }
    }
  }
  return path;
}

/** The module as it lies on a desk: circuit board, pins, bezel and backlit glass. */
export function LcdModule({ lines }: { lines: readonly string[] }): VNode {
  return (
    <svg class="lcd-module" viewBox="0 0 160 72" role="img" aria-label={lines.join("\n")}>
      <rect width="160" height="72" rx="3" fill="#0f6a47" />
      {HOLES.map(({ x, y }) => (
        <circle
          key={`${x} ${y}`}
          cx={x}
          cy={y}
          r="2.800"
          fill="#0a2a1e"
          stroke="#d9b45b"
          stroke-width="1.400"
        />
      ))}
      {PINS.map((x) => (
        <circle key={x} cx={x} cy="5" r="1.300" fill="#0a2a1e" stroke="#d9b45b" stroke-width="1" />
      ))}
      <rect x="8" y="13" width="144" height="47" rx="2" fill="#17181c" />
      <rect class="lcd-glass" x="14" y="20" width="132" height="33" rx="2" fill="#a6d82e" />
      <g transform="translate(18.250 23.500) scale(1.300 1.530)" fill="#12240a">
        <path d={dotsOf(lines, false)} opacity="0.08" />
        <path d={dotsOf(lines, true)} />
      </g>
    </svg>
  );
}
