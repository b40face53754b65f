import type { Page } from "@playwright/test";
import { button, expect } from "./browser.ts";

export const playersButton = (page: Page) => page.getByRole("button", { name: /^Players/ });

export const expectPlaying = (page: Page, name: string) =>
  expect(playersButton(page)).toHaveAccessibleName(`Players: ${name} is playing`);

/** From Home. */
export async function addPlayer(page: Page, name: string) {
  await playersButton(page).click();
  await button(page, "Add a player").click();
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await page.keyboard.press("Enter");
  await expectPlaying(page, name);
}

export async function switchTo(page: Page, name: string) {
  await playersButton(page).click();
  await button(page, name).click();
  await expectPlaying(page, name);
}
