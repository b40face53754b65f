import { button, expect, reload, stat, status, storageSettled, test } from "../support/browser.ts";
import {
  boardOnScreen,
  cell,
  changeSettings,
  expectBoard,
  grid,
  openBoard,
  openFromMenu,
  pixelsOfBoard,
  pressMoves,
} from "../support/puzzle-page.ts";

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

test("a preset that needs another deal sets the game aside, to be brought back even after a reload", async ({
  page,
}) => {
  await page.goto("#/puzzle");
  await pressMoves(page, (await boardOnScreen(page)).split("/")[0].split(" ").includes("0") ? "U" : "D");
  const board = await boardOnScreen(page);
  await button(page, "Speed").click();
  await expectBoard(page, board);

  await button(page, "Picture").click();
  await expect(grid(page).getByRole("gridcell")).toHaveCount(9);
  await button(page, "Bring it back").click();
  await expect(button(page, "Speed")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("p");
  await expectBoard(page, board);

  await changeSettings(page, "5×5");
  await reload(page);
  await openFromMenu(page, "Unfinished game");
  await page.keyboard.press("p");
  await expectBoard(page, board);
  await openFromMenu(page, "History");
  await expect(page.getByText("No solves yet")).toBeVisible();
});

test("a game goes on in a second tab with Continue, and the first tab catches up", async ({
  page,
  context,
}) => {
  await openBoard(page, "1 2 3/4 0 6/7 5 8");
  await pressMoves(page, "D");
  await storageSettled(page);
  const other = await context.newPage();
  await other.goto("#/puzzle");
  await button(other, "Continue").click();
  await pressMoves(other, "R");
  await expect(stat(page, "Moves")).toHaveText("2");
  await button(page, "Continue").click();
  await expectBoard(page, "0 1 3/4 2 6/7 5 8");
});

test("every piece shows its own part of the picture, and the finished picture can be seen whole", async ({
  page,
}) => {
  await page.setViewportSize({ width: 701, height: 433 });
  await openBoard(page, "1 2 3 4 5/6 7 8 9 10/11 12 13 0 14", "picture");
  await expect(page.getByRole("img", { name: "Reference picture" })).toBeVisible();
  const pieces = await pixelsOfBoard(page);
  await page.keyboard.down("v");
  await page.locator(".peek").evaluate((image) => image.decode());
  const crop = await pixelsOfBoard(page);
  await page.keyboard.up("v");
  await expect(page.locator(".peek")).toHaveCount(0);

  // The middle of a cell, clear of its seams and of any number.
  const side = crop.length / 3;
  const difference = (pixels, column, row, shift = 0) => {
    const gaps = [];
    for (let y = Math.round((row + 0.35) * side); y < (row + 0.9) * side; y++)
      for (let x = Math.round((column + 0.1) * side); x < (column + 0.9) * side; x++)
        gaps.push(
          ...crop[y][x].map((value, channel) => Math.abs(value - pixels[y + shift][x + shift][channel])),
        );
    return gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  };
  const expectCrop = (pixels, cells) => {
    const total = (shift) =>
      Array.from({ length: cells }, (_, at) => difference(pixels, at % 5, Math.floor(at / 5), shift)).reduce(
        (sum, each) => sum + each,
      ) / cells;
    expect(total(0)).toBeLessThan(4);
    expect(total(0)).toBeLessThan(Math.min(total(2), total(-2)) / 2);
  };
  expectCrop(pieces, 13);

  await pressMoves(page, "L");
  await button(page, "See the picture").click();
  expectCrop(await pixelsOfBoard(page), 15);
  await button(page, "Result").click();
  await expect(button(page, "Play again")).toBeVisible();
});

test("numbers can be laid over the picture", async ({ page }) => {
  await openBoard(page, "1 2 3/4 5 6/7 0 8", "picture");
  await changeSettings(page, "Numbers on every tile");
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
  await expect(page.locator(".tile.is-numbered")).toHaveCount(8);
});

test("a click from assistive technology, with no pointer, slides the tile", async ({ page }) => {
  await openBoard(page, "1 2 3/4 0 6/7 5 8");
  await cell(page, "2").dispatchEvent("click");
  await expectBoard(page, "1 0 3/4 2 6/7 5 8");
});

test("after a click on the board, the arrows still slide tiles", async ({ page }) => {
  await openBoard(page, "1 2 3/4 0 6/7 5 8");
  await cell(page, "1").focus();
  await cell(page, "2").click();
  await pressMoves(page, "L");
  await expectBoard(page, "1 3 0/4 2 6/7 5 8");
});

test("the focus returns to More from a sheet that its menu led to", async ({ page }) => {
  await page.goto("#/puzzle");
  await button(page, "More").press("Enter");
  await button(page, "Daily puzzle").press("Enter");
  await button(page, "Play today's puzzle").press("Enter");
  await expect(button(page, "More")).toBeFocused();

  // Now that its code is loaded, the second sheet opens in the very render that removes the first.
  await button(page, "More").press("Enter");
  await button(page, "Daily puzzle").press("Enter");
  await page.getByRole("dialog", { name: "Daily puzzle" }).press("Escape");
  await expect(button(page, "More")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("taps alone win", async ({ page }) => {
    await openBoard(page, "1 2 3/4 0 6/7 5 8");
    await cell(page, "5").tap();
    await cell(page, "8").tap();
    await expect(status(page, "Solved")).toHaveCount(1);
  });

  test("taps alone ask where a tile is, and what is in a row", async ({ page }) => {
    await openBoard(page, "1 2 3/4 0 6/7 5 8", "letters");
    await button(page, "More").tap();
    await button(page, "Find a tile").tap();
    await page.getByLabel("Where is").fill("e");
    await button(page, "Find").tap();
    await expect(status(page, "E is in row 3, column 2. It belongs in row 2, column 2.")).toBeVisible();
    await button(page, "Row 2").tap();
    await expect(status(page, "Row 2: D, empty, F.")).toBeVisible();
    await button(page, "Close").tap();
    await expect(page.locator(".tile:has(.tile-mark)")).toHaveAttribute("data-label", "E");
  });

  for (const viewport of [
    { width: 360, height: 640 },
    { width: 640, height: 360 },
  ]) {
    test(`every preset fits ${viewport.width}x${viewport.height}, with targets of 44 px`, async ({
      page,
    }) => {
      await page.setViewportSize(viewport);
      await page.goto("#/puzzle");
      for (const preset of ["Picture", "Speed", "Relaxed"]) {
        await button(page, preset).tap();
        await page.evaluate(() => document.fonts.ready);
        const misfits = await page.locator("main .button, main .board").evaluateAll((all) =>
          all
            .filter((each) => {
              const { width, height, right, bottom } = each.getBoundingClientRect();
              return Math.min(width, height) < 43.9 || right > innerWidth || bottom > innerHeight;
            })
            .map((each) => each.textContent),
        );
        expect(misfits).toEqual([]);
      }
    });
  }
});
