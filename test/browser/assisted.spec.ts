import { createBeat } from "../../src/breakout/assist/cues.ts";
import { newGauntlet } from "../../src/breakout/gauntlet/setup.ts";
import { packInput } from "../../src/breakout/sim/input.ts";
import { levelGame } from "../../src/breakout/sim/level-game.ts";
import { NOTES } from "../../src/web/platform/voices.ts";
import { openSavedGauntlet, playGauntlet } from "../support/breakout-gauntlet.ts";
import { field, heading, levelOf, linkTo, missOnce, TICK_MS, twinOf } from "../support/breakout-page.ts";
import { button, expect, runFrames, status, takeOverFrames, test } from "../support/browser.ts";
import { cell, expectBoard, openBoard } from "../support/puzzle-page.ts";

async function turnOn(page, name) {
  await page.goto("#/");
  await button(page, "Settings").click();
  await page.getByRole("switch", { name }).check();
}

test.describe("with one switch", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await turnOn(page, "One switch");
    await page.locator("[data-lit]").waitFor();
    await page.keyboard.press("Escape");
  });

  const stopTime = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);

  /** Lets the scan come to `choice`, and presses a key that means nothing else. */
  async function take(page, choice, press = () => page.keyboard.press("q")) {
    await choice.waitFor();
    // A card comes into view in real time, and only then does its scan begin.
    await page.locator("[data-lit]").waitFor();
    await page.clock.runFor(600);
    for (let step = 0; step < 20 && (await choice.getAttribute("data-lit")) === null; step++)
      await page.clock.runFor(1000);
    await press();
  }

  async function pressLong(page) {
    await page.keyboard.down("q");
    await page.clock.runFor(900);
    await page.keyboard.up("q");
  }

  test("a puzzle is paused, solved and followed by the next", async ({ page }) => {
    await openBoard(page, "1 2 3/4 0 6/7 5 8");
    await stopTime(page);
    await take(page, cell(page, "5"), async () => {
      await expect(page.locator("[aria-current=true]")).toHaveText("5");
      await cell(page, "1").click();
    });
    await expectBoard(page, "1 2 3/4 5 6/7 0 8");
    await pressLong(page);
    await take(page, button(page, "Assisted play"));
    await expect(page.getByRole("switch", { name: "One switch" })).toBeChecked();
    await pressLong(page);
    await take(page, button(page, "Continue"));
    await take(page, cell(page, "8"));
    await expect(status(page, "Solved")).toBeAttached();
    await expect(page.locator("[data-lit]")).toHaveText("Play again");
    await take(page, page.locator(".curtain-card .primary"));
    await expect(page.locator("[role=gridcell][aria-current=true]")).toBeVisible();
  });

  test("a gauntlet's offer is scanned, and the run is served and paused", async ({ page }) => {
    await openSavedGauntlet(
      page,
      playGauntlet(newGauntlet("switch", 0), ({ phase }) => phase.kind === "choosing"),
    );
    await stopTime(page);
    await take(page, page.getByRole("region", { name: "Choose an upgrade" }).getByRole("button").nth(1));
    await page.clock.runFor(100);
    await expect(status(page, "Level 2 of 7")).toBeAttached();
    await page.keyboard.press("q");
    await page.clock.runFor(300);
    await expect(page.locator(".sweep-mark")).toHaveCount(2);
    await pressLong(page);
    await expect(button(page, "Continue")).toBeFocused();
    await take(page, button(page, "Continue"));
    await expect(page.locator("[data-lit]")).toHaveCount(0);
  });

  test("a gamepad's button plays the runner, game after game", async ({ page }) => {
    await page.evaluate(() => {
      window.pad = { axes: [], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
      navigator.getGamepads = () => [window.pad];
      dispatchEvent(new Event("gamepadconnected"));
    });
    const press = async () => {
      for (const pressed of [true, false]) {
        await page.evaluate((isDown) => Object.assign(window.pad.buttons[5], { pressed: isDown }), pressed);
        await page.clock.runFor(20);
      }
    };
    await page.goto("#/runner");
    await button(page, "Play").waitFor();
    await stopTime(page);
    await press();
    while (!(await heading(page, "Game over").count())) await page.clock.runFor(1000);
    await take(page, button(page, "Play again"), press);
    await expect(button(page, "Pause")).toBeEnabled();
  });
});

test("a lost life is announced, and G reads the state", async ({ page }) => {
  await takeOverFrames(page);
  await page.goto(linkTo(levelOf(["cccccccccccccc"])));
  await field(page).waitFor();
  await missOnce(page);
  await expect(status(page, "4 lives left")).toBeAttached();
  await page.keyboard.press("g");
  await expect(status(page, /4 lives left\. 14 bricks to go\. Score \d+/)).toBeAttached();
});

const SLOT_SECONDS = 0.4;

/** The page's audio goes to a recording, in which each tone has a slot of its own. */
function recordOffline(slotSeconds) {
  const { start } = AudioBufferSourceNode.prototype;
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(2, 44_100 * 40, 44_100);
      window.audio = this;
      window.tones = 0;
    }
  };
  AudioBufferSourceNode.prototype.start = function () {
    start.call(this, slotSeconds * window.tones++);
  };
}

/** Each slot's pan, from the power in each ear, and its frequency, from its rises through zero. */
async function measure(slotSeconds) {
  const sound = await window.audio.startRendering();
  return Array.from({ length: window.tones }, (_, slot) => {
    const from = Math.round(slot * slotSeconds * sound.sampleRate);
    const [left, right] = [0, 1].map((ear) => sound.getChannelData(ear).subarray(from + 100, from + 2100));
    const rises = [...left.keys()].filter((at) => left[at - 1] < 0 && left[at] >= 0);
    return {
      pan: (Math.atan2(Math.hypot(...right), Math.hypot(...left)) * 4) / Math.PI - 1,
      hertz: ((rises.length - 1) * sound.sampleRate) / (rises.at(-1) - rises[0]),
    };
  });
}

test("the real sound has the cues' pan and pitch", async ({ page }) => {
  await takeOverFrames(page);
  await page.addInitScript(recordOffline, SLOT_SECONDS);
  await turnOn(page, "Sound guide");
  const level = levelOf(["cccccccccccccc"]);
  await page.goto(linkTo(level));
  const { state: twin } = await twinOf(page, level);
  await expect
    .poll(async () => {
      await page.keyboard.press("x");
      await runFrames(page, 1, 0);
      return page.evaluate(() => window.tones);
    })
    .toBe(0);

  // The paddle crosses the field and comes back, while the ball goes up and down.
  const places = Array.from({ length: 300 }, (_, tick) => 100 + 3 * Math.min(tick, 290 - tick));
  const beat = createBeat();
  const tonesByTick = await field(page).evaluate(
    (canvas, [xs, frameMs]) => {
      const { left, width } = canvas.getBoundingClientRect();
      return xs.map((x, tick) => {
        const mouse = {
          bubbles: true,
          isPrimary: true,
          pointerType: "mouse",
          clientX: left + ((x - 40) / 560) * width,
        };
        canvas.dispatchEvent(new PointerEvent(tick === 0 ? "pointerdown" : "pointermove", mouse));
        window.runFrames(1, frameMs);
        return window.tones;
      });
    },
    [places, TICK_MS],
  );
  const heard = await page.evaluate(measure, SLOT_SECONDS);
  const kinds = new Set();
  for (const [tick, x] of places.entries()) {
    const events = levelGame.step(twin, packInput(x, tick === 0));
    const [cue] = beat(twin, 1000 / 120);
    if (!cue || events.length > 0) continue;
    const { pan, hertz } = heard[tonesByTick[tick - 1]];
    expect(pan).toBeCloseTo(cue.pan, 2);
    expect(hertz / NOTES[Math.round(cue.pitch * 8)]).toBeCloseTo(1, 2);
    kinds.add(cue.kind);
  }
  expect([...kinds].sort()).toEqual(["left", "right", "under"]);
});
