import { button, expect, reload, storageSettled, test } from "../support/browser.ts";
import { grid, pressMoves, solveByKeys } from "../support/puzzle-page.ts";

const ADVICE = "This browser may delete your progress";

const today = (page) => page.getByRole("region", { name: "Today" });

/** Makes the browser give this answer when it is asked to keep the data, and counts the askings. */
function answerPersistence(page, isGranted) {
  return page.addInitScript((answer) => {
    navigator.storage.persist = async () => {
      window.askings = (window.askings ?? 0) + 1;
      return answer;
    };
    navigator.storage.persisted = async () => answer;
  }, isGranted);
}

async function winTheDaily(page) {
  await page.goto("#/");
  await today(page)
    .getByRole("link", { name: /puzzle/ })
    .click();
  await solveByKeys(page);
  await page.getByText("Solved").first().waitFor();
  await storageSettled(page);
  await page.getByRole("link", { name: "Home" }).click();
  await today(page).waitFor();
}

test("Today leads to each game's daily, and shows one that was done with its streak", async ({ page }) => {
  await answerPersistence(page, true);
  await winTheDaily(page);
  await expect(today(page).getByRole("link")).toHaveText([
    /puzzle.*done/,
    /breakout.*to play/,
    /runner.*to play/,
  ]);
  await expect(today(page)).toContainText("1-day streak");
  await expect(page.getByText(ADVICE)).toHaveCount(0);
  for (const game of ["breakout", "runner"]) {
    await today(page)
      .getByRole("link", { name: new RegExp(game) })
      .click();
    await expect(page.locator(`main[data-game=${game}]`)).toContainText(/daily/i);
    await page.goBack();
  }
});

test("the browser is asked to keep the data only once there is something to lose", async ({ page }) => {
  await answerPersistence(page, true);
  await page.goto("#/");
  await button(page, "Mute").click();
  await page.goto("#/puzzle");
  await grid(page).waitFor();
  await storageSettled(page);
  expect(await page.evaluate(() => window.askings)).toBeUndefined();
  await pressMoves(page, "ULDR");
  await expect.poll(() => page.evaluate(() => window.askings)).toBe(1);
});

test("a browser that promises nothing gets advice once, and Settings dates the last backup", async ({
  page,
}) => {
  await answerPersistence(page, false);
  await page.setViewportSize({ width: 360, height: 640 });
  await winTheDaily(page);
  await expect(page.getByText(ADVICE)).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  await button(page, "How").click();
  await expect(page.getByRole("dialog")).toContainText(/Add to Home Screen.*Last backup: never/);
  await button(page, "Export a backup").click();
  await expect(page.getByRole("dialog")).toContainText("Last backup: today");

  await reload(page);
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog")).toContainText("Last backup: today");
  await expect(page.getByText(ADVICE)).toHaveCount(0);
});

test("sound comes back at the next key after an interruption", async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  await page.goto("#/");
  const state = () => page.evaluate(() => window.audio?.state);
  for (const _ of ["at first", "after the interruption"]) {
    await page.keyboard.press("x");
    await expect.poll(state).toBe("running");
    await page.evaluate(() => window.audio.suspend());
  }
});
