/** Shows the perks that are at work without an event of their own. */
import { restingY } from "../../../breakout/rules/rules.ts";
import { brakeOn, isApproaching, windOf } from "../../../breakout/sim/bends.ts";
import { multiplierOf } from "../../../breakout/sim/bricks.ts";
import type { LevelGame } from "../../../breakout/sim/state.ts";
import { type Pen, stroke, writeCentred } from "../art/pen.ts";
import type { Surface } from "../art/surface.ts";
import type { Tracks } from "./tracks.ts";

const GREEN = "#6ff0ad";
const GOLD = "#ffd24d";
const GUSTS = 9;

export function drawPerkMarks(surface: Surface, game: LevelGame, tracks: Tracks, blend: number): void {
  const { perks, paddle, rules } = game;
  surface.inFieldUnits((pen) => {
    const line = (colour: string, width: number, ...path: [x: number, y: number][]): void => {
      pen.strokeStyle = colour;
      pen.lineWidth = width;
      pen.beginPath();
      for (const [x, y] of path) pen.lineTo(x, y);
      pen.stroke();
    };
    if (perks.wind > 0) drawWind(pen, game);
    for (const ball of game.balls) {
      const { x, y } = tracks.placeOf(ball, blend);
      if (perks.homing > 0 && isApproaching(game, ball))
        line(`${GREEN}50`, 1.5, [x, y], [paddle.x, restingY(rules)]);
      if (brakeOn(game, ball) > 0)
        line(GREEN, 2, [x, y], [x - 11, y - 16], [x - 5, y - 22], [x + 5, y - 22], [x + 11, y - 16], [x, y]);
    }
    const under = rules.paddle.top + rules.paddle.height + 5;
    const mark = (colour: string, from: number, to: number): void =>
      line(
        colour,
        3,
        [paddle.x + (from * paddle.width) / 2, under],
        [paddle.x + (to * paddle.width) / 2, under],
      );
    if (perks.middleSparks > 0) mark(GREEN, -rules.perks.middle, rules.perks.middle);
    for (const side of perks.edgeDrills > 0 ? [-1, 1] : []) mark("#ff7a9c", side * rules.perks.edge, side);
  });
  const { right, bottom } = rules.arena;
  if (game.nets > 0) {
    // It saves only the last ball.
    surface.pen.globalAlpha = game.balls.length > 1 ? 0.3 : 0.9;
    surface.stamp(
      surface.sprites.get("net", { width: right, height: 6 }, (pen) => drawNet(pen, right)),
      right / 2,
      bottom - 5,
    );
    surface.pen.globalAlpha = 1;
  }
  const multiplier = Number(multiplierOf(game).toFixed(1));
  if (multiplier <= 1) return;
  const label = `×${multiplier}`;
  const sprite = surface.sprites.get(label, { width: 30, height: 8 }, (pen) =>
    writeCentred(pen, label, 14, GOLD),
  );
  surface.stamp(sprite, right - 24, bottom - 18);
}

function drawNet(pen: Pen, width: number): void {
  stroke(pen, new Path2D(`M${-width / 2} 2.500${"l8-5l8 5".repeat(width / 16)}`), GREEN, 1.5);
}

/** Streaks that drift the way that it blows. */
function drawWind(pen: Pen, game: LevelGame): void {
  const { right, bottom } = game.rules.arena;
  const way = Math.sign(windOf(game));
  pen.fillStyle = "#cfe8ff48";
  for (let gust = 0; gust < GUSTS; gust++) {
    const along = (gust * 137 + game.playedTicks * (1 + (gust % 3) / 3)) % right;
    pen.fillRect(way > 0 ? along : right - along, bottom * (0.5 + (0.4 * gust) / GUSTS), -26 * way, 1.5);
  }
}
