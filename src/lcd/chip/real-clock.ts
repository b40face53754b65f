declare const performance: { now(): number };

/** The time that a driver spends. It is stopped while the emulator works, so that a slow machine is no wait. */
export class RealClock {
  #skippedMs = 0;
  #stoppedAtMs: number | undefined;

  readonly now = (): number => (this.#stoppedAtMs ?? performance.now()) - this.#skippedMs;

  stop(): void {
    this.#stoppedAtMs = performance.now();
  }

  resume(): void {
    const nowMs = performance.now();
    this.#skippedMs += nowMs - (this.#stoppedAtMs ?? nowMs);
    this.#stoppedAtMs = undefined;
  }
}
