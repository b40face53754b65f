import { button, expect, reload, status, test } from "../support/browser.ts";
import { cell, expectBoard, pressMoves } from "../support/puzzle-page.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const ringed = (page) => page.locator(".board .tile:has(.tile-mark)");

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

test("the path is played by touch and by keys, and the map keeps its stars", async ({ page }) => {
  await page.goto("./#/puzzle/path");
  await link(page, "Step 1").tap();
  await cell(page, "1").tap();
  await expect(page.getByText("Only a tile in line with the gap")).toBeVisible();
  await expect(page.getByRole("region", { name: "Task" })).toContainText("Put the tiles in order");
  for (const tile of ["5", "8"]) {
    await expect(ringed(page)).toHaveAttribute("data-label", tile);
    await cell(page, tile).tap();
  }
  await expect(status(page, "Solved in 2 moves")).toBeAttached();
  await link(page, "Next step").tap();

  await expectBoard(page, "1 0 3/4 2 6/7 5 8");
  await pressMoves(page, "LRU");
  await reload(page);
  await expectBoard(page, "1 2 3/4 0 6/7 5 8");
  await pressMoves(page, "UL");
  await expect(status(page, "You earned 2 stars")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Step 3" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(link(page, "Step 2, practice, 2 of 3 stars")).toBeVisible();
  await expect(link(page, "Step 3, lesson")).toHaveAttribute("aria-current", "step");

  await button(page, "A picture, still to be earned").first().tap();
  await expect(page.getByRole("dialog")).toContainText("5 more steps to finish this picture");
  await button(page, "Close").tap();

  await page.goto("./#/puzzle/path?step=61");
  await expect(page.getByText("The path has steps 1 to 60")).toBeVisible();
});

test("the winning tap does not press the card that appears under it", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./#/puzzle/path?step=2");
  for (const tile of "11258") await cell(page, tile).tap();
  await button(page, "Try again").tap();
  await expectBoard(page, "1 0 3/4 2 6/7 5 8");
});

test("a keyboard that explores the board goes on from a win, and the map opens where it was left", async ({
  page,
}) => {
  await page.goto("./#/puzzle/path?step=23");
  await expect(page.getByRole("region", { name: "Task" })).toBeFocused();
  await ringed(page).waitFor();
  while (await ringed(page).count())
    await cell(page, await ringed(page).getAttribute("data-label")).press("Enter");
  await expect(page.getByRole("region", { name: "Task" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Step 24" })).toBeVisible();
  await page.goto("./#/puzzle/path?step=50");
  await link(page, "The path").tap();
  await expect(link(page, "Step 50, problem")).toBeInViewport();
});

test("a drill grades a try at once, and plays the shortest way", async ({ page }) => {
  await page.goto("./#/puzzle/drills?drill=row-end");
  await button(page, "Hint").tap();
  await ringed(page).waitFor();
  while (await ringed(page).count()) await cell(page, await ringed(page).getAttribute("data-label")).tap();
  await expect(status(page, "with hints")).toContainText("It will come back");
  await button(page, "Shortest").tap();
  await expect(page.locator(".board .tile.is-home:not(.is-faded)")).not.toHaveCount(4);
  await button(page, "Next").tap();
  await expect(page.getByRole("img", { name: "Latest tries: One to practise" })).toBeVisible();
  await expect(status(page, "Bring 3 and 4 home")).toBeVisible();
});

test("a lesson reads out as free play does, and keeps its words at a stuck tile", async ({ page }) => {
  await page.goto("./#/puzzle/path");
  await expect(page.getByRole("heading", { name: "The path" })).toBeFocused();
  await page.keyboard.press("Enter");
  const words = await page.locator(".coach-words").textContent();
  await page.getByRole("gridcell").first().click();
  await expect(page.getByText("Only a tile in line with the gap")).toBeVisible();
  await expect(page.locator(".coach-words")).toHaveText(words);
  await page.keyboard.press("1");
  await expect(status(page, "Row 1: 1, 2, 3.")).toBeAttached();
  await page.keyboard.press("f");
  await expect(page.getByRole("dialog", { name: "Find a tile" })).toBeVisible();
});
