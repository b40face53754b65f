import { button, expect, status, test } from "../support/browser.ts";
import { expectBoard, openBoard, pressMoves } from "../support/puzzle-page.ts";

const scrubber = (page) => page.getByRole("slider", { name: "Replay position" });
const expectPlace = (page, words) => expect(scrubber(page)).toHaveAttribute("aria-valuetext", words);

test("a review shows the detour, replays, and retries from any move", async ({ page }) => {
  await openBoard(page, "1 2 3/0 5 6/4 7 8");
  await pressMoves(page, "ULDUL");
  await expect(page.getByText("You 5, optimal 3")).toBeVisible();
  await button(page, "Review").click();
  await expect(status(page, "Detours cost you 2 moves.")).toBeVisible();
  await expectPlace(page, "The deal, 3 to go");

  await button(page, "Play the replay").click();
  await expectPlace(page, /^Move 5 .*, solved$/);
  await expect(button(page, "Retry from here")).toBeDisabled();

  await button(page, "Detour of 2 moves after move 2").click();
  await scrubber(page).press("ArrowRight");
  await expectPlace(page, /^Move 3 .*, 2 to go$/);
  await button(page, "Retry from here").click();
  await expectBoard(page, "1 2 3/4 0 6/7 5 8");
  await pressMoves(page, "UL");
  await expect(status(page, "Solved")).toBeVisible();
});

test("a review by stage names what to practise, replays the shortest way, and leads to its drill", async ({
  page,
}) => {
  await openBoard(page, "1 2 0/4 5 3/7 8 6");
  await pressMoves(page, `U${"RL".repeat(6)}U`);
  await button(page, "Review").click();
  const review = page.getByRole("dialog", { name: "Review" });
  await expect(review.getByRole("status").first()).toContainText("Practise the last two rows");
  const row = review.getByRole("row", { name: /^Last two rows/ });
  await expect(row.getByRole("cell")).toHaveText(["13", "1", /^0:/, /^\d/]);
  await button(page, "Shortest").click();
  await expect(review.getByText("Move 1 of 1")).toBeVisible();
  await review.getByRole("link", { name: "Drill it" }).click();
  await expect(button(page, "Last two rows")).toHaveAttribute("aria-pressed", "true");
});

test("a review is there again after a drill, and two quick Escs close it and the result", async ({
  page,
}) => {
  await openBoard(page, "1 2 3/0 5 6/4 7 8");
  await pressMoves(page, "UDUDUDUDUDULL");
  await button(page, "Review").click();
  await page.getByRole("link", { name: "Drill it" }).click();
  await expect(page).toHaveURL(/drills/);
  await page.goBack();
  await expect(page.getByRole("link", { name: "Drill it" })).toBeVisible();
  await page.keyboard.press("Escape");

  await openBoard(page, "1 2/0 3");
  await pressMoves(page, "L");
  await button(page, "Review").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  const keyboard = await page.context().newCDPSession(page);
  const pressEsc = () =>
    keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Escape", windowsVirtualKeyCode: 27 });
  await Promise.all([pressEsc(), pressEsc()]);
  await expect(button(page, "Result")).toBeVisible();
});
