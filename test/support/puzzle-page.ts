import type { Page } from "@playwright/test";
import { expect } from "./browser.ts";

export const grid = (page: Page) => page.getByRole("grid", { name: "Puzzle board" });
export const cell = (page: Page, name: string) => grid(page).getByRole("gridcell", { name, exact: true });

export async function openBoard(page: Page, board: string, tiles = "numbers") {
  await page.goto(`#/puzzle?board=${board.replaceAll(" ", ",")}&tiles=${tiles}`);
  await grid(page).waitFor();
}

/** The board on screen, as "1 2 3/4 5 6/7 0 8". */
export async function boardOnScreen(page: Page) {
  await grid(page).waitFor();
  const rows = await grid(page).evaluate((element) =>
    [...element.querySelectorAll("[role=row]")].map((row) =>
      [...row.children].map((each) => each.textContent).join(" "),
    ),
  );
  return rows.join("/").replace("empty", "0");
}

export async function expectBoard(page: Page, board: string) {
  await expect.poll(() => boardOnScreen(page)).toBe(board);
}

export async function pressMoves(page: Page, moves: Iterable<string>) {
  const keys = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
  for (const move of moves) await page.keyboard.press(keys[move]);
}
