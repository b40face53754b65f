import * as op from "./instructions.ts";
import type { Finding, Progress } from "./warning.ts";

// The datasheet's times, at 5 V and 270 kHz.
const POWER_ON_MS = 15;
const INSTRUCTION_MS = 0.037;
const CLEAR_OR_HOME_MS = 1.52;
const WAKE_UP_MS = [4.1, 0.1];

/** A wait of exactly the right length must not fail on the rounding of a sum. */
const ROUNDING_MS = 1e-6;

/** The first instruction of the start-up sequence, as it arrives on eight wires and on four. */
const WAKE_UPS = [0x30, 0x3f];

/** When a controller is ready for more. */
export class Timing {
  /** How much longer a wait may have been than the clock shows, when it ticks coarsely. */
  doubtMs = 0;
  /** The first mistake of each kind. */
  readonly #found: { powerOn?: Finding; busy?: Finding; wakeUp?: Finding } = {};
  readonly #clock: () => number;
  readonly #progress: Progress;
  #startedMs = 0;
  #takesMs = POWER_ON_MS;
  #running: number | "data" | "power-on" = "power-on";
  /** How many wake-ups have come since power-on, while nothing else has. */
  #wakeUps = 0;

  constructor(clock: () => number, progress: Progress) {
    this.#clock = clock;
    this.#progress = progress;
  }

  get isBusy(): boolean {
    return this.#isShort(this.#takesMs);
  }

  get findings(): Finding[] {
    const { powerOn, busy, wakeUp } = this.#found;
    const both = busy && wakeUp && { ...busy, message: `${busy.message} ${wakeUp.message}` };
    return [powerOn, both ?? busy ?? wakeUp].filter((finding) => finding !== undefined);
  }

  /** Lets time go by that the clock does not count. */
  pass(ms: number): void {
    this.#startedMs -= ms;
  }

  /** Whether something that arrives now is taken. If it is not, that is a finding. */
  admits(): boolean {
    if (!this.isBusy) return true;
    const elapsedMs = this.#elapsedMs();
    if (this.#running === "power-on") {
      this.#found.powerOn ??= this.#finding(
        "power-on",
        `Something was sent ${duration(elapsedMs)} after power-on, before the chip was ready, and was lost. ` +
          `Wait 50 ms before the first instruction: the chip needs ${POWER_ON_MS} ms at 5 V, and 40 ms at 3 V.`,
      );
    } else {
      const name =
        this.#running === "data"
          ? "a data byte"
          : `${op.hex(this.#running)} (${op.meaningOf(this.#running)})`;
      const wait = this.#takesMs === CLEAR_OR_HOME_MS ? "2 ms after Clear and Home" : "50 µs after each byte";
      this.#found.busy ??= this.#finding(
        "busy",
        `Something was sent ${duration(elapsedMs)} after ${name}, which keeps the chip busy for ` +
          `${duration(this.#takesMs)}, and was lost. Wait ${wait}, or until the busy flag clears.`,
      );
    }
    return false;
  }

  /** An instruction, or the transfer of a data byte, begins to run. */
  start(running: number | "data"): void {
    if (running !== "data" && WAKE_UPS.includes(running)) this.#checkWakeUp();
    else this.#wakeUps = Number.POSITIVE_INFINITY;
    this.#running = running;
    this.#startedMs = this.#now();
    this.#takesMs = running !== "data" && op.isSlow(running) ? CLEAR_OR_HOME_MS : INSTRUCTION_MS;
  }

  /** The long waits of the start-up matter only when the chip's own reset has failed, so nothing is lost here. */
  #checkWakeUp(): void {
    const neededMs = WAKE_UP_MS[this.#wakeUps++ - 1] ?? 0;
    if (!this.#isShort(neededMs)) return;
    const elapsedMs = this.#elapsedMs();
    this.#found.wakeUp ??= this.#finding(
      "busy",
      `Wake-up ${this.#wakeUps} of the start-up came ${duration(elapsedMs)} after the one before, which may ` +
        `take ${duration(neededMs)}. A panel whose power rises slowly will not start. ` +
        "Wait 5 ms after the first 0x30 (nibble 3), and 150 µs after the second.",
    );
  }

  #finding(code: Finding["code"], message: string): Finding {
    return { code, message, step: this.#progress.step };
  }

  #isShort(neededMs: number): boolean {
    return this.#elapsedMs() + this.doubtMs < neededMs - ROUNDING_MS;
  }

  #elapsedMs(): number {
    return this.#now() - this.#startedMs;
  }

  #now(): number {
    const nowMs = this.#clock();
    if (Number.isFinite(nowMs)) return nowMs;
    throw new TypeError(`A chip's clock returns the milliseconds since power-on, not ${String(nowMs)}.`);
  }
}

function duration(ms: number): string {
  return ms < 1 ? `${Math.round(ms * 1000)} µs` : `${Number(ms.toFixed(2))} ms`;
}
