import { expect, reload, runFrames, status, takeOverFrames, test } from "../support/browser.ts";

const lcd = (page) => page.getByRole("main").getByRole("img");
const rows = async (page) => (await lcd(page).getAttribute("aria-label")).split("\n");

async function startRun(page) {
  await takeOverFrames(page);
  await page.goto("#/runner");
  await expect(lcd(page)).toHaveAttribute("aria-label", /RUNNER/);
  await page.keyboard.press("Space");
  await runFrames(page, 1, 10);
}

test("dodging scores, a hit ends the run, and the best is kept", async ({ page }) => {
  await startRun(page);
  for (let shown = await rows(page); Number(shown[0].slice(13)) < 5; shown = await rows(page)) {
    const lane = shown.findIndex((row) => row[0] === ">");
    if (shown[lane][1] === "|") await page.keyboard.press("Space");
    await runFrames(page, 1, 100);
  }
  await runFrames(page, 3000, 100);
  await expect(lcd(page)).toHaveAttribute("aria-label", /GAME OVER/);
  const score = (await status(page, "Game over").textContent()).match(/\d+/)[0];
  await reload(page);
  await expect(lcd(page)).toHaveAttribute("aria-label", new RegExp(`Best ${score}`));
});

test("a held key swaps once, a tap swaps, and Esc quits", async ({ page }) => {
  await startRun(page);
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Space");
  await runFrames(page, 1, 100);
  expect((await rows(page))[1][0]).toBe(">");
  await lcd(page).click();
  await runFrames(page, 1, 100);
  expect((await rows(page))[0][0]).toBe(">");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("link", { name: /LCD runner.*Continue/ })).toBeVisible();
});
