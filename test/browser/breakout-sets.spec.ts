import { readFileSync } from "node:fs";
import { formatLevelSet } from "../../src/breakout/levels/level-set.ts";
import { heading, levelOf, link, linkTo, playLikeTheBot, twinOf } from "../support/breakout-page.ts";
import { button, expect, reload, takeOverFrames, test } from "../support/browser.ts";

const FIRST = { ...levelOf(["", "....d*d*d....."]), title: "<b>Café</b>" };
const PICTURE = { ...levelOf(["E##E"]), title: "The end" };
const TEXT = formatLevelSet({ levels: [FIRST, PICTURE] });

const fileOf = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer });
const choose = (page, ...files) => page.getByLabel("Choose level files").setInputFiles(files);
const sets = (page) => page.getByRole("list", { name: "Level sets" }).getByRole("link");

test("a set is imported, played to its end, kept, and removed", async ({ page }) => {
  await takeOverFrames(page);
  await page.goto("#/breakout");
  await link(page, "Level sets").click();
  await choose(page, fileOf("P.I.T.A.", Buffer.from(`\ufeff${TEXT.replaceAll("\n", "\r\n")}`, "utf16le")));
  await expect(heading(page, "P.I.T.A.")).toBeVisible();
  await link(page, "1. <b>Café</b>").click();
  await playLikeTheBot(page, await twinOf(page, FIRST));
  await button(page, "Next level").click();
  await expect(heading(page, "Nothing to clear")).toBeVisible();
  await button(page, "Choose a level").click();
  await expect(page.getByText("2 of 2 levels passed")).toBeVisible();

  await page.goto("#/breakout/sets");
  await reload(page);
  await button(page, "Remove P.I.T.A.").click();
  await button(page, "Undo").click();
  await reload(page);
  await button(page, "Remove P.I.T.A.").click();
  await reload(page);
  await expect(heading(page, "Level sets")).toBeVisible();
  await expect(sets(page)).toHaveCount(0);
  await page.goto("#/breakout");
  await expect(heading(page, "Classic")).toBeVisible();
  await link(page, "Level sets").click();
  await page.getByRole("list", { name: "Postcards" }).getByRole("link").first().click();
  await expect(page.getByText("to serve")).toBeVisible();
});

test("bad files are named and stop no others, and one file twice is one set", async ({ page }) => {
  await page.goto("#/breakout/sets");
  await choose(
    page,
    fileOf("Letter", Buffer.from("Dear reader")),
    fileOf("Huge", Buffer.alloc(5 * 1024 * 1024)),
    fileOf("Good", Buffer.from(TEXT)),
    fileOf("Good", Buffer.from(`\ufeff${TEXT}`, "utf16le")),
    fileOf("Broken", readFileSync("test/samples/levels/MissingBonusGrid")),
  );
  await expect(page.getByRole("alert")).toContainText(/"Letter" was not imported.*"Huge" is larger than/);
  await expect(sets(page)).toHaveText([/Broken.*1 warning/, /Good 2 levels/]);
  await sets(page).first().click();
  await expect(page.getByText(/^line \d+: level 2.*left out/)).toBeVisible();
});

test("a file dropped on the game can be played even when storage is blocked", async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await page.goto("#/breakout");
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await expect(heading(page, "Classic")).toBeVisible();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "Dropped"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, TEXT);
  await link(page, "1. <b>Café</b>").click();
  await expect(page.getByText("to serve")).toBeVisible();
});

test("markup in a linked level's title and author stays text, in play and in the editor", async ({
  page,
}) => {
  const [title, author] = ["<hr id=mine>", '"><hr id=mine>'];
  await page.goto(linkTo({ ...FIRST, title, author }));
  await expect(heading(page, title)).toBeVisible();
  await expect(page.getByText(`by ${author}`)).toBeVisible();
  await expect(page.locator("#mine")).toHaveCount(0);
  await button(page, "Settings").click();
  await link(page, "Edit a copy").click();
  await expect(page.getByLabel("Author")).toHaveValue(author);
  await button(page, "Drafts").click();
  await expect(button(page, `Remove ${title}`)).toBeVisible();
  await expect(page.locator("#mine")).toHaveCount(0);
});
