import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { tilecade } from "../support/cli.ts";

const GAME = `import { EUROPEAN_GLYPHS } from "tilecade/lcd";
import { count } from "./my rules.mjs";
export default {
  glyphs: EUROPEAN_GLYPHS,
  start: () => ({ score: 0 }),
  step(game, { keys }) {
    if (keys.includes("space") || keys.includes("x")) count(game, keys);
  },
  frame: ({ score }) => ["</script> Łódź", String(score)],
};`;
const RULES = `export function count(game, keys) {
  game.score += keys[0] === "x" ? game.wind.x : 1;
}`;

function pack() {
  const path = (name) => test.info().outputPath(name);
  mkdirSync(path(""), { recursive: true });
  writeFileSync(path("game.mjs"), GAME);
  writeFileSync(path("my rules.mjs"), RULES);
  expect(tilecade(["lcd", "pack", path("game.mjs"), "--out", path("game.html")]).status).toBe(0);
  return path("game.html");
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const expectScore = (page, score) =>
  expect(page.getByRole("img")).toHaveAttribute(
    "aria-label",
    `</script> Łódź  \n${String(score).padEnd(16)}`,
  );

test("a packed game plays from a file, asks for nothing, pauses, keeps its best and places an error", async ({
  page,
}) => {
  const requests = new Set();
  const url = pathToFileURL(pack()).href;
  page.on("request", (request) => request.url().startsWith("data:") || requests.add(request.url()));
  await page.goto(url);
  await expectScore(page, 0);
  await page.keyboard.press("Space");
  await expectScore(page, 1);
  await button(page, "Pause").click();
  await expect(page.getByRole("status")).toHaveText("Paused");
  await button(page, "Continue").click();
  await button(page, "Space").click();
  await expectScore(page, 2);

  await page.reload();
  await expect(page.getByText("Best 2")).toBeVisible();
  await button(page, "X").click();
  await expect(page.getByRole("alert")).toContainText(/rules\.mjs:2: TypeError.*2 \| game\.score \+=/);
  expect([...requests]).toEqual([url]);
});

test("a packed game plays in a sandboxed frame", async ({ page }) => {
  await page.setContent('<iframe sandbox="allow-scripts" width="320" height="320"></iframe>');
  await page
    .locator("iframe")
    .evaluate((frame, html) => frame.setAttribute("srcdoc", html), readFileSync(pack(), "utf8"));
  const frame = page.frameLocator("iframe");
  await button(frame, "Space").click();
  await expectScore(frame, 1);
});
