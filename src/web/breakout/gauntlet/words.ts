import type { Figure } from "../../../breakout/gauntlet/progress.ts";
import { TWIST_IDS, type TwistId } from "../../../breakout/gauntlet/ranks.ts";
import type { Finale } from "../../../breakout/gauntlet/shapes.ts";
import type { Family } from "../../../breakout/gauntlet/upgrades.ts";
import { formatCount } from "../../../core/text.ts";

const TWISTS: Readonly<Record<TwistId, string>> = {
  gentle: "A slow ball, and one net a level.",
  plain: "Full speed, and no net.",
  creep: "The wall creeps down, and grows on top.",
  mend: "Cracked bricks mend.",
  shrink: "The paddle shrinks as your combo grows.",
  patrol: "Steel patrols under the wall.",
  spite: "More bricks drop trouble.",
  wind: "Gusts bend the ball.",
  scarcity: "Only two upgrades are on offer.",
  chips: "Returns chip the paddle, until you catch a bonus.",
  mortal: "Points win no lives.",
};

export const twistLine = (rank: number): string => TWISTS[TWIST_IDS[rank] ?? "plain"];

export const FINALE_TIPS: Readonly<Record<Finale["kind"], (hearts: number) => string>> = {
  keep: (hearts) => `Break ${hearts} hearts. Each new one is walled in.`,
  kraken: (hearts) => `Break ${hearts} hearts. They flee when they are hit.`,
  carousel: (hearts) => `Break ${hearts} hearts as they ride past.`,
};

/** By the first kind of these that a level has. */
export const BRICK_TIPS = {
  key: "Break a key, and every lock opens.",
  linked: "Break one link, and all of them go.",
};

export const FEAT_LINES: Readonly<Record<Figure, (goal: number) => string>> = {
  played: () => "Play a gauntlet to its end",
  won: () => "Win a gauntlet",
  bricksBroken: (goal) => `Break ${formatCount(goal)} bricks in all`,
  catches: (goal) => `Catch ${formatCount(goal)} bonuses in all`,
  blasts: (goal) => `Set off ${formatCount(goal)} blasts in all`,
  keys: (goal) => `Break ${goal} keys in all`,
  links: (goal) => `Break ${formatCount(goal)} linked bricks in all`,
  hearts: (goal) => `Break ${goal} hearts in all`,
  flawless: (goal) => `Clear ${goal} levels without a miss`,
  swift: (goal) => `Clear ${goal} levels within par`,
  bestScore: (goal) => `Score ${formatCount(goal)} in one gauntlet`,
  bestCombo: (goal) => `Break ${goal} bricks in one combo`,
  mostLevels: (goal) => `Clear ${goal} levels in one gauntlet`,
  mostBalls: (goal) => `Have ${goal} balls in the air`,
  ranksWon: (goal) => `Win at rank ${goal - 1}`,
  taken: (goal) => `Try ${goal} different upgrades`,
  pairs: (goal) => `Find ${goal} different pairs`,
  shapes: (goal) => `Clear ${goal} different levels`,
  finales: (goal) => `Win ${goal} different finales`,
};

export const FAMILY_NAMES: Readonly<Record<Family, string>> = {
  ball: "Ball",
  blast: "Blast",
  swarm: "Swarm",
  paddle: "Paddle",
  loot: "Loot",
  risk: "Risk",
};
