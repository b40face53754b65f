import { field, heading, paddlePlace } from "../support/breakout-page.ts";
import { expect, runFrames, takeOverFrames, test } from "../support/browser.ts";

async function openLevel(page) {
  await takeOverFrames(page);
  await page.goto("#/breakout/play/campaign");
  await expect(field(page)).toBeVisible();
  await expect.poll(() => field(page).evaluate((canvas) => canvas.width)).not.toBe(300);
  return field(page).boundingBox();
}

async function placeAfter(page, frames) {
  await runFrames(page, frames, 1000 / 60);
  return paddlePlace(page);
}

async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

test("the mouse steers from outside the field, and the paddle glides back to it after a pause", async ({
  page,
}) => {
  const box = await openLevel(page);
  await page.mouse.move(box.x + box.width / 4, 2);
  expect(await placeAfter(page, 1)).toBeCloseTo(0.25, 1);
  await page.keyboard.press("Space");
  await runFrames(page, 1, 16);
  await page.keyboard.press("p");
  await page.mouse.move(1020, 690);
  await page.keyboard.press("p");
  expect(await placeAfter(page, 1)).toBeLessThan(0.35);
  expect(await placeAfter(page, 20)).toBeCloseTo(1 - 48 / 560, 1);
});

test("a waiting or paused game asks for no frames", async ({ page }) => {
  await openLevel(page);
  const framesAsked = () =>
    page.evaluate(() => {
      window.runFrames(5, 16);
      const before = requestAnimationFrame(() => {});
      window.runFrames(10, 16);
      return requestAnimationFrame(() => {}) - before - 1;
    });
  await page.mouse.move(1020, 300);
  expect(await framesAsked()).toBe(0);
  await page.keyboard.press("Space");
  expect(await framesAsked()).toBe(10);
  await page.keyboard.press("p");
  expect(await framesAsked()).toBe(0);
});

test("a gamepad steers, serves and pauses", async ({ page }) => {
  await openLevel(page);
  const hold = (stick, held) =>
    page.evaluate(
      ([axis, index]) => {
        const buttons = Array.from({ length: 17 }, (_, each) => ({ pressed: each === index }));
        navigator.getGamepads = () => [null, { axes: [axis, 0], buttons }];
        dispatchEvent(new Event("gamepadconnected"));
      },
      [stick, held],
    );
  await hold(0.1, -1);
  expect(await placeAfter(page, 10)).toBeCloseTo(0.5, 1);
  await hold(-1, -1);
  expect(await placeAfter(page, 10)).toBeLessThan(0.3);
  await hold(0, 0);
  await runFrames(page, 2, 16);
  await expect(page.getByText("to serve")).toHaveCount(0);
  await hold(0, 9);
  await expect(heading(page, "Paused")).toBeVisible();
});

test.describe("on an upright phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger steers from below the field, and serves as it lifts", async ({ page }) => {
    const box = await openLevel(page);
    const finger = await fingerOn(page);
    const y = box.y + box.height + 60;
    await finger("touchStart", { x: 180, y });
    await finger("touchMove", { x: box.x + box.width * 0.75, y });
    await expect.poll(() => placeAfter(page, 1)).toBeCloseTo(0.75, 1);
    await expect(page.getByText("Tap to serve")).toBeVisible();
    await finger("touchEnd");
    await runFrames(page, 2, 16);
    await expect(page.getByText("Tap to serve")).toHaveCount(0);
  });
});

test.describe("on a phone on its side", () => {
  test.use({ viewport: { width: 800, height: 360 }, hasTouch: true, isMobile: true });

  test("a finger beside the field drags the paddle from where it stands", async ({ page }) => {
    await openLevel(page);
    const finger = await fingerOn(page);
    await finger("touchStart", { x: 30, y: 250 });
    expect(await placeAfter(page, 1)).toBeCloseTo(0.5, 1);
    await finger("touchMove", { x: 70, y: 250 });
    await expect.poll(() => placeAfter(page, 1)).toBeCloseTo(0.74, 1);
  });
});
