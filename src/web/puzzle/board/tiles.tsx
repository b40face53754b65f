import "./tiles.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  type Board,
  type Cell,
  columnOf,
  GAP,
  homeOf,
  isSolved,
  rowOf,
  type Size,
} from "../../../puzzle/board/board.ts";
import { type TileKind, tileLabel } from "../../../puzzle/board/labels.ts";
import { slideFrom } from "../../../puzzle/board/slide.ts";
import { type Colouring, shadeOf } from "./palette.ts";
import type { Drag } from "./pointers.ts";

export interface TileLook {
  readonly kind: TileKind;
  /** The picture, already cut to the board's shape. */
  readonly pictureUrl?: string;
  /** The pieces of the picture that also show their number. */
  readonly numbered?: ReadonlySet<number> | "all";
  readonly colouring?: Colouring;
  /** Every tile has the same blank face. */
  readonly isBlind?: boolean;
  /** Tiles jump to their cells. */
  readonly isInstant?: boolean;
  /** Tiles that do not matter just now. */
  readonly faded?: ReadonlySet<number>;
  /** Cells to outline, each with the tile that is to go there. */
  readonly targets?: readonly { readonly tile: number; readonly cell: Cell }[];
}

interface TilesProps {
  board: Board;
  look: TileLook;
  drag?: Drag;
  /** Tiles to ring, by number. Those in line with the gap also point at it. */
  marked?: readonly number[];
}

/** The tray and its tiles: only the look of a board. It fills its parent's width. */
export function Tiles({ board, look, drag, marked = [] }: TilesProps): VNode {
  const { width, height } = board;
  const { kind, colouring, numbered, isBlind, faded } = look;
  const pictureUrl = isBlind ? undefined : look.pictureUrl;
  const holder = useRef<HTMLDivElement>(null);
  /** One lasting element for each tile, by number. The gap's is the last piece, which a win fills in. */
  const nodes = useRef<HTMLElement[]>([]);
  /** The tile that each cell is known to show at rest. */
  const placed = useRef<readonly (number | undefined)[]>([]);

  useLayoutEffect(() => {
    nodes.current = board.tiles.map(() => document.createElement("div"));
    holder.current?.replaceChildren(...nodes.current);
  }, [width, height]);

  useLayoutEffect(() => {
    for (const [tile, node] of nodes.current.entries()) dress(node, tile, board, { ...look, pictureUrl });
    placed.current = [];
  }, [width, height, kind, colouring, pictureUrl, numbered, isBlind, faded]);

  useLayoutEffect(() => {
    const changed = [...board.tiles.keys()].filter(
      (cell) => board.tiles[cell] !== placed.current[cell] || drag?.cells.includes(cell),
    );
    holder.current?.classList.toggle("glides", !look.isInstant && !drag && changed.length <= MOST_GLIDING);
    for (const cell of changed) {
      const tile = board.tiles[cell] ?? GAP;
      const node = nodes.current[tile];
      if (!node || tile === GAP) continue;
      node.style.transform = transformTo(board, cell, drag?.cells.includes(cell) ? drag : undefined);
      node.classList.toggle("is-home", cell === homeOf(board, tile) && !isBlind);
    }
    placed.current = drag
      ? board.tiles.map((tile, cell) => (drag.cells.includes(cell) ? undefined : tile))
      : board.tiles;
    const marks = marked.map((tile) => mark(nodes.current[tile], board, tile));
    return () => {
      for (const each of marks) each.remove();
    };
  });

  return (
    <div
      class={classes("tiles", {
        "has-picture": pictureUrl,
        "awaits-picture": kind === "picture" && !pictureUrl && !isBlind,
        "is-whole": isSolved(board),
        "is-instant": look.isInstant,
      })}
      style={{
        "--columns": width,
        "--rows": height,
        "--label-length": Math.max(2, tileLabel(width * height, kind).length),
        backgroundImage: pictureUrl && `url("${pictureUrl}")`,
      }}
      aria-hidden="true"
    >
      <div ref={holder} class="tile-set" />
      {look.targets?.map(({ tile, cell }) => (
        <i
          key={tile}
          class="tile-target"
          style={{ transform: transformTo(board, cell) }}
          data-label={tileLabel(tile, kind)}
        />
      ))}
    </div>
  );
}

/** A new deal moves every tile. More than this many just appear, as each one in motion is a layer to draw. */
const MOST_GLIDING = 64;

function transformTo(size: Size, cell: Cell, { x, y } = { x: 0, y: 0 }): string {
  return `translate(${(columnOf(size, cell) + x) * 100}%, ${(rowOf(size, cell) + y) * 100}%)`;
}

function dress(node: HTMLElement, tile: number, size: Size, look: TileLook): void {
  const { isBlind, numbered } = look;
  const home = homeOf(size, tile);
  const shade = isBlind ? undefined : shadeOf(size, tile, look.colouring ?? "plain");
  node.className = classes("tile", {
    "is-last is-home": tile === GAP,
    "is-shaded": shade,
    "is-faded": tile !== GAP && look.faded?.has(tile),
    "is-numbered": tile !== GAP && look.pictureUrl && (numbered === "all" || numbered?.has(tile)),
  });
  node.dataset.label = isBlind ? "" : tileLabel(home + 1, look.kind);
  node.style.setProperty("--home-x", String(columnOf(size, home)));
  node.style.setProperty("--home-y", String(rowOf(size, home)));
  node.style.setProperty("--face", shade?.face ?? null);
  node.style.setProperty("--label-ink", shade?.ink ?? null);
  if (tile === GAP) node.style.transform = transformTo(size, home);
}

function mark(node: HTMLElement | undefined, board: Board, tile: number): HTMLElement {
  const ring = document.createElement("i");
  ring.className = "tile-mark";
  ring.dataset.direction = slideFrom(board, board.tiles.indexOf(tile))?.direction ?? "";
  node?.append(ring);
  return ring;
}

/** `base`, and each of `states` whose value is truthy. */
function classes(base: string, states: Readonly<Record<string, unknown>>): string {
  let names = base;
  for (const name in states) if (states[name]) names += ` ${name}`;
  return names;
}
