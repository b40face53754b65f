import { insistOnOptions } from "../../core/insist.ts";
import { Bus, START_UP_CURE } from "./bus.ts";
import type { Cell } from "./controller.ts";
import { checkSize, layoutOf, type PanelSize, placeOf } from "./geometry.ts";
import { checkByte } from "./instructions.ts";
import { RealClock } from "./real-clock.ts";
import { characterOf, checkRom, type Rom } from "./rom.ts";
import { type Finding, type Progress, WARNING_CODES, type Warning } from "./warning.ts";

export interface ChipOptions extends Partial<PanelSize> {
  /** The character ROM: "a00" (Japanese) unless given, or "a02" (European). */
  readonly rom?: Rom | undefined;
  /** The milliseconds since power-on. Without it, the chip was powered long ago, and a backpack reads the real clock. */
  readonly clock?: (() => number) | undefined;
}

const SLOT_NAMES = "⓪①②③④⑤⑥⑦";

/** A bus for each of a chip's controllers. The backpack, the driver and traces use them; the public does not. */
export let busesOf: (chip: Hd44780) => readonly [Bus, ...Bus[]];

/** The clock of a chip that was given none. */
export let realClockOf: (chip: Hd44780) => RealClock | undefined;
export let progressOf: (chip: Hd44780) => Progress;

/** A character LCD: its glass, and the controller behind it. A 40x4 has two. */
export class Hd44780 implements PanelSize {
  readonly columns: number;
  readonly rows: number;
  readonly split: boolean;
  readonly rom: Rom;
  /** The lamp behind the glass. It has its own pins, so no instruction changes it. */
  backlight = true;

  readonly #buses: [Bus, ...Bus[]];
  #bus: Bus;
  readonly #realClock: RealClock | undefined;
  readonly #progress = { step: 0 };

  static {
    busesOf = (chip) => chip.#buses;
    realClockOf = (chip) => chip.#realClock;
    progressOf = (chip) => chip.#progress;
  }

  constructor(options: ChipOptions = {}) {
    const size = sizeIn(options);
    const { columns, rows, split } = size;
    const { clock, rom } = insistOnOptions(options, ["columns", "rows", "split", "rom", "clock"]);
    if (clock !== undefined && typeof clock !== "function") {
      throw new TypeError("A chip's clock is a function that returns the milliseconds since power-on.");
    }
    this.columns = columns;
    this.rows = rows;
    this.split = Boolean(split);
    this.rom = checkRom(rom);
    const layout = layoutOf(this);
    const realClock = new RealClock();
    this.#realClock = clock ? undefined : realClock;
    const newBus = (): Bus => new Bus(layout, this.rom, clock ?? realClock.now, this.#progress);
    this.#bus = newBus();
    this.#buses = layout.controllers === 2 ? [this.#bus, newBus()] : [this.#bus];
    if (!clock) passTime(this, Number.POSITIVE_INFINITY);
  }

  /** The address counter. */
  get address(): number {
    return this.#bus.controller.address;
  }

  /** The busy flag. */
  get busy(): boolean {
    return this.#bus.timing.isBusy;
  }

  get busWidth(): 4 | 8 {
    return this.#bus.controller.busWidth;
  }

  /** Chooses the controller of a 40x4 that later calls reach: 0 for the upper two rows, 1 for the lower. */
  select(controller: number): void {
    const bus = this.#buses[controller];
    if (!bus)
      throw new RangeError(`This panel has no controller ${controller}. Only a 40x4 has both 0 and 1.`);
    this.#bus = bus;
  }

  /** Carries out one whole instruction, whatever the bus width. */
  command(byte: number): void {
    checkByte(byte);
    this.#atOnce(() => this.#bus.command(byte));
  }

  /** Stores one data byte in the RAM that was last addressed. */
  write(byte: number): void {
    checkByte(byte);
    this.#atOnce(() => this.#bus.write(byte));
  }

  /** Fetches one data byte from the RAM that was last addressed. */
  read(): number {
    return this.#atOnce(() => this.#bus.read());
  }

  /** What the glass shows, row by row. */
  cells(): Cell[][] {
    return Array.from({ length: this.rows }, (_, row) =>
      Array.from({ length: this.columns }, (_, column) => {
        const { controller, line, position } = placeOf(this, column, row);
        return (this.#buses[controller] ?? this.#bus).controller.cellAt(line, position);
      }),
    );
  }

  /** What the glass shows, in Unicode. A custom glyph reads as its entry in `glyphNames`, or as ⓪ to ⑦. */
  lines(glyphNames: readonly (string | undefined)[] = []): string[] {
    const read = ({ code, glyph }: Cell): string =>
      glyph ? (glyphNames[glyph.slot] ?? SLOT_NAMES.charAt(glyph.slot)) : characterOf(code, this.rom);
    return this.cells().map((row) => row.map(read).join(""));
  }

  /** The usual mistakes that were made in driving the chip, each once, with causes before their effects. */
  warnings(): Warning[] {
    const findings = findingsOf(this, (bus) =>
      bus.isMidByte
        ? [
            {
              code: "half-byte",
              message: `The 4-bit bus is one nibble out of step: the chip is still waiting for the second half of a byte. ${START_UP_CURE}`,
            },
          ]
        : [],
    );
    return findings.map(({ code, message }) => ({ code, message }));
  }

  /** Without a clock, a whole instruction neither waits nor keeps the next one waiting. */
  #atOnce<Result>(act: () => Result): Result {
    const skippedMs = this.#realClock ? Number.POSITIVE_INFINITY : 0;
    this.#bus.timing.pass(skippedMs);
    const result = act();
    this.#bus.timing.pass(skippedMs);
    return result;
  }
}

/** The size among a caller's options, which is 16x2 when they give neither number. */
export function sizeIn(options: Partial<PanelSize>): PanelSize {
  const isLeftOut =
    typeof options === "object" && options && options.columns === undefined && options.rows === undefined;
  const size = (isLeftOut ? { ...options, columns: 16, rows: options.split ? 1 : 2 } : options) as PanelSize;
  checkSize(size);
  return { columns: size.columns, rows: size.rows, split: size.split };
}

/** The first finding of each kind, among the controllers' own and any `more` about them. */
export function findingsOf(chip: Hd44780, more: (bus: Bus) => Finding[] = () => []): Finding[] {
  const buses = busesOf(chip);
  const findings = buses.flatMap((bus, controller) => {
    const rows = buses.length > 1 ? `${controller === 0 ? "Upper" : "Lower"} rows: ` : "";
    return [...bus.findings, ...more(bus)].map(({ code, message, step }) => ({
      code,
      message: rows + message,
      step,
    }));
  });
  return WARNING_CODES.flatMap((code) => findings.find((finding) => finding.code === code) ?? []);
}

/** Lets time go by that the chip's clock does not count. */
export function passTime(chip: Hd44780, ms: number): void {
  for (const bus of busesOf(chip)) bus.timing.pass(ms);
}

/** A `Display` or a backpack is easily passed in the place of its chip. */
export function checkChip(chip: Hd44780): void {
  if (!(chip instanceof Hd44780))
    throw new TypeError("The chip must be the Hd44780 itself: the emulated controller.");
}
