import type { Vector } from "../../../breakout/collision.ts";
import { mix } from "../../../core/math.ts";
import type { Scene } from "./scene.ts";

const TRAIL_TICKS = 20;
/** Further than anything flies in a tick: it was put there, and should not be seen to travel. */
const JUMP = 24;

/** Where each moving thing has lately been: for trails, and for drawing it between two ticks. */
export class Tracks {
  readonly #past = new WeakMap<Vector, Vector[]>();

  /** Call after every tick. */
  follow({ balls, drops, shots }: Scene): void {
    for (const thing of [...balls, ...drops, ...shots]) {
      const past = this.#past.get(thing) ?? [];
      const last = past.at(-1);
      // A ball that does not climb or fall is riding on the paddle.
      if (last && (last.y === thing.y || Math.abs(last.x - thing.x) + Math.abs(last.y - thing.y) > JUMP))
        past.length = 0;
      if (past.push({ x: thing.x, y: thing.y }) > TRAIL_TICKS) past.shift();
      this.#past.set(thing, past);
    }
  }

  /** `blend` of the way from the tick before to the last one. */
  placeOf(thing: Vector, blend: number): Vector {
    const before = this.#past.get(thing)?.at(-2) ?? thing;
    return { x: mix(before.x, thing.x, blend), y: mix(before.y, thing.y, blend) };
  }

  /** Oldest first, ending at `placeOf`. */
  trailOf(thing: Vector, blend: number): Vector[] {
    return [...(this.#past.get(thing)?.slice(0, -1) ?? []), this.placeOf(thing, blend)];
  }
}
