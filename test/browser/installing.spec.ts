import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";

test("each library loads in a page without a bundler", async ({ page }) => {
  await page.route("**/plain.html", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.route("**/dist/**", (route) =>
    route.fulfill({ path: `.${new URL(route.request().url()).pathname}` }),
  );
  await page.goto("plain.html");
  const answers = await page.evaluate(async () => {
    const [puzzle, breakout, lcd] = await Promise.all(
      ["puzzle", "breakout", "lcd"].map((name) => import(`/dist/${name}/index.js`)),
    );
    const file = new TextEncoder().encode(breakout.formatLevelSet({ levels: breakout.campaign }));
    return [
      (await puzzle.solve("1 2 3/4 5 6/0 7 8")).moves,
      breakout.parseLevelSet(file).levels.length,
      new lcd.Hd44780({ columns: 16, rows: 2 }).lines().length,
    ];
  });
  expect(answers).toEqual(["L2", 30, 2]);
});

test("the site says how to run it when it is opened as a file, and only then", async ({ page }) => {
  const advice = page.getByText("Browsers do not run Tilecade from a file.");
  await page.goto(pathToFileURL("dist/site/index.html").href);
  await expect(advice).toBeVisible();
  await page.goto("#/");
  await page.getByRole("main").waitFor();
  await expect(advice).toBeHidden();
});
