import { expect, it } from "vitest";
import { tilecade } from "../support/cli.ts";
import { busBytes, START_UP } from "../support/lcd.ts";

const traceOf = (...steps) =>
  busBytes(...START_UP, ...steps)
    .map((byte) => byte.toString(16))
    .join(" ");

it("prints the glass, the steps and no warning of a good trace as one object", () => {
  const { status, stdout } = tilecade(["lcd", "trace", "-", "--json", "--size", "20x4"], traceOf(0xd4, "hi"));
  const { lines, steps, warnings } = JSON.parse(stdout);
  expect([status, lines[3], warnings]).toEqual([0, "hi".padEnd(20), []]);
  expect(steps).toContainEqual({ byte: 12, kind: "command", meaning: "Display on, no cursor" });
});

it("says what it could not check, and claims nothing of a blank glass", () => {
  const json = (...steps) => JSON.parse(tilecade(["lcd", "trace", "-", "--json"], traceOf(...steps)).stdout);
  expect(json("hi")).toMatchObject({
    verdict: "clear",
    unchecked: expect.arrayContaining([expect.stringMatching(/no times/)]),
  });
  expect(json()).toMatchObject({ verdict: "unproven", warnings: [] });
  expect(tilecade(["lcd", "trace", "-"], traceOf()).stdout).not.toContain("No warnings");
});

it.each([
  ["21°C\\nGrüße", 0],
  ["22°C", 1],
])("exits on --expect %j with %i", (text, status) => {
  const trace = traceOf("21\xb0C", 0xc0, "Gr\xfc\xdfe");
  expect(tilecade(["lcd", "trace", "-", "--rom", "a02", "--expect", text], trace).status).toBe(status);
});

it("shows the times and what was lost, and exits with 1 on a warning", () => {
  const { status, stdout } = tilecade(["lcd", "trace", "-"], `0.05: ${traceOf("Hello")}`);
  expect(status).toBe(1);
  expect(stdout).toMatch(/0\.050000 +- +Nibble 0 lost.*│ lo +│.*Warning \(busy\)/s);
});

it.each([
  [[], "3c 38\n3c zz", /^Line 2: "zz" is not a byte/],
  [["--size", "17x2"], "3c", /The sizes are 8x1/],
  [["--size", "16x2", "--split"], "3c", /Only a 16x1/],
  [["--pins", "rs,rw,e,bl,d4,d5,d6,d6"], "3c", /must be d7/],
])("exits with 2 on %j and %j", (options, input, message) => {
  expect(tilecade(["lcd", "trace", "-", ...options], input)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
