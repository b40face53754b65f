import {
  button,
  expect,
  hideTab,
  reload,
  runFrames,
  stat,
  status,
  takeOverFrames,
  test,
} from "../support/browser.ts";

async function openClassic(page) {
  await takeOverFrames(page);
  await page.goto("#/breakout/classic");
  await page.getByRole("img", { name: "Breakout field" }).waitFor();
}

test("a miss loses, and one key starts again", async ({ page }) => {
  await openClassic(page);
  await page.keyboard.press("Space");
  await runFrames(page, 1, 16);
  await page.keyboard.down("ArrowLeft");
  const atTheMiss = await page.evaluate(async () => {
    window.runFrames(60, 100);
    await new Promise((resolve) => setTimeout(resolve));
    return [document.body.textContent.includes("You lost"), document.querySelector(".curtain button")];
  });
  // A tap that was meant for the ball finds nothing to press.
  expect(atTheMiss).toEqual([true, null]);
  await expect(page.getByRole("heading", { name: "You lost" })).toBeVisible();
  await page.keyboard.press("r");
  await expect(stat(page, "Score")).toHaveText("0");
  await expect(page.getByText("to serve")).toBeVisible();
});

test("a stall or a hidden tab pauses, and a reload resumes", async ({ page }) => {
  await openClassic(page);
  await page.keyboard.press("Space");
  await runFrames(page, 12, 100);
  await runFrames(page, 1, 5000);
  await expect(status(page, "Paused")).toHaveCount(1);
  await button(page, "Continue").click();
  await expect(status(page, "Paused")).toHaveCount(0);
  await hideTab(page);
  await reload(page);
  await expect(button(page, "Continue")).toBeVisible();
  await expect(stat(page, "Score")).toHaveText("10");
});

test("a limit's clock is not named as the time that a game took", async ({ page }) => {
  await openClassic(page);
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "1 min" }).check();
  await expect(stat(page, "Time left")).toHaveText("1:00");
});
