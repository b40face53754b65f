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
  /** Ends the game with this error. */
  fail(error: unknown): void;
}

export interface TerminalGame {
  /** `key` is a name ("up", "space", "return", "ctrl+y") or the character typed, in lower case. */
  onKey(key: string): void;
  /** The last lines are already redrawn; this is for a game that lays itself out anew. */
  onResize?(): void;
  /** The player has left for the shell, so a game that runs against the clock should pause. */
  onSuspend?(): void;
}

const CSI = "\u001b[";
// The alternate screen, a hidden cursor, and no wrapping, so that a narrow window cuts lines and does not jumble them.
const TAKE_OVER = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
const GIVE_BACK = `${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const CAN_SUSPEND = process.platform !== "win32";
/** Ctrl-Z stops every process of the job, so that the shell also comes back from under `npx`. */
const WHOLE_JOB = 0;
/** A shell wakes a stopped job in order to kill it. That signal must be heard before the terminal is asked for. */
const COME_BACK_MS = 50;

export function usesColour(): boolean {
  return !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/**
 * Gives a game the whole terminal. It is given back as it was on Esc, Ctrl-C, a signal or an error, and for as long
 * as the game is suspended.
 */
export async function runInTerminal(start: (screen: Screen) => TerminalGame): Promise<void> {
  const { stdin, stdout } = process;
  if (!stdin.isTTY || !stdout.isTTY) {
    throw new InputError("This game needs a terminal (a TTY), but its input or output is redirected.");
  }
  const terminal = new Terminal();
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
  let comingBack: NodeJS.Timeout | undefined;
  const restore = (): void => {
    ending.abort();
    for (const cleanUp of cleanUps) cleanUp();
    clearTimeout(comingBack);
    terminal.giveBack();
  };

  emitKeypressEvents(stdin);
  await new Promise<void>((quit, fail) => {
    const interrupt = (signal: (typeof ENDING_SIGNALS)[number]): void => {
      process.exitCode = 128 + constants.signals[signal];
      quit();
    };
    for (const signal of ENDING_SIGNALS) listen(process, signal, () => interrupt(signal));
    listen(process, "uncaughtException", fail);
    listen(process, "exit", restore);

    const comeBack = (): void => {
      clearTimeout(comingBack);
      comingBack = setTimeout(() => {
        // A stopped process hears of no change in the window's size.
        process.kill(process.pid, "SIGWINCH");
        terminal.takeOver();
      }, COME_BACK_MS);
    };
    const suspendAlone = (): void => suspend(process.pid);
    const suspend = (pid: number): void => {
      game.onSuspend?.();
      terminal.giveBack();
      // With no listener the signal stops the process, and `kill` returns when it goes on.
      process.off("SIGTSTP", suspendAlone).kill(pid, "SIGTSTP");
      process.on("SIGTSTP", suspendAlone);
      comeBack();
    };
    process.on("SIGTSTP", suspendAlone);
    cleanUps.push(() => process.off("SIGTSTP", suspendAlone));
    // SIGSTOP gives no notice, so this is the first that is heard of it.
    listen(process, "SIGCONT", () => {
      game.onSuspend?.();
      comeBack();
    });

    listen(stdout, "resize", () => {
      terminal.redraw();
      game.onResize?.();
    });
    listen(stdin, "keypress", (_: unknown, key: Key) => {
      const name = `${key.ctrl ? "ctrl+" : ""}${key.name ?? key.sequence}`;
      if (name === "ctrl+c") interrupt("SIGINT");
      else if (name === "ctrl+z" && CAN_SUSPEND) suspend(WHOLE_JOB);
      else if (name === "escape") quit();
      else game.onKey(name);
    });

    // Last, so that no signal can find the terminal taken and nobody listening.
    terminal.takeOver();
    const game = start({
      get columns() {
        return windowSize().columns;
      },
      get rows() {
        return windowSize().rows;
      },
      signal: ending.signal,
      draw: (lines) => terminal.draw(lines),
      quit,
      fail,
    });
  }).finally(restore);
}

/** The terminal's modes and picture. While it is given back, lines are remembered and not written. */
class Terminal {
  #isTaken = false;
  #lines: readonly string[] = [];

  takeOver(): void {
    // Node skips a mode that it believes is set, and a shell may have changed it meanwhile.
    process.stdin.setRawMode(false).setRawMode(true).resume();
    process.stdout.write(TAKE_OVER);
    this.#isTaken = true;
    this.redraw();
  }

  giveBack(): void {
    if (!this.#isTaken) return;
    this.#isTaken = false;
    process.stdin.setRawMode(false).pause();
    process.stdout.write(GIVE_BACK);
  }

  draw(lines: readonly string[]): void {
    const before = this.#lines;
    this.#lines = [...lines];
    this.#paint(before);
  }

  redraw(): void {
    this.#paint([], `${CSI}2J`);
  }

  #paint(before: readonly string[], prefix = ""): void {
    const { columns, rows } = windowSize();
    let changes = prefix;
    for (let row = 0; row < Math.min(rows, Math.max(this.#lines.length, before.length)); row++) {
      if (this.#lines[row] === before[row]) continue;
      const line = this.#lines[row] ?? "";
      // After a full line the cursor stays on its last character, which erasing the rest would take too.
      const eraseRest = stripVTControlCharacters(line).length < columns ? `${CSI}K` : "";
      changes += `${CSI}${row + 1};1H${line}${CSI}0m${eraseRest}`;
    }
    if (changes && this.#isTaken) process.stdout.write(changes);
  }
}

/** A terminal that does not know its size reports 0. */
function windowSize(): { columns: number; rows: number } {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}
