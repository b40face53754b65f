import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";

/** Gives a browser's pages the same luck in every run. A cookie counts the draws, so no tab or visit repeats one. */
function seed(context: BrowserContext, firstDraw: number) {
  return context.addInitScript((first) => {
    // Blank pages and files have no cookies, and deal nothing.
    if (location.protocol !== "http:") return;
    crypto.getRandomValues = (words) => {
      const draw = Number(/draw=(\d+)/.exec(document.cookie)?.[1] ?? first) + 1;
      // biome-ignore lint/suspicious/noDocumentCookie: the page asks for its seed and cannot wait.
      document.cookie = `draw=${draw}; path=/`;
      window.lastDraw = draw;
      return words.fill(draw);
    };
  }, firstDraw);
}

/** Playwright's `test`, but seeded, and failing on any uncaught error or broken security policy in the page. */
export const test = base.extend({
  context: async ({ context }, use) => {
    await seed(context, 0);
    await use(context);
  },
  /** A page on another device. */
  friend: async ({ browser }, use) => {
    const context = await browser.newContext();
    await seed(context, 1_000_000);
    await use(await context.newPage());
    await context.close();
  },
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (line) => line.text().includes("Content Security Policy") && errors.push(line.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export { expect };

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const status = (page: Page, text: string | RegExp) =>
  page.getByRole("status").filter({ hasText: text });
export const stat = (page: Page, label: string) =>
  page.locator(".game-info .stat", { hasText: label }).locator("dd");

/** Call before the page loads. Frames then come only from `runFrames`, so a slow machine cannot lose a game. */
export async function takeOverFrames(page: Page) {
  await page.addInitScript(() => {
    const waiting = new Map();
    let lastId = 0;
    let nowMs = 0;
    window.requestAnimationFrame = (callback) => {
      waiting.set(++lastId, callback);
      return lastId;
    };
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.runFrames = (count, frameMs) => {
      for (let frame = 0; frame < count; frame++) {
        nowMs += frameMs;
        const callbacks = [...waiting.values()];
        waiting.clear();
        for (const callback of callbacks) callback(nowMs);
      }
    };
  });
}

export function runFrames(page: Page, count: number, frameMs: number) {
  return page.evaluate(([frames, ms]) => window.runFrames(frames, ms), [count, frameMs]);
}

export async function hideTab(page: Page) {
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
}

/** The page's writes go one at a time, and each of these reads waits for the one that is under way. */
export async function storageSettled(page: Page) {
  await page.evaluate(async () => {
    const answerOf = (request) => new Promise((resolve) => request.addEventListener("success", resolve));
    const opening = indexedDB.open("tilecade");
    await answerOf(opening);
    for (let turn = 0; turn < 12; turn++)
      await answerOf(opening.result.transaction("records").objectStore("records").count(""));
    opening.result.close();
  });
}

export async function reload(page: Page) {
  await storageSettled(page);
  await page.reload();
}
