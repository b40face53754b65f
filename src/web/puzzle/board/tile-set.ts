import {
  type Board,
  type Cell,
  columnOf,
  GAP,
  homeOf,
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

/** A tile that has moved has a layer to itself, so that it moves with no repaint. But each layer slows every frame. */
const MOST_LIFTED = 32;

interface Tile {
  /** What glides is styled again in every frame, so the tile's costly looks are on an element inside it. */
  readonly mover: HTMLElement;
  readonly face: HTMLElement;
  /** Where layout has it. Its transform takes it from there to `cell`. */
  base: Cell;
  cell: Cell;
}

/** The lasting elements of one board's tiles. A move touches only those that it moves. */
export class TileSet {
  readonly #size: Size;
  /** By number. The gap's is the last piece, which a win fills in. */
  readonly #tiles: Tile[];
  /** The one that moved longest ago comes first. */
  readonly #lifted = new Set<Tile>();
  #dragged: readonly Cell[] = [];
  #marks: HTMLElement[] = [];

  constructor(holder: HTMLElement, size: Size) {
    this.#size = size;
    this.#tiles = Array.from({ length: size.width * size.height }, () => {
      const mover = document.createElement("div");
      return { mover, face: mover.appendChild(document.createElement("div")), base: -1, cell: -1 };
    });
    holder.innerHTML = "<div></div>".repeat(size.height);
    // A change to one tile has the browser look at all its siblings, so they come in small groups.
    for (const [number, { mover }] of this.#tiles.entries())
      holder.children[rowOf(size, number)]?.append(mover);
  }

  dress(look: TileLook): void {
    const { isBlind, numbered } = look;
    for (const [number, { face, cell }] of this.#tiles.entries()) {
      const home = homeOf(this.#size, number);
      const shade = isBlind ? undefined : shadeOf(this.#size, number, look.colouring ?? "plain");
      face.className = classes("tile", {
        "is-last": number === GAP,
        "is-home": cell === home && !isBlind,
        "is-shaded": shade,
        "is-faded": number !== GAP && look.faded?.has(number),
        "is-numbered": number !== GAP && look.pictureUrl && (numbered === "all" || numbered?.has(number)),
      });
      face.dataset.label = isBlind ? "" : tileLabel(home + 1, look.kind);
      face.style.setProperty("--home-x", String(columnOf(this.#size, home)));
      face.style.setProperty("--home-y", String(rowOf(this.#size, home)));
      face.style.setProperty("--face", shade?.face ?? null);
      face.style.setProperty("--label-ink", shade?.ink ?? null);
    }
  }

  place(board: Board, { isBlind }: TileLook, drag: Drag | undefined): void {
    const changed: { tile: Tile; number: number; cell: Cell }[] = [];
    const held = [...this.#dragged, ...(drag?.cells ?? [])];
    this.#dragged = drag?.cells ?? [];
    board.tiles.forEach((number, at) => {
      const tile = this.#tiles[number];
      const cell = number === GAP ? homeOf(board, GAP) : at;
      if (tile && (tile.cell !== cell || held.includes(at))) changed.push({ tile, number, cell });
    });
    for (const { tile, number, cell } of changed) {
      tile.cell = cell;
      tile.face.classList.toggle("is-home", cell === homeOf(board, number) && !isBlind);
      // The tiles of a large new deal just appear.
      if (tile.base < 0 || changed.length > MOST_LIFTED) this.#setDown(tile);
      else this.#lift(tile, drag?.cells.includes(cell) ? drag : undefined);
    }
    // Setting one down repaints the board, so many go at once.
    if (this.#lifted.size > MOST_LIFTED)
      for (const tile of [...this.#lifted].slice(0, -Math.max(changed.length, 4))) this.#setDown(tile);
  }

  mark(board: Board, marked: readonly number[]): void {
    for (const ring of this.#marks) ring.remove();
    this.#marks = marked.map((number) => {
      const ring = document.createElement("i");
      ring.className = "tile-mark";
      ring.dataset.direction = slideFrom(board, board.tiles.indexOf(number))?.direction ?? "";
      this.#tiles[number]?.face.append(ring);
      return ring;
    });
  }

  #lift(tile: Tile, { x, y } = { x: 0, y: 0 }): void {
    const across = columnOf(this.#size, tile.cell) - columnOf(this.#size, tile.base) + x;
    const down = rowOf(this.#size, tile.cell) - rowOf(this.#size, tile.base) + y;
    if (!this.#lifted.delete(tile)) tile.mover.className = "mover is-lifted";
    this.#lifted.add(tile);
    tile.mover.style.transform = `translate(${across * 100}%, ${down * 100}%)`;
  }

  #setDown(tile: Tile): void {
    const size = this.#size;
    this.#lifted.delete(tile);
    tile.base = tile.cell;
    tile.mover.className = "mover";
    tile.mover.style.cssText = `margin: ${(100 * rowOf(size, tile.cell)) / size.width}% 0 0 ${(100 * columnOf(size, tile.cell)) / size.width}%`;
  }
}

/** `base`, and each of `states` whose value is truthy. */
export function classes(base: string, states: Readonly<Record<string, unknown>>): string {
  let names = base;
  for (const name in states) if (states[name]) names += ` ${name}`;
  return names;
}
