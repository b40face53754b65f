import type { Page } from "@playwright/test";
import { field, missOnce } from "./breakout-page.ts";
import { button, expect, runFrames, status, takeOverFrames } from "./browser.ts";
import { boardOnScreen, changeSettings, grid, movesToSolve, pressMoves } from "./puzzle-page.ts";

type Play = (page: Page, look: (moment: string) => Promise<void>) => Promise<void>;

async function pauseAndRestart(page: Page, look: (moment: string) => Promise<void>) {
  await look("playing");
  await page.keyboard.press("p");
  await button(page, "Continue").waitFor();
  await look("paused");
  await page.keyboard.press("r");
  await page.locator(".notice").waitFor();
  await look("with a notice");
}

const breakout =
  (hash: string): Play =>
  async (page, look) => {
    await takeOverFrames(page);
    await page.goto(hash);
    await field(page).waitFor();
    await look("before the serve");
    await page.keyboard.press("Space");
    await runFrames(page, 3, 16);
    await pauseAndRestart(page, look);
    if (hash.includes("practice")) return;
    while (!(await status(page, /Game over|You lost/).count())) await missOnce(page);
    await button(page, "Replay").waitFor();
    await look("over");
  };

const runner =
  (mode: string): Play =>
  async (page, look) => {
    await takeOverFrames(page);
    await page.goto(`#/runner?mode=${mode}`);
    await button(page, "Play").waitFor();
    await look("title");
    await page.keyboard.press("Space");
    await runFrames(page, 3, 16);
    await pauseAndRestart(page, look);
    await runFrames(page, 3000, 100);
    await button(page, "Replay").waitFor();
    await look("over");
  };

const puzzle =
  (hash: string, preset?: string, mode?: string): Play =>
  async (page, look) => {
    await page.goto(hash);
    if (preset) {
      // A press on the preset in use opens the settings.
      if (preset !== "Relaxed") await button(page, preset).click();
      await changeSettings(page, "3×3", ...(mode ? [["Mode", mode]] : []));
    }
    await grid(page).waitFor();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await look("dealt");
    const moves = await movesToSolve(await boardOnScreen(page));
    await pressMoves(page, moves.slice(0, 3));
    await look("playing");
    // The next board of a relay is smaller.
    if (mode === "Relay") return;
    await pressMoves(page, moves.slice(3));
    await look("solved");
    if (!preset) return;
    await page.keyboard.press("n");
    await pressMoves(page, "UDLRUDLR");
    await page.keyboard.press("n");
    await look("with a notice");
  };

/** Each mode of each game, played from its start, with a `look` at every moment that changes the screen. */
export const MODES: Record<string, Play> = {
  "puzzle, Relaxed": puzzle("#/puzzle", "Relaxed"),
  "puzzle, Picture": puzzle("#/puzzle", "Picture"),
  "puzzle, Speed": puzzle("#/puzzle", "Speed"),
  ...Object.fromEntries(
    ["Marathon", "Relay", "Blindfold", "Fewest moves"].map((mode) => [
      `puzzle, ${mode}`,
      puzzle("#/puzzle", "Speed", mode),
    ]),
  ),
  "puzzle, daily": puzzle("#/puzzle/daily?day=2026-12-25"),
  async "puzzle, path"(page, look) {
    await page.goto("#/puzzle/path?step=1");
    await grid(page).waitFor();
    await look("lesson");
    await pressMoves(page, "DU");
    await look("playing");
    await pressMoves(page, "UL");
    await button(page, "Try again").waitFor();
    await look("solved");
  },
  async "puzzle, drill"(page, look) {
    await page.goto("#/puzzle/drills");
    await grid(page).waitFor();
    await look("dealt");
    await pressMoves(page, "UDLR");
    await look("playing");
  },
  "Breakout, Classic": breakout("#/breakout/classic"),
  "Breakout, campaign": breakout("#/breakout/play/campaign"),
  "Breakout, practice": breakout("#/breakout/practice/campaign?level=12"),
  "Breakout, gauntlet": breakout("#/breakout/gauntlet"),
  "Breakout, daily": breakout("#/breakout/gauntlet?day=2026-12-25"),
  "runner, Classic": runner("classic"),
  "runner, Arcade": runner("arcade"),
  "runner, Daily": runner("daily"),
};
