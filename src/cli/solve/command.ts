import { type Command, InvalidArgumentError, Option } from "commander";
import { GOAL_NAMES } from "../../puzzle/board/goal.ts";
import { METRICS } from "../../puzzle/solver/problem/solution.ts";
import type { SolveOptions } from "./run.ts";

export function addSolve(program: Command): void {
  program
    .command("solve")
    .description("find the shortest solution of a board, or of each board in a file")
    .argument("[board...]", 'a board, such as "1 2 3/4 0 6/7 5 8", or a scramble')
    .option("--file <path>", "read boards from a file; - is standard input")
    .option("--size <WxH>", "the size of a flat list that is not square, or of a short scramble")
    .option("--goal <goal>", `${GOAL_NAMES.join(", ")} or any board (default: the text's own, or blank-last)`)
    .addOption(
      new Option("--metric <metric>", "make single-tile or multi-tile moves fewest")
        .choices(METRICS)
        .default("stm"),
    )
    .option(
      "--time <seconds>",
      "time for each board (default: 1, but up to 12 cells, and 4x4 in stm, are proved)",
      seconds,
    )
    .option("--optimal", "search until there is a proof, on all cores, with large tables that are cached")
    .option("--steps", "print every board on the way")
    .addOption(
      new Option("--letters <whose>", "name the way that the tile or the gap goes")
        .choices(["tile", "gap"])
        .default("tile"),
    )
    .option("--json", "print one JSON object a line")
    // A board may start with "-", its gap.
    .allowUnknownOption()
    .action(async (words: string[], options: SolveOptions, command: Command) => {
      const unknown = words.find((word) => /^--?[a-z]/i.test(word));
      if (unknown) command.error(`error: unknown option '${unknown}'`);
      const { runSolve } = await import("./run.ts");
      await runSolve(words, options);
    });
}

function seconds(text: string): number {
  if (/^(?:\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a number of seconds, such as 0.5 or 30.");
}
