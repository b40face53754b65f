import { applyMoves, formatBoard, solve } from "../../src/puzzle/index.ts";
import { button, expect, reload, status, test } from "../support/browser.ts";
import { cell, expectBoard, openBoard } from "../support/puzzle-page.ts";

const BOARD = "8 1 3/4 0 2/7 6 5";
const field = (page) => page.getByRole("textbox", { name: "Paste or type the tiles" });

/** Tilecade's own game stands in for somebody else's. */
async function screenshotOf(page, board, tiles) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openBoard(page, board, `${tiles}&picture=fox`);
  if (tiles === "picture") await page.locator(".has-picture").first().waitFor();
  await page.evaluate(() => document.fonts.ready);
  return { name: "shot.png", mimeType: "image/png", buffer: await page.screenshot() };
}

test("goes from a screenshot to the moves, through a reload and a lost place", async ({ page }) => {
  const later = formatBoard(applyMoves(BOARD, "UL"));
  const [first, second] = [
    await screenshotOf(page, BOARD, "picture"),
    await screenshotOf(page, later, "picture"),
  ];
  await page.goto("#/");
  await page.getByRole("link", { name: "Solve my puzzle" }).click();
  await page.getByLabel("Choose a picture of the puzzle").setInputFiles(first);
  await button(page, "Solve").click();
  await expect(status(page, "14 moves")).toBeVisible();
  await button(page, "Next").click();
  await page.keyboard.press("ArrowRight");
  await reload(page);
  await expect(status(page, "3 of 14")).toBeVisible();
  await page.getByLabel("I lost my place").setInputFiles(second);
  await button(page, "Solve").click();
  await expect(status(page, `${(await solve(later)).stm} moves`)).toBeVisible();
});

test("reads numbers, and a picture with no board gets the corners", async ({ page }) => {
  const shot = await screenshotOf(page, "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12", "numbers");
  await page.goto("#/");
  await page.getByLabel("Open a recording").setInputFiles("src/web/puzzle/pictures/orbit.svg");
  await button(page, "It shows a puzzle: solve it").click();
  await expect(status(page, "No board was found")).toBeVisible();
  const corner = button(page, "Top left corner");
  const { x, y } = await corner.boundingBox();
  await corner.hover();
  await page.mouse.down();
  await page.mouse.move(x + 62, y + 62);
  await page.mouse.up();
  expect((await corner.boundingBox()).x).toBeCloseTo(x + 40, -1);
  await page.keyboard.press("Escape");
  await page.getByLabel("Choose a picture of the puzzle").setInputFiles(shot);
  await button(page, "Solve").click();
  await expect(status(page, "Slide 11 left")).toBeVisible();
});

test("a typed board is mended by keyboard and played, and later games keep their numbers", async ({
  page,
}) => {
  await page.setViewportSize({ width: 667, height: 320 });
  await page.goto("#/puzzle/solve");
  await button(page, "Type or tap it in").click();
  await field(page).fill("1 2 3/4 <b> 6/7 0 8");
  await expect(status(page, '"<b>"')).toBeVisible();
  await field(page).fill("b a c/d e f/0 g h");
  const [box, verdict] = [
    await field(page).boundingBox(),
    await status(page, "cannot be solved").boundingBox(),
  ];
  expect(verdict.x).toBeGreaterThan(box.x + box.width);
  await button(page, "B, row 1, column 1").click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Play" }).click();
  await expectBoard(page, "A B C/D E F/0 G H");
  await button(page, "New game").click();
  await expect(cell(page, "1")).toBeVisible();
});
