import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { EXAMPLE_TRACES } from "../../../lcd/workbench/example-traces.ts";
import { kindOf } from "./kinds.ts";

const LEVELS = "Version: 1.00\r\nLevel:\r\nMe\r\nMine\r\nBricks:\r\n";

it.each([
  ["recording", '\ufeff{\n "format": "tilecade-recording", "play": "Level:"}'],
  ["recording", "Look!\nhttps://slidysim.github.io/replay?r=eJz"],
  ["backup", '{"format":"tilecade-backup","trace":"3c 38 3c 38"}'],
  ["sent", '<!-- saved from a mail --><script id="tilecade-puzzle">'],
  ["levels", LEVELS],
  ["levels", Buffer.from(`\ufeff${LEVELS}`, "utf16le")],
  ["solves", '{"session1":[[[0,1000],"R D","",1]]}'],
  ["solves", "No.;Time;Comment;Scramble;Date\n"],
  ["trace", "i2c-1: Data write: 3C"],
  ["photo", readFileSync("src/web/public/icon-192.png")],
  ["photo", readFileSync("src/web/public/icon.svg")],
  ...Object.values(EXAMPLE_TRACES).map((example) => ["trace", example()]),
  [undefined, "12 11 10 15\n14 13 01 02"],
  [undefined, ""],
])("knows a file with no name as %s, case %#", async (kind, bytes) => {
  expect(await kindOf(new File([bytes], "file"))).toBe(kind);
});
