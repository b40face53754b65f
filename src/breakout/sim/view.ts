import { BRICK_CODES, type BrickFamily, hitsOf } from "../rules/bricks.ts";
import type { Rules } from "../rules/rules.ts";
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

/** By a brick's character code. A wall has no hits. */
type Looks = { readonly kind: BrickFamily; readonly hits: number }[];

/** Most of a bot's time goes into views, so these are worked out once. */
const knownLooks = new WeakMap<Rules["bricks"], Looks>();

function looksOf(bricks: Rules["bricks"]): Looks {
  const known = knownLooks.get(bricks);
  if (known) return known;
  const looks: Looks = [];
  for (const code of BRICK_CODES) {
    const { family, isWall } = bricks[code];
    looks[code.charCodeAt(0)] = { kind: family, hits: isWall ? 0 : hitsOf(code, bricks) };
  }
  knownLooks.set(bricks, looks);
  return looks;
}

export function viewOf(game: LevelGame): GameView {
  const { rules, paddle } = game;
  const bricks: GameView["bricks"] = [];
  const walls: GameView["walls"] = [];
  const { left, top, columns, rows, cellWidth, cellHeight } = rules.grid;
  const looks = looksOf(rules.bricks);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const look = looks[game.bricks[row * columns + column]?.charCodeAt(0) ?? 0];
      if (!look) continue;
      const x = left + (column + 0.5) * cellWidth;
      const y = top + (row + 0.5) * cellHeight;
      if (look.hits === 0) walls.push({ x, y, kind: look.kind });
      else bricks.push({ x, y, kind: look.kind, hits: look.hits });
    }
  }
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
