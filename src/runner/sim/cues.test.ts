import { expect, test } from "vitest";
import { listenToRunner } from "../../../test/support/assisted-players.ts";
import { cuesOf } from "./cues.ts";
import { runner } from "./game.ts";
import { newSetup } from "./setup.ts";

test("things are heard at each step, high or low by lane, and nearer the middle as they come", () => {
  const columns = [
    { thing: "obstacle", lane: 1 },
    { thing: "coin", lane: 1 },
    undefined,
    { thing: "obstacle", lane: 0 },
  ];
  const game = { ...runner.create(newSetup("arcade", "a")), columns };
  const cues = cuesOf(game);
  expect(cues.map(({ kind, pitch }) => `${kind} ${pitch}`)).toEqual(["beside 0", "coin 0", "danger 1"]);
  expect(cues[2].pan).toBeGreaterThan(cues[1].pan);
  expect(cuesOf({ ...game, position: 2, lane: 1 })).toMatchObject([{ kind: "obstacle", pitch: 1 }]);
  expect(cuesOf({ ...game, progress: 5000 })).toEqual([]);
});

test("a model listener passes the third stage at half speed", () => {
  for (const seed of "abcde") expect(listenToRunner(seed, 0.5, 3)).toBe(3);
});
