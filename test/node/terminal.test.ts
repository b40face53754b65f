import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, it } from "vitest";
import { playInTerminal } from "../support/pty.ts";

const folder = mkdtempSync(join(tmpdir(), "tilecade-"));
const program = join(folder, "game.mjs");
writeFileSync(
  program,
  `import { runInTerminal } from ${JSON.stringify(resolve("dist/cli/terminal.js"))};
  await runInTerminal((screen) => {
    screen.draw(["steady", "ready"]);
    if (process.argv[2]) process.kill(process.pid, process.argv[2]);
    return {
      onKey: (key) => key === "x" ? setTimeout(() => { throw new Error("broken"); }) : screen.draw(["steady", "key " + key]),
      onResize: () => screen.draw(["steady", "width " + screen.columns]),
      onSuspend: () => screen.draw(["steady", "held"]),
    };
  });`,
);
afterAll(() => rmSync(folder, { recursive: true }));

it("names keys, rewrites only changed lines and follows a resize", async () => {
  const terminal = playInTerminal([], { program });
  await terminal.waitFor("ready");
  terminal.type("\u001b[A");
  await terminal.waitFor("key up");
  expect(terminal.output().match(/steady/g)).toHaveLength(1);
  terminal.resize(50, 10);
  await terminal.waitFor(/steady\nwidth 50/);
});

it.each([
  ["Esc", (terminal) => terminal.type("\u001b"), 0],
  ["Ctrl-C", (terminal) => terminal.type("\u0003"), 130],
  ["SIGTERM", (terminal) => terminal.signal("SIGTERM"), 143],
  ["an error in a timer", (terminal) => terminal.type("x"), 1],
])("restores the terminal after %s", async (_, end, status) => {
  const terminal = playInTerminal([], { program });
  await terminal.waitFor("ready");
  end(terminal);
  expect(await terminal.ended()).toEqual({ status, isRestored: true });
});

it.each([
  ["Ctrl-Z", (terminal) => terminal.type("\u001a"), true],
  ["SIGTSTP", (terminal) => terminal.signal("SIGTSTP"), true],
  ["SIGSTOP, which gives no notice,", (terminal) => terminal.signal("SIGSTOP"), false],
])("is suspended by %s and comes back with its picture and its keys", async (_, suspend, givesBack) => {
  const terminal = playInTerminal([], { program, hasJobControl: true });
  await terminal.waitFor("ready");
  suspend(terminal);
  await terminal.waitFor("Suspended");
  expect(await terminal.isRestored()).toBe(givesBack);
  terminal.type("\n");
  await terminal.waitFor(/^steady\nheld\s*$/);
  terminal.type("a");
  await terminal.waitFor("key a");
  terminal.type("\u001b");
  expect(await terminal.ended()).toEqual({ status: 0, isRestored: true });
});

it("gives the terminal back on a signal that comes with its first picture", async () => {
  expect(await playInTerminal(["SIGTERM"], { program }).ended()).toEqual({ status: 143, isRestored: true });
  const suspended = playInTerminal(["SIGTSTP"], { program, hasJobControl: true });
  await suspended.waitFor("Suspended");
  expect(await suspended.isRestored()).toBe(true);
});
