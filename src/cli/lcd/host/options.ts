import { type Command, Option } from "commander";
import { InputError } from "../../../core/errors.ts";
import { BACKLIGHTS, type Backlight } from "../../../lcd/render/colours.ts";
import { wholeNumber } from "../../options.ts";
import { backpackOption, i2cAddress, type PanelOptions, pinsOption, romOption } from "../options.ts";

const STYLES = ["auto", "blocks", "braille", "text"] as const;

export interface HostOptions extends Omit<PanelOptions, "size"> {
  backlight: Backlight;
  style: (typeof STYLES)[number];
  i2c?: number;
  address?: number;
}

export function addHostOptions(command: Command): Command {
  return command
    .addOption(new Option("--backlight <colour>", "its colour here").choices(BACKLIGHTS).default("green"))
    .addOption(new Option("--style <style>", "how the panel is drawn").choices(STYLES).default("auto"))
    .option(
      "--i2c <bus>",
      "also drive a real panel on this I2C bus (1 on a Raspberry Pi)",
      wholeNumber(0, 1023),
    )
    .option(
      "--address <address>",
      "the I2C address of its backpack (default: 0x27, 0x20 or 0x3e, by its kind)",
      i2cAddress,
    )
    .addOption(pinsOption())
    .addOption(backpackOption("the kind of its backpack (default: pcf8574)"))
    .addOption(romOption())
    .hook("preAction", () => {
      const options = command.opts<HostOptions>();
      const idle = (["address", "pins", "split", "backpack"] as const).find(
        (name) => options[name] !== undefined,
      );
      if (idle && options.i2c === undefined) throw new InputError(`--${idle} needs --i2c, such as --i2c 1.`);
    });
}
