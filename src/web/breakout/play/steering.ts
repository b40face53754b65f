import { packInput } from "../../../breakout/sim/input.ts";
import type { TickInput } from "../../../core/input-log.ts";
import { clamp } from "../../../core/math.ts";

const KEY_SPEED_PER_TICK = { first: 2, gain: 0.35, top: 6.5 };
const STICK_SPEED_PER_TICK = 8;
/** After a pause the pointer may be anywhere; the paddle glides to it. */
const CATCH_UP_PER_TICK = 12;

/** Gathers pointer, keys and gamepad into one input a tick. */
export class Steering {
  readonly held = { left: false, right: false };
  /** A gamepad's stick, from -1 to 1. */
  tilt = 0;
  #pointerX: number | undefined;
  #keyTicks = 0;
  #isCatchingUp = false;
  #hasMoved = false;
  #wants = { fire: false, skip: false };

  pointAt(x: number): void {
    this.#pointerX = x;
    this.#hasMoved = true;
  }

  ask(action: "fire" | "skip"): void {
    this.#wants[action] = true;
  }

  letGo(): void {
    this.held.left = false;
    this.held.right = false;
  }

  glide(): void {
    this.#isCatchingUp = true;
  }

  /** Whether the next input would do anything. */
  get isBusy(): boolean {
    const { fire, skip } = this.#wants;
    return fire || skip || this.#hasMoved || this.#isCatchingUp || this.#isKeyHeld || this.tilt !== 0;
  }

  get #isKeyHeld(): boolean {
    return this.held.left !== this.held.right;
  }

  /** With one switch, the paddle goes to `sweptX` whatever the pointer does. */
  nextInput(paddleX: number, sweptX?: number): TickInput {
    const input = packInput(sweptX ?? this.#nextX(paddleX), this.#wants.fire, this.#wants.skip);
    this.#wants = { fire: false, skip: false };
    this.#hasMoved = false;
    if (sweptX !== undefined) this.#isCatchingUp = false;
    return input;
  }

  #nextX(paddleX: number): number {
    this.#keyTicks = this.#isKeyHeld ? this.#keyTicks + 1 : 0;
    if (this.#isKeyHeld || this.tilt !== 0) this.#pointerX = undefined;
    const target = this.#pointerX ?? paddleX;
    this.#isCatchingUp &&= Math.abs(target - paddleX) > CATCH_UP_PER_TICK;
    if (this.#isCatchingUp) return clamp(target, paddleX - CATCH_UP_PER_TICK, paddleX + CATCH_UP_PER_TICK);
    if (!this.#isKeyHeld) return target + this.tilt * STICK_SPEED_PER_TICK;
    const { first, gain, top } = KEY_SPEED_PER_TICK;
    return paddleX + (this.held.left ? -1 : 1) * Math.min(top, first + gain * (this.#keyTicks - 1));
  }
}
