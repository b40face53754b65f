import { formatBoard, shuffle } from "../../src/puzzle/index.ts";
import { button, expect, stat, test } from "../support/browser.ts";
import { grid, openBoard } from "../support/puzzle-page.ts";

test("a move on 20x20 touches one tile and two cells, and makes none anew", async ({ page }) => {
  await openBoard(page, formatBoard(shuffle({ width: 20, height: 20 }, "drawing")));
  await page.keyboard.press("ArrowLeft");
  await expect(stat(page, "Moves")).toHaveText("1");
  const changes = await page.locator(".board").evaluateHandle((board) => {
    const seen = [];
    const observer = new MutationObserver((all) => seen.push(...all.map(({ type }) => type)));
    observer.observe(board, { subtree: true, childList: true, attributes: true, characterData: true });
    return seen;
  });
  await page.keyboard.press("ArrowRight");
  await expect(stat(page, "Moves")).toHaveText("2");
  expect((await changes.jsonValue()).sort()).toEqual([
    ...Array(3).fill("attributes"),
    "characterData",
    "characterData",
  ]);
});

test("tiles stand on their cells, after more have moved than keep a layer", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openBoard(page, formatBoard(shuffle({ width: 20, height: 20 }, "drawing")));
  for (const way of ["Left", "Up", "Right", "Down"])
    for (let move = 0; move < 19; move++) await page.keyboard.press(`Arrow${way}`);
  const astray = () =>
    page.getByRole("gridcell").evaluateAll(
      (cells) =>
        cells.filter((cell) => {
          const tile = document.querySelector(`.board [data-label="${cell.textContent}"]`);
          const [at, due] = [(tile ?? cell).getBoundingClientRect(), cell.getBoundingClientRect()];
          return Math.hypot(at.x - due.x, at.y - due.y) > 1;
        }).length,
    );
  await expect.poll(astray).toBe(0);
});

test("a notice leaves the board where it is, and Speed fits a laptop with nothing to scroll", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openBoard(page, "1 2 3/4 0 6/7 5 8");
  const before = await grid(page).boundingBox();
  await page.keyboard.press("ArrowDown");
  await button(page, "New game").click();
  await expect(page.getByText("Game set aside")).toBeVisible();
  expect(await grid(page).boundingBox()).toEqual(before);

  await button(page, "Speed").click();
  await expect(page.locator(".session-mean small")).toHaveText("Mean");
  for (const size of [
    { width: 1280, height: 800 },
    { width: 1366, height: 650 },
  ]) {
    await page.setViewportSize(size);
    const hidden = (all) => all.map((each) => each.scrollHeight - each.clientHeight);
    expect(await page.locator("html, .game-info").evaluateAll(hidden)).toEqual([0, 0]);
  }
});
