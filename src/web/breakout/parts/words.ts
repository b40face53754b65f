import { BONUSES, type BonusCode } from "../../../breakout/rules/bonuses.ts";
import { t } from "../../../core/words.ts";

export const pointsText = (count: number): string =>
  t("{count, plural, one {# point} other {# points}}", { count });

export const bricksText = (count: number): string =>
  t("{count, plural, one {# brick} other {# bricks}}", { count });

/** `index` counts from 0. */
export const levelOfText = (index: number, count: number): string =>
  t("Level {number} of {count}", { number: index + 1, count });

export const secondsText = (seconds: number): string => t("{seconds}s", { seconds });

export function bonusName(code: BonusCode): string {
  const { name, points } = BONUSES[code];
  return points ? pointsText(points) : t(name);
}
