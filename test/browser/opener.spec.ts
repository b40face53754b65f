import { readdirSync, readFileSync } from "node:fs";
import { button, expect, test } from "../support/browser.ts";

const recording = readdirSync("test/fixtures/recordings").find((name) => name.startsWith("runner"));

test("a file that is dropped on any page opens on its own page", async ({ page }) => {
  const drop = (bytes: string | Buffer) =>
    page.evaluate(
      (numbers) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(numbers)], "file"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [...Buffer.from(bytes)],
    );
  await page.goto("#/");
  await drop("Shopping list");
  await expect(page.getByRole("alert")).toContainText('Tilecade cannot open "file"');
  await drop(
    `Level:\nMe\nMine\nBricks:\n${"dddddddddddddd\n".repeat(18)}Bonus:\n${"..............\n".repeat(18)}`,
  );
  await expect(page.getByRole("link", { name: "1. Mine" })).toBeVisible();
  await drop(readFileSync(`test/fixtures/recordings/${recording}`));
  await expect(page).toHaveURL(/#\/runner\/replay/);
  await drop("0.05: 3c 38 3c 38");
  await expect(page.getByRole("textbox", { name: "Trace" })).toHaveValue("0.05: 3c 38 3c 38");
  await drop("No.;Time;Comment;Scramble;Date\n1;9.50;;D3 R3 U L;2026-01-02 10:00:00\n");
  await expect(page.getByRole("dialog", { name: "Bring your solves" })).toContainText("1 solve");
  await drop(readFileSync("src/web/public/icon-192.png"));
  await expect(button(page, "Use this picture")).toBeVisible();
  await drop(readFileSync("test/fixtures/backup.json"));
  await expect(page.getByText("Backup imported")).toBeVisible();
});
