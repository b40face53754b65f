/** A frame longer than this is a stall: catching up would lose the game for the player. */
const STALL_MS = 400;

export type Pace =
  | { kind: "stalled" }
  /** `blend` is how far the frame lies between the last tick and the next, from 0 to 1. */
  | { kind: "running"; ticks: number; blend: number };

/** Turns frames of any length into whole ticks, so that a game runs equally fast on every screen. */
export function createPacer(ticksPerSecond: number): (frameMs: number) => Pace {
  let owedTicks = 0;
  return (frameMs) => {
    if (frameMs > STALL_MS) return { kind: "stalled" };
    owedTicks += (Math.max(0, frameMs) * ticksPerSecond) / 1000;
    const ticks = Math.floor(owedTicks);
    owedTicks -= ticks;
    return { kind: "running", ticks, blend: owedTicks };
  };
}
