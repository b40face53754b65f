import { EMPTY } from "../../../breakout/rules/bricks.ts";
import { type Box, boxOfCell, cellsWithin, centreOf, type Grid } from "../../../breakout/rules/geometry.ts";
import { brickArt, GLOW_REACH, gauntletLook } from "../art/bricks.ts";
import { Surface } from "../art/surface.ts";

/** Past this many changed cells, one pass over the whole wall is cheaper. */
const MOST_PATCHES = 12;

/** The bricks, on a canvas of their own. Only the surroundings of a changed brick are painted again. */
export class BrickLayer {
  readonly #surface: Surface;
  readonly #grid: Grid;
  readonly #isGauntlet: boolean;
  #shown: readonly string[] = [];
  #lags: ReadonlyMap<number, number> = new Map();

  constructor(
    canvas: HTMLCanvasElement,
    { width, height, view, sprites }: Surface,
    grid: Grid,
    isGauntlet: boolean,
  ) {
    this.#surface = new Surface(Object.assign(canvas, { width, height }), view, sprites);
    this.#grid = grid;
    this.#isGauntlet = isGauntlet;
  }

  /** `lags` has, for each row that is sliding, how many cells short of its place to draw it. */
  show(bricks: readonly string[], lags: ReadonlyMap<number, number>): void {
    const rows = [...this.#lags.keys(), ...lags.keys()];
    if (rows.length === 0 && bricks.every((code, cell) => code === this.#shown[cell])) return;
    const { columns } = this.#grid;
    const changed = [...bricks.keys()].filter(
      (cell) => bricks[cell] !== this.#shown[cell] && !rows.includes(Math.floor(cell / columns)),
    );
    this.#shown = [...bricks];
    this.#lags = new Map(lags);
    if (changed.length > MOST_PATCHES) {
      this.#paint(this.#surface.view);
      return;
    }
    for (const cell of changed) this.#paint(grow(boxOfCell(this.#grid, cell), GLOW_REACH));
    if (rows.length === 0) return;
    const { top } = boxOfCell(this.#grid, Math.min(...rows) * columns);
    const { bottom } = boxOfCell(this.#grid, Math.max(...rows) * columns);
    this.#paint(grow({ ...this.#surface.view, top, bottom }, GLOW_REACH));
  }

  #paint(area: Box): void {
    const surface = this.#surface;
    const { pen } = surface;
    const left = Math.floor(surface.pixelX(area.left));
    const top = Math.floor(surface.pixelY(area.top));
    const width = Math.ceil(surface.pixelX(area.right)) - left;
    const height = Math.ceil(surface.pixelY(area.bottom)) - top;
    pen.save();
    pen.beginPath();
    pen.rect(left, top, width, height);
    pen.clip();
    pen.clearRect(left, top, width, height);
    const size = surface.cellOf(this.#grid);
    const cells = cellsWithin(this.#grid, grow(area, GLOW_REACH - 1));
    for (const part of ["glow", "face"] as const) {
      for (const cell of cells) {
        const code = this.#shown[cell] ?? "";
        if (code === EMPTY) continue;
        const row = Math.floor(cell / this.#grid.columns);
        const look = this.#isGauntlet ? gauntletLook(code, row) : code;
        if (brickArt(look)?.build === "hidden") continue;
        const { x, y } = centreOf(boxOfCell(this.#grid, cell));
        surface.stamp(
          surface.sprites.brick(look, size, part),
          x - (this.#lags.get(row) ?? 0) * this.#grid.cellWidth,
          y,
        );
      }
    }
    pen.restore();
  }
}

function grow({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}
