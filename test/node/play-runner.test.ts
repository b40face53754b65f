import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, describe, expect, it } from "vitest";
import { parseRecording } from "../../src/replay/recording.ts";
import { replayRunner } from "../../src/replay/runner.ts";
import { tilecade } from "../support/cli.ts";
import { BUS, installBus } from "../support/i2c-bus.ts";
import { playInTerminal } from "../support/pty.ts";

/** On this Classic course the first obstacle passes a ship that stays put, and the second hits it. */
const SHORT_COURSE = ["--seed", "s6"];

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "tilecade-runner-"));
  return () => rmSync(folder, { recursive: true });
});

function play(args: string[], options = {}) {
  const env = { XDG_STATE_HOME: folder, NODE_PATH: folder, ...options.env };
  return playInTerminal(["play", "runner", ...args], { ...options, env });
}

/** The game pauses itself when a busy machine stalls it. Any key goes on, and X does nothing else. */
function playUntil(game, pattern) {
  const look = () => {
    if (/Paused/.test(game.screen())) game.type("x");
    return game.screen();
  };
  return expect.poll(look, { timeout: 60_000, interval: 20 }).toMatch(pattern);
}

async function start(game, started = /│ [> ]{2}.*█/) {
  await game.waitFor(/Esc quit/);
  game.type(" ");
  await playUntil(game, started);
}

it("is played to a game over, keeps the best score and saves a true recording", async () => {
  const file = join(folder, "run.tilecade");
  const game = play([...SHORT_COURSE, "--record", file]);
  await start(game);
  game.type("\x1b[B");
  await game.waitFor(/█ {2}0 │\n *│ >/);
  game.type(" ");
  await game.waitFor(/│ >.*█ {2}0 │/);
  await playUntil(game, /GAME OVER/);
  await game.waitFor(/GAME OVER 1.*\n.*New best!/);
  game.type("\x1b");
  expect(await game.ended()).toEqual({ status: 0, isRestored: true });
  expect(game.screen()).toContain("Best run: 1 point.");
  expect(game.output()).not.toContain("Warning");
  // One clearing of the screen, at the start: nothing flickers.
  expect(game.output().split("[2J")).toHaveLength(2);

  const recording = parseRecording(readFileSync(file, "utf8"));
  expect(replayRunner(recording)).toEqual(recording.result);
  expect(recording.result).toMatchObject({ mode: "classic", score: 1, crashed: true });
  await play([]).waitFor("RUNNER Best 1");
});

it("swaps once for a held key", async () => {
  const file = join(folder, "run.tilecade");
  const game = play([...SHORT_COURSE, "--record", file]);
  await game.waitFor("RUNNER");
  game.type("\r");
  await game.waitFor(/│ >/);
  game.type(" ".repeat(30));
  await game.waitFor(/█ {2}0 │\n *│ >/);
  await playUntil(game, /GAME OVER/);
  game.type("q");
  await game.ended();
  expect(JSON.parse(readFileSync(file, "utf8")).play.inputs).toMatch(/^(0\S* )?1 -1\S*$/);
});

it("pauses, and fits itself to the window", async () => {
  const game = play(["--mode", "arcade", "--seed", "a"], { columns: 120, rows: 30, env: { NO_COLOR: "1" } });
  await game.waitFor(/▀.*▄/);
  game.resize(80, 24);
  await game.waitFor(/[⠁-⣿]/);
  game.resize(44, 8);
  await game.waitFor("ARCADE RUNNER");
  await start(game, /STAGE 1/);
  game.type("p");
  await game.waitFor(/PAUSED[^$]*Paused/);
  expect(game.output()).not.toContain("[38;");
  game.resize(3, 1);
  game.resize(44, 8);
  await playUntil(game, /█S1/);
});

it.each([
  ["Ctrl-C", (game) => game.type("\x03"), 130],
  ["SIGTERM", (game) => game.signal("SIGTERM"), 143],
])("restores the terminal on %s", async (_, stop, status) => {
  const game = play([]);
  await start(game);
  stop(game);
  expect(await game.ended()).toEqual({ status, isRestored: true });
});

it("plays on beside a damaged file of best scores, and leaves it as it is", async () => {
  mkdirSync(join(folder, "tilecade"));
  writeFileSync(join(folder, "tilecade", "runner.json"), "{");
  const game = play([], { columns: 90 });
  await start(game);
  game.type("q");
  expect((await game.ended()).status).toBe(0);
  expect(game.output()).toMatch(/cannot be read.*could not be saved/s);
  expect(readFileSync(join(folder, "tilecade", "runner.json"), "utf8")).toBe("{");
});

it.each([
  [[], /needs a terminal/],
  [["--mode", "turbo"], /classic, arcade, daily/],
  [["--mode", "daily", "--seed", "x"], /date is its seed/],
  [["--address", "0x27"], /needs --i2c/],
  [["--i2c", "999", "--address", "27"], /0x20 to 0x27/],
  [["--i2c", "999"], /npm install -g .* i2c-bus/],
  [["--record", "package.json"], /already exists/],
  [["--record", "no/such/folder"], /folder is missing/],
])("refuses %j", (args, message) => {
  expect(tilecade(["play", "runner", ...args])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

describe("with --i2c", () => {
  it("shows the game on the panel, and switches it off at the end", async () => {
    const panel = installBus(folder);
    const shows = (text) =>
      expect.poll(panel, { timeout: 60_000 }).toEqual({ text: expect.stringMatching(text), backlight: true });
    const game = play([...BUS, "--mode", "arcade"]);
    await shows(/ARCADE RUNNER/);
    game.type(" ");
    await shows(/^[⓪①-⑦].{11}█ {2}0\n.{12}█S1[⓪①-⑦]$/);
    game.type("p");
    await shows(/PAUSED/);
    game.type("\x1b");
    expect(await game.ended()).toEqual({ status: 0, isRestored: true });
    expect(panel()).toEqual({ text: expect.stringMatching(/^\s+$/), backlight: false });
  });

  it.each([
    ["ENOENT", /no \/dev\/i2c-999.*raspi-config/s],
    ["EACCES", /permission.*usermod -aG i2c/s],
    ["EBUSY", /kernel driver/],
    ["EREMOTEIO", /Nothing answers at address 0x3f.*i2cdetect -y 999/s],
  ])("says what to do about %s", async (code, advice) => {
    installBus(folder, { code, goodWrites: 0 });
    const game = play(BUS);
    expect(await game.ended()).toEqual({ status: 2, isRestored: true });
    expect(game.output()).toMatch(advice);
  });

  it("says what to do about a package that was not compiled", async () => {
    writeFileSync(join(folder, "i2c-bus.js"), 'throw new Error("Could not locate the bindings file.");');
    const game = play(BUS);
    await game.ended();
    expect(game.output()).toMatch(/bindings file.*allow-scripts=i2c-bus/s);
  });

  it("restores the terminal when a wire comes loose in the middle of a run", async () => {
    installBus(folder, { code: "EIO", goodWrites: 30 });
    const game = play([...BUS, "--mode", "arcade"]);
    await start(game, /Nothing answers/);
    expect(await game.ended()).toEqual({ status: 2, isRestored: true });
  });
});
