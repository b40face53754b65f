import { expect, it } from "vitest";
import { createPacer } from "./pacer.ts";

it.each([30, 60, 144, 240])("runs 120 ticks a second at %i frames a second", (framesPerSecond) => {
  const pace = createPacer(120);
  let ticks = pace(1).ticks;
  for (let frame = 0; frame < framesPerSecond * 10; frame++) ticks += pace(1000 / framesPerSecond).ticks;
  expect(ticks).toBe(1200);
});

it("reports a long frame as a stall and does not catch up on it", () => {
  const pace = createPacer(100);
  expect(pace(3000)).toEqual({ kind: "stalled" });
  expect(pace(10)).toMatchObject({ ticks: 1 });
});
