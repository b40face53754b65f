import type { Figure } from "../../../breakout/gauntlet/progress.ts";
import { TWIST_IDS, type TwistId } from "../../../breakout/gauntlet/ranks.ts";
import type { Finale } from "../../../breakout/gauntlet/shapes.ts";
import type { Family } from "../../../breakout/gauntlet/upgrades.ts";
import { type Message, msg, t } from "../../../core/words.ts";

const TWISTS: Readonly<Record<TwistId, Message>> = {
  gentle: msg("A slow ball, and one net a level."),
  plain: msg("Full speed, and no net."),
  creep: msg("The wall creeps down, and grows on top."),
  mend: msg("Cracked bricks mend."),
  shrink: msg("The paddle shrinks as your combo grows."),
  patrol: msg("Steel patrols under the wall."),
  spite: msg("More bricks drop trouble."),
  wind: msg("Gusts bend the ball."),
  scarcity: msg("Only two upgrades are on offer."),
  chips: msg("Returns chip the paddle, until you catch a bonus."),
  mortal: msg("Points win no lives."),
};

export const twistLine = (rank: number): string => {
  const twist = TWIST_IDS[rank] ?? "plain";
  return t(TWISTS[twist]);
};

export const FINALE_TIPS: Readonly<Record<Finale["kind"], (hearts: number) => string>> = {
  keep: (hearts) =>
    t("Break {hearts, plural, one {# heart} other {# hearts}}. Each new one is walled in.", { hearts }),
  kraken: (hearts) =>
    t("Break {hearts, plural, one {# heart} other {# hearts}}. They flee when they are hit.", { hearts }),
  carousel: (hearts) =>
    t("Break {hearts, plural, one {# heart} other {# hearts}} as they ride past.", { hearts }),
};

/** By the first kind of these that a level has. */
export const BRICK_TIPS = {
  key: msg("Break a key, and every lock opens."),
  linked: msg("Break one link, and all of them go."),
};

export const FEAT_LINES: Readonly<Record<Figure, (goal: number) => string>> = {
  played: () => t("Play a gauntlet to its end"),
  won: () => t("Win a gauntlet"),
  bricksBroken: (goal) => t("Break {goal, plural, one {# brick} other {# bricks}} in all", { goal }),
  catches: (goal) => t("Catch {goal, plural, one {# bonus} other {# bonuses}} in all", { goal }),
  blasts: (goal) => t("Set off {goal, plural, one {# blast} other {# blasts}} in all", { goal }),
  keys: (goal) => t("Break {goal, plural, one {# key} other {# keys}} in all", { goal }),
  links: (goal) => t("Break {goal, plural, one {# linked brick} other {# linked bricks}} in all", { goal }),
  hearts: (goal) => t("Break {goal, plural, one {# heart} other {# hearts}} in all", { goal }),
  flawless: (goal) => t("Clear {goal, plural, one {# level} other {# levels}} without a miss", { goal }),
  swift: (goal) => t("Clear {goal, plural, one {# level} other {# levels}} within par", { goal }),
  bestScore: (goal) => t("Score {goal, number} in one gauntlet", { goal }),
  bestCombo: (goal) => t("Break {goal, plural, one {# brick} other {# bricks}} in one combo", { goal }),
  mostLevels: (goal) => t("Clear {goal, plural, one {# level} other {# levels}} in one gauntlet", { goal }),
  mostBalls: (goal) => t("Have {goal, plural, one {# ball} other {# balls}} in the air", { goal }),
  ranksWon: (goal) => t("Win at rank {rank}", { rank: goal - 1 }),
  taken: (goal) => t("Try {goal, plural, one {# different upgrade} other {# different upgrades}}", { goal }),
  pairs: (goal) => t("Find {goal, plural, one {# different pair} other {# different pairs}}", { goal }),
  shapes: (goal) => t("Clear {goal, plural, one {# different level} other {# different levels}}", { goal }),
  finales: (goal) => t("Win {goal, plural, one {# different finale} other {# different finales}}", { goal }),
};

export const FAMILY_NAMES: Readonly<Record<Family, Message>> = {
  ball: msg("family of upgrades|Ball"),
  blast: msg("family of upgrades|Blast"),
  swarm: msg("family of upgrades|Swarm"),
  paddle: msg("family of upgrades|Paddle"),
  loot: msg("family of upgrades|Loot"),
  risk: msg("family of upgrades|Risk"),
};
