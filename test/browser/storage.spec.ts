import { button, expect, stat, status, storageSettled, test } from "../support/browser.ts";
import { exportBackup, importBackup, readDatabase, writeDatabase } from "../support/database.ts";
import { expectBoard, grid, openBoard, pressMoves } from "../support/puzzle-page.ts";

const score = (id, value, version = 1) => [["high-scores", id], { version, value }];
const TWO_BY_TWO = [
  ["puzzle-settings", ""],
  { version: 1, value: { relaxed: { size: { width: 2, height: 2 } } } },
];
const backupOf = (...records) => JSON.stringify({ format: "tilecade-backup", version: 1, records });
const scoreInBackup = (id, value) => ({ collection: "high-scores", id, value });

/** Circling the gap passes through every 2x2 position. */
async function solveTwoByTwo(page) {
  await grid(page).waitFor();
  await pressMoves(page, "ULDR".repeat(4));
  await expect(status(page, "Solved")).toHaveCount(1);
}

async function countSolves(page) {
  const records = await readDatabase(page);
  return records.filter(([[collection]]) => collection === "puzzle-solves").flatMap(([, { value }]) => value)
    .length;
}

async function expectEveryGameToPlay(page) {
  await openBoard(page, "1 2 3/4 5 6/7 0 8");
  await pressMoves(page, "L");
  await expect(status(page, "Solved")).toHaveCount(1);
  await page.goto("#/breakout");
  await page.getByRole("img", { name: "Breakout field" }).waitFor();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeEnabled();
  await page.goto("#/runner");
  await page.getByRole("img", { name: /RUNNER/ }).waitFor();
  await page.keyboard.press("Space");
  await expect(page.getByRole("img", { name: /^>/ })).toBeVisible();
}

test("a tab closed mid-game resumes in a new one", async ({ page, context }) => {
  await openBoard(page, "1 2 3/4 0 6/7 5 8");
  await pressMoves(page, "DR");
  await storageSettled(page);
  await page.close();
  const next = await context.newPage();
  await next.goto("#/puzzle");
  await button(next, "Continue").click();
  await expectBoard(next, "0 1 3/4 2 6/7 5 8");
  await expect(stat(next, "Moves")).toHaveText("2");
});

test("two tabs lose none of each other's results", async ({ page, context }) => {
  await writeDatabase(page, [TWO_BY_TWO]);
  await Promise.all(
    [page, await context.newPage()].map(async (tab) => {
      await tab.goto("./#/puzzle");
      for (let solve = 0; solve < 3; solve++) {
        await button(tab, "New game").click();
        await solveTwoByTwo(tab);
      }
    }),
  );
  await expect.poll(() => countSolves(page)).toBe(6);
});

test("blocked storage leaves the games playable, and says so", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await page.goto("#/");
  await expect(page.getByRole("alert")).toContainText("cannot save. The browser has blocked");
  await expectEveryGameToPlay(page);
});

test("full storage leaves the games playable, says so, and takes no part of an import", async ({
  page,
  context,
  baseURL,
}) => {
  const devTools = await context.newCDPSession(page);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize: 1 });
  await expectEveryGameToPlay(page);
  await expect(page.getByRole("alert")).toContainText("cannot save. This device's storage is full");
  await importBackup(page, backupOf(scoreInBackup("runner/arcade", 5)));
  await expect(page.getByRole("alert").filter({ hasText: "Nothing was imported" })).toBeVisible();
});

test("a newer version's database is left untouched", async ({ page }) => {
  await writeDatabase(page, [score("runner/classic", 42)], 99);
  await expectEveryGameToPlay(page);
  await expect(page.getByRole("alert")).toContainText("newer version");
  expect(await readDatabase(page)).toEqual([score("runner/classic", 42)]);
});

test("a backup merges into another browser without duplicates", async ({ page, browser, baseURL }) => {
  const elsewhere = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await writeDatabase(page, [TWO_BY_TWO, score("runner/classic", 42), score("breakout/classic", 10)]);
  await writeDatabase(elsewhere, [TWO_BY_TWO, score("runner/classic", 7), score("breakout/classic", 900)]);
  for (const tab of [page, elsewhere]) {
    await tab.goto("./#/puzzle");
    await solveTwoByTwo(tab);
  }
  const backup = await exportBackup(page);
  for (const file of [backup, Buffer.from(`\ufeff${backup.replaceAll("\n", "\r\n")}`, "utf16le")]) {
    await importBackup(elsewhere, file);
    await expect(elsewhere.getByRole("dialog")).toHaveCount(0);
    expect(await countSolves(elsewhere)).toBe(2);
  }
  await expect(elsewhere.getByRole("link", { name: /LCD runner/ })).toContainText("42");
  await expect(elsewhere.getByRole("link", { name: /Breakout/ })).toContainText("900");
  await elsewhere.close();
});

test("storage that hangs leaves the games playable, and says so", async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
  });
  await openBoard(page, "1 2 3/4 5 6/7 0 8");
  await expect(page.getByRole("alert")).toContainText("does not answer");
  await pressMoves(page, "L");
  await expect(status(page, "Solved")).toHaveCount(1);
});

test("a tab of the first release is shut out of the database, and harms nothing", async ({
  page,
  context,
}) => {
  await writeDatabase(page, [score("runner/classic", 42)]);
  await page.evaluate(async () => {
    const opening = indexedDB.open("tilecade", 1);
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.onversionchange = () => opening.result.close();
    window.oldConnection = opening.result;
  });
  const newer = await context.newPage();
  await newer.goto("./#/");
  await expect(newer.getByRole("link", { name: /LCD runner/ }).last()).toContainText("42");
  await expect(page.evaluate(() => void window.oldConnection.transaction("records"))).rejects.toThrow("clos");
});
