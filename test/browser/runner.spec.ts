import { linkHash } from "../../src/replay/recording.ts";
import { recordRunner } from "../../src/replay/runner.ts";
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
import { botRun } from "../support/runner.ts";

const lcd = (page) => page.getByRole("main").getByRole("img", { name: /./ }).first();
const rows = async (page) => (await lcd(page).getAttribute("aria-label")).split("\n");
const shows = (page, text) => expect(lcd(page)).toHaveAttribute("aria-label", text);
const picture = (page) =>
  lcd(page)
    .locator("canvas")
    .evaluate((canvas) => canvas.toDataURL());

async function open(page, hash = "#/runner") {
  await takeOverFrames(page);
  await page.goto(hash);
  await shows(page, /RUNNER/);
}

async function startRun(page, hash?) {
  await open(page, hash);
  await page.keyboard.press("Space");
  await runFrames(page, 1, 10);
}

/** Plays by the LCD's accessible name alone. */
async function dodgeUntil(page, score) {
  for (let shown = await rows(page); Number(shown[0].slice(13)) < score; shown = await rows(page)) {
    const lane = shown.findIndex((row) => row[0] === ">");
    if (shown[lane][1] === "|") await page.keyboard.press("Space");
    await runFrames(page, 1, 100);
  }
}

async function crash(page) {
  await runFrames(page, 3000, 100);
  await shows(page, /GAME OVER/);
  return (await status(page, "Game over").textContent()).match(/\d+/)[0];
}

test("a first visit is Classic: dodging scores, a hit ends the run, and the result outlasts a reload", async ({
  page,
}) => {
  await startRun(page);
  expect(await rows(page)).toEqual([">           █  0", "            █   "]);
  await dodgeUntil(page, 5);
  const score = await crash(page);
  await reload(page);
  await shows(page, new RegExp(`GAME OVER ${score}`));
  await expect(button(page, "Replay")).toBeVisible();
  await expect(stat(page, "Best")).toHaveText(score);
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

test("Arcade is one tap away, moves within a cell, and its run can be shared and watched", async ({
  page,
}) => {
  await open(page);
  await button(page, "Arcade").press("Enter");
  await shows(page, /ARCADE/);
  await page.keyboard.press("Space");
  await shows(page, /STAGE 1/);
  await dodgeUntil(page, 5);
  const pictures = new Set();
  for (let frame = 0; frame < 3; frame++) {
    pictures.add(await picture(page));
    await runFrames(page, 1, 40);
  }
  expect(pictures.size).toBe(3);

  const score = await crash(page);
  await button(page, "Share").click();
  await expect(page.getByText("opens only on this computer. The file works anywhere.")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Replay").click();
  await expect(stat(page, "Final")).toHaveText(score);
  await runFrames(page, 3000, 100);
  await shows(page, new RegExp(`GAME OVER ${score}\\s+End of replay`));
  await page.getByRole("slider", { name: "Position" }).fill("0");
  await expect(stat(page, "Score")).toHaveText("0");
  await page.goBack();
  await expect(status(page, `Game over. Score ${score}`)).toHaveCount(1);
});

test("a run waits in its mode through a hidden tab, another mode, a bad link and a reload", async ({
  page,
}) => {
  await startRun(page);
  await dodgeUntil(page, 1);
  const before = await rows(page);
  await hideTab(page);
  await expect(status(page, "Paused")).toHaveCount(1);
  await page.keyboard.press("2");
  await shows(page, /ARCADE/);
  await page.goto("#/runner?mode=turbo");
  await expect(page.getByText('no mode "turbo"')).toBeVisible();
  await page.goto("#/runner");
  await reload(page);
  await button(page, "Classic").click();
  await button(page, "Continue").waitFor();
  expect(await rows(page)).toEqual(before);
  await button(page, "Continue").click();
  await shows(page, /3\.\.$/);
});

test("a daily's replay leads to its own day, and a day that never was is refused", async ({ page }) => {
  await page.goto(linkHash(recordRunner(botRun({ mode: "daily", seed: "2026-12-25", rules: 2 }, 5))));
  await button(page, "Play it").click();
  await expect(stat(page, "Date")).toHaveText("Dec 25");
  await page.goto("#/runner?mode=daily&day=2026-02-31");
  await expect(page.getByRole("alert")).toContainText("is not a date");
});

test("a false recording is refused", async ({ page }) => {
  const recording = recordRunner(botRun({ mode: "classic", seed: "" }, 5));
  await page.goto(linkHash({ ...recording, result: { ...recording.result, score: 999 } }));
  await expect(page.getByText("This recording is false")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, hasTouch: true });

  test("touch alone plays, and the chosen backlight is drawn in the screen's own pixels", async ({
    page,
  }) => {
    await open(page);
    await button(page, "Settings").tap();
    await page.getByRole("radio", { name: "Blue" }).tap();
    await reload(page);
    await lcd(page).tap();
    await lcd(page).tap();
    await runFrames(page, 1, 10);
    await shows(page, /\n>/);
    const glass = await lcd(page)
      .locator("canvas")
      .evaluate((canvas) => ({
        ratio: canvas.width / canvas.clientWidth,
        corner: [...canvas.getContext("2d").getImageData(0, 0, 1, 1).data],
      }));
    expect(glass).toEqual({ ratio: expect.closeTo(3, 1), corner: [0x21, 0x48, 0xea, 0xff] });
  });

  test("the glass fills the width, either way up, and leaves the buttons clear", async ({ page }) => {
    await open(page);
    for (const size of [
      { width: 360, height: 640 },
      { width: 750, height: 342 },
    ]) {
      await page.setViewportSize(size);
      const glass = lcd(page).locator("canvas");
      await expect.poll(async () => (await glass.boundingBox()).width / size.width).toBeGreaterThan(0.97);
      await expect(glass).toBeInViewport({ ratio: 0.99 });
      await button(page, "Play").tap({ trial: true });
    }
  });
});
