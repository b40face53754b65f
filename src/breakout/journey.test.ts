import { expect, it } from "vitest";
import { afterLevel, fingerprint, fingerprintOf, startJourney } from "./journey.ts";
import { padGrid } from "./level.ts";

it.each(["cleared", "skipped"])("carries lives and points on from a level that was %s", (outcome) => {
  const journey = { level: 3, lives: 5, banked: 700 };
  expect(afterLevel(journey, "normal", { outcome, lives: 2, score: 50 })).toEqual({
    level: 4,
    lives: 2,
    banked: 750,
  });
});

it("starts the same level afresh after the last life", () => {
  const journey = { level: 3, lives: 1, banked: 700 };
  expect(afterLevel(journey, "hard", { outcome: "lost", lives: 0, score: 50 })).toEqual(
    startJourney(3, "hard"),
  );
});

it("knows a level by its cells and not by its title", () => {
  const level = { title: "One", author: "", bricks: padGrid(["dd"]), bonuses: padGrid([]) };
  expect(fingerprintOf({ ...level, title: "Two" })).toBe(fingerprintOf(level));
  expect(fingerprintOf({ ...level, bonuses: padGrid(["+"]) })).not.toBe(fingerprintOf(level));
});

it("keeps the fingerprints that stored scores are filed under", () => {
  expect(fingerprint("Tilecade")).toMatchInlineSnapshot(`"1v9ul85qutse"`);
});
