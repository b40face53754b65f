import type { ClassicGame } from "../../breakout/classic.ts";
import type { Box, Vector } from "../../breakout/collision.ts";
import { boxOfPaddle } from "../../breakout/flight.ts";
import { boxOfCell } from "../../breakout/grid.ts";
import { BALL, CLASSIC, FIELD } from "../../breakout/tuning.ts";
import type { Effects } from "./effects.ts";

const ROW_COLOURS = ["#ff5c8a", "#ff8f4d", "#ffd24d", "#5be39b", "#4cc9ff", "#a98bff"];

export function colourOfBrick(cell: number): string {
  return ROW_COLOURS[Math.floor(cell / CLASSIC.grid.columns)] ?? "#fff";
}

/** Draws the field. The glowing bricks are slow to draw, so they are kept in a layer until one breaks. */
export function createPainter(
  canvas: HTMLCanvasElement,
): (game: ClassicGame, ball: Vector, effects: Effects) => void {
  const context = canvas.getContext("2d");
  const layer = document.createElement("canvas");
  let layerShows = "";

  return (game, ball, effects) => {
    if (!context) return;
    const scale = canvas.width / FIELD.width;
    const wanted = `${canvas.width} ${game.bricks.join()}`;
    if (wanted !== layerShows)
      paintBricks(Object.assign(layer, { width: canvas.width, height: canvas.height }), game);
    layerShows = wanted;

    context.reset();
    const jolt = (): number => Math.round((Math.random() - 0.5) * effects.shake * scale);
    context.translate(jolt(), jolt());
    context.drawImage(layer, 0, 0);
    context.scale(scale, scale);
    effects.draw(context);
    paintBar(context, boxOfPaddle(game.paddle), "#dff3ff", 6, 14 * scale);
    context.shadowColor = "#9fdcff";
    context.shadowBlur = 12 * scale;
    context.fillStyle = "#fff";
    context.beginPath();
    context.arc(ball.x, ball.y, BALL.radius, 0, Math.PI * 2);
    context.fill();
  };
}

function paintBricks(layer: HTMLCanvasElement, game: ClassicGame): void {
  const context = layer.getContext("2d");
  if (!context) return;
  const scale = layer.width / FIELD.width;
  context.scale(scale, scale);
  for (const [cell, stands] of game.bricks.entries()) {
    const { left, top, right, bottom } = boxOfCell(CLASSIC.grid, cell);
    const face = { left: left + 2, top: top + 2, right: right - 2, bottom: bottom - 2 };
    if (stands) paintBar(context, face, colourOfBrick(cell), 5, 12 * scale);
  }
}

function paintBar(
  context: CanvasRenderingContext2D,
  box: Box,
  colour: string,
  radius: number,
  glowPixels: number,
): void {
  context.beginPath();
  context.roundRect(box.left, box.top, box.right - box.left, box.bottom - box.top, radius);
  context.shadowColor = `${colour}80`;
  context.shadowBlur = glowPixels;
  context.fillStyle = colour;
  context.fill();
  const sheen = context.createLinearGradient(0, box.top, 0, box.bottom);
  sheen.addColorStop(0, "#ffffff70");
  sheen.addColorStop(0.35, "#ffffff08");
  sheen.addColorStop(1, "#20004040");
  context.shadowBlur = 0;
  context.fillStyle = sheen;
  context.fill();
}
