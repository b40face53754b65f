import type { FieldEvent } from "./run.ts";

const GLIDE_PER_TICK = 1 / 12;

/** Bricks change cells within a tick. These are the cells, or parts of one, by which their pictures still lag. */
export class Shifts {
  sinking = 0;
  /** By row; positive while it moves to the right. */
  readonly sliding = new Map<number, number>();

  get isMoving(): boolean {
    return this.sinking > 0 || this.sliding.size > 0;
  }

  follow(event: FieldEvent): void {
    if (event.kind === "creep") this.sinking = 1;
    if (event.kind === "slide") this.sliding.set(event.row, event.way);
  }

  tick(): void {
    this.sinking = Math.max(0, this.sinking - GLIDE_PER_TICK);
    for (const [row, lag] of this.sliding) {
      if (Math.abs(lag) <= GLIDE_PER_TICK) this.sliding.delete(row);
      else this.sliding.set(row, lag - Math.sign(lag) * GLIDE_PER_TICK);
    }
  }
}
