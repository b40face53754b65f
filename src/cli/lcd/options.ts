import { InvalidArgumentError, Option } from "commander";
import { messageOf } from "../../core/errors.ts";
import { BACKPACKS, type Backpack, isBackpackAddress } from "../../lcd/chip/backpacks.ts";
import { type PanelSize, SIZES, sizeNamed } from "../../lcd/chip/geometry.ts";
import { ROMS, type Rom } from "../../lcd/chip/rom.ts";
import { type Pins, Wiring } from "../../lcd/chip/wiring.ts";

export interface PanelOptions {
  size?: PanelSize;
  split?: boolean;
  pins?: Pins;
  backpack?: Backpack;
  rom?: Rom;
}

export function sizeOption(): Option {
  return new Option("--size <COLUMNSxROWS>", "the panel's size (default: 16x2)").argParser((text) => {
    const name = SIZES.find((size) => size === text.toLowerCase().replace("×", "x"));
    if (name) return sizeNamed(name);
    throw new InvalidArgumentError(`The sizes are ${SIZES.join(", ")}.`);
  });
}

export function splitOption(): Option {
  return new Option("--split", "the panel is a 16x1 that is wired as an 8x2");
}

export function backpackOption(description: string): Option {
  return new Option("--backpack <kind>", description).choices(BACKPACKS);
}

export function romOption(): Option {
  return new Option("--rom <rom>", "the panel's character ROM: Japanese (the default) or European").choices(
    ROMS,
  );
}

export function pinsOption(): Option {
  const description = "the backpack's wiring: usual, mjkdz, or P0 to P7 as in rs,rw,e,bl,d4,d5,d6,d7";
  return new Option("--pins <pins>", description).argParser((text) => {
    const names = text.toLowerCase().split(/[\s,]+/);
    const pins = (names.length > 1 ? names : names[0]) as Pins;
    try {
      new Wiring(sizeNamed("16x2"), pins);
    } catch (error) {
      throw new InvalidArgumentError(messageOf(error));
    }
    return pins;
  });
}

/** Only a backpack's own addresses: another device could take the panel's bytes for commands. */
export function i2cAddress(text: string): number {
  const address = /^(0x[\da-f]+|\d+)$/i.test(text) ? Number(text) : 0;
  if (isBackpackAddress(address)) return address;
  throw new InvalidArgumentError("A backpack's address is from 0x20 to 0x27, or from 0x38 to 0x3f.");
}
