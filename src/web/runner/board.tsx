import type { VNode } from "preact";

// The drawing is in half millimetres: a 1602 module measures 80 by 36.
const PIN_NAMES = "VSS VDD V0 RS RW E D0 D1 D2 D3 D4 D5 D6 D7 A K".split(" ");
const pinX = (pin: number): number => 16 + pin * 5.08;
const HOLES = [5, 155].flatMap((x) => [5, 67].map((y) => ({ x, y })));
const VIAS = [
  [104, 4],
  [108, 7],
  [112, 9.5],
  [4.5, 24],
  [3, 47],
  [64, 68.5],
  [70, 66],
  [96, 68.5],
  [102, 65.5],
] as const;
const TRACES =
  "M92.2 4H104M108 7l-2 2h-5l-3 3v2M112 9.5l3.5 3.5M4.5 24v-8l6.5-6.5V8l4-4M3 47V30l6-6M64 68.5H58l-3-3V60M70 66l-3-3v-3M96 68.5H80l-4-4V60M102 65.5H84l-2-2V60M146 60v2l-2 2h-3";
const TABS = [28, 74, 120];

/** The module as it lies on a desk, without its glass: circuit board, pins, silkscreen and bezel. */
export function Board(): VNode {
  return (
    <svg viewBox="0 0 160 72" aria-hidden="true">
      <rect width="160" height="72" rx="2.5" fill="#0b5b3c" />
      <rect x="1" y="1" width="158" height="70" rx="1.8" fill="#10734c" />
      <path d={TRACES} fill="none" stroke="#0b5b3c" stroke-width="1.5" stroke-linejoin="round" />
      <path d={TRACES} fill="none" stroke="#1b8d60" stroke-width="0.6" stroke-linejoin="round" />
      <g fill="#082319" stroke="#e0bd66">
        {HOLES.map(({ x, y }) => (
          <circle key={`${x} ${y}`} cx={x} cy={y} r="2.7" stroke-width="1.3" />
        ))}
        {VIAS.map(([x, y]) => (
          <circle key={x} cx={x} cy={y} r="0.6" stroke-width="0.45" />
        ))}
      </g>
      {PIN_NAMES.map((name, pin) => (
        <g key={name} transform={`translate(${pinX(pin)} 4.2)`}>
          <rect x="-1.8" y="-2.5" width="3.6" height="5" rx={pin === 0 ? 0.2 : 1.8} fill="#e0bd66" />
          <circle r="1" fill="#082319" />
          <text y="5.6" font-size="2" text-anchor="middle">
            {name}
          </text>
        </g>
      ))}
      <text x="148" y="7.6" font-size="4.2" text-anchor="end" letter-spacing="0.3">
        1602A
      </text>
      <text x="13" y="68.2" font-size="3.4" letter-spacing="0.7">
        TILECADE
      </text>
      <text x="147" y="68.2" font-size="2.5" text-anchor="end" letter-spacing="0.3">
        HD44780 · 5V
      </text>
      {/* The backlight's diffuser sticks out on the right, over its two solder joints. */}
      <path d="M157.5 28v4M157.5 41v4" stroke="#c9d0d4" stroke-width="2.4" stroke-linecap="round" />
      <path class="lcd-diffuser" d="M150 21l7 6v19l-7 6z" />
      <rect x="8.5" y="13.5" width="143" height="49" rx="2" fill="#000" opacity="0.35" />
      <rect x="8.5" y="12.2" width="143" height="48.6" rx="1.6" fill="#3b3e46" />
      <rect x="8.9" y="12.8" width="142.2" height="48" rx="1.4" fill="#1a1b20" />
      <path d="M16 16.4h128M16 57.6h128" stroke="#34373f" stroke-width="1.2" stroke-linecap="round" />
      <path d="M16 16h128M16 57.2h128" stroke="#09090c" stroke-width="1.2" stroke-linecap="round" />
      {TABS.map((x) => (
        <path key={x} d={`M${x} 60.6h12v1.2h-12z`} fill="#1a1b20" />
      ))}
      <rect x="13.2" y="18.7" width="133.6" height="35.6" rx="2.4" fill="#050506" />
    </svg>
  );
}
