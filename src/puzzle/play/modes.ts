import { msg, t } from "../../core/words.ts";
import { type Board, type Size, SMALLEST_SIDE } from "../board/board.ts";
import { shuffle } from "../board/shuffle.ts";

const NAMES = {
  single: msg("One board"),
  relay: msg("Relay"),
  blindfold: msg("Blindfold"),
  "fewest-moves": msg("Fewest moves"),
  daily: msg("Daily puzzle"),
} as const;

/** "marathon-5" is five boards. These ids are part of stored results and recordings. */
export type Mode = keyof typeof NAMES | `marathon-${number}`;

export const LONGEST_MARATHON = 100;
const DAILY_SIZE: Size = { width: 4, height: 4 };

const hasName = (mode: string): mode is keyof typeof NAMES => Object.hasOwn(NAMES, mode);

/** How many boards a marathon has. Undefined for any other mode. */
export function marathonLength(mode: string): number | undefined {
  const length = Number(/^marathon-([1-9]\d*)$/.exec(mode)?.[1]);
  return length >= 2 && length <= LONGEST_MARATHON ? length : undefined;
}

export function isMode(value: unknown): value is Mode {
  return typeof value === "string" && (hasName(value) || marathonLength(value) !== undefined);
}

export const isRankedByMoves = (mode: string): boolean => mode === "fewest-moves";

export function modeName(mode: string): string {
  return hasName(mode) ? t(NAMES[mode]) : t("Marathon of {boards}", { boards: marathonLength(mode) ?? 0 });
}

/** The size of each board of a game. A relay takes one off each side until it reaches 2x2. */
export function sizesFor(mode: Mode, { width, height }: Size): Size[] {
  if (mode !== "relay") return Array.from({ length: marathonLength(mode) ?? 1 }, () => ({ width, height }));
  return Array.from({ length: Math.max(width, height) - SMALLEST_SIDE + 1 }, (_, leg) => ({
    width: Math.max(SMALLEST_SIDE, width - leg),
    height: Math.max(SMALLEST_SIDE, height - leg),
  }));
}

export function dealsFor(mode: Mode, size: Size, seed: string): Board[] {
  return sizesFor(mode, size).map((each, index) => shuffle(each, `${seed}/${index}`));
}

/** The board that everyone gets on `day`, such as "2026-12-25". It must never change. */
export function dailyDeal(day: string): Board {
  return shuffle(DAILY_SIZE, `daily/${day}`);
}

export function isDailyDeal({ width, tiles }: Board, day: string): boolean {
  return width === DAILY_SIZE.width && tiles.join() === dailyDeal(day).tiles.join();
}
