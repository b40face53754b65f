import type { Command } from "commander";
import { decodeText } from "../core/decode-text.ts";
import { printable } from "../core/text.ts";
import { readInput } from "./files.ts";
import { EXIT, print, printJson, warn } from "./output.ts";

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("replay a recording and check the result that it claims")
    .argument("<file|link>", "a recording's file or link, or a SlidySim replay link; - reads standard input")
    .option("--json", "print the verdict as JSON")
    .action(verifyCommand);
}

async function verifyCommand(source: string, { json }: { json?: boolean }): Promise<void> {
  const { MOST_RECORDING_BYTES, parseRecording } = await import("../replay/recording.ts");
  const { verify } = await import("../replay/verify.ts");
  const { isSlidySimLink, readSlidySimLink } = await import("../replay/slidysim.ts");
  const isLink = /^https?:|#\/|\?r=/.test(source);
  const text = isLink ? source : decodeText(await readInput(source, MOST_RECORDING_BYTES));
  const { solves, featured } = isSlidySimLink(text)
    ? readSlidySimLink(text)
    : { solves: [parseRecording(text)], featured: 0 };
  const verdicts = solves.map((recording) => ({ game: recording.game, ...verify(recording) }));
  const firstFalse = verdicts.findIndex(({ error }) => error);
  if (firstFalse >= 0) process.exitCode = EXIT.no;

  if (json) {
    const all = verdicts.map(({ game, reached, error }) => ({ game, valid: !error, ...reached, error }));
    return printJson({
      ...all[firstFalse >= 0 ? firstFalse : featured],
      ...(all.length > 1 && { solves: all }),
    });
  }
  for (const [index, { game, reached, error }] of verdicts.entries()) {
    const which = verdicts.length > 1 ? `Solve ${index + 1} of ${verdicts.length}: ` : "";
    if (error) warn(which + error);
    else {
      await print(`${which}A valid ${game} recording.`);
      for (const [name, value] of Object.entries(reached)) await print(printable(`  ${name}: ${value}`));
    }
  }
}
