import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { button, expect, reload, stat, test } from "../support/browser.ts";
import { countSolveDaysRead, solvesOf, storeSolves } from "../support/history.ts";
import { grid, pressMoves } from "../support/puzzle-page.ts";

const DAY_MS = 86_400_000;
/** Without the best (9) and the DNF, the twelve add up to 145 s. Of the last five, 16, 17 and 18 count. */
const TWELVE = [10, 11, 9, 12, -3, 13, 14, 15, 19, 17, 18, 16].map((seconds) => seconds * 1000);

const row = (page, name: string) =>
  page.getByRole("table", { name: "Averages" }).getByRole("row", { name: new RegExp(`^${name} `) });
const expectRow = (page, name: string, ...cells: string[]) =>
  expect(row(page, name).getByRole("cell")).toHaveText(cells);

async function openWith(page, solves, history = "4x4/single") {
  await page.goto("#/puzzle");
  await grid(page).waitFor();
  await storeSolves(page, history, solves);
  await reload(page);
}

async function openHistory(page) {
  await button(page, "More").click();
  await button(page, "History").click();
}

/** In any position, at least one of these moves. */
async function abandonGame(page) {
  await pressMoves(page, "UD");
  await button(page, "New game").click();
}

test("averages and bests follow a deletion and its undo, here and on the playing screen", async ({
  page,
}) => {
  await openWith(page, solvesOf(TWELVE, DAY_MS / 2));
  await expect(stat(page, "Best")).toHaveText("0:09.0");
  await openHistory(page);
  await expect(page.getByText("12 solves, 1 DNF.")).toBeVisible();
  await expectRow(page, "Single", "16.000", "9.000");
  await expectRow(page, "ao5", "17.000", "11.000");
  await expectRow(page, "ao12", "14.500", "14.500");
  await expect(page.getByRole("row", { name: "ao50" })).toHaveCount(0);
  await expect(page.getByRole("img", { name: "Plot of progress over 12 solves" })).toBeVisible();

  await page.getByRole("radio", { name: "Best first" }).check();
  await button(page, "Delete solve 3").press("Enter");
  await expectRow(page, "Single", "16.000", "10.000");
  await expect(page.getByRole("row", { name: "ao12" })).toHaveCount(0);
  await expect(stat(page, "Best")).toHaveText("0:10.0");
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);

  await expect(button(page, "Undo deleting solve 3")).toBeFocused();
  await page.keyboard.press("Enter");
  await expectRow(page, "ao12", "14.500", "14.500");
  await expect(stat(page, "Best")).toHaveText("0:09.0");

  await button(page, "Delete solve 3").click();
  await expect(stat(page, "Best")).toHaveText("0:10.0");
  await reload(page);
  await expect(stat(page, "Best")).toHaveText("0:10.0");
});

test("another size and mode can be looked at and exported, and fewest moves ranks by moves", async ({
  page,
}) => {
  const [slow, quick, abandoned] = solvesOf([20_000, 8004, -500]);
  await openWith(page, [{ ...slow, moves: 31, slides: 22 }, quick, abandoned], "5x3/fewest-moves");
  await openHistory(page);
  await expect(page.getByText("No solves yet")).toBeVisible();
  await page.getByLabel("Size and mode").selectOption({ label: "5×3, Fewest moves" });
  await expectRow(page, "Single", "DNF", "31");

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export CSV").click()]);
  expect(download.suggestedFilename()).toBe("tilecade-5x3-fewest-moves.csv");
  expect(readFileSync(await download.path(), "utf8").split("\r\n")).toEqual([
    "solve,date,result,seconds,stm,mtm,tps",
    "1,2024-01-01T12:00:00.000Z,solved,20.000,31,22,1.550",
    "2,2024-01-01T12:01:00.000Z,solved,8.004,60,35,7.496",
    "3,2024-01-01T12:02:00.000Z,DNF,0.500,41,26,82.000",
    "",
  ]);
});

test("the home screen and a game read none of the earlier days", async ({ page }) => {
  await countSolveDaysRead(page);
  const daysRead = () => page.evaluate("solveDaysRead");
  await openWith(page, solvesOf(TWELVE, DAY_MS));
  await expect(stat(page, "Best")).toHaveText("0:09.0");
  expect(await daysRead()).toBe(12);

  await reload(page);
  await page.goto("#/");
  await expect(page.getByText("4x4 in 0:09.0")).toBeVisible();
  await page.goto("#/puzzle");
  await expect(stat(page, "Best")).toHaveText("0:09.0");
  expect(await daysRead()).toBe(0);
  await abandonGame(page);
  // Today is read, and its version checked before it is written.
  await expect.poll(daysRead).toBe(2);
});
