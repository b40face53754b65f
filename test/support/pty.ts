import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";
import { CLI } from "./cli.ts";

const shellWord = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** Runs the built command in a real pseudo-terminal (util-linux `script`), watched by a terminal emulator. */
export function playInTerminal(args: string[], { columns = 80, rows = 24, env = {}, program = CLI } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "tilecade-pty-"));
  const note = (name) => readFileSync(join(folder, name), "utf8").trim();
  const command = [process.execPath, program, ...args].map(shellWord).join(" ");
  const session = `stty cols ${columns} rows ${rows}; tty >"$NOTES/tty"; stty -g >"$NOTES/before"
    sh -c ${shellWord(`echo $$ >"$NOTES/pid"; exec ${command}`)}; code=$?; stty -g >"$NOTES/after"; exit $code`;
  const child = spawn("script", ["-qefc", session, "/dev/null"], {
    env: {
      ...process.env,
      NO_COLOR: undefined,
      SHELL: "/bin/sh",
      TERM: "xterm-256color",
      NOTES: folder,
      ...env,
    },
  });
  const closed = once(child, "close");
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
    emulator.write(text);
  });
  onTestFinished(async () => {
    child.kill();
    await closed;
    rmSync(folder, { recursive: true });
  });

  const screen = () => {
    const { active } = emulator.buffer;
    return Array.from({ length: emulator.rows }, (_, row) =>
      active.getLine(active.baseY + row)?.translateToString(true),
    ).join("\n");
  };
  return {
    /** What a person would see now. */
    screen,
    /** Every byte written so far. */
    output: () => output,
    waitFor: (pattern: string | RegExp) =>
      expect.poll(screen, { timeout: 60_000, interval: 10 }).toMatch(pattern),
    type: (keys: string) => child.stdin.write(keys),
    signal: (name: NodeJS.Signals) => process.kill(Number(note("pid")), name),
    resize(newColumns: number, newRows: number) {
      emulator.resize(newColumns, newRows);
      execFileSync("stty", ["-F", note("tty"), "cols", String(newColumns), "rows", String(newRows)]);
    },
    /** Waits for the end. `isRestored` is whether modes, screen and cursor are as they were. */
    async ended() {
      const [status] = await closed;
      await new Promise((resolve) => emulator.write("", resolve));
      const showsCursor = output.lastIndexOf("[?25h") >= output.lastIndexOf("[?25l");
      return {
        status,
        isRestored:
          note("before") === note("after") && emulator.buffer.active.type === "normal" && showsCursor,
      };
    },
  };
}
