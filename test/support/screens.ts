import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { dailyGauntlet } from "../../src/breakout/gauntlet/setup.ts";
import { countTicks, splitInputs } from "../../src/core/input-log.ts";
import { linkHash, parseRecording } from "../../src/replay/recording.ts";
import { openSavedGauntlet, playGauntlet } from "./breakout-gauntlet.ts";
import { levelOf, linkTo } from "./breakout-page.ts";
import { button, expect, runFrames, stat, status, takeOverFrames } from "./browser.ts";
import { solvesOf, storeSolves } from "./history.ts";
import { addPlayer, playersButton } from "./players.ts";
import { changeSettings, grid, openBoard, openFromMenu, pressMoves, solveByKeys } from "./puzzle-page.ts";

type Visit = (name: string) => Promise<void>;

const replayOf = (name) =>
  linkHash(parseRecording(readFileSync(`test/fixtures/recordings/${name}.tilecade`, "utf8")));

async function go(page: Page, hash: string) {
  await page.goto("about:blank");
  await page.goto(hash);
  await page.getByRole("main").waitFor();
}

async function visitSheet(page: Page, visit: Visit, name: string, open = () => button(page, name).click()) {
  await open();
  await page.getByRole("dialog").waitFor();
  await visit(name);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function visitSheets(page: Page, visit: Visit, ...names: string[]) {
  for (const name of names) await visitSheet(page, visit, name);
}

async function playUntil(page: Page, heading: string) {
  while (!(await status(page, heading).count())) await runFrames(page, 100, 100);
  await page.getByRole("heading", { name: heading }).waitFor();
}

/** Tours that together pass every screen and dialog, calling `visit` at each. A new screen belongs here. */
export const TOURS: Record<string, (page: Page, visit: Visit) => Promise<void>> = {
  async home(page, visit) {
    await go(page, "#/");
    await visit("cards");
    await visitSheets(page, visit, "Settings", "About");
    await button(page, "Settings").click();
    await page.getByRole("switch", { name: "Sound guide" }).check();
    await button(page, "Learn the sounds").click();
    await button(page, "Move left").waitFor();
    await visit("lesson");
    await go(page, "#/");
    await addPlayer(page, "Maximiliana Wolkenstein");
    await visit("two players");
    await visitSheet(page, visit, "Players", () => playersButton(page).click());
    await playersButton(page).click();
    await button(page, "Edit").first().click();
    await visit("edit a player");
    await go(page, "#/puzzle?board=1,2");
    await visit("bad link");
    const run = parseRecording(readFileSync("test/fixtures/recordings/runner-arcade.tilecade", "utf8"));
    await go(page, linkHash({ ...run, by: "Maximiliana Wolkenstein", answers: run }));
    await visit("an answer");
  },

  async "puzzle play"(page, visit) {
    await go(page, "#/puzzle");
    await visit("deal");
    await visitSheets(page, visit, "Help", "Settings", "More");
    await openBoard(page, "1 2 3/4 0 6/7 5 8");
    await pressMoves(page, "D");
    await button(page, "Pause").click();
    await visit("paused");
    await visitSheets(page, visit, "Assisted play");
    await button(page, "Continue").click();
    await button(page, "Hint").click();
    await status(page, /^Slide /).waitFor();
    await visit("hint");
    await pressMoves(page, "UUL");
    await page.getByText("optimal 2").waitFor();
    await visit("won");
    await visitSheets(page, visit, "Review", "Share");
    await changeSettings(page, "3×3", ["Mode", "Marathon"], ["Boards", "2"]);
    for (const board of ["1/2", "2/2"]) {
      await expect(stat(page, "Board")).toHaveText(board);
      await solveByKeys(page);
    }
    await visitSheet(page, visit, "marathon review", () => button(page, "Review").click());
  },

  async "puzzle path"(page, visit) {
    await go(page, "#/puzzle/path?step=1");
    await visit("lesson");
    await pressMoves(page, "DUUL");
    await button(page, "Try again").waitFor();
    await visit("result");
    await go(page, "#/puzzle/path");
    await visit("map");
    await visitSheet(page, visit, "picture", () => page.locator(".land-picture button").first().click());
    await go(page, "#/puzzle/drills");
    await visit("drill");
  },

  async "puzzle results"(page, visit) {
    await go(page, "#/puzzle/daily");
    await visitSheet(page, visit, "size", () => button(page, "Relaxed").click());
    await solveByKeys(page);
    await page.getByRole("list", { name: "Stages" }).getByRole("listitem").first().waitFor();
    await visit("daily won");
    await visitSheets(page, visit, "Calendar");
    await button(page, "Speed").click();
    await expect(stat(page, "Moves")).toHaveText("0");
    await solveByKeys(page);
    const time = page.getByRole("region", { name: "Session" }).getByRole("listitem");
    await time.waitFor();
    await visit("session");
    await visitSheet(page, visit, "solve", () => time.click());
    await openFromMenu(page, "History");
    await button(page, "Import").click();
    await page.getByLabel("Replay link").waitFor();
    await visit("import");
  },

  async "puzzle extras"(page, visit) {
    await go(page, "#/puzzle");
    await button(page, "Speed").click();
    await visit("speed");
    await visitSheets(page, visit, "Settings");
    await storeSolves(
      page,
      "4x4/single",
      solvesOf(Array.from({ length: 130 }, (_, solve) => 60_000 - solve * 200 + ((solve * 7919) % 9000))),
    );
    for (const item of ["Daily puzzle", "History", "Find a tile"]) {
      await visitSheet(page, visit, item, async () => {
        await openFromMenu(page, item);
        await page.getByRole("dialog", { name: "More" }).waitFor({ state: "detached" });
      });
    }
    await button(page, "Picture").click();
    await page.getByRole("img", { name: "Reference picture" }).waitFor();
    await visit("picture");
    await page.getByLabel("Choose a photo").setInputFiles("test/samples/photos/orientation-6.jpg");
    await button(page, "Use this picture").waitFor();
    await visit("crop");
    await button(page, "Use this picture").click();
    await visitSheets(page, visit, "Gallery", "Send this puzzle");
    await go(page, "#/puzzle?board=1,2/0,3&message=1.SGVsbG8&tiles=picture");
    await pressMoves(page, "L");
    await page.getByText("optimal 1").waitFor();
    await visit("won picture");
    await go(page, replayOf("puzzle-single"));
    await visit("challenge");
    await button(page, "Race the ghost").click();
    await grid(page).waitFor();
    await visit("race");
  },

  async "solve my puzzle"(page, visit) {
    await openBoard(page, "8 1 3/4 0 2/7 6 5");
    const shot = { name: "shot.png", mimeType: "image/png", buffer: await page.screenshot() };
    await go(page, "#/puzzle/solve");
    await visit("start");
    await button(page, "Type or tap it in").click();
    await page.getByRole("textbox").fill("2 8 3/1 6 4/7 0 5");
    await visit("typed");
    await page.getByLabel("Choose a picture of the puzzle").setInputFiles(shot);
    await visitSheets(page, visit, "Corners");
    await button(page, "Solve").click();
    await button(page, "Next").click();
    await visit("steps");
  },

  async "breakout play"(page, visit) {
    await takeOverFrames(page);
    await go(page, "#/breakout/classic");
    await visit("classic");
    await visitSheets(page, visit, "Settings");
    await page.keyboard.press("Space");
    await page.keyboard.down("ArrowLeft");
    await playUntil(page, "You lost");
    await page.keyboard.up("ArrowLeft");
    await visit("lost");
    await visitSheets(page, visit, "Share");
    await go(page, "#/breakout/runs");
    await visit("runs");
    await go(page, "#/breakout/practice/campaign?level=12");
    await visit("practice");
    await visitSheets(page, visit, "Help");
    await page.keyboard.press("Space");
    await runFrames(page, 3, 16);
    await button(page, "Pause").click();
    await visit("paused");
    await go(page, linkTo(levelOf(["*".repeat(14)])));
    await visit("shared level");
    await page.keyboard.press("Space");
    await playUntil(page, "Level cleared");
    await visit("cleared");
    await go(page, replayOf("breakout-level"));
    await button(page, "Pause").click();
    await visit("replay");
  },

  async gauntlet(page, visit) {
    await takeOverFrames(page);
    await go(page, "#/breakout/gauntlet");
    await visit("start");
    await page.getByRole("link", { name: "Collection" }).click();
    await page.getByRole("heading", { name: "Nearest feats" }).waitFor();
    await visit("collection");
    const setup = dailyGauntlet("2026-12-25");
    await openSavedGauntlet(
      page,
      playGauntlet(setup, ({ stage, phase }) => stage === 1 && phase.kind === "choosing"),
    );
    await page.getByRole("region", { name: "Choose an upgrade" }).waitFor();
    await visit("offer");
    const won = playGauntlet(setup);
    await openSavedGauntlet(page, { ...won, inputs: splitInputs(won.inputs, countTicks(won.inputs) - 1)[0] });
    await visitSheets(page, visit, "Upgrades");
    await button(page, "Continue").click();
    await playUntil(page, "Gauntlet won!");
    await visit("won");
  },

  async "breakout levels"(page, visit) {
    await go(page, "#/breakout/levels");
    await visit("picker");
    await go(page, "#/breakout/sets");
    await visit("no sets");
    await page.getByLabel("Choose level files").setInputFiles("test/samples/levels/MissingBonusGrid");
    await page.getByRole("link", { name: "1. Every brick" }).waitFor();
    await visit("imported set");
    await go(page, "#/breakout/editor");
    await page.getByRole("application", { name: "Level grid" }).click();
    await visit("editor");
    await visitSheets(page, visit, "Share", "Drafts");
    await visitSheet(page, visit, "Check", async () => {
      await button(page, "Check").click();
      await status(page, "The bot took").waitFor();
    });
  },

  async workbench(page, visit) {
    await go(page, "#/lcd");
    await page.getByRole("textbox", { name: "Text" }).fill("Łódź ♥");
    await visit("text");
    await button(page, "Glyphs").click();
    await visit("glyphs");
    await button(page, "Trace").click();
    await page.getByLabel("Examples").selectOption("No wait after Clear");
    await page.getByText("Backpack and capture").click();
    await visit("trace");
  },

  async runner(page, visit) {
    await takeOverFrames(page);
    await go(page, "#/runner?mode=daily");
    await page.keyboard.press("Space");
    await runFrames(page, 3, 16);
    await button(page, "Pause").click();
    await visit("paused");
    await visitSheets(page, visit, "Help", "Settings");
    await button(page, "Continue").click();
    await playUntil(page, "Game over");
    await visit("game over");
    await visitSheets(page, visit, "Share");
    await go(page, replayOf("runner-arcade"));
    await button(page, "Pause").click();
    await visit("replay");
  },
};
