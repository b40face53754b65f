import { readCatalogue } from "../../scripts/words/catalogues.ts";
import { button, expect, reload, test } from "../support/browser.ts";
import { expectBoard, openBoard, pressMoves } from "../support/puzzle-page.ts";

const [german, arabic] = ["de", "ar"].map(readCatalogue);

test("a game carries on through a change of language, which a reload keeps", async ({ page }) => {
  await openBoard(page, "1 2 3/4 0 6/7 5 8");
  await pressMoves(page, "D");
  await button(page, "Settings").click();
  await page.getByLabel("Language").selectOption({ label: "Deutsch" });
  await expect(page.getByRole("dialog")).toContainText(german.get("Theme"));
  await page.keyboard.press("Escape");
  await button(page, german.get("Continue")).first().click();
  await button(page, german.get("Undo")).click();
  await page.getByRole("gridcell", { name: "5" }).click();
  await button(page, german.get("Settings")).click();
  await page.getByLabel(german.get("Language")).selectOption({ label: "English" });
  await page.keyboard.press("Escape");
  await button(page, "Continue").click();
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");

  await page.goto("#/");
  await button(page, "Settings").click();
  await page.getByLabel("Language").selectOption({ label: "Deutsch" });
  await expect(page.locator(".card h2").first()).toHaveText(german.get("Slide puzzle"));
  await reload(page);
  await expect(page.locator(".card h2").first()).toHaveText(german.get("Slide puzzle"));
});

test("a language that cannot be loaded says so, and the page stays readable", async ({ page }) => {
  await page.route("**/words/*", (route) => route.abort());
  await page.goto("#/");
  await button(page, "Settings").click();
  await page.getByLabel("Language").selectOption({ label: "日本語" });
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});

test.describe("in an Arabic browser", () => {
  test.use({ locale: "ar-EG" });

  test("the page runs right to left, the board does not, and no other language is loaded", async ({
    page,
  }) => {
    const languages = new Set();
    page.on("request", (request) => languages.add(/words\/(.*)-/.exec(request.url())?.[1]));
    await page.goto("#/puzzle?board=1,2,3/4,0,6/7,5,8");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(arabic.get("Slide puzzle"));
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    const leftOf = async (name) => (await page.getByRole("gridcell", { name }).boundingBox()).x;
    expect(await leftOf("1")).toBeLessThan(await leftOf("3"));
    // The W key of an Arabic keyboard.
    await page.locator("body").dispatchEvent("keydown", { key: "ص", code: "KeyW" });
    await expect(page.getByRole("gridcell").nth(4)).toHaveText("5");
    await page.goto("#/runner");
    await expect(page.getByText("1602A")).toHaveCSS("direction", "ltr");
    expect([...languages].filter(Boolean)).toEqual(["ar"]);
  });
});
