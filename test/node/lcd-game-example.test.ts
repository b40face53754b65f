import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { Hd44780, Pcf8574 } from "../../src/lcd/index.ts";
import { playInTerminal } from "../support/pty.ts";

const page = readFileSync("docs/write-an-lcd-game.md", "utf8");
const [game, realPanel] = Array.from(page.matchAll(/```m?js\n(.*?)```/gs), ([, code]) => code);

/** A reader's project, with Tilecade installed and a stand-in for i2c-bus that logs its bytes. */
function project(source: string) {
  const folder = mkdtempSync(join(tmpdir(), "tilecade-example-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [program, log] = [join(folder, "bullseye.mjs"), join(folder, "bus.log")];
  mkdirSync(join(folder, "node_modules", "i2c-bus"), { recursive: true });
  symlinkSync(resolve("."), join(folder, "node_modules", "tilecade"));
  writeFileSync(
    join(folder, "node_modules", "i2c-bus", "index.js"),
    `exports.openSync = () => ({ i2cWriteSync: (_, __, bytes) => require("fs").appendFileSync(${JSON.stringify(log)}, bytes) });`,
  );
  writeFileSync(program, source);
  return { program, log };
}

it("scores for a key pressed at the target, and ends on a miss", async () => {
  // The dart waits at the first target for the key, so that a busy machine cannot miss it.
  const patient = game.replace(
    "if (isPressed)",
    "while (!score && column === target && !isPressed) await sleep(5);\n$&",
  );
  const terminal = playInTerminal([], project(patient));
  await terminal.waitFor(/│ ( +) →.*\n│ 0\1◎/);
  terminal.type(" ");
  await terminal.waitFor(/GAME OVER.*\n│ Score 1/);
  expect(await terminal.ended()).toEqual({ status: 0, isRestored: true });
});

it("runs on an I2C bus after the change that the page describes", async () => {
  const { program, log } = project(game.replace("const display = new Display(chip);", realPanel));
  expect((await playInTerminal([], { program }).ended()).status).toBe(0);
  const backpack = new Pcf8574(new Hd44780());
  for (const byte of readFileSync(log)) backpack.write(byte);
  expect(backpack.chip.lines()).toEqual(["GAME OVER       ", "Score 0         "]);
});
