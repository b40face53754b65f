import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readCatalogue } from "../../scripts/words/catalogues.ts";
import { test as base, button, expect, status } from "../support/browser.ts";
import { expectBoard, grid, pressMoves } from "../support/puzzle-page.ts";
import { startStaticHost } from "../support/static-host.ts";

const SITE = "dist/site";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startStaticHost(SITE);
    await use(host);
    host.stop();
  },
});

async function visitOnce(page, host) {
  await page.goto(host.url);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe("activated");
}

/** The same site as a later build would be: other content, and every script under another name. */
function makeNextVersion(folder) {
  cpSync(SITE, folder, { recursive: true });
  renameSync(join(folder, "assets"), join(folder, "assets-2"));
  for (const file of ["index.html", "sw.js"]) {
    const text = readFileSync(join(folder, file), "utf8").replaceAll("assets/", "assets-2/");
    writeFileSync(
      join(folder, file),
      text.replace("<body>", '<body id="next">').replace(/revision:"/g, 'revision:"2'),
    );
  }
  return folder;
}

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit under a sub-path, everything plays with the server gone", async ({ page, host }) => {
    await visitOnce(page, host);
    const devTools = await page.context().newCDPSession(page);
    const { errors, data } = await devTools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(JSON.parse(data)).toMatchObject({ name: "Tilecade", display: "standalone", start_url: "./" });
    host.stop();
    await devTools.send("Network.clearBrowserCache");

    const failed = [];
    page.on("requestfailed", (request) => failed.push(request.url()));
    await page.goto(
      `${host.url}?from=a-chat#/puzzle?board=1,2,3,4/5,6,7,8/0,10,11,12/9,13,14,15&tiles=picture`,
    );
    await expect(page.getByRole("img", { name: "Reference picture" })).toBeVisible();
    await button(page, "Hint").click();
    await expect(status(page, "4 moves")).toBeVisible();
    await pressMoves(page, "ULLL");
    await expect(status(page, "Solved")).toHaveCount(1);
    for (const route of [
      "puzzle/path?step=1",
      "puzzle/drills",
      "breakout",
      "breakout/levels",
      "breakout/editor",
      "runner",
    ]) {
      await page.goto(`${host.url}?from=a-chat#/${route}`);
      await expect(page.locator(`main[data-game=${route.split("/")[0]}]`)).toBeVisible();
    }
    expect(failed).toEqual([]);
  });

  test("a language that was used works with the server gone", async ({ page, host }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["ja"] }));
    await visitOnce(page, host);
    const countKept = () => page.evaluate(async () => (await (await caches.open("words")).keys()).length);
    await expect.poll(countKept).toBe(3);
    host.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.goto(`${host.url}?again#/runner`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(readCatalogue("ja").get("LCD runner"));
  });

  test("an update waits for the game, and for other tabs", async ({ page, context, host }, { outputDir }) => {
    await visitOnce(page, host);
    await page.goto(`${host.url}#/puzzle?board=1,2,3/4,0,6/7,5,8`);
    await grid(page).waitFor();
    await pressMoves(page, "D");

    const other = await context.newPage();
    await other.setViewportSize({ width: 320, height: 568 });
    await other.goto(host.url);
    host.folder = makeNextVersion(join(outputDir, "next"));
    // The open app looks for itself, whenever it comes back into view.
    await expect(async () => {
      await other.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      await expect(button(other, "Update")).toBeVisible({ timeout: 2000 });
    }).toPass();
    expect(await other.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await button(other, "Update").click();
    await expect(other.getByRole("alert")).toContainText("other tabs");

    // The old solver is gone from the host, yet the old page still gets it.
    await button(page, "Hint").click();
    await button(page, "Teach me").click();
    await expect(status(page, "3 moves")).toBeVisible();
    await expect(page.locator("body#next")).toHaveCount(0);
    await page.close();

    await expect(async () => {
      if (await button(other, "Update").isVisible()) await button(other, "Update").click({ timeout: 1000 });
      await expect(other.locator("body#next")).toHaveCount(1, { timeout: 3000 });
    }).toPass();
    await other.getByRole("link", { name: /Slide puzzle/ }).click();
    await button(other, "Continue").click();
    await expectBoard(other, "1 0 3/4 2 6/7 5 8");
  });

  test("every file of the site is stored", () => {
    const worker = readFileSync(join(SITE, "sw.js"), "utf8");
    expect(readdirSync(join(SITE, "assets")).filter((file) => !worker.includes(file))).toEqual([]);
  });
});

const BOARD = "#/puzzle?board=1,2,3/4,0,6/7,5,8";

for (const [locale, most, routes] of [
  ["en", 60, ["#/", "#/puzzle", BOARD, `${BOARD}&message=1.SGk&tiles=letters`]],
  // Cyrillic and Arabic letters take the most bytes.
  ["ru", 70, ["#/", BOARD]],
  ["ar", 70, [BOARD]],
]) {
  test.describe(() => {
    test.use({ locale });
    for (const route of routes) {
      test(`the first load of ${route} in ${locale} is at most ${most} kB of gzipped script, style and words`, async ({
        page,
      }) => {
        const bodies = [];
        page.on(
          "response",
          (response) => /\.(js|css|json)$/.test(response.url()) && bodies.push(response.body()),
        );
        // What loads a second later, to work offline, is no part of it.
        await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
        await page.goto(route, { waitUntil: "networkidle" });
        await page.getByRole("main").waitFor();
        const bytes = (await Promise.all(bodies)).reduce((total, body) => total + gzipSync(body).length, 0);
        console.log(`The first load of ${route} in ${locale}: ${bytes} bytes in ${bodies.length} files`);
        expect(bytes).toBeGreaterThan(10_000);
        expect(bytes).toBeLessThanOrEqual(most * 1000);
      });
    }
  });
}

test("the security policy stops a script that is put into the page", async ({ context }) => {
  const page = await context.newPage();
  await page.goto("#/");
  const hasRun = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.hasRun = true" }));
    return "hasRun" in window;
  });
  expect(hasRun).toBe(false);
});
