import type { Command } from "commander";
import type { LevelsOptions } from "./report.ts";

export function addLevels(program: Command): void {
  program
    .command("levels")
    .description("list the levels in LBreakout2 and LBreakoutHD level sets")
    .argument("<file...>", "level sets; - reads standard input")
    .option("--prove", "have the bot try to clear each level")
    .option("--record <folder>", "as --prove, and save each run as a recording to watch")
    .option("--json", "print one JSON object a line for each file")
    .action(async (paths: string[], options: LevelsOptions) => {
      const { reportSets } = await import("./report.ts");
      await reportSets(paths, options);
    });
}
