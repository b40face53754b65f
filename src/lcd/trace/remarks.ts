// What is worth saying about a trace, though it is no fault.
import { busesOf } from "../chip/hd44780.ts";
import { hex, SET_TEXT_ADDRESS } from "../chip/instructions.ts";
import type { DecodedTrace } from "./decode.ts";
import type { Trace } from "./trace.ts";
import { setsOutputs } from "./unwrap.ts";

const BACKPACK_NOTES = {
  pcf8574: false,
  mcp23008: "This is an MCP23008 backpack, such as Adafruit's: register 0x09, then the pins.",
  grove: "This is an AiP31068 (Grove) panel: control byte 0x80 before an instruction, and 0x40 before data.",
};

const said = (remarks: unknown[]): string[] => remarks.filter((remark) => typeof remark === "string");

export function uncheckedIn(trace: Trace, { backpack }: DecodedTrace, isCut: boolean): string[] {
  const timed = trace.bytes.filter(({ atMs }) => atMs !== undefined).length;
  return said([
    timed === 0 && `the waits, as ${trace.whyNoTimes}`,
    timed > 0 && timed < trace.bytes.length && "the waits before lines that have no time",
    timed > 0 &&
      trace.doubtMs > 0 &&
      "waits that are short by less than 1 ms, as the times are whole milliseconds",
    timed > 0 && !trace.countsFromPowerOn && !isCut && "the wait after power-on",
    isCut && "the start-up, which is not in the trace",
    backpack === "mcp23008" && !setsOutputs(trace.bytes) && "that the pins were made outputs (register 0x00)",
    trace.mayMixDevices && "which device took the bytes, as the trace has no addresses",
    "the contrast, the power and the wires",
  ]);
}

export function notesOn({ chip, steps, warnings, backpack }: DecodedTrace, isCut: boolean): string[] {
  const has = (code: string): boolean => warnings.some((warning) => warning.code === code);
  const [{ controller, lostText }] = busesOf(chip);
  const commands = steps.filter(({ kind, isLost }) => kind === "command" && !isLost).map(({ byte }) => byte);
  const pastLine = commands.find((byte) => byte >= SET_TEXT_ADDRESS + 0x28 && byte < SET_TEXT_ADDRESS + 0x40);
  const isSound = warnings.length === 0;
  return said([
    BACKPACK_NOTES[backpack],
    has("half-byte") &&
      !isCut &&
      !commands.includes(0x3f) &&
      "The trace has no start-up. If the capture began later, say that the panel was already started.",
    has("power-on") &&
      "A plain trace's times count from power-on. If yours count from the start of the program, add the time before it.",
    isSound &&
      pastLine !== undefined &&
      controller.hasTwoLines &&
      `Address ${hex(pastLine - SET_TEXT_ADDRESS)} is outside the datasheet. Panels are reported to go on to the second line, whose proper address is 0x40.`,
    !controller.isOn &&
      lostText.hasShownText &&
      "The driver switched the display off, and the chip keeps its text.",
    !chip.backlight && steps.length > 0 && !has("wiring") && "The backlight is off at the end.",
  ]);
}
