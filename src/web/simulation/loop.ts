import { createPacer } from "../../core/pacer.ts";
import type { Clock } from "../platform/clock.ts";

interface LoopClient {
  readonly ticksPerSecond: number;
  /** The share of full speed that the player has asked for. */
  speed?(): number;
  tick(): void;
  /** `blend` is how far the frame lies between the last tick and the next. `frameMs` is 0 after a rest. */
  draw(blend: number, frameMs: number): void;
  /** While this is false, no frames are requested. */
  isMoving(): boolean;
  /** The browser froze for a moment. */
  onStall(): void;
}

/** Turns the screen's frames into fixed ticks, for as long as something moves. */
export class Loop {
  /** Below 1 for slow motion. */
  timeScale = 1;
  readonly #clock: Clock;
  readonly #client: LoopClient;
  readonly #pace: ReturnType<typeof createPacer>;
  #cancelFrame: (() => void) | undefined;
  #lastFrameAtMs: number | undefined;
  #isStopped = false;

  constructor(clock: Clock, client: LoopClient) {
    this.#clock = clock;
    this.#client = client;
    this.#pace = createPacer(client.ticksPerSecond);
  }

  /** Draws a frame, and goes on while the client is moving. */
  wake(): void {
    if (!this.#isStopped) this.#cancelFrame ??= this.#clock.requestFrame((nowMs) => this.#frame(nowMs));
  }

  /** Wakes it, even after `stop`. */
  start(): void {
    this.#isStopped = false;
    this.wake();
  }

  stop(): void {
    this.#isStopped = true;
    this.#cancelFrame?.();
    this.#cancelFrame = undefined;
    this.#lastFrameAtMs = undefined;
  }

  #frame(nowMs: number): void {
    const client = this.#client;
    const frameMs = nowMs - (this.#lastFrameAtMs ?? nowMs);
    // The first frame after a rest has no length of its own, so it is given one tick.
    const paced = this.#pace(
      this.#lastFrameAtMs === undefined
        ? 1000 / client.ticksPerSecond
        : frameMs * this.timeScale * (client.speed?.() ?? 1),
    );
    if (paced.kind === "stalled") client.onStall();
    else for (let tick = 0; tick < paced.ticks; tick++) client.tick();
    const goesOn = client.isMoving();
    client.draw(goesOn && paced.kind === "running" ? paced.blend : 1, frameMs);
    this.#lastFrameAtMs = goesOn ? nowMs : undefined;
    this.#cancelFrame = undefined;
    if (goesOn) this.wake();
  }
}
