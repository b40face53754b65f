import { Controller } from "./controller.ts";
import type { Layout } from "./geometry.ts";
import { LostText } from "./lost-text.ts";
import type { Rom } from "./rom.ts";
import { Timing } from "./timing.ts";
import type { Finding, Progress } from "./warning.ts";

/** What the register select and read pins ask for: two kinds of write, and two of read. */
export type TransferKind = "command" | "data" | "status" | "read";

/** What reached a controller. When it came too early, `byte` is the nibble that was lost. */
export interface Transfer {
  readonly kind: TransferKind;
  readonly byte: number;
  readonly isLost: boolean;
}

/** On a 4-bit bus D3 to D0 are not wired, and the controller pulls them high. */
const UNWIRED = 0x0f;
const BUSY_FLAG = 0x80;
/** These nibbles, in hex, leave the bus in step from any state. Some drivers send each as a whole byte. */
const START_UPS = ["3332", "03030302"];
export const START_UP_CURE =
  "Start with the single nibbles 3, 3, 3 and 2, then send two nibbles for every byte.";

/** The way into one controller, by whole bytes or by nibbles. It keeps the chip's times and notes what went wrong. */
export class Bus {
  readonly controller = new Controller();
  readonly timing: Timing;
  readonly lostText: LostText;
  /** Told of each transfer over the wires, just before it takes effect. */
  onTransfer: ((transfer: Transfer) => void) | undefined;
  /** Set when a capture begins with the second half of a byte. */
  skipsNibble = false;
  /** The first half of a byte, while the second is awaited. */
  #half: { nibble: number; kind: TransferKind } | undefined;
  /** The byte that the controller is putting on the bus during a read. */
  #answer = 0;
  #lastNibbles = "";
  #outOfStep: (Finding & { nibblesSince: number }) | undefined;
  readonly #progress: Progress;

  constructor(layout: Layout, rom: Rom, clock: () => number, progress: Progress) {
    this.timing = new Timing(clock, progress);
    this.lostText = new LostText(this.controller, layout, rom, progress);
    this.#progress = progress;
  }

  get isMidByte(): boolean {
    return this.#half !== undefined;
  }

  /** A whole byte, from a backpack that needs no nibbles. */
  take(kind: "command" | "data", byte: number): void {
    this.onTransfer?.({ kind, byte, isLost: this.timing.isBusy });
    if (kind === "command") this.command(byte);
    else this.write(byte);
  }

  command(byte: number): void {
    if (!this.timing.admits()) return;
    this.timing.start(byte);
    this.lostText.command(byte);
    this.controller.command(byte);
    if (this.controller.busWidth === 8) this.#half = undefined;
  }

  write(byte: number): void {
    if (!this.timing.admits()) return;
    const { address } = this.controller;
    this.timing.start("data");
    this.controller.write(byte);
    this.lostText.wrote(byte, address);
  }

  read(): number {
    if (!this.timing.admits()) return 0;
    this.timing.start("data");
    return this.controller.read();
  }

  /** Enable has risen. A read fetches its byte now. */
  beginNibble(kind: TransferKind): void {
    if (this.#half) return;
    if (kind === "read") this.#answer = this.read();
    if (kind === "status") this.#answer = this.controller.address | (this.timing.isBusy ? BUSY_FLAG : 0);
  }

  /** The nibble that the controller puts on the bus while enable is high for a read. */
  get answer(): number {
    return this.#half ? this.#answer & 0x0f : this.#answer >> 4;
  }

  /** Enable has fallen, which latches a nibble. */
  endNibble(kind: TransferKind, nibble: number): void {
    const isWrite = kind === "command" || kind === "data";
    if (isWrite && this.skipsNibble) {
      this.skipsNibble = false;
      return;
    }
    if (isWrite && this.timing.isBusy) {
      this.onTransfer?.({ kind, byte: nibble, isLost: true });
      this.timing.admits();
      return;
    }
    const half = this.#half;
    this.#checkStep(kind, nibble);
    this.#half = half || this.controller.busWidth === 8 ? undefined : { nibble, kind };
    if (this.#half) return;

    const byte = half ? (half.nibble << 4) | nibble : (nibble << 4) | UNWIRED;
    this.onTransfer?.({ kind, byte: isWrite ? byte : this.#answer, isLost: false });
    if (kind === "command") this.command(byte);
    else if (kind === "data") this.write(byte);
    // Drivers in wide use, such as the lcd package, go straight on from the nibble that changes to four bits.
    if (!half && this.controller.busWidth === 4) this.timing.pass(Number.POSITIVE_INFINITY);
  }

  get findings(): Finding[] {
    return [
      ...this.timing.findings,
      ...(this.#outOfStep ? [this.#outOfStep] : []),
      ...this.lostText.findings,
    ];
  }

  #checkStep(kind: TransferKind, nibble: number): void {
    this.#lastNibbles = kind === "command" ? this.#lastNibbles.slice(-7) + nibble.toString(16) : "";
    if (this.#outOfStep) {
      // A start-up is meant to begin in the middle of a byte, if an earlier program stopped there.
      const { nibblesSince } = this.#outOfStep;
      const isRestart = START_UPS.some(
        (nibbles) => nibblesSince < nibbles.length && this.#lastNibbles.endsWith(nibbles),
      );
      this.#outOfStep.nibblesSince++;
      if (isRestart) this.#outOfStep = undefined;
    } else if (this.#half && this.#half.kind !== kind) {
      this.#fallOutOfStep(
        "The 4-bit bus is one nibble out of step: half of one byte was joined to half of the next, because a nibble was lost or added.",
      );
    } else if (kind === "data" && this.controller.busWidth === 8) {
      this.#fallOutOfStep(
        "Text came over the 4-bit bus while the chip was in 8-bit mode, so it took each nibble for a whole byte.",
      );
    }
  }

  #fallOutOfStep(cause: string): void {
    const step = this.#progress.step + 1;
    this.#outOfStep = { code: "half-byte", message: `${cause} ${START_UP_CURE}`, step, nibblesSince: 1 };
  }
}
