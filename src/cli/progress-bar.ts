import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";

export const showsProgress = (): boolean => process.stderr.isTTY && process.env.TERM !== "dumb";

/** A bar on stderr, followed by `words` in cli-progress's format. It leaves nothing behind when it stops. */
export function createBar(words: string): SingleBar {
  // Loaded only now, since most runs never show a bar.
  const library: typeof import("cli-progress") = createRequire(import.meta.url)("cli-progress");
  return new library.SingleBar({
    format: `{bar} ${words}`,
    barsize: 24,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    clearOnComplete: true,
    // Cuts the line to the window. Cursor and wrapping are left alone, so no way out has anything to restore.
    linewrap: true,
    hideCursor: false,
  });
}
