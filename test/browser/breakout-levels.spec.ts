import { CAMPAIGN } from "../../src/breakout/levels/campaign/index.ts";
import { canSkip } from "../../src/breakout/sim/level-game.ts";
import { replayBreakout } from "../../src/replay/breakout.ts";
import { linkHash, parseRecording } from "../../src/replay/recording.ts";
import {
  field,
  heading,
  levelOf,
  link,
  linkTo,
  missOnce,
  playLikeTheBot,
  twinOf,
} from "../support/breakout-page.ts";
import {
  button,
  expect,
  hideTab,
  reload,
  runFrames,
  stat,
  status,
  storageSettled,
  takeOverFrames,
  test,
} from "../support/browser.ts";

const figure = (points) => points.toLocaleString("en-US");
const CORNER = levelOf(["d"]);

test.beforeEach(({ page }) => takeOverFrames(page));

test("a campaign level is cleared, and its score, lives and place are kept", async ({ page }) => {
  await page.goto("#/breakout");
  await link(page, "Campaign").click();
  await expect(page.getByRole("list", { name: "Levels" }).getByRole("link")).toHaveCount(30);
  await link(page, "Play level 1").click();
  const twin = await twinOf(page, CAMPAIGN[0]);
  await playLikeTheBot(page, twin);
  const score = figure(twin.state.score);
  await expect(status(page, `Level cleared. Score ${score}.`)).toHaveCount(1);
  await button(page, "Next level").click();
  await expect(heading(page, `2. ${CAMPAIGN[1].title}`)).toBeVisible();

  await page.goto("#/");
  await reload(page);
  await link(page, /Breakout.*Continue/).click();
  await expect(heading(page, `2. ${CAMPAIGN[1].title}`)).toBeVisible();
  await expect(stat(page, "Total")).toHaveText(score);
  await expect(stat(page, "Lives")).toHaveText(String(twin.state.lives));
  await link(page, "Campaign").click();
  await expect(link(page, `1. ${CAMPAIGN[0].title}`)).toContainText(`Best ${score}`);
  await expect(page.getByRole("img", { name: /^Medals: Cleared/ })).toHaveCount(1);
  await page.getByLabel("Hard").check();
  await expect(page.getByText("0 of 30 levels passed")).toBeVisible();
});

test("a level that was left half played resumes, and can be skipped near its end", async ({ page }) => {
  await page.goto("#/breakout/play/campaign");
  const twin = await twinOf(page, CAMPAIGN[0]);
  await expect(field(page)).toBeVisible();
  await expect(button(page, "Skip")).toHaveCount(0);
  await playLikeTheBot(page, twin, canSkip);
  await hideTab(page);
  await reload(page);
  await expect(heading(page, "Paused")).toBeVisible();
  await expect(stat(page, "Score")).toHaveText(figure(twin.state.score));
  await button(page, "Skip").click();
  await runFrames(page, 1, 16);
  await expect(heading(page, "Level skipped")).toBeVisible();
});

test("a reload on the last level's result stays on that level", async ({ page }) => {
  await page.goto("#/breakout/play/campaign?level=30");
  await expect(field(page)).toBeVisible();
  while (!(await status(page, "Game over").count())) await missOnce(page);
  await reload(page);
  await expect(page).toHaveURL(/level=30$/);
  await expect(heading(page, `30. ${CAMPAIGN[29].title}`)).toBeVisible();
});

test("the editor leads a new player back to the gauntlet", async ({ page }) => {
  await page.goto("#/breakout/editor");
  await link(page, "Back to the game").click();
  await expect(heading(page, "Gauntlet")).toBeVisible();
});

test("a caught bonus shows its timer, and the legend explains it", async ({ page }) => {
  const level = levelOf(
    ["c", ...Array(14).fill(""), "d".repeat(14)],
    [...Array(15).fill(""), "w".repeat(14)],
  );
  await page.goto(linkTo(level));
  await playLikeTheBot(page, await twinOf(page, level), ({ effects }) => effects.length > 0);
  await expect(page.getByRole("list", { name: "Running effects" })).toHaveText("Floor 10s");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog").getByRole("listitem").filter({ hasText: "Floor" })).toBeVisible();
});

test("practice takes back a miss, slows time, and ranks nothing", async ({ page }) => {
  await page.goto(`${linkTo(CORNER)}&practice`);
  await expect(field(page)).toBeVisible();
  await missOnce(page);
  await button(page, "Take back the miss").click();
  await expect(page.getByText("to go on")).toBeVisible();
  await button(page, "Slow").click();
  await page.mouse.move(0, 300);
  await page.keyboard.press("Space");
  // The miss lies two seconds ahead at full speed, and five in slow motion.
  await runFrames(page, 45, 100);
  await expect(button(page, "Take back the miss")).toHaveCount(0);
  await runFrames(page, 10, 100);
  await expect(button(page, "Take back the miss")).toBeVisible();
});

test("a run is shared, kept and watched, and a false one is refused", async ({ page }) => {
  const level = levelOf(["", "", "..d*d....d*d.."]);
  await page.goto(linkTo(level));
  const twin = await twinOf(page, level);
  await playLikeTheBot(page, twin);
  await button(page, "Share").click();
  const recording = parseRecording(await page.getByLabel("Link", { exact: true }).inputValue());
  expect(replayBreakout(recording)).toMatchObject({ outcome: "cleared", score: twin.state.score });

  await page.goto("#/breakout/runs");
  await page.getByRole("button", { name: /^Trial/ }).click();
  await button(page, "Speed 1×").click();
  await runFrames(page, 400, 200);
  await expect(status(page, `Level cleared. ${figure(twin.state.score)} points.`)).toHaveCount(1);
  await page.getByRole("slider", { name: "Position" }).fill("0");
  await expect(stat(page, "Score")).toHaveText("0");
  await page.getByRole("slider", { name: "Position" }).press("f");
  await expect(button(page, "Speed 4×")).toBeVisible();

  await page.goto(linkHash({ ...recording, result: { ...recording.result, score: 1e6 } }));
  await expect(page.getByRole("alert")).toContainText("This recording is false");
});

test("a run of Classic can be watched too", async ({ page }) => {
  await page.goto("#/breakout");
  await expect(field(page)).toBeVisible();
  await missOnce(page);
  const score = await stat(page, "Score").textContent();
  await button(page, "Replay").click();
  await expect(heading(page, "Replay: Classic")).toBeVisible();
  await hideTab(page);
  await expect(button(page, "Resume")).toBeVisible();
  await page.keyboard.press("r");
  await runFrames(page, 60, 200);
  await expect(status(page, `The ball got past. ${score} points.`)).toHaveCount(1);
});

test("a replay from a file is still there after a reload", async ({ page }) => {
  await page.goto("#/");
  await page
    .getByLabel("Open a recording")
    .setInputFiles("test/fixtures/recordings/breakout-classic.tilecade");
  await expect(heading(page, "Replay: Classic")).toBeVisible();
  await reload(page);
  await expect(heading(page, "Replay: Classic")).toBeVisible();
});

test("the picker's Practice switch is as it was left, and a phone on its side names the level", async ({
  page,
}) => {
  await page.setViewportSize({ width: 750, height: 342 });
  await page.goto("#/breakout/levels");
  await page.getByLabel("Practice").check();
  await link(page, "2. Three Balloons").click();
  await expect(page.locator(".game-info").getByText("2. Three Balloons")).toBeInViewport();
  await page.goBack();
  await expect(page.getByLabel("Practice")).toBeChecked();
});

test("addresses that lead nowhere say why", async ({ page }) => {
  for (const [hash, reason] of [
    ["#/breakout/play/campaign?level=31", "this set has 30 levels"],
    ["#/breakout/levels/gone", "not on this device"],
    [linkTo(CORNER).slice(0, -9), "cut short"],
    ["#/breakout/nowhere", "no such page"],
  ]) {
    await page.goto(hash);
    await expect(page.getByRole("alert")).toContainText(reason);
  }
});

test("a second tab goes on with a game, and the first one follows", async ({ page, context }) => {
  await page.goto("#/breakout/play/campaign");
  await playLikeTheBot(page, await twinOf(page, CAMPAIGN[0]), ({ score }) => score > 0);
  await hideTab(page);
  await storageSettled(page);
  const other = await context.newPage();
  await takeOverFrames(other);
  await other.goto("#/breakout");
  await button(other, "Continue").click();
  await missOnce(other);
  await expect(stat(other, "Lives")).toHaveText("4");
  await expect(async () => {
    await runFrames(page, 2, 16);
    expect(await stat(page, "Lives").textContent()).toBe("4");
  }).toPass();
});
