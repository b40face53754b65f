import { readFileSync } from "node:fs";
import { button, expect, reload, status, storageSettled, test } from "../support/browser.ts";
import { exportBackup, importBackup } from "../support/database.ts";
import { addPlayer, expectPlaying, playersButton, switchTo } from "../support/players.ts";
import { solveByKeys } from "../support/puzzle-page.ts";

const BEN = "<b>Ben</b>";

const today = (page) => page.getByRole("region", { name: "Today" });

async function removeLastPlayer(page) {
  await button(page, "Edit").last().click();
  await button(page, "Remove").click();
  await page
    .getByRole("dialog", { name: "Remove this player?" })
    .getByRole("button", { name: "Remove" })
    .click();
}

test("each player has their own daily and tab, and a backup carries them all", async ({
  page,
  context,
  friend,
}) => {
  await page.goto("#/puzzle/daily");
  await solveByKeys(page);
  await status(page, "Solved").waitFor();
  await storageSettled(page);
  await page.goto("#/");
  await addPlayer(page, BEN);
  await expect(today(page).getByRole("link").first()).toHaveText(/to play/);
  await expect(today(page).getByRole("row").nth(1)).toHaveText(/^Player 10:\d\d\.\d––$/);
  await expect(today(page).getByRole("row").nth(2)).toHaveText(`${BEN}–––`);

  const second = await context.newPage();
  await second.goto("#/");
  await expectPlaying(second, BEN);
  await switchTo(second, "Player 1");
  await expect(today(second).getByRole("link").first()).toHaveText(/done/);
  await reload(page);
  await expectPlaying(page, BEN);

  await importBackup(friend, await exportBackup(page));
  await expect(friend.getByText(`Backup imported. Players added: ${BEN}.`)).toBeVisible();
  await expect(today(friend).getByRole("link").first()).toHaveText(/done/);

  await page.goto("#/runner");
  await playersButton(second).click();
  await removeLastPlayer(second);
  await expect(playersButton(page)).toHaveAccessibleName("Players");
});

test("an older backup asks whose it is, and removing a player asks and can be undone", async ({ page }) => {
  await page.goto("#/");
  await addPlayer(page, "Ben");
  await importBackup(page, readFileSync("test/fixtures/backup.json"));
  await page
    .getByRole("dialog", { name: "Whose backup is this?" })
    .getByRole("button", { name: "Ben" })
    .click();
  await expect(page.getByText("Backup imported")).toBeVisible();
  await expect(page.locator(".card-blurb")).toHaveCount(0);

  await playersButton(page).click();
  await removeLastPlayer(page);
  await button(page, "Undo").click();
  await button(page, "Ben").waitFor();
  await removeLastPlayer(page);
  await button(page, "Undo").waitFor();
  await button(page, "Close").click();
  await expect(page.locator(".card-blurb")).toHaveCount(3);
  await playersButton(page).click();
  await page.getByText("Removed players").click();
  await button(page, "Bring back Ben").click();
  await button(page, "Ben").click();
  await expectPlaying(page, "Ben");
  await expect(page.locator(".card-blurb")).toHaveCount(0);
});
