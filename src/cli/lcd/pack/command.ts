import { type Command, Option } from "commander";
import { BACKLIGHTS } from "../../../lcd/render/colours.ts";
import type { PackOptions } from "./page.ts";

export function addPack(lcd: Command): void {
  lcd
    .command("pack")
    .description("make one HTML file of your LCD game, which plays offline in any browser")
    .argument("<game>", "a JavaScript module that exports start, step and frame")
    .option("--out <page>", "the file to write (default: the game's name, with .html)")
    .option("--title <text>", "the page's title (default: the game's name)")
    .option("--seed <text>", "the same seed gives the same random numbers")
    .addOption(new Option("--backlight <colour>", "the panel's colour").choices(BACKLIGHTS).default("green"))
    .action(async (path: string, options: PackOptions) => {
      const { packGame } = await import("./page.ts");
      await packGame(path, options);
    });
}
