import { readFileSync } from "node:fs";
import ts from "typescript";
import { expect, it } from "vitest";
import bullseye from "../../examples/bullseye.mjs";
import flutter from "../../examples/flutter.mjs";
import { FRAME_MS, Play } from "../../src/lcd/game/play.ts";
import { wiredDisplay } from "../support/lcd.ts";

/** Plays by the picture alone, through the driver, until the game is over. `presses` says when to press Space. */
function playOut(game, seed, presses) {
  const play = new Play(game, seed);
  const { display, cost } = wiredDisplay();
  let picture = play.advance({ elapsedMs: 0 });
  for (let frame = 0; picture.phase !== "over"; frame++) {
    if (frame > 5000) expect.fail("The game never ends.");
    if (presses(picture)) play.advance({ elapsedMs: 0, key: "space" });
    picture = play.advance({ elapsedMs: FRAME_MS });
    const glyphs = picture.glyphs ?? game.glyphs;
    expect(cost(() => display.draw(picture.lines, { glyphs })).ms).toBeLessThan(FRAME_MS);
  }
  return { play, picture };
}

it("scores in Bullseye for a press at the target, and ends on a press beside it or on none", () => {
  const aims =
    (offsetAfterFive) =>
    ({ lines: [dart, target] }) =>
      dart.indexOf("→") === target.indexOf("◎") + (Number.parseInt(target, 10) < 5 ? 0 : offsetAfterFive);
  for (const offset of [-1, 99])
    expect(playOut(bullseye, "a", aims(offset)).picture.lines).toEqual(["GAME OVER", "Score 5"]);
});

/** The sixteen rows of dots in one of Flutter's columns. */
const dotsAt = ({ lines, glyphs }, column) =>
  lines.flatMap((line) => glyphs.get(line[column]) ?? new Array(8).fill(0));

it.each(["a", "b", "c"])("can fly Flutter through ten gaps of course %s, and keeps the best", (seed) => {
  const { play, picture } = playOut(flutter, seed, (picture) => {
    const columns = Array.from({ length: 12 }, (_, column) => dotsAt(picture, column + 1));
    const floor = columns.find((dots) => dots[0] === 0b01110)?.findLastIndex((row) => row !== 0b01110) ?? 9;
    const isLow = columns[0].indexOf(0b00100) >= floor - 1;
    return picture.phase === "idle" || (isLow && Number(picture.lines[0].slice(13)) < 10);
  });
  expect(picture.lines[0].slice(13)).toBe(" 10");
  expect(play.advance({ elapsedMs: 1000, key: "space" })).toMatchObject({
    phase: "idle",
    caption: "Best 10",
  });
});

it("ends Flutter at a post, for a moth that keeps to the ceiling", () => {
  expect(playOut(flutter, "a", () => true).picture.caption).toBe("Best 0");
});

it("has examples that pass the strict type checker, against the published types", () => {
  const program = ts.createProgram(["examples/bullseye.mjs", "examples/flutter.mjs"], {
    ...{ module: ts.ModuleKind.NodeNext, lib: ["lib.es2022.d.ts"], types: [] },
    ...{ strict: true, allowJs: true, checkJs: true, noEmit: true, skipLibCheck: true },
  });
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
});

it("prints Bullseye in the guide as it is shipped", () => {
  expect(readFileSync("docs/makers/write-an-lcd-game.md", "utf8")).toContain(
    readFileSync("examples/bullseye.mjs", "utf8"),
  );
});
