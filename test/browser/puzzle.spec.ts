import { button, expect, reload, stat, status, test } from "../support/browser.ts";
import { boardOnScreen, cell, expectBoard, grid, openBoard, pressMoves } from "../support/puzzle-page.ts";

test("a click slides a whole line, and the win is final", async ({ page }) => {
  await openBoard(page, "1 2 3/4 5 6/0 7 8");
  await cell(page, "8").click();
  await expect(status(page, "Solved")).toContainText("2 moves");
  await pressMoves(page, "RD");
  await expectBoard(page, "1 2 3/4 5 6/7 8 0");
  await expect(stat(page, "Moves")).toHaveText("2");
});

test("arrows and WASD move the tile, with undo, redo and restart", async ({ page }) => {
  await openBoard(page, "1 2 3/4 0 6/7 5 8");
  await page.keyboard.press("s");
  await page.keyboard.press("ArrowRight");
  await expectBoard(page, "0 1 3/4 2 6/7 5 8");
  await button(page, "Undo").click();
  await expectBoard(page, "1 0 3/4 2 6/7 5 8");
  await button(page, "Redo").click();
  await expectBoard(page, "0 1 3/4 2 6/7 5 8");
  await button(page, "Restart").click();
  await expectBoard(page, "1 2 3/4 0 6/7 5 8");
  await expect(stat(page, "Moves")).toHaveText("0");
});

test("a tile dragged towards the gap slides, and one dragged away stays", async ({ page }) => {
  await openBoard(page, "1 2 3/4 0 6/7 5 8", "letters");
  await cell(page, "B").dragTo(cell(page, "A"));
  await expectBoard(page, "A B C/D 0 F/G E H");
  await cell(page, "E").dragTo(cell(page, "empty"));
  await expectBoard(page, "A B C/D E F/G 0 H");
});

test("the clock waits for the first move; a pause hides the board and blocks moves", async ({ page }) => {
  await page.clock.install();
  await openBoard(page, "1 2 3/4 0 6/7 5 8");
  await page.clock.pauseAt(Date.now() + 600_000);
  await expect(page.getByRole("timer")).toHaveText("0:00");
  await pressMoves(page, "D");
  await button(page, "Pause").click();
  await expect(grid(page)).toHaveCount(0);
  await expect(page.locator(".tile")).toHaveCount(0);
  const stoppedAt = await page.getByRole("timer").textContent();
  await pressMoves(page, "L");
  await page.clock.runFor(5000);
  await button(page, "Continue").click();
  await expectBoard(page, "1 0 3/4 2 6/7 5 8");
  await expect(page.getByRole("timer")).toHaveText(stoppedAt);
});

test("a game survives a reload and a bad link", async ({ page }) => {
  await openBoard(page, "1 2 3/4 0 6/7 5 8");
  await pressMoves(page, "D");
  await reload(page);
  await expect(button(page, "Continue")).toBeVisible();
  await page.goto("#/puzzle?board=1,2,3/4,5,6/8,7,0&tiles=letters");
  await expect(page.getByRole("alert")).toContainText("Swapping tiles 7 and 8");
  await page.getByRole("link", { name: "Back to the games" }).click();
  await page.getByRole("link", { name: /Slide puzzle.*Continue/ }).click();
  await button(page, "Continue").click();
  await expectBoard(page, "1 0 3/4 2 6/7 5 8");
});

test("settings and the personal best survive a reload", async ({ page }) => {
  await page.goto("#/puzzle");
  await button(page, "Settings").click();
  await page.getByLabel("Width").selectOption("2");
  await page.getByLabel("Height").selectOption("2");
  await button(page, "Close").click();
  // Circling the gap passes through every 2x2 position.
  await pressMoves(page, "ULDR".repeat(4));
  await expect(page.getByText("New personal best")).toBeVisible();
  await reload(page);
  expect(await boardOnScreen(page)).toMatch(/^\d \d\/\d \d$/);
  await expect(stat(page, "Best")).toHaveText(/^0:\d\d/);
});

test("the picture puzzle shows its reference beside the board", async ({ page }) => {
  await openBoard(page, "1 2 3/4 5 6/7 0 8", "picture");
  await expect(page.getByRole("img", { name: "Reference picture" })).toBeVisible();
  await cell(page, "8").click();
  await expect(page.locator(".tile")).toHaveCount(9);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("taps alone win", async ({ page }) => {
    await openBoard(page, "1 2 3/4 0 6/7 5 8");
    await cell(page, "5").tap();
    await cell(page, "8").tap();
    await expect(status(page, "Solved")).toHaveCount(1);
  });
});
