import "./pixels.css";
import type { VNode } from "preact";
import { type Message, t } from "../../../core/words.ts";

/** Rows of letters from `COLOURS`, split by white space. A dot is see-through. */
export type PixelArt = string;

const COLOURS: Readonly<Record<string, string>> = {
  k: "#2b2340",
  w: "#fffaf0",
  s: "#8d86a3",
  r: "#e5484d",
  o: "#f58a2c",
  y: "#ffd34d",
  g: "#4cb85a",
  G: "#23803f",
  b: "#3f7fe8",
  B: "#a9dcff",
  n: "#8a5430",
  t: "#e6b87c",
  p: "#ff9bb8",
  v: "#8b5fd6",
};

/** It shares no factor with the number of a mosaic's pieces, so counting by it visits them all, in a scatter. */
const SCATTER = 89;

const rowsOf = (art: PixelArt): string[] => art.trim().split(/\s+/);

/** One path for each colour. `drawPiece` is relative to a piece's corner, and those past `share` have no colour yet. */
function pathsOf(rows: readonly string[], drawPiece: string, share = 1): VNode[] {
  const [pieces, width] = [[...rows.join("")], rows[0]?.length ?? 1];
  const paths = new Map<string | undefined, string>();
  for (const [index, letter] of pieces.entries()) {
    if (letter === ".") continue;
    const isEarned = (index * SCATTER) % pieces.length < share * pieces.length;
    const fill = isEarned ? COLOURS[letter] : "currentColor";
    paths.set(fill, `${paths.get(fill) ?? ""}M${index % width} ${Math.floor(index / width)}${drawPiece}`);
  }
  return [...paths].map(([fill, d]) => <path key={fill} fill={fill} d={d} />);
}

/** A piece of the map's scenery. Its pixels are `--pixel` wide. */
export function Sprite({ art, style }: { art: PixelArt; style: Record<string, string> }): VNode {
  const rows = rowsOf(art);
  const width = rows[0]?.length ?? 1;
  return (
    <svg
      class="sprite"
      style={{ ...style, "--pixels": width }}
      viewBox={`0 0 ${width} ${rows.length}`}
      aria-hidden="true"
    >
      {pathsOf(rows, "h1v1h-1z")}
    </svg>
  );
}

/** A chapter's picture, of which `share` of the pieces have been earned. The rest show only its shape. */
export function Mosaic({
  land,
  share,
}: {
  land: { hue: number; prize: Message; mosaic: PixelArt };
  share: number;
}): VNode {
  const rows = rowsOf(land.mosaic);
  return (
    <svg
      class={share < 1 ? "mosaic" : "mosaic is-whole"}
      style={{ "--hue": land.hue }}
      viewBox={`-0.5 -0.5 ${rows.length + 1} ${rows.length + 1}`}
      role="img"
      aria-label={share < 1 ? t("A picture, still to be earned") : t(land.prize)}
    >
      {pathsOf(rows, "m.03 .03h.94v.94h-.94z", share)}
    </svg>
  );
}
