import type { Box, Vector } from "../../breakout/collision.ts";

interface Shard extends Vector {
  readonly velocity: Vector;
  readonly colour: string;
  readonly size: number;
  ticksLeft: number;
}

const SHARDS_PER_BRICK = 14;
const SHARD_TICKS = 70;
const GRAVITY_PER_TICK = 0.045;
const TRAIL_TICKS = 22;

/** Debris, trail and shake. They are only seen, never felt by the game, so they may use Math.random. */
export class Effects {
  shards: Shard[] = [];
  trail: Vector[] = [];
  shake = 0;

  get isMoving(): boolean {
    return this.shards.length > 0 || this.shake > 0;
  }

  shatter(box: Box, colour: string): void {
    this.shake = 2.5;
    for (let shard = 0; shard < SHARDS_PER_BRICK; shard++) {
      const across = Math.random();
      this.shards.push({
        x: box.left + across * (box.right - box.left),
        y: box.top + Math.random() * (box.bottom - box.top),
        velocity: { x: (across - 0.5) * 2.4, y: Math.random() * 1.8 - 1.3 },
        colour,
        size: 2 + Math.random() * 5,
        ticksLeft: SHARD_TICKS * (0.5 + Math.random() / 2),
      });
    }
  }

  tick(ball: Vector | undefined): void {
    this.trail = ball ? [...this.trail.slice(-TRAIL_TICKS), { x: ball.x, y: ball.y }] : [];
    this.shake = Math.max(0, this.shake - 0.2);
    this.shards = this.shards.filter((shard) => --shard.ticksLeft > 0);
    for (const shard of this.shards) {
      shard.velocity.y += GRAVITY_PER_TICK;
      shard.x += shard.velocity.x;
      shard.y += shard.velocity.y;
    }
  }

  draw(context: CanvasRenderingContext2D): void {
    for (const { x, y, size, colour, ticksLeft } of this.shards) {
      context.globalAlpha = Math.min(1, ticksLeft / 30);
      context.fillStyle = colour;
      context.fillRect(x - size / 2, y - size / 2, size, size);
    }
    context.fillStyle = "#9fdcff";
    for (const [index, { x, y }] of this.trail.entries()) {
      const freshness = index / this.trail.length;
      context.globalAlpha = freshness * 0.22;
      context.beginPath();
      context.arc(x, y, 1 + freshness * 5, 0, Math.PI * 2);
      context.fill();
    }
    context.globalAlpha = 1;
  }
}
