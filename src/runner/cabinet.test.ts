import { expect, it } from "vitest";
import { botRun } from "../../test/support/runner.ts";
import { Cabinet } from "./cabinet.ts";
import { Playback } from "./playback.ts";

const text = (machine) => machine.frame().lines.join("\n");

function started(mode = "classic", bests = new Map()) {
  const cabinet = new Cabinet(mode, () => "2026-12-25", bests);
  cabinet.press();
  return cabinet;
}

function tickWhile(cabinet, goesOn = () => cabinet.isMoving) {
  let ticks = 0;
  for (; goesOn(); ticks++) cabinet.tick();
  return ticks;
}

it("plays both of two presses that fall in one tick", () => {
  const cabinet = started();
  cabinet.press();
  cabinet.press();
  expect([cabinet.tick(), cabinet.tick(), cabinet.tick()]).toEqual([["swap"], ["swap"], []]);
});

it("steers to a lane once, however often it is told to", () => {
  const cabinet = started();
  for (const lane of [0, 1, 1, 1]) cabinet.steer(lane);
  expect([cabinet.tick(), cabinet.tick(), cabinet.run.state.lane]).toEqual([["swap"], [], 1]);
});

it("stands still while paused, hides the course, and resumes without a swap", () => {
  const cabinet = started();
  cabinet.pause();
  expect([cabinet.isMoving, cabinet.tick(), cabinet.run.inputs]).toEqual([false, [], []]);
  expect(text(cabinet)).toContain("PAUSED");
  cabinet.press();
  expect([cabinet.tick(), cabinet.scene.kind]).toEqual([[], "playing"]);
});

it.each(["classic", "arcade"])("ignores presses until a crash in %s has played out", (mode) => {
  const cabinet = started(mode);
  tickWhile(cabinet, () => cabinet.scene.kind === "playing");
  for (let tick = 0; tick < 90; tick++) {
    cabinet.press();
    cabinet.steer(1);
    expect(cabinet.scene.kind).toBe("over");
    cabinet.tick();
  }
  expect(text(cabinet)).toContain("GAME OVER");
  cabinet.press();
  expect([cabinet.scene.kind, cabinet.tick()]).toEqual(["playing", []]);
});

it("keeps a best for each mode and each day, and never lowers one", () => {
  const bests = new Map([["classic", 500]]);
  const setup = { mode: "daily", seed: "2026-12-24" };
  const { inputs, state } = botRun(setup, 10);
  const daily = started("daily", bests);
  daily.restore(setup, inputs.slice(0, -1));
  daily.press();
  tickWhile(daily);
  tickWhile(started("classic", bests));
  expect(text(daily)).toContain("New best!");
  expect(Object.fromEntries(bests)).toEqual({ classic: 500, "daily/2026-12-24": state.score });
  daily.press();
  expect(daily.best).toBe(0);
});

it.each(["classic", "daily"])(
  "shows a demo of %s that scores nothing, ends by itself and gives way to a press",
  (mode) => {
    const bests = new Map();
    const cabinet = new Cabinet(mode, () => "2026-12-25", bests);
    cabinet.startDemo();
    const { game } = cabinet.scene;
    expect(text(cabinet)).toContain("BOT");
    expect([tickWhile(cabinet), cabinet.scene.kind, bests.size, game.crashed]).toEqual([
      1500,
      "title",
      0,
      false,
    ]);
    expect(game.score).toBeGreaterThan(3);
    cabinet.startDemo();
    cabinet.press();
    cabinet.startDemo();
    expect([cabinet.scene.kind, cabinet.run.state.score]).toEqual(["playing", 0]);
  },
);

it("plays a run back to the same end, and one that was cut short to where it stopped", () => {
  const run = botRun({ mode: "arcade", seed: "again" }, 20);
  const [whole, part] = [run.inputs, run.inputs.slice(0, 9)].map((inputs) => new Playback(run.setup, inputs));
  for (const playback of [whole, part]) tickWhile(playback, () => !playback.isOver);
  expect(whole.game).toEqual(run.state);
  expect([text(whole), text(part)]).toEqual([
    expect.stringContaining("GAME OVER"),
    expect.stringContaining("SCORE"),
  ]);
});
