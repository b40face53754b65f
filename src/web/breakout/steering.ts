import type { Paddle } from "../../breakout/flight.ts";
import { packInput } from "../../breakout/input.ts";
import type { TickInput } from "../../core/input-log.ts";
import { clamp } from "../../core/math.ts";

const KEY_SPEED_PER_TICK = { first: 2, gain: 0.35, top: 6.5 };
/** After a pause the pointer may be anywhere; the paddle glides to it. */
const CATCH_UP_PER_TICK = 12;

/** Gathers pointer and keys into one input a tick. */
export class Steering {
  readonly held = { left: false, right: false };
  #pointerX: number | undefined;
  #keyTicks = 0;
  #isCatchingUp = false;
  #wantsToFire = false;

  pointAt(x: number): void {
    this.#pointerX = x;
  }

  fire(): void {
    this.#wantsToFire = true;
  }

  resumeGently(): void {
    this.#isCatchingUp = true;
    this.#wantsToFire = false;
  }

  get isSteeringByKey(): boolean {
    return this.held.left !== this.held.right;
  }

  nextInput(paddle: Paddle): TickInput {
    const input = packInput(this.#nextX(paddle.x), this.#wantsToFire);
    this.#wantsToFire = false;
    return input;
  }

  #nextX(paddleX: number): number {
    if (this.isSteeringByKey) {
      this.#pointerX = undefined;
      const { first, gain, top } = KEY_SPEED_PER_TICK;
      return paddleX + (this.held.left ? -1 : 1) * Math.min(top, first + gain * this.#keyTicks++);
    }
    this.#keyTicks = 0;
    const target = this.#pointerX ?? paddleX;
    this.#isCatchingUp &&= Math.abs(target - paddleX) > CATCH_UP_PER_TICK;
    return this.#isCatchingUp
      ? clamp(target, paddleX - CATCH_UP_PER_TICK, paddleX + CATCH_UP_PER_TICK)
      : target;
  }
}
