import { button, expect, reload, stat, status, test } from "../support/browser.ts";
import { solvesOf, storeSolves } from "../support/history.ts";
import { cell, changeSettings, grid, openBoard, openFromMenu, pressMoves } from "../support/puzzle-page.ts";

const BOARD = "1 2 3/4 0 6/7 5 8";

test("the first screen states its goal, has 14 controls, and changes size in two presses", async ({
  page,
}) => {
  await page.goto("#/puzzle");
  await expect(page.getByText("Slide the tiles into order, 1 to 15")).toBeVisible();
  await expect(page.locator("a, button, input, select").filter({ visible: true })).toHaveCount(14);
  await button(page, "Relaxed").click();
  await page.getByRole("button", { name: "3×3" }).click();
  await expect(grid(page).getByRole("gridcell")).toHaveCount(9);
  await button(page, "Settings").click();
  await page.getByText("More settings").waitFor();
  for (const folded of ["Hover control", "Change the keys", "Width"])
    await expect(page.getByText(folded)).toBeHidden();
});

test("Esc and Back close what is open before they leave, and a review is not lost", async ({ page }) => {
  for (const leave of [() => page.keyboard.press("Escape"), () => page.goBack()]) {
    const closes = async (opened) => {
      await opened.waitFor();
      await leave();
      // A closed dialog stays in the page until the next frame.
      await expect(opened.or(page.locator("dialog"))).toHaveCount(0);
      await expect(grid(page)).toBeVisible();
    };
    await page.goto("#/");
    await openBoard(page, BOARD);
    await button(page, "Hint").click();
    await closes(button(page, "Show me"));
    await pressMoves(page, "DUUL");
    await button(page, "Review").click();
    await closes(page.getByRole("dialog"));
    await closes(page.getByText("Well done!"));
    await button(page, "New game").click();
    await openFromMenu(page, "Last review");
    await closes(page.getByRole("dialog", { name: "Review" }));
    await leave();
    await page.getByRole("navigation", { name: "Games" }).waitFor();
  }
});

test("a keyboard keeps its place when a button goes away, and hears of a tile that is stuck", async ({
  page,
}) => {
  const pressAndKeepFocus = async (name) => {
    await button(page, name).press("Enter");
    await expect(button(page, name)).toHaveCount(0);
    await expect(page.locator("main :focus")).toHaveCount(1);
  };
  await openBoard(page, BOARD);
  await cell(page, "1").press("Enter");
  await expect(status(page, "1 is not in line with the gap")).toHaveCount(1);
  await button(page, "Pause").press("Enter");
  await pressAndKeepFocus("Continue");
  await button(page, "Hint").press("Enter");
  await pressAndKeepFocus("Put away");
  for (const key of "swwa") await page.keyboard.press(key);
  await button(page, "Review").press("Enter");
  await pressAndKeepFocus("Retry from here");
  await button(page, "Restart").press("Enter");
  for (const key of "wa") await page.keyboard.press(key);
  await pressAndKeepFocus("Play again");
});

test("with hover on, no button over the board deals a game under the pointer", async ({ page }) => {
  await openBoard(page, BOARD);
  await changeSettings(page, "Hover control");
  await pressMoves(page, "UL");
  await button(page, "Review").waitFor();
  await expect(button(page, "Play again")).toHaveCount(0);
});

test("a race that took a hint still names its winner", async ({ page }) => {
  await openBoard(page, BOARD);
  await pressMoves(page, "UL");
  await button(page, "Share").click();
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await button(page, "Race the ghost").click();
  await button(page, "Hint").click();
  await page.getByText("Helped").waitFor();
  await pressMoves(page, "UL");
  await expect(status(page, "Solved")).toContainText(/with help\. .*the ghost/i);
});

test("the calendar stays on its date over midnight, and opens a past day", async ({ page }) => {
  await page.clock.install({ time: "2027-01-01T23:59:00" });
  await page.goto("#/puzzle");
  await openFromMenu(page, "Daily puzzle");
  await button(page, "Play today's puzzle").waitFor();
  await page.clock.fastForward("02:00");
  await button(page, "Play Jan 1").click();
  await expect(page.locator(".board")).toContainText("Jan 1");
  await expect(stat(page, "Par")).toHaveText(/^\d+$/);
});

for (const [width, height] of [
  [320, 568],
  [667, 320],
  [750, 342],
]) {
  test(`at ${width}x${height} a hint, the buttons and History fit`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto("#/puzzle");
    await grid(page).waitFor();
    await storeSolves(page, "4x4/single", solvesOf(Array(11).fill(9000)));
    await reload(page);
    for (const preset of ["Picture", "Speed", "Relaxed"]) {
      await button(page, preset).click();
      await button(page, "Hint").click();
      await page.getByText("Helped").waitFor();
      for (const part of [grid(page), button(page, "Show me"), button(page, "New game")])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      await page.keyboard.press("Escape");
    }
    expect(await button(page, "New game").evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
    await openFromMenu(page, "History");
    await button(page, "Next page").waitFor();
    const scrollsPast = await page
      .getByRole("dialog")
      .evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight);
    expect(scrollsPast).toBe(0);
  });
}
