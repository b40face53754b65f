import { readFileSync } from "node:fs";
import { encode } from "uqr";
import { linkHash, parseRecording } from "../../src/replay/recording.ts";
import { button, expect, reload, runFrames, status, takeOverFrames, test } from "../support/browser.ts";
import { addPlayer } from "../support/players.ts";
import { openBoard, pressMoves, solveByKeys } from "../support/puzzle-page.ts";

const ANN = "<i>Ann</i>";

const nameField = (page) => page.getByRole("textbox", { name: "Your name" });
const linkIn = (page) => page.getByRole("textbox", { name: "Link" }).inputValue();

test("a challenge carries a name, is answered with one tap, and a false answer is refused", async ({
  page,
  friend,
}) => {
  await page.goto("#/");
  await addPlayer(page, ANN);
  await openBoard(page, "1 2 3/4 0 6/7 5 8");
  await solveByKeys(page);
  await button(page, "Share").click();
  await expect(nameField(page)).toHaveValue(ANN);
  await expect(button(page, "Answer")).toHaveCount(0);

  await friend.goto(await linkIn(page));
  await expect(friend.getByRole("heading", { name: ANN })).toBeVisible();
  await button(friend, "Race the ghost").click();
  await pressMoves(friend, "D");
  await reload(friend);
  await button(friend, "Continue").click();
  await solveByKeys(friend);
  await friend.setViewportSize({ width: 360, height: 640 });
  await button(friend, "Answer").click();
  await expect(button(friend, "Close").locator("svg")).toBeVisible();
  await nameField(friend).fill("Ben");
  await expect(friend.getByRole("heading", { name: "Ben" })).toBeVisible();

  const link = await linkIn(friend);
  await page.goto(link);
  await expect(page.locator("section")).toHaveText([
    /^<i>Ann<\/i>Time.*Moves2Race$/,
    /^BenTime.*Moves4Race$/,
  ]);
  await expect(status(page, "wins")).toBeVisible();
  const answer = parseRecording(link);
  const slower = { ...answer.answers, result: { ...answer.answers.result, timeMs: 999_999 } };
  await page.goto(linkHash({ ...answer, answers: slower }));
  await expect(page.getByRole("alert")).toContainText("is false");
});

test("a run keeps its sender's name, and on a real host the answer's QR code follows the name", async ({
  page,
  baseURL,
}) => {
  await page.route("https://arcade.test/**", async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace("https://arcade.test/", baseURL) }),
    }),
  );
  await takeOverFrames(page);
  const run = parseRecording(readFileSync("test/fixtures/recordings/runner-classic.tilecade", "utf8"));
  await page.goto(`https://arcade.test/${linkHash({ ...run, by: ANN })}`);
  await expect(page.getByText(ANN)).toBeVisible();
  await button(page, "Share").click();
  expect(parseRecording(await linkIn(page)).by).toBe(ANN);
  await button(page, "Close").click();
  await button(page, "Play it").click();
  await button(page, "Restart").waitFor();
  await page.keyboard.press("Space");
  while (!(await button(page, "Answer").count())) await runFrames(page, 100, 100);
  await button(page, "Answer").click();
  await nameField(page).fill("Ben");
  await expect
    .poll(async () => parseRecording(await linkIn(page)))
    .toMatchObject({ by: "Ben", answers: { by: ANN } });
  const squares = await page.getByRole("img", { name: "QR code" }).locator("path").getAttribute("d");
  const { data } = encode(await linkIn(page), { ecc: "L", border: 4 });
  expect(squares.split("z").length - 1).toBe(data.flat().filter(Boolean).length);
});
