// What stands between an I2C bus and the controller.
import type { PinName, Pins } from "./wiring.ts";

/** The usual port expander, Adafruit's, and Grove's AiP31068, which is a controller with I2C built in. */
export const BACKPACKS = ["pcf8574", "mcp23008", "grove"] as const;

export type Backpack = (typeof BACKPACKS)[number];

export const USUAL_ADDRESS: Readonly<Record<Backpack, number>> = {
  pcf8574: 0x27,
  mcp23008: 0x20,
  grove: 0x3e,
};

/** Eight bits and the acknowledgement at 100 kHz, which is as fast as a PCF8574 goes. */
export const I2C_BYTE_MS = 0.09;

/** The MCP23008's registers. A transfer names one, and then gives its value. */
export const MCP = { directions: 0x00, configuration: 0x05, pins: 0x09, latches: 0x0a } as const;
/** In the configuration: further bytes of a transfer go to the same register, and not to the next. */
export const MCP_STAYS = 0x20;

/** The flags of the AiP31068's control byte. Without `oneByte`, it holds for the rest of the transfer. */
export const GROVE = { oneByte: 0x80, data: 0x40 } as const;

const ADAFRUIT_PINS: readonly PinName[] = ["nc", "rs", "e", "d4", "d5", "d6", "d7", "bl"];

export function usualPinsOf(backpack: Backpack): Pins {
  return backpack === "mcp23008" ? ADAFRUIT_PINS : "usual";
}

export function isBackpackAddress(address: number): boolean {
  return (address >= 0x20 && address <= 0x27) || (address >= 0x38 && address <= 0x3f);
}

export function checkBackpack(
  {
    backpack = "pcf8574",
    pins,
  }: { readonly backpack?: Backpack | undefined; readonly pins?: Pins | undefined },
  controllers: number,
): Backpack {
  if (!BACKPACKS.includes(backpack)) {
    throw new RangeError(`A backpack is one of ${BACKPACKS.join(", ")}, not ${JSON.stringify(backpack)}.`);
  }
  if (backpack === "grove" && pins !== undefined) throw new RangeError("A Grove panel has no pins to name.");
  if (backpack === "grove" && controllers > 1) throw new RangeError("There is no Grove panel of 40x4.");
  return backpack;
}
