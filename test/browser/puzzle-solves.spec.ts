import { deflateSync } from "node:zlib";
import { button, expect, reload, stat, status, test } from "../support/browser.ts";
import {
  boardOnScreen,
  expectBoard,
  grid,
  movesToSolve,
  openFromMenu,
  pressMoves,
  pressMovesOver,
} from "../support/puzzle-page.ts";

const BOARD = "1 2 3/0 4 6/7 5 8";
const PACKED = deflateSync(JSON.stringify(["LUL", 5000, BOARD, [0, 250, 600]])).toString("base64");
const LINK = `https://example.org/replay?r=${encodeURIComponent(PACKED)}`;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const sheet = (page, name) => page.getByRole("dialog", { name, exact: true });
const fileOf = (text) => ({ name: "saved.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
const expectCopied = (page, text) =>
  expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toEqual(text);

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+v");
}

async function pasteInEntry(page) {
  await openFromMenu(page, "Solve my puzzle");
  await button(page, "Type or tap it in").click();
  await page.getByRole("textbox").click();
  await paste(page, LINK);
}

async function openSpeed(page) {
  await page.goto("#/puzzle");
  await button(page, "Speed").click();
  await button(page, "New session").waitFor();
}

test("a SlidySim link opens as a review and a ghost, however it comes", async ({ page }) => {
  for (const [start, give] of [
    ["#/", () => paste(page, `(${LINK}).`)],
    ["#/", () => page.getByLabel("Open a recording").setInputFiles(fileOf(LINK))],
    ["#/", () => page.goto(`#/puzzle/replay?r=${PACKED}`)],
    ["#/puzzle", () => pasteInEntry(page)],
  ]) {
    await page.goto("about:blank");
    await page.goto(start);
    await page.getByRole("main").waitFor();
    await give();
    await sheet(page, "Review").waitFor();
    await page.keyboard.press("Escape");
    await expect(page.getByText("3 moves in 0:00.600")).toBeVisible();
  }
  await paste(page, LINK.slice(0, -12));
  await expect(page.getByText(/cut short/)).toBeVisible();
  await button(page, "Race the ghost").click();
  await expectBoard(page, BOARD);
  await pressMovesOver(page, "LUL", 500);
  await expect(status(page, "Solved")).toContainText("You beat the ghost by 0.100 s.");
});

test("csTimer's file joins History once, with a word on what was skipped", async ({ page }) => {
  const exported = JSON.stringify({
    session1: [[[0, 12_345], "D3 R3", "", 1_700_000_000]],
    session2: [[[0, 9870], "R U F2", "", 1_700_000_400]],
  });
  await page.goto("#/puzzle");
  await openFromMenu(page, "History");
  await button(page, "Import").click();
  for (const [text, reply] of [
    [exported.slice(0, -9), /cut short|damaged/],
    [exported, /Imported 1 solve of 4×4\.\s+Skipped 1 result in session/],
    [exported, /Nothing new was imported\.\s+Skipped 1 solve already imported/],
  ]) {
    await page.getByLabel("Choose a csTimer file").setInputFiles(fileOf(text));
    await expect(status(page, reply)).toBeVisible();
  }
  await page.keyboard.press("Escape");
  await page.getByRole("row", { name: "12.345 Imported" }).click();
  await button(page, "Play this deal").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectBoard(page, "0 1 2 3/5 6 7 4/9 10 11 8/13 14 15 12");
});

test("Speed keeps a session, and a solve is reopened, copied, sent and raced", async ({ page }) => {
  await openSpeed(page);
  await page.keyboard.press("-");
  await expect(grid(page).getByRole("gridcell")).toHaveCount(9);
  const deal = await boardOnScreen(page);
  await pressMovesOver(page, await movesToSolve(deal), 4000);
  await button(page, "Result").waitFor();
  await page.keyboard.press("Space");
  await pressMovesOver(page, await movesToSolve(await boardOnScreen(page)), 7000);
  const session = page.getByRole("region", { name: "Session" });
  await expect(session).toContainText("Mean 2/2 5.500");
  await expect(session.getByRole("listitem")).toHaveText(["7.000", "4.000"]);
  await expect(page.getByText("Well done!")).toHaveCount(0);
  await button(page, "New session").click();
  await reload(page);
  await expect(stat(page, "Best")).toHaveText("4.000");
  await expect(session.getByRole("listitem")).toHaveCount(0);

  await openFromMenu(page, "History");
  await page.getByRole("button", { name: "Open solve 1" }).click();
  await button(page, "Copy board").click();
  await expectCopied(page, deal);
  await button(page, "Copy solution").click();
  await expectCopied(page, expect.stringMatching(/^[UDLR\d ]+$/));
  for (const [name, title] of [
    ["Review", "Review"],
    ["Share", "Share"],
  ]) {
    await button(page, name).click();
    await sheet(page, title).waitFor();
    await page.goBack();
    await expect(sheet(page, title)).toHaveCount(0);
  }
  await button(page, "Race it").click();
  await expect(page.getByText("moves in 0:04.000")).toBeVisible();
  await button(page, "Race the ghost").click();
  await expectBoard(page, deal);
});

test("Speed copies and pastes boards, and shrinks the board on screen", async ({ page }) => {
  await openSpeed(page);
  await page.keyboard.press("Control+c");
  await expectCopied(page, await boardOnScreen(page));
  await paste(page, BOARD);
  await expectBoard(page, BOARD);
  const widthOfBoard = async () => (await page.locator(".board").boundingBox()).width;
  const whole = await widthOfBoard();
  const slider = page.getByRole("slider", { name: "Board size" });
  await slider.click();
  await expect.poll(widthOfBoard).toBeLessThan(whole * 0.7);
  // The slider does not hold on to the keys after a click.
  await pressMoves(page, "L");
  await expectBoard(page, "1 2 3/4 0 6/7 5 8");
});
