import type { Box, Grid, Vector } from "../../../breakout/rules/geometry.ts";
import { fontOf, type Pen, type Size, writeCentred } from "./pen.ts";
import { penOf, Sprites } from "./sprites.ts";

/** All text is scaled from one size, because the browser is slow to make a font for each. */
const TYPE_SIZE = 40;

/**
 * A canvas that shows the part `view` of the field. On an upright phone it is taller than the view:
 * positions are then stretched, while sprites keep their shape, so that a ball stays round.
 */
export class Surface {
  readonly pen: Pen;
  readonly view: Box;
  readonly sprites: Sprites;
  readonly width: number;
  readonly height: number;
  readonly #scaleX: number;
  readonly #scaleY: number;

  constructor(canvas: HTMLCanvasElement, view: Box, sprites?: Sprites) {
    this.pen = penOf(canvas);
    this.view = view;
    this.width = canvas.width;
    this.height = canvas.height;
    this.#scaleX = canvas.width / (view.right - view.left);
    this.#scaleY = canvas.height / (view.bottom - view.top);
    this.sprites = sprites ?? new Sprites(this.#scaleX);
  }

  /** False once the canvas has been resized. */
  get isCurrent(): boolean {
    return this.pen.canvas.width === this.width && this.pen.canvas.height === this.height;
  }

  /** How much taller than the view the canvas is. */
  get stretch(): number {
    return this.#scaleY / this.#scaleX;
  }

  /** How much larger a ball is drawn. Stretched, it would be an ellipse; this is the disc of the same area. */
  get bulk(): number {
    return Math.sqrt(this.stretch);
  }

  /** The size at which to draw a sprite that fills one cell. */
  cellOf(grid: Grid): Size {
    return { width: grid.cellWidth, height: grid.cellHeight * this.stretch };
  }

  pixelX(x: number): number {
    return (x - this.view.left) * this.#scaleX;
  }

  pixelY(y: number): number {
    return (y - this.view.top) * this.#scaleY;
  }

  /** Centres a sprite on a point of the field, on whole pixels so that it stays sharp. */
  stamp(sprite: HTMLCanvasElement | undefined, x: number, y: number): void {
    if (!sprite) return;
    const [left, top] = [this.pixelX(x) - sprite.width / 2, this.pixelY(y) - sprite.height / 2];
    this.pen.drawImage(sprite, Math.round(left), Math.round(top));
  }

  /** In the field's units. */
  widthOf(text: string, size: number): number {
    this.pen.font = fontOf(TYPE_SIZE);
    return (this.pen.measureText(text).width * size) / TYPE_SIZE;
  }

  /** Centres text on a point of the field. An outline makes it legible over bricks. */
  write(text: string, { x, y }: Vector, size: number, colour: string, outline?: string): void {
    const { pen } = this;
    const scale = (this.#scaleX * size) / TYPE_SIZE;
    pen.setTransform(scale, 0, 0, scale, this.pixelX(x), this.pixelY(y));
    writeCentred(pen, text, TYPE_SIZE, colour, outline);
    pen.resetTransform();
  }

  /** Lets `draw` use the field's own coordinates. */
  inFieldUnits(draw: (pen: Pen) => void): void {
    this.pen.save();
    this.pen.scale(this.#scaleX, this.#scaleY);
    this.pen.translate(-this.view.left, -this.view.top);
    draw(this.pen);
    this.pen.restore();
  }
}
