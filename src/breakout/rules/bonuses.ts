import { type Message, msg } from "../../core/words.ts";

/** What timed bonuses change. Two bonuses that change the same thing replace each other. */
export interface Modifiers {
  readonly ball: "plain" | "energy" | "explosive" | "weak";
  readonly pace: "rising" | "top" | "start";
  readonly magnet: "none" | "good" | "bad";
  readonly goldRush: boolean;
  readonly sticky: boolean;
  readonly floor: boolean;
  readonly frozen: boolean;
  readonly gun: boolean;
  readonly dark: boolean;
  readonly chaos: boolean;
  readonly ghost: boolean;
}

export const UNMODIFIED: Modifiers = {
  ball: "plain",
  pace: "rising",
  magnet: "none",
  goldRush: false,
  sticky: false,
  floor: false,
  frozen: false,
  gun: false,
  dark: false,
  chaos: false,
  ghost: false,
};

export type BonusAction =
  "widen" | "narrow" | "addLife" | "addBall" | "surprise" | "joker" | "endEffects" | "extendEffects";

export interface BonusKind {
  readonly name: Message;
  readonly description: Message;
  readonly isBad?: true;
  /** Paid when it is caught. */
  readonly points?: number;
  /** Done when it is caught. */
  readonly action?: BonusAction;
  /** Runs from when it is caught. Catching it again adds its time, unless it `restarts`. */
  readonly effect?: { readonly seconds: number; readonly sets: Partial<Modifiers>; readonly restarts?: true };
}

const prize = (points: number): BonusKind => ({
  name: msg("bonus|Points"),
  description: msg("Adds to your score."),
  points,
});

const TABLE = {
  "0": prize(200),
  "1": prize(500),
  "2": prize(1000),
  "3": prize(2000),
  "4": prize(5000),
  "5": prize(10000),
  g: {
    name: msg("Gold rush"),
    description: msg("Every brick without a bonus drops 1000 points."),
    effect: { seconds: 20, sets: { goldRush: true } },
  },
  "+": { name: msg("bonus|Wider"), description: msg("The paddle grows."), action: "widen" },
  l: { name: msg("Extra life"), description: msg("One more life."), action: "addLife" },
  b: { name: msg("Extra ball"), description: msg("One more ball leaves the paddle."), action: "addBall" },
  s: {
    name: msg("bonus|Sticky"),
    description: msg("The paddle holds the ball until you launch it."),
    effect: { seconds: 20, sets: { sticky: true } },
  },
  m: {
    name: msg("Energy ball"),
    description: msg("Balls burn through everything but steel."),
    effect: { seconds: 5, sets: { ball: "energy" } },
  },
  "*": {
    name: msg("Explosive ball"),
    description: msg("Every brick that a ball strikes explodes."),
    effect: { seconds: 10, sets: { ball: "explosive" } },
  },
  w: {
    name: msg("bonus|Floor"),
    description: msg("No ball can fall out."),
    effect: { seconds: 10, sets: { floor: true } },
  },
  p: {
    name: msg("bonus|Gun"),
    description: msg("The paddle shoots."),
    effect: { seconds: 5, sets: { gun: true } },
  },
  "<": {
    name: msg("bonus|Slow"),
    description: msg("Balls fly at their starting speed."),
    effect: { seconds: 20, sets: { pace: "start" } },
  },
  "}": {
    name: msg("Good magnet"),
    description: msg("Good bonuses drift towards the paddle."),
    effect: { seconds: 20, sets: { magnet: "good" } },
  },
  "&": {
    name: msg("More time"),
    description: msg("Every running effect lasts longer."),
    action: "extendEffects",
  },
  j: {
    name: msg("bonus|Joker"),
    description: msg("Falling good bonuses count twice; bad ones vanish."),
    action: "joker",
  },
  "?": { name: msg("bonus|Surprise"), description: msg("Any other bonus."), action: "surprise" },
  "-": {
    name: msg("bonus|Narrower"),
    description: msg("The paddle shrinks."),
    isBad: true,
    action: "narrow",
  },
  ">": {
    name: msg("bonus|Fast"),
    description: msg("Balls fly at top speed."),
    isBad: true,
    effect: { seconds: 20, sets: { pace: "top" } },
  },
  f: {
    name: msg("bonus|Freeze"),
    description: msg("The paddle cannot move."),
    isBad: true,
    effect: { seconds: 1, sets: { frozen: true }, restarts: true },
  },
  d: {
    name: msg("bonus|Darkness"),
    description: msg("Only the paddle, balls and bonuses show."),
    isBad: true,
    effect: { seconds: 20, sets: { dark: true } },
  },
  c: {
    name: msg("bonus|Chaos"),
    description: msg("Balls leave bricks and walls in any direction."),
    isBad: true,
    effect: { seconds: 10, sets: { chaos: true } },
  },
  "~": {
    name: msg("bonus|Ghost"),
    description: msg("The paddle is there only while it moves."),
    isBad: true,
    effect: { seconds: 20, sets: { ghost: true } },
  },
  W: {
    name: msg("Weak ball"),
    description: msg("Four hits in ten do no damage."),
    isBad: true,
    effect: { seconds: 10, sets: { ball: "weak" } },
  },
  "{": {
    name: msg("Bad magnet"),
    description: msg("Bad bonuses drift towards the paddle."),
    isBad: true,
    effect: { seconds: 20, sets: { magnet: "bad" } },
  },
  "!": {
    name: msg("bonus|Wipe"),
    description: msg("Ends every running effect."),
    isBad: true,
    action: "endEffects",
  },
} as const satisfies Record<string, BonusKind>;

export type BonusCode = keyof typeof TABLE;

/** Every bonus, by its character in a level file. Recordings depend on the order: a surprise draws from it. */
export const BONUSES: Readonly<Record<BonusCode, BonusKind>> = TABLE;

export const BONUS_CODES = Object.keys(BONUSES) as readonly BonusCode[];

export const isBonusCode = (character: string): character is BonusCode => Object.hasOwn(BONUSES, character);
