import { type BrickFamily, EMPTY, hitsOf } from "../rules/bricks.ts";
import { centreOfCell } from "../rules/geometry.ts";
import { speedPerTick } from "./balls.ts";
import { brakeOn } from "./bends.ts";
import type { LevelGame } from "./state.ts";

/** What a program sees of a level, in field units; y grows downwards. It is a copy, which no later step changes. */
export interface GameView {
  phase: "serving" | "playing" | "over";
  score: number;
  misses: number;
  /** The side walls. */
  left: number;
  right: number;
  /** The middle of its top edge. */
  paddle: { x: number; y: number; width: number };
  /** Centres, and field units a tick. A ball that is held on the paddle has no speed. */
  balls: { id: number; x: number; y: number; dx: number; dy: number; held: boolean }[];
  drops: { x: number; y: number; bad: boolean }[];
  /** The centres of those that must still go, with the hits that each has left. */
  bricks: { x: number; y: number; kind: BrickFamily; hits: number }[];
  /** The centres of the bricks that are only in the way. */
  walls: { x: number; y: number; kind: BrickFamily }[];
}

export function viewOf(game: LevelGame): GameView {
  const { rules, paddle } = game;
  const bricks: GameView["bricks"] = [];
  const walls: GameView["walls"] = [];
  game.bricks.forEach((code, cell) => {
    if (code === EMPTY) return;
    const { family: kind, isWall } = rules.bricks[code];
    const { x, y } = centreOfCell(rules.grid, cell);
    if (isWall) walls.push({ x, y, kind });
    else bricks.push({ x, y, kind, hits: hitsOf(code, rules.bricks) });
  });
  return {
    phase: game.phase.kind,
    score: game.score,
    misses: game.misses,
    left: rules.arena.left,
    right: rules.arena.right,
    paddle: { x: paddle.x, y: rules.paddle.top, width: paddle.width },
    balls: game.balls.map((ball) => {
      const { id, x, y, heading, heldAt } = ball;
      const speed = speedPerTick(game) * (1 - brakeOn(game, ball));
      const held = heldAt !== null;
      return { id, x, y, dx: held ? 0 : heading.x * speed, dy: held ? 0 : heading.y * speed, held };
    }),
    drops: game.drops.map(({ x, y, code }) => ({ x, y, bad: rules.bonuses[code].isBad ?? false })),
    bricks,
    walls,
  };
}
