import { createBot } from "../../src/breakout/bot/bot.ts";
import { packLevel } from "../../src/breakout/editor/link.ts";
import { RULES, TICKS_PER_SECOND } from "../../src/breakout/rules/rules.ts";
import { aimOf, isFiring, packInput } from "../../src/breakout/sim/input.ts";
import { levelGame, newLevel } from "../../src/breakout/sim/level-game.ts";
import { startRun } from "../../src/core/simulation.ts";
import { expect, runFrames } from "./browser.ts";

export const TICK_MS = 1000 / TICKS_PER_SECOND + 1e-6;
const TICKS_PER_MOVE = 4;

export const field = (page) => page.getByRole("img", { name: "Breakout field" });
export const heading = (page, name) => page.getByRole("heading", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name });

export { levelOf } from "./breakout-model.ts";
export const linkTo = (level) => `#/breakout/level?l=${packLevel(level)}`;

/** The game that the page has just started on this level: its seed is the last one drawn. */
export async function twinOf(page, level, lives = 5) {
  await expect(field(page)).toBeVisible();
  const seed = await page.evaluate(() => window.lastDraw.toString(36).repeat(3));
  return startRun(levelGame, newLevel(level, { difficulty: "normal", seed, lives }));
}

/** The bot plays `twin` until it is over or `isEnough`, and the same moves are made with the page's mouse. */
export async function playLikeTheBot(page, twin, isEnough = (_game) => false) {
  const bot = createBot();
  const moves = [];
  while (!levelGame.isOver(twin.state) && !isEnough(twin.state)) {
    const input = bot(twin.state);
    const ticks = twin.state.phase.kind === "serving" ? 1 : TICKS_PER_MOVE;
    twin.step(input);
    for (let tick = 1; tick < ticks; tick++) twin.step(packInput(aimOf(input), false));
    moves.push([
      (aimOf(input) - RULES.arena.left) / (RULES.arena.right - RULES.arena.left),
      isFiring(input),
      ticks * TICK_MS,
    ]);
  }
  await expect(field(page)).toBeVisible();
  await field(page).evaluate((canvas, all) => {
    const { left, width } = canvas.getBoundingClientRect();
    for (const [across, fires, frameMs] of all) {
      const mouse = { bubbles: true, isPrimary: true, pointerType: "mouse", clientX: left + across * width };
      canvas.dispatchEvent(new PointerEvent(fires ? "pointerdown" : "pointermove", mouse));
      window.runFrames(1, frameMs);
    }
  }, moves);
}

/** Where the paddle is drawn, from 0 at the field's left edge to 1 at its right. */
export function paddlePlace(page) {
  return field(page).evaluate((canvas) => {
    const { data } = canvas
      .getContext("2d")
      .getImageData(0, Math.round(canvas.height * 0.923), canvas.width, 1);
    const lit = [...Array(canvas.width).keys()].filter((x) => data[4 * x + 3] === 255);
    return (lit[0] + lit.at(-1)) / 2 / canvas.width;
  });
}

/** Serves from the left wall and waits there until the ball is lost. */
export async function missOnce(page) {
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.press("Space");
  await runFrames(page, 60, 200);
  await page.keyboard.up("ArrowLeft");
}
