import { readFileSync } from "node:fs";
import { TEMPLATES } from "../../src/breakout/editor/templates.ts";
import { parseLevelSet } from "../../src/breakout/levels/level-set.ts";
import { t } from "../../src/core/words.ts";
import { heading, levelOf, link, linkTo } from "../support/breakout-page.ts";
import { button, expect, reload, runFrames, status, takeOverFrames, test } from "../support/browser.ts";

const grid = (page) => page.getByRole("application", { name: "Level grid" });
const pick = (page, name) => page.getByRole("radio", { name, exact: true }).check();

async function pointOf(page, column, row) {
  const { x, y, width, height } = await grid(page).boundingBox();
  return [x + ((column + 0.5) * width) / 14, y + ((row + 0.5) * height) / 18];
}

async function exported(page, name = "Export") {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path());
}

const drawn = async (page) => parseLevelSet(await exported(page)).levels[0];

async function pressAll(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("a level is drawn, checked, exported and imported again unchanged", async ({ page }) => {
  await page.goto("#/breakout");
  await link(page, "Editor").click();
  await page.getByLabel("Title").fill("Trial");
  await button(page, "Mirror").click();
  await pick(page, "Explosive brick");
  await page.mouse.move(...(await pointOf(page, 1, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, 5, 1)));
  await page.mouse.up();
  await page.mouse.click(...(await pointOf(page, 3, 1)), { button: "right" });
  await pick(page, "Bonuses");
  await pick(page, "Extra ball");
  await page.mouse.click(...(await pointOf(page, 1, 1)));

  await button(page, "Check").click();
  await expect(status(page, "Cleared. The bot took")).toBeVisible();
  await link(page, "Watch the run").click();
  await expect(heading(page, "Replay: Trial")).toBeVisible();
  await link(page, "Back to the editor").click();
  const file = await exported(page);
  expect(parseLevelSet(file)).toMatchObject({
    levels: [levelOf(["", ".**.**..**.**."], ["", ".b..........b."])],
    warnings: [],
  });

  await page.goto("#/breakout/sets");
  await page
    .getByLabel("Choose level files")
    .setInputFiles({ name: "Trial", mimeType: "text/plain", buffer: file });
  await link(page, "1. Trial").click();
  await button(page, "Settings").click();
  await link(page, "Edit a copy").click();
  expect(await exported(page)).toEqual(file);
});

test("keys alone draw, undo a stroke at a time and try, and the draft saves itself", async ({ page }) => {
  await page.goto("#/breakout/editor");
  await expect(grid(page)).toBeVisible();
  await pressAll(page, "ArrowDown e Shift+ArrowRight Shift+ArrowRight b Space");
  await expect(status(page, "Column 3, row 2: Orange brick, Wider.")).toHaveCount(1);
  await page.keyboard.press("t");
  await expect(page.getByText("to serve")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(grid(page)).toBeVisible();
  await pressAll(page, "Control+z Control+z");
  await expect(button(page, "Undo")).toBeDisabled();
  await page.keyboard.press("Control+y");
  await reload(page);
  expect(await drawn(page)).toEqual({ ...levelOf(["", "eee"]), title: "" });
});

test("a template starts a level, and undo takes back strokes while a swatch has the focus", async ({
  page,
}) => {
  await page.goto("#/breakout/editor");
  await page.getByLabel("Title").fill("A title that is too long for LBreakoutHD");
  await button(page, t(TEMPLATES[0].name)).click();
  await page.mouse.click(...(await pointOf(page, 0, 16)));
  await page.mouse.click(...(await pointOf(page, 1, 16)));
  await pick(page, "Explosive brick");
  await pressAll(page, "Control+z Control+z");
  expect(await drawn(page)).toEqual({
    ...TEMPLATES[0].level,
    title: "A title that is too long for LBreakoutHD",
  });
  await expect(page.getByText("only the first 30 bytes")).toBeVisible();
});

test("a trial's replay leads back to its result, and the trial can be played again", async ({ page }) => {
  await takeOverFrames(page);
  await page.goto(linkTo(levelOf(["*".repeat(14)])).replace("/level?", "/editor?"));
  await button(page, "Try").click();
  await page.getByText("to serve").waitFor();
  await page.keyboard.press("Space");
  await runFrames(page, 60, 100);
  await button(page, "Replay").click();
  await link(page, "Back to the game").click();
  await expect(page).toHaveURL(/editor\/try$/);
  await expect(heading(page, "Level cleared")).toBeVisible();
  await page.keyboard.press("r");
  await page.keyboard.press("Space");
  await runFrames(page, 3, 16);
  await expect(button(page, "Pause")).toBeEnabled();
});

test("a level that the bot does not clear is not called impossible", async ({ page }) => {
  await page.goto(linkTo(levelOf(["dE", "EE"])).replace("/level?", "/editor?"));
  await button(page, "Check").click();
  await expect(status(page, "Not cleared, with 1 brick left")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger fills a level, whose link opens it on another device", async ({ page, browser }) => {
    await page.goto("#/breakout/editor");
    await page.getByLabel("Title").fill("Full house");
    await button(page, "Fill").tap();
    await page.touchscreen.tap(...(await pointOf(page, 6, 9)));
    expect((await drawn(page)).bricks).toEqual(Array(18).fill("d".repeat(14)));
    await button(page, "Share").tap();
    const friend = await browser.newPage();
    await friend.goto(await page.getByLabel("Link", { exact: true }).inputValue());
    await expect(heading(friend, "Full house")).toBeVisible();
    await friend.close();
  });
});

test("the templates' names can be read on the smallest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("#/breakout/editor");
  const names = page.getByRole("region", { name: "Templates" }).locator("b");
  await expect(names.first()).toHaveCSS("font-size", "12px");
  expect(await names.evaluateAll((all) => all.some((name) => name.scrollWidth > name.clientWidth))).toBe(
    false,
  );
});
