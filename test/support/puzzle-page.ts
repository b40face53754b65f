import type { Page } from "@playwright/test";
import { parseMoves } from "../../src/puzzle/board/parse-moves.ts";
import { parseBoard, solve } from "../../src/puzzle/index.ts";
import { button, expect } from "./browser.ts";

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

export const grid = (page: Page) => page.getByRole("grid", { name: "Puzzle board" });
export const cell = (page: Page, name: string) => grid(page).getByRole("gridcell", { name, exact: true });

export async function openBoard(page: Page, board: string, tiles = "numbers") {
  await page.goto(`./#/puzzle?board=${board.replaceAll(" ", ",")}&tiles=${tiles}`);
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
  for (const move of moves) await page.keyboard.press(KEYS[move]);
}

/** Single-tile moves that solve `board`, such as "LLU". */
export async function movesToSolve(board: string) {
  const { moves } = await solve(parseBoard(board), { timeMs: 50 });
  return parseMoves(moves)
    .flatMap(({ direction, count }) => Array(count).fill(direction))
    .join("");
}

export async function solveByKeys(page: Page) {
  const moves = await movesToSolve(await boardOnScreen(page));
  await pressMoves(page, moves);
  return moves;
}

/** Presses `moves` with event times spread over `lengthMs`, however long the pressing really takes. */
export async function pressMovesOver(page: Page, moves: string, lengthMs: number) {
  const session = await page.context().newCDPSession(page);
  const startMs = Date.now();
  for (const [index, move] of [...moves].entries()) {
    const timestamp = (startMs + (lengthMs * index) / (moves.length - 1)) / 1000;
    for (const type of ["rawKeyDown", "keyUp"] as const)
      await session.send("Input.dispatchKeyEvent", { type, key: KEYS[move], code: KEYS[move], timestamp });
  }
  await session.detach();
}

/** Makes changes in the settings sheet: a radio or switch by its name, or a menu as [name, option]. */
export async function changeSettings(page: Page, ...changes: (string | [string, string])[]) {
  await button(page, "Settings").click();
  const sheet = page.getByRole("dialog");
  await sheet.getByRole("radio", { name: "3×3" }).waitFor();
  for (const fold of await sheet.getByText("More settings").all()) await fold.click();
  for (const change of changes) {
    if (Array.isArray(change))
      await sheet.getByLabel(change[0], { exact: true }).selectOption({ label: change[1] });
    else
      await sheet
        .getByRole("radio", { name: change })
        .or(sheet.getByRole("switch", { name: new RegExp(`^${change}`) }))
        .click();
  }
  await page.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
}

export async function openFromMenu(page: Page, item: string) {
  await button(page, "More").click();
  await button(page, item).click();
}

/** A screenshot of the tiles, as rows of [red, green, blue]. */
export async function pixelsOfBoard(page: Page): Promise<number[][][]> {
  const png = await page.locator(".board .tiles").screenshot({ animations: "disabled", scale: "css" });
  const { width, data } = await page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    return { width: bitmap.width, data: context.getImageData(0, 0, bitmap.width, bitmap.height).data.join() };
  }, png.toString("base64"));
  const values = data.split(",").map(Number);
  return Array.from({ length: values.length / 4 / width }, (_, y) =>
    Array.from({ length: width }, (_, x) => values.slice((y * width + x) * 4, (y * width + x) * 4 + 3)),
  );
}
