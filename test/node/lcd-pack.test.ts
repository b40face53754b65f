import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { buttonsFor } from "../../src/lcd/game/packed.ts";
import { tilecade } from "../support/cli.ts";
import { scratchFolder } from "../support/installing.ts";

function pack(source, out = "game.html") {
  const folder = scratchFolder();
  writeFileSync(join(folder, "game.mjs"), source);
  const result = tilecade(["lcd", "pack", join(folder, "game.mjs"), "--out", join(folder, out)]);
  return { ...result, folder, read: (name) => readFileSync(join(folder, name), "utf8") };
}

it("has a button for each key that the code or the help names, and names none of the author's folders", () => {
  const { read, folder } = pack(`const moves = { left: -1, right: 1 };
    export function step(game, { keys }) {
      if (keys.includes("f") || game.cell === "#") game.row = "x".repeat(3);
      for (const key of keys) switch (key) { case "1": case "enter": }
    }`);
  const { keys } = JSON.parse(/id="tilecade-game">(.*?)</.exec(read("game.html"))[1]);
  expect(buttonsFor(keys, "↑ speed up, 2-3 gears, P pause").join()).toBe("f,1,2,3,left,up,right,enter");
  expect(read("game.html")).not.toContain(folder);
});

it.each([
  ['\nimport "node:fs";', /^game.mjs:2: "node:fs" cannot go into a page/],
  ['import "./lost.mjs";', /lost.mjs: there is no such file/],
  ['import("./" + name);', /^game.mjs:1: .*written out in quotes/],
  ["\n\nlet = = 1;", /^game.mjs:3: SyntaxError/],
])("refuses %j", (source, message) => {
  expect(pack(source)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

it("never writes over a file that is not a packed game", () => {
  const { status, read } = pack("export default {};", "game.mjs");
  expect([status, read("game.mjs")]).toEqual([2, "export default {};"]);
});
