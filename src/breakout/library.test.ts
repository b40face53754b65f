import { expect, it } from "vitest";
import { countBricks, formatLevelSet, InputError, parseLevelSet, prove } from "./index.ts";

const level = { title: "Gate", author: "", bricks: ["", "..##dd**dd##"], bonuses: [] };

it("takes a level with short grids, and a file as text or as bytes", () => {
  const file = formatLevelSet({ levels: [level] });
  expect(parseLevelSet(new TextEncoder().encode(file))).toEqual(parseLevelSet(file));
  expect(countBricks(level)).toEqual({ bricks: 10, clearable: 6 });
  expect(prove(level).cleared).toBe(true);
});

it.each([
  [() => parseLevelSet("hello"), "not an LBreakout level set"],
  [() => parseLevelSet(), "text or a Uint8Array, but it is undefined."],
  [() => parseLevelSet(new ArrayBuffer(8)), "text or a Uint8Array, but it is another object."],
  [() => formatLevelSet([level]), "The set must be { levels }, but it is an array."],
  [() => formatLevelSet({ version: 2, levels: [level] }), "The version must be text"],
  [() => formatLevelSet({ levels: [{ ...level, title: 1 }] }), "A level's title must be text"],
  [() => countBricks({ ...level, bricks: "dddd" }), "A level's bricks must be an array of rows"],
  [() => countBricks({ ...level, bricks: [["d", "d"]] }), "A row of bricks must be text"],
  [() => prove({ levels: [level] }), "A level must be { title, author, bricks, bonuses }"],
  [() => prove({ bricks: ["d"] }), "A level's bonuses must be an array of rows, but it is undefined."],
])("says what is wrong with %s", (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
