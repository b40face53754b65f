import { button, expect, stat, status, test } from "../support/browser.ts";
import {
  boardOnScreen,
  cell,
  changeSettings,
  expectBoard,
  grid,
  movesToSolve,
  openBoard,
  openFromMenu,
  pixelsOfBoard,
  pressMoves,
  pressMovesOver,
} from "../support/puzzle-page.ts";

const STEPS = { U: [1, 0], D: [-1, 0], L: [0, 1], R: [0, -1] };

/** The tiles that `moves` slide, in order, each with its row and column. */
function tilesMovedBy(board, moves) {
  const rows = board.split("/").map((row) => row.split(" "));
  let gapRow = rows.findIndex((row) => row.includes("0"));
  let gapColumn = rows[gapRow].indexOf("0");
  return [...moves].map((move) => {
    const [row, column] = [gapRow + STEPS[move][0], gapColumn + STEPS[move][1]];
    const tile = rows[row][column];
    rows[gapRow][gapColumn] = tile;
    [gapRow, gapColumn] = [row, column];
    return { tile, row, column };
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a sideways photo becomes an upright puzzle, is won by taps, and stays out of the link", async ({
    page,
  }) => {
    await page.goto("#/puzzle");
    await button(page, "Picture").tap();
    await page.getByLabel("Choose a photo").setInputFiles("test/samples/photos/orientation-6.jpg");
    await button(page, "Use this picture").tap();
    await changeSettings(page, ["Width", "4"], ["Height", "2"]);
    // Each quarter of the photo is one flat colour, so every tile has a twin.
    await expect.poll(() => page.locator(".tile.is-numbered").count()).toBeGreaterThanOrEqual(6);

    const board = await boardOnScreen(page);
    for (const { tile } of tilesMovedBy(board, await movesToSolve(board))) await cell(page, tile).tap();
    await expect(status(page, "Solved")).toHaveCount(1);
    await button(page, "See the picture").tap();
    const pixels = await pixelsOfBoard(page);
    const colourAt = ([across, down]) =>
      pixels[Math.floor(down * pixels.length)][Math.floor(across * pixels[0].length)]
        .map((value) => (value > 128 ? 1 : 0))
        .join("");
    const [red, green, blue, yellow] = ["100", "010", "001", "110"];
    expect(
      [
        [0.1, 0.1],
        [0.9, 0.1],
        [0.1, 0.9],
        [0.9, 0.9],
      ].map(colourAt),
    ).toEqual([red, green, blue, yellow]);

    await button(page, "Result").tap();
    await button(page, "Share").tap();
    await expect(page.getByText("Your photo is not in the link.")).toBeVisible();
    await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
    await expect(page.getByText("The sender's photo is not in the link")).toBeVisible();
    await button(page, "Race the ghost").tap();
    await expectBoard(page, board);
    await expect(page.getByRole("img", { name: "Reference picture" })).toHaveCount(0);
  });
});

test("six solves give the right ao5, timed by the key events", async ({ page }) => {
  await page.goto("#/puzzle");
  await button(page, "Speed").click();
  await changeSettings(page, "3×3");
  const timesMs = [12_345, 8004, "DNF", 12_001, 10_999, 11_472];
  for (const timeMs of timesMs) {
    const moves = await movesToSolve(await boardOnScreen(page));
    if (timeMs === "DNF") await pressMoves(page, moves[0]);
    else {
      await pressMovesOver(page, moves, timeMs);
      await expect(page.getByRole("timer")).toHaveText(`0:${(timeMs / 1000).toFixed(3).padStart(6, "0")}`);
      await expect(stat(page, "TPS")).toHaveText(((moves.length * 1000) / timeMs).toFixed(2));
    }
    await page.keyboard.press("Space");
  }
  // Of the last five, 12.001, 10.999 and 11.472 count.
  await expect(stat(page, "ao5")).toHaveText("11.491");
  await expect(stat(page, "Best")).toHaveText("8.004");
  await openFromMenu(page, "History");
  await expect(page.getByRole("dialog")).toContainText("6 solves, 1 DNF");
  await expect(page.getByRole("dialog")).toContainText("11.491");
});

test("a solve is reviewed, retried, sent to a clean profile and raced", async ({ page, friend }) => {
  const deal = "0 1 2/4 5 3/7 8 6";
  await openBoard(page, deal);
  await pressMovesOver(page, "LUDLUU", 5000);
  await expect(page.getByText("You 6, optimal 4")).toBeVisible();
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "Close").click();
  await button(page, "Review").click();
  await page.getByRole("button", { name: "Detour of 2 moves after move 1" }).click();
  await button(page, "Retry from here").click();
  await expectBoard(page, "1 0 2/4 5 3/7 8 6");

  await friend.goto(link);
  await expect(friend.getByText("6 moves in 0:05.000")).toBeVisible();
  await expect(grid(friend)).toHaveCount(0);
  await button(friend, "Race the ghost").click();
  await expectBoard(friend, deal);
  const ghost = friend.getByRole("figure");
  await expect(ghost.locator(".is-home:not(.is-last)")).toHaveCount(4);
  await pressMoves(friend, "L");
  await expect(ghost).toContainText("Ghost is done");
  await expect(ghost.locator(".is-whole")).toHaveCount(1);
  await pressMoves(friend, "LUU");
  await expect(status(friend, "Solved")).toContainText("The ghost won by");

  await button(friend, "Restart").click();
  await pressMovesOver(friend, "LLUU", 3750);
  await expect(status(friend, "Solved")).toContainText("You beat the ghost by 1.250 s.");
  await friend.context().close();
});

test("a game is read, played and won by keyboard, through accessible names alone", async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const focused = () => page.locator(":focus").ariaSnapshot({ timeout: 1000 });
  const tabTo = async (roleAndName) => {
    for (let presses = 0; presses < 40; presses++) {
      await press("Tab");
      if ((await focused().catch(() => "")).startsWith(`- ${roleAndName}`)) return;
    }
    throw new Error(`Tab never reaches ${roleAndName}`);
  };
  await page.goto("#/puzzle");
  await grid(page).waitFor();
  await tabTo('button "Picture"');
  await press("Enter");
  await tabTo("gridcell");

  const rows = [];
  for (let row = 0; row < 3; row++) {
    const names = [];
    for (const key of ["ArrowRight", "ArrowRight", "Home"]) {
      names.push(/gridcell "(.+)"/.exec(await focused())[1]);
      await press(key);
    }
    await press("ArrowDown", String(row + 1));
    await expect(status(page, `Row ${row + 1}: ${names.join(", ")}.`)).toHaveCount(1);
    rows.push(names);
  }
  await press("g");
  await expect(status(page, "0 moves")).toHaveCount(1);
  await press("f");
  await expect(page.getByRole("textbox", { name: "Where is" })).toBeFocused();
  await press("7", "Enter");
  const place = rows.flat().indexOf("7");
  await expect(
    status(page, `7 is in row ${Math.floor(place / 3) + 1}, column ${(place % 3) + 1}.`),
  ).toHaveCount(1);
  await press("Escape");
  await expect(grid(page).locator(":focus")).toHaveCount(1);
  // The focus comes back from a pause too.
  await press("p", "p");

  const board = rows
    .map((names) => names.join(" "))
    .join("/")
    .replace("empty", "0");
  const path = tilesMovedBy(board, await movesToSolve(board));
  for (const [index, { tile, row, column }] of path.entries()) {
    await press("Control+Home", ...Array(row).fill("ArrowDown"), ...Array(column).fill("ArrowRight"));
    await expect(cell(page, tile)).toBeFocused();
    await press("Enter");
    if (index < path.length - 1)
      await expect(
        status(page, new RegExp(`^${tile} (up|down|left|right)\\. ${index + 1} move`)),
      ).toHaveCount(1);
  }
  await expect(status(page, `Solved in ${path.length} move`)).toHaveCount(1);
  await button(page, "Play again").waitFor();
  await tabTo('button "Play again"');
  await press("Enter");
  await expect(status(page, "Ready: 3 by 3")).toHaveCount(1);
});
