import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, it } from "vitest";
import { tilecade } from "../support/cli.ts";
import { BUS, installBus } from "../support/i2c-bus.ts";
import { playInTerminal } from "../support/pty.ts";

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "tilecade (my game) "));
  return () => rmSync(folder, { recursive: true });
});

/** A game of turns that shows a title, a random number and the last key. `top` is its line 1, and `step` its line 5. */
const source = ({ top = 'const title = "one";', step = "" } = {}) => `${top}
export const start = ({ random }) => ({ die: random(1e6), key: "" });
export const isIdle = () => true;
export function step(game, { keys, random }) {
  ${step}
  game.key = keys[0];
}
export const frame = (game) => [title + " " + game.die, game.key];
`;

/** As many editors save: a new file takes the old one's place. */
function save(text, name = "game.mjs") {
  writeFileSync(join(folder, ".draft"), text);
  renameSync(join(folder, ".draft"), join(folder, name));
}

function run(text, args = [], name = "game.mjs") {
  save(text, name);
  return playInTerminal(["lcd", "run", join(folder, name), ...args], {
    columns: 98,
    env: { NODE_PATH: folder },
  });
}

it("plays an example to its end and again, and pauses it", async () => {
  const game = playInTerminal(["lcd", "run", "examples/bullseye.mjs", "--style", "text"]);
  await game.waitFor(/GAME OVER[\s\S]*Space play again/);
  await expect
    .poll(() => game.type(" p") && game.screen(), { timeout: 60_000, interval: 700 })
    .toMatch(/◎[\s\S]*Paused/);
  game.type("q");
  expect(await game.ended()).toEqual({ status: 0, isRestored: true });
});

it("reloads on save with the same seed, imports too, and waits out a mistake", async () => {
  const importing = source({
    top: 'import { title } from "./title.mjs";',
    step: 'console.log("got", keys);',
  });
  save('export const title = "one";', "title.mjs");
  const game = run(importing);
  await game.waitFor(/one \d+/);
  const [die] = game.screen().match(/(?<=one )\d+/);
  game.type("\r");
  await game.waitFor(/│ enter[\s\S]*got \[ 'enter' \]/);

  save('\nexport const title = = "two";', "title.mjs");
  await game.waitFor(/title.mjs:2: SyntaxError[\s\S]*2 \| export const title = =[\s\S]*Save to try again/);
  save('export const title = "two";', "title.mjs");
  await game.waitFor(`two ${die} `);
  save(importing.replace('title + " "', '"three "'));
  await game.waitFor(`three ${die} `);
  game.type("\x1b");
  expect(await game.ended()).toEqual({ status: 0, isRestored: true });
});

it.each([
  [
    "a step's error",
    { step: "game.wind.x++;" },
    /game.mjs:5: TypeError.*\s+5 \| game.wind.x\+\+;\s+\^\s+The seed was s\./s,
  ],
  ["a wrong call to the host", { step: "random(-1);" }, /game.mjs:5: RangeError: random takes/],
  [
    "a thrown string",
    { step: 'setTimeout(() => { throw "\\x1b[5m"; });' },
    /game.mjs:5: The game threw '\\x1B/,
  ],
  ["an endless loop", { step: "for (;;);" }, /endless loop/],
])("restores the terminal and explains %s", async (_, parts, message) => {
  const game = run(source(parts), ["--seed", "s"]);
  await game.waitFor("one");
  game.type("a");
  expect(await game.ended()).toEqual({ status: 2, isRestored: true });
  expect(game.output()).toMatch(message);
  expect(game.output()).not.toMatch(/^\s+at /m);
});

it.each([
  [source({ step: "if (" }), /game.mjs:6: SyntaxError/],
  ["export const frame = () => 'hi';", /game.mjs: TypeError: The game has no start function/],
])("explains a game that does not load (%#)", async (text, message) => {
  const game = run(text);
  expect(await game.ended()).toEqual({ status: 2, isRestored: true });
  expect(game.output()).toMatch(message);
});

it("plays a game whose name is in capitals", async () => {
  const game = run(source(), [], "GAME.MJS");
  await game.waitFor(/one \d+/);
  game.type("q");
  expect(await game.ended()).toEqual({ status: 0, isRestored: true });
});

it("plays a game in a CommonJS project", async () => {
  save('{ "type": "commonjs" }', "package.json");
  save('export const title = "one";', "title.js");
  const game = run(source({ top: 'import { title } from "./title.js";' }), [], "game.js");
  await game.waitFor(/one \d+/);
  game.type("q");
  expect(await game.ended()).toEqual({ status: 0, isRestored: true });
});

it.each(["mcp23008", "grove"])("drives a real panel with the European ROM through a %s", async (backpack) => {
  const panel = installBus(folder, { backpack, rom: "a02" });
  const game = run(source({ top: 'const title = "Grüße";' }), [
    ...BUS,
    "--backpack",
    backpack,
    "--rom",
    "a02",
  ]);
  await expect.poll(() => panel().text, { timeout: 60_000 }).toMatch(/^Grüße \d+/);
  game.type("q");
  await game.ended();
});

it("says how to name a game that an editor saved as text", async () => {
  const game = run(source(), [], "game.mjs.txt");
  expect(await game.ended()).toEqual({ status: 2, isRestored: true });
  expect(game.output()).toMatch(/game.mjs.txt: .*a name that ends in .mjs/);
});

it("drives a real panel of the game's size and any wiring, and switches it off at the end", async () => {
  const size = { columns: 20, rows: 4 };
  const panel = installBus(folder, { size, pins: "mjkdz" });
  const top = `export const size = ${JSON.stringify(size)}, title = "one";`;
  const game = run(source({ top }).replace("game.key]", '"", "", game.key]'), [...BUS, "--pins", "mjkdz"]);
  await game.waitFor("one");
  game.type("\x1b[D");
  await expect
    .poll(panel, { timeout: 60_000 })
    .toEqual({ text: expect.stringMatching(/^one .*\n.*\n.*\nleft {16}$/), backlight: true });
  game.type("q");
  await game.ended();
  expect(panel()).toEqual({ text: expect.stringMatching(/^\s+$/), backlight: false });
});

it.each([
  [["nothing.mjs"], /Cannot read nothing.mjs: there is no such file/],
  [["examples"], /not a file/],
  [["examples/flutter.mjs", "--pins", "mjkdz"], /--pins needs --i2c/],
  [["examples/flutter.mjs"], /needs a terminal/],
])("refuses %j", (args, message) => {
  expect(tilecade(["lcd", "run", ...args])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
