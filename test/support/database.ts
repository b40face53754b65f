import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button } from "./browser.ts";

/** Writes `[key, record]` pairs straight into IndexedDB, with none of the app's code. Bytes are `{ $bytes: number[] }`. */
export async function writeDatabase(page: Page, records, version = 1) {
  await page.goto("icon.svg");
  await page.evaluate(
    ([json, databaseVersion]) =>
      new Promise((resolve) => {
        const request = indexedDB.open("tilecade", databaseVersion);
        request.onupgradeneeded = () => {
          request.result.createObjectStore("records");
          request.result.createObjectStore("damaged", { autoIncrement: true });
        };
        request.onsuccess = () => {
          const transaction = request.result.transaction("records", "readwrite");
          const pairs = JSON.parse(json, (_, value) =>
            value?.$bytes ? Uint8Array.from(value.$bytes) : value,
          );
          for (const [key, record] of pairs) transaction.objectStore("records").put(record, key);
          transaction.oncomplete = () => resolve(request.result.close());
        };
      }),
    [JSON.stringify(records), version],
  );
}

/** The `[key, record]` pairs of a store, in the form that `writeDatabase` takes. */
export async function readDatabase(page: Page, storeName = "records") {
  const json = await page.evaluate(
    (name) =>
      new Promise((resolve) => {
        const request = indexedDB.open("tilecade");
        request.onsuccess = () => {
          const store = request.result.transaction(name).objectStore(name);
          const keys = store.getAllKeys();
          store.getAll().onsuccess = ({ target }) => {
            const pairs = keys.result.map((key, index) => [key, target.result[index]]);
            resolve(
              JSON.stringify(pairs, (_, value) =>
                value instanceof Uint8Array ? { $bytes: [...value] } : value,
              ),
            );
          };
          request.result.close();
        };
      }),
    storeName,
  );
  return JSON.parse(json);
}

async function openHomeSettings(page: Page) {
  await page.goto("./#/");
  await page.locator(".home").waitFor();
  if (!(await page.getByRole("dialog").isVisible())) await button(page, "Settings").click();
}

export async function exportBackup(page: Page) {
  await openHomeSettings(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export a backup").click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

export async function importBackup(page: Page, text: string | Buffer) {
  await openHomeSettings(page);
  await page
    .getByLabel("Import a backup")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
}
