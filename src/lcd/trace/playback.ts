import type { Bus, Transfer, TransferKind } from "../chip/bus.ts";
import { CELL_WIDTH, layoutOf, type PanelSize } from "../chip/geometry.ts";
import { busesOf, Hd44780, passTime, progressOf } from "../chip/hd44780.ts";
import * as op from "../chip/instructions.ts";
import { Port } from "../chip/port.ts";
import { characterOf, FIRST_ROM_CODE, type Rom } from "../chip/rom.ts";
import type { Pins } from "../chip/wiring.ts";
import type { Signal } from "./unwrap.ts";

/** One instruction or data byte as the chip took it, or what it lost. */
export interface Step {
  readonly byte: number;
  readonly kind: TransferKind;
  readonly meaning: string;
  readonly isLost: boolean;
  readonly controller: number;
  /** The line and time of the bus byte that completed it. */
  readonly line: number;
  readonly atMs: number | undefined;
  /** How many of the signals had been sent by then. */
  readonly sent: number;
}

/** The state in which a capture finds a controller. */
export type Opening = "power-on" | "waking" | "started" | "mid-byte";

export interface Playback {
  readonly signals: readonly Signal[];
  readonly size: PanelSize;
  readonly rom: Rom | undefined;
  readonly pins: Pins;
  /** One for each controller. */
  readonly openings: readonly Opening[];
  readonly countsFromPowerOn: boolean;
  readonly doubtMs: number;
}

const LONG_AGO = Number.POSITIVE_INFINITY;

/** The panel after the first `count` signals. */
export function play(playback: Playback, count: number, onStep?: (step: Step) => void): Hd44780 {
  const { signals, size, rom, pins, openings, countsFromPowerOn, doubtMs } = playback;
  const { columns, rows, split } = size;
  let nowMs = 0;
  const chip = new Hd44780({ columns, rows, split, rom, clock: () => nowMs });
  const port = new Port(chip, pins);
  const buses = busesOf(chip);
  let sent = 0;
  for (const [controller, bus] of buses.entries()) {
    const opening = openings[controller] ?? "power-on";
    if (opening !== "power-on") start(bus, size, opening);
    if (!countsFromPowerOn) bus.timing.pass(LONG_AGO);
    bus.timing.doubtMs = doubtMs;
    bus.onTransfer = (transfer) => {
      // A driver that reads the busy flag has waited for the real chip, which may be quicker than the datasheet.
      if (transfer.kind === "status") bus.timing.pass(LONG_AGO);
      progressOf(chip).step++;
      const { byte, kind, isLost } = transfer;
      const { line = 0, atMs, kind: whole } = signals[sent - 1] ?? {};
      onStep?.({
        byte,
        kind,
        isLost,
        meaning: meaningOf(transfer, bus, chip.rom, !!whole),
        controller,
        line,
        atMs,
        sent,
      });
    };
  }
  for (const { byte, atMs, lagMs, kind } of signals) {
    if (sent === count) break;
    sent++;
    if (atMs === undefined) passTime(chip, LONG_AGO);
    else nowMs = atMs + lagMs;
    if (kind) buses[0].take(kind, byte);
    else port.set(byte);
  }
  return chip;
}

function start(bus: Bus, size: PanelSize, opening: Opening): void {
  const lines = layoutOf(size).lines === 2 ? op.TWO_LINES : 0;
  bus.controller.command(op.FUNCTION_SET | lines | (opening === "waking" ? op.EIGHT_BITS : 0));
  bus.controller.command(op.DISPLAY_CONTROL | op.DISPLAY_ON);
  // Whatever wake-ups are still to come, they are not the first.
  bus.timing.start(op.DISPLAY_CONTROL);
  bus.timing.pass(LONG_AGO);
  bus.lostText.isAddressKnown = false;
  bus.skipsNibble = opening === "mid-byte";
}

function meaningOf(
  { kind, byte, isLost }: Transfer,
  { controller, lostText }: Bus,
  rom: Rom,
  isWhole: boolean,
): string {
  const { address, isInGlyphs, busWidth } = controller;
  if (isLost)
    return `${isWhole ? "Byte" : "Nibble"} ${byte.toString(16).toUpperCase()} lost: the chip was not ready`;
  if (kind === "status") return "Read the busy flag";
  if (kind === "read") return "Read a data byte";
  if (kind === "command") {
    if (isWhole || busWidth === 4) return op.meaningOf(byte);
    if (byte >> 4 === 3) return "Wake up, with an 8-bit bus";
    return byte >> 4 === 2 ? "Change to the 4-bit bus" : op.meaningOf(byte);
  }
  if (isInGlyphs) {
    const dots = Array.from({ length: CELL_WIDTH }, (_, dot) => ((byte << dot) & 0x10 ? "■" : "□")).join("");
    return `Dots ${dots} in glyph ${address >> 3}, row ${address & 7}`;
  }
  const character = byte < FIRST_ROM_CODE ? `glyph ${byte & 7}` : `"${characterOf(byte, rom)}"`;
  if (!lostText.isAddressKnown) return `Write ${character}, at an address set before the capture`;
  return `Write ${character} at ${op.hex(address)}${lostText.isShown(address) ? "" : ", off the glass"}`;
}
