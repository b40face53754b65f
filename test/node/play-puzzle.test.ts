import { expect, it } from "vitest";
import { tilecade } from "../support/cli.ts";
import { playInTerminal } from "../support/pty.ts";

const [UP, DOWN, LEFT] = ["\u001b[A", "\u001b[B", "\u001b[D"];
const NEARLY = ["--board", "1 2 3/4 0 6/7 5 8"];
const play = (args, options?) => playInTerminal(["play", "puzzle", ...args], options);

/** The labels on the board's lines, in reading order. */
const tilesOn = (terminal) =>
  terminal
    .screen()
    .split("\n")
    .filter((line) => !/[a-z]/.test(line))
    .flatMap((line) => line.match(/\w+/g) ?? [])
    .join(" ");

it("plays to a win, with undo, redo and a pause that hides the board", async () => {
  const terminal = play(NEARLY);
  await terminal.waitFor(/0 moves +0:00/);
  terminal.type(`${DOWN}z${UP}zy`);
  await expect.poll(() => tilesOn(terminal)).toBe("1 2 3 4 5 6 7 8");
  await terminal.waitFor(/1 move +0:0[1-9]/);

  terminal.type(`p${LEFT}`);
  await terminal.waitFor("Paused");
  expect(tilesOn(terminal)).toBe("");

  terminal.type(`p${LEFT}${DOWN}z`);
  await terminal.waitFor(/Solved 3x3 in 2 moves \(0:\d\d\.\d\d\)\./);
  terminal.type("q");
  expect(await terminal.ended()).toEqual({ status: 0, isRestored: true });
  expect(terminal.screen().trim()).toMatch(/^Solved 3x3 in 2 moves/);
});

it("finishes on hints alone", async () => {
  const terminal = play(["--size", "3x3", "--seed", "hints"]);
  await terminal.waitFor("0 moves");
  terminal.type("h");
  await terminal.waitFor(/Slide \d (up|down|left|right) .\s+\d+ moves to go/);
  const [, distance] = /(\d+) moves to go/.exec(terminal.screen());
  terminal.type("\r".repeat(40));
  await terminal.waitFor(new RegExp(`Solved 3x3 in ${distance} moves .*, with help`));
});

it("teaches in letters, without colour", async () => {
  const terminal = play(["--size", "4x3", "--seed", "teach", "--tiles", "letters"], {
    env: { NO_COLOR: "1" },
  });
  await terminal.waitFor("0 moves");
  terminal.type("t");
  await terminal.waitFor(/║ +[A-K] ║[\s\S]*Start row 1: bring A home/);
  terminal.type(" ".repeat(200));
  await terminal.waitFor("Solved 4x3");
  expect(tilesOn(terminal)).toBe("A B C D E F G H I J K");
  expect(terminal.output()).not.toMatch(/\[[\d;]*[1-9][\d;]*m/);
});

it("deals what scramble prints, and fits the window as it changes", async () => {
  const args = ["--size", "20x20", "--seed", "large"];
  const deals = tilecade(["scramble", ...args, "--count", "2"]).stdout.split("\n");
  const [first, second] = deals.map((deal) => deal.match(/[1-9]\d*/g)?.join(" "));
  const terminal = play(args);
  await terminal.waitFor("Q quit");
  expect(tilesOn(terminal)).toBe(first);
  terminal.resize(40, 12);
  await terminal.waitFor("too small");
  terminal.resize(120, 50);
  terminal.type("n");
  await expect.poll(() => tilesOn(terminal), { timeout: 20_000 }).toBe(second);
});

it("restores the terminal on Ctrl-C in the middle of a search, and says how to play on", async () => {
  const terminal = play(["--size", "6x6", "--seed", "busy"]);
  await terminal.waitFor("0 moves");
  terminal.type("h");
  await terminal.waitFor("At most");
  terminal.type("\r\u0003");
  expect(await terminal.ended()).toEqual({ status: 130, isRestored: true });
  expect(terminal.screen()).toContain('To play on: tilecade play puzzle --board "');
});

it.each([
  [["--size", "21x4"], "from 2 to 20"],
  [["--board", "2 1/3 0"], "cannot be solved"],
  [["--tiles", "picture"], "numbers, letters"],
  [[], "needs a terminal"],
])("refuses %j", (args, cause) => {
  expect(tilecade(["play", "puzzle", ...args])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
