import { readFileSync } from "node:fs";
import { formatBoard } from "../../src/puzzle/notation/notation.ts";
import { dailyDeal } from "../../src/puzzle/play/modes.ts";
import { linkHash, parseRecording } from "../../src/replay/recording.ts";
import { button, expect, reload, stat, status, test } from "../support/browser.ts";
import {
  expectBoard,
  grid,
  openBoard,
  openFromMenu,
  pressMoves,
  solveByKeys,
} from "../support/puzzle-page.ts";

const fixture = (mode) =>
  parseRecording(readFileSync(`test/fixtures/recordings/puzzle-${mode}.tilecade`, "utf8"));

test.describe("west of Greenwich", () => {
  test.use({ timezoneId: "America/Los_Angeles", permissions: ["clipboard-read", "clipboard-write"] });

  test("the daily puzzle follows the player's calendar, keeps a streak and gives a result to copy", async ({
    page,
  }) => {
    const copiedResult = async () => {
      const read = () => page.evaluate(() => navigator.clipboard.readText());
      await page.evaluate(() => navigator.clipboard.writeText(""));
      await button(page, "Share").last().click();
      await button(page, "Copy result").click();
      await expect.poll(read).not.toBe("");
      await page.keyboard.press("Escape");
      return read();
    };
    await page.clock.setFixedTime("2027-01-01T03:00:00Z");
    await page.goto("#/puzzle/daily");
    await expectBoard(page, formatBoard(dailyDeal("2026-12-31")));
    await solveByKeys(page);
    await expect(page.getByText("Streak: 1 day")).toBeVisible();

    await page.clock.setFixedTime("2027-01-01T20:00:00Z");
    await openFromMenu(page, "Daily puzzle");
    await button(page, "Play today's puzzle").click();
    await expectBoard(page, formatBoard(dailyDeal("2027-01-01")));
    const moves = await solveByKeys(page);
    const result = await copiedResult();
    expect(result).toMatch(
      new RegExp(
        `^Tilecade daily puzzle 2027-01-01\n${moves.length} moves in [\\d:.]+ \\(par \\d+\\)\n([🟩🟨🟧⬜]{5}\n)+Streak: 2 days\nhttp.*#/puzzle/daily\\?day=2027-01-01$`,
        "u",
      ),
    );

    await button(page, "Restart").click();
    await solveByKeys(page);
    await reload(page);
    await openFromMenu(page, "Daily puzzle");
    expect(await copiedResult()).toBe(result);
  });
});

test("a bad challenge says what is wrong, and leaves the saved game untouched", async ({ page }) => {
  await openBoard(page, "1 2 3/4 0 6/7 5 8");
  await pressMoves(page, "D");
  const good = fixture("single");
  for (const [link, words] of [
    [linkHash(good).slice(0, -40), /cut short/],
    [linkHash({ ...good, rules: 2 }), /newer version/],
    [linkHash({ ...good, result: { ...good.result, timeMs: 1 } }), /false/],
    ["#/puzzle/replay", /no recording/],
    ["#/puzzle/elsewhere", /no such page/],
  ]) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toHaveText(words);
  }
  await page.goto("#/puzzle");
  await button(page, "Continue").click();
  await expectBoard(page, "1 0 3/4 2 6/7 5 8");
});

test("a race of several boards keeps its picture and its ghost through a reload", async ({ page }) => {
  await page.goto(linkHash(fixture("marathon")));
  await button(page, "Race the ghost").click();
  await solveByKeys(page);
  await reload(page);
  await button(page, "Continue").click();
  await expect(page.getByRole("img", { name: "Reference picture" })).toBeVisible();
  await expect(stat(page, "Board")).toHaveText("2/3");
  await solveByKeys(page);
  await solveByKeys(page);
  await expect(status(page, "Solved")).toContainText("ghost");
  await button(page, "New game").click();
  await expect(grid(page).getByRole("gridcell")).toHaveCount(16);
  await expect(page.getByRole("figure")).toHaveCount(0);
});

test("a game too long for a link is saved as a file, which opens from the home screen", async ({
  page,
}, testInfo) => {
  await openBoard(page, "1 2 3/4 5 6/7 0 8");
  await page.evaluate(async () => {
    const press = (key, timeStamp) =>
      dispatchEvent(
        Object.defineProperty(new KeyboardEvent("keydown", { key }), "timeStamp", { value: timeStamp }),
      );
    // An uneven pace, since an even one would pack into a short link.
    let atMs = performance.now();
    for (let move = 0, luck = 1; move < 4000; move++) {
      luck = (luck * 48_271) % 2_147_483_647;
      atMs += luck % 9000;
      press(move % 2 ? "ArrowUp" : "ArrowDown", atMs);
    }
    press("ArrowLeft", atMs);
  });
  await button(page, "Share").click();
  await expect(page.getByText("too long for a link")).toBeVisible();
  await expect(button(page, "Copy link")).toHaveCount(0);
  const downloaded = page.waitForEvent("download");
  await button(page, "Save as a file").click();
  const file = testInfo.outputPath((await downloaded).suggestedFilename());
  await (await downloaded).saveAs(file);
  expect(file).toMatch(/puzzle-[\d-]+\.tilecade$/);

  await page.goto("about:blank");
  await page.goto("#/");
  await page.getByLabel("Open a recording").setInputFiles(file);
  await expect(page.getByText("4,001 moves in")).toBeVisible();
  await button(page, "Race the ghost").click();
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
});
