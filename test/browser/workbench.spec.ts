import { readFileSync } from "node:fs";
import { button, expect, reload, status, test } from "../support/browser.ts";

const glass = (page) => page.locator(".panel-module");
const expectGlass = (page, text) => expect(glass(page)).toHaveAttribute("aria-label", text);
const textbox = (page, name) => page.getByRole("textbox", { name, exact: true });
const dot = (page, row, column) => button(page, `Row ${row}, column ${column}`);

test("a lacking character gets a glyph by pointer and keys, which outlasts a reload", async ({ page }) => {
  await page.goto("#/lcd");
  expect((await page.getByRole("main").boundingBox()).width).toBe(page.viewportSize().width);
  await page.getByLabel("Panel").selectOption("8x1");
  await textbox(page, "Text").fill("<b>Łó♥");
  await expectGlass(page, "<b>Łó?  ");
  await page.getByRole("button", { name: "♥ Shown as ?" }).click();

  await dot(page, 1, 1).hover();
  await page.mouse.down();
  for (const column of [2, 3]) await dot(page, 1, column).hover();
  await page.mouse.up();
  await dot(page, 1, 5).hover();
  for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
  await button(page, "Python").click();
  await reload(page);
  await expectGlass(page, "<b>Łó♥  ");
  await expect(textbox(page, "Code")).toHaveValue(/"♥": \(0b11100, 0b10000, 0b00000/);

  await textbox(page, "Stands for").pressSequentially("ab");
  await expect(textbox(page, "Stands for")).toHaveValue("b");
  await expect(textbox(page, "Code")).toHaveValue(/^GLYPHS = {\n +"b": \(0b11100/);
});

test("a trace is stepped through, and its link leaves the visitor's own workbench alone", async ({
  page,
}) => {
  await page.goto("#/lcd");
  await button(page, "Trace").click();
  await page.getByLabel("Examples").selectOption("Text past the edge");
  await expect(status(page, "does not show")).toBeVisible();
  await button(page, "Show where").click();
  await expect(page.locator("[aria-current=step]")).toContainText('Write "d" at 0x10');
  for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowLeft");
  await expectGlass(page, /^Hello, wide {5}\n/);

  await button(page, "Share").click();
  const link = await textbox(page, "Link").inputValue();
  await button(page, "Close").click();
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "bad.txt", mimeType: "text/plain", buffer: Buffer.from("3c\nzz") });
  await expect(status(page, "Line 2")).toBeVisible();

  await page.goto(link);
  await button(page, "Next step").click();
  await expect(page).not.toHaveURL(link);
  await page.reload();
  await expectGlass(page, /^Hello, wide w {3}\n/);
  await page.getByRole("link", { name: "Open my own" }).click();
  await expect(textbox(page, "Trace")).toHaveValue("3c\nzz");
  await page.goBack();
  await button(page, "Keep this one").click();
  await expect(page).toHaveURL(/#\/lcd$/);
  await reload(page);
  await expectGlass(page, /^Hello, wide w {3}\n/);
});

test("the manual's page draws with the library as it is installed, without a bundler", async ({ page }) => {
  const [, body] = readFileSync("docs/makers/lcd-library.md", "utf8").match(/```html\n([^`]+)```/);
  await page.route("**/plain.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.route("**/node_modules/tilecade/**", (route) =>
    route.fulfill({ path: route.request().url().split("/node_modules/tilecade/")[1] }),
  );
  await page.goto("plain.html");
  const countColours = (canvas) =>
    new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 600, 160).data.buffer)).size;
  // The glass, and dots that are lit and unlit.
  expect(await page.locator("canvas").evaluate(countColours)).toBe(3);
});
