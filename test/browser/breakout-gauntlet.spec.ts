import { dailyGauntlet, newGauntlet } from "../../src/breakout/gauntlet/setup.ts";
import { UPGRADE_IDS } from "../../src/breakout/gauntlet/upgrades.ts";
import { t } from "../../src/core/words.ts";
import { recordGauntlet } from "../../src/replay/breakout.ts";
import { linkHash } from "../../src/replay/recording.ts";
import { UPGRADE_WORDS } from "../../src/web/breakout/parts/upgrade-words.ts";
import { openSavedGauntlet, playGauntlet } from "../support/breakout-gauntlet.ts";
import { field, heading, levelOf, link, linkTo, missOnce } from "../support/breakout-page.ts";
import { button, expect, reload, runFrames, stat, status, takeOverFrames, test } from "../support/browser.ts";

const DAY = "2026-12-25";

test.beforeEach(({ page }) => takeOverFrames(page));

test("a daily is resumed at its offer, played to its end, copied and replayed", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const run = playGauntlet(dailyGauntlet(DAY), ({ phase }) => phase.kind === "choosing");
  const words = UPGRADE_WORDS[run.state.phase.offer[1].id];
  const [name, line] = [t(words.name), t(words.line)];
  await openSavedGauntlet(page, run);
  await page.getByRole("region", { name: "Choose an upgrade" }).getByRole("button", { name }).click();
  await reload(page);
  await expect(page.getByRole("img", { name: "Level 2 of 7" })).toBeVisible();
  await button(page, "Settings").click();
  await button(page, "Upgrades").click();
  await expect(page.getByRole("dialog").getByRole("list", { name: "Your build" })).toContainText(line);
  await reload(page);
  await expect(async () => {
    if (await page.getByText("to serve").isVisible()) await missOnce(page);
    else await runFrames(page, 60, 200);
    if (await heading(page, "Level 2 cleared").isVisible()) await page.keyboard.press("1");
    expect(await heading(page, "Game over").isVisible()).toBe(true);
  }).toPass({ intervals: [0] });
  await expect(page.locator(".curtain").getByRole("list", { name: "Your build" })).toContainText(name);
  await expect(page.getByText("upgrades unlocked")).toBeVisible();
  const score = await stat(page, "Score").textContent();
  await button(page, "Share").click();
  await button(page, "Copy result").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(`^Tilecade gauntlet ${DAY}\\n.+ ${score}\\nhttp.+gauntlet\\?day=${DAY}$`),
  );
  await page.keyboard.press("Escape");

  await button(page, "Replay").click();
  await page.getByRole("slider", { name: "Position" }).press("End");
  await expect(status(page, `Game over. ${score} points.`)).toHaveCount(1);
  await page.goBack();
  await expect(button(page, "One more go")).toBeVisible();
  await button(page, "Replay").click();
  await button(page, "Play it").click();
  await expect(page.getByText("to serve")).toBeVisible();
  await expect(stat(page, "To beat")).toHaveText(score);
  await page.goto("#/breakout/gauntlet?day=2026-02-30");
  await expect(page.getByRole("alert")).toContainText("is not a date");
});

test("a replay's gauntlet is played with the sender's score to beat, also after a reload", async ({
  page,
}) => {
  const run = playGauntlet(newGauntlet("sent", 4, UPGRADE_IDS.slice(5, 20)), ({ score }) => score > 1000);
  await page.goto(linkHash(recordGauntlet(run)));
  await button(page, "Play it").click();
  await expect(page).toHaveURL(/gauntlet\?seed=sent&rank=4&rules=3&pool=fffe0&beat=/);
  await reload(page);
  await expect(heading(page, `Level 1 of 7 ${run.state.level.setup.level.title}`)).toBeVisible();
  await expect(stat(page, "To beat")).toHaveText(run.state.score.toLocaleString("en"));
  await link(page, "Random").click();
  await button(page, "Higher rank").click();
  await expect(stat(page, "Rank")).toHaveText("1");
  await expect(button(page, "Win to open the next rank")).toBeDisabled();
});

test("the screen stays awake during play, and can be filled", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  await page.goto("#/breakout/gauntlet");
  await button(page, "Full screen").click();
  await expect(button(page, "Leave full screen")).toBeVisible();
  await page.keyboard.press("Space");
  await runFrames(page, 3, 16);
  await expect.poll(() => page.evaluate("locks")).toBe(1);
  await page.keyboard.press("p");
  await expect.poll(() => page.evaluate("locks")).toBe(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  for (const mode of ["gauntlet", "classic", "play/campaign", "practice/campaign"])
    test(`${mode} fills 60% of the screen, and leaves the thumb no control to hit`, async ({ page }) => {
      await page.goto(`#/breakout/${mode}`);
      const before = await field(page).boundingBox();
      await page.touchscreen.tap(195, 730);
      await runFrames(page, 3, 16);
      await expect(button(page, "Restart")).toBeHidden();
      await expect(link(page, "Editor")).toBeHidden();
      expect(await field(page).boundingBox()).toEqual(before);
      expect((before.width * before.height) / (390 * 844)).toBeGreaterThanOrEqual(0.6);
      expect((await button(page, "Pause").boundingBox()).y).toBeLessThan(before.y);
      await button(page, "Pause").tap();
      await expect(button(page, "Restart")).toBeVisible();
    });

  test("a notice covers no brick, and its Undo gives way to the thumb too", async ({ page }) => {
    await openSavedGauntlet(
      page,
      playGauntlet(dailyGauntlet(DAY), ({ score }) => score > 0),
    );
    const before = await field(page).boundingBox();
    await button(page, "Restart").tap();
    await expect(button(page, "Undo")).toBeVisible();
    expect(await field(page).boundingBox()).toEqual(before);
    const notice = page.getByText("Your game was set aside.");
    const { y, height } = await notice.boundingBox();
    expect(y + height).toBeLessThan(before.y);
    await page.touchscreen.tap(195, 200);
    await runFrames(page, 3, 16);
    await expect(button(page, "Undo")).toBeHidden();
    await expect(notice).toBeVisible();
  });

  test("practice is named, and Skip leaves Slow where it was", async ({ page }) => {
    await page.goto(`${linkTo(levelOf(["dE", "EE"]))}&practice`);
    await expect(page.getByText("Practice · Normal")).toBeVisible();
    const before = await button(page, "Slow").boundingBox();
    await page.touchscreen.tap(195, 730);
    await runFrames(page, 3, 16);
    await expect(button(page, "Skip")).toBeVisible();
    expect(await button(page, "Slow").boundingBox()).toEqual(before);
  });
});
