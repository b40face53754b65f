import { constants } from "node:os";
import { emitKeypressEvents, type Key } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import { InputError } from "../core/errors.ts";

export interface Screen {
  readonly columns: number;
  readonly rows: number;
  /** Aborted when the game ends, however it ends. */
  readonly signal: AbortSignal;
  /** Shows `lines` from the top left. Only those that changed are rewritten, so nothing flickers. */
  draw(lines: readonly string[]): void;
  quit(): void;
}

export interface TerminalGame {
  /** `key` is a name ("up", "space", "return", "ctrl+z") or the character typed, in lower case. */
  onKey(key: string): void;
  /** The last lines are already redrawn; this is for a game that lays itself out anew. */
  onResize?(): void;
}

const CSI = "\u001b[";
// The alternate screen, a hidden cursor, and no wrapping, so that a narrow window cuts lines and does not jumble them.
const TAKE_OVER = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}2J`;
const GIVE_BACK = `${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export function usesColour(): boolean {
  return !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** Gives a game the whole terminal, and gives it back as it was on Esc, Ctrl-C, a signal or an error. */
export async function runInTerminal(start: (screen: Screen) => TerminalGame): Promise<void> {
  const { stdin, stdout } = process;
  if (!stdin.isTTY || !stdout.isTTY) {
    throw new InputError("This game needs a terminal (a TTY), but its input or output is redirected.");
  }
  const ending = new AbortController();
  const cleanUps: (() => void)[] = [];
  const listen = <Args extends unknown[]>(
    source: NodeJS.EventEmitter,
    name: string,
    act: (...args: Args) => void,
  ): void => {
    const listener = (...args: unknown[]): void => act(...(args as Args));
    source.on(name, listener);
    cleanUps.push(() => source.off(name, listener));
  };
  const restore = (): void => {
    ending.abort();
    for (const cleanUp of cleanUps) cleanUp();
    stdin.setRawMode(false).pause();
    stdout.write(GIVE_BACK);
  };

  stdin.setRawMode(true);
  stdout.write(TAKE_OVER);
  emitKeypressEvents(stdin);
  await new Promise<void>((quit, fail) => {
    const interrupt = (signal: (typeof ENDING_SIGNALS)[number]): void => {
      process.exitCode = 128 + constants.signals[signal];
      quit();
    };
    for (const signal of ENDING_SIGNALS) listen(process, signal, () => interrupt(signal));
    listen(process, "uncaughtException", fail);
    listen(process, "exit", restore);

    const { screen, redraw } = createScreen(ending.signal, quit);
    const game = start(screen);
    listen(stdout, "resize", () => {
      redraw();
      game.onResize?.();
    });
    listen(stdin, "keypress", (_: unknown, key: Key) => {
      const name = `${key.ctrl ? "ctrl+" : ""}${key.name ?? key.sequence}`;
      if (name === "ctrl+c") interrupt("SIGINT");
      else if (name === "escape") quit();
      else game.onKey(name);
    });
  }).finally(restore);
}

function createScreen(signal: AbortSignal, quit: () => void): { screen: Screen; redraw(): void } {
  const { stdout } = process;
  let shown: readonly string[] = [];
  const paint = (lines: readonly string[], before: readonly string[], prefix = ""): void => {
    let changes = prefix;
    for (let row = 0; row < Math.min(screen.rows, Math.max(lines.length, before.length)); row++) {
      if (lines[row] === before[row]) continue;
      const line = lines[row] ?? "";
      // After a full line the cursor stays on its last character, which erasing the rest would take too.
      const eraseRest = stripVTControlCharacters(line).length < screen.columns ? `${CSI}K` : "";
      changes += `${CSI}${row + 1};1H${line}${CSI}0m${eraseRest}`;
    }
    shown = [...lines];
    if (changes && !signal.aborted) stdout.write(changes);
  };
  const screen: Screen = {
    // A terminal that does not know its size reports 0.
    get columns() {
      return stdout.columns || 80;
    },
    get rows() {
      return stdout.rows || 24;
    },
    signal,
    draw: (lines) => paint(lines, shown),
    quit,
  };
  return { screen, redraw: () => paint(shown, [], `${CSI}2J`) };
}
