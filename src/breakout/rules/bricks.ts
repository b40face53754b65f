/** Bricks of one family behave alike and share a look. */
export type BrickFamily =
  | ("plain" | "tough" | "hidden" | "healing" | "explosive" | "growing" | "wall" | "scatter" | "steel")
  // Only a gauntlet has these.
  | ("heart" | "linked" | "key" | "lock");

export type BrickCode =
  | ("d" | "e" | "f" | "g" | "h" | "i" | "j" | "k")
  | ("a" | "b" | "c" | "v" | "x" | "y" | "z" | "*" | "!" | "#" | "@" | "E");

export interface BrickKind {
  readonly family: BrickFamily;
  readonly name: string;
  readonly description: string;
  readonly points: number;
  /** Ordinary hits do nothing to it, and it need not be cleared. */
  readonly isWall?: true;
  /** What a hit leaves of it, if anything. */
  readonly wearsTo?: BrickCode;
  /** What it becomes when left alone. */
  readonly healsTo?: BrickCode;
  /** What its removal does: to the eight cells around it, to the next linked brick, or to every lock. */
  readonly aftermath?: "explode" | "grow" | "link" | "unlock";
  /** It sends a ball off in a random direction. */
  readonly scatters?: true;
  /** Blasts, lightning and all sparks but a frenzy's leave it alone. */
  readonly isArmoured?: true;
  /** Even an energy ball bounces off it. */
  readonly stopsEnergy?: true;
}

/** No brick, or no bonus. */
export const EMPTY = ".";

const plain = (colour: string): BrickKind => ({
  family: "plain",
  name: `${colour} brick`,
  description: "Breaks with one hit.",
  points: 100,
});

const tough = (hits: number): BrickKind => ({
  family: "tough",
  name: `Tough brick ${hits}`,
  description: "Takes up to three hits.",
  points: 100 * hits,
});

const healing = (hits: number): BrickKind => ({
  family: "healing",
  name: `Healing brick ${hits}`,
  description: "Takes up to three hits, and mends one every four seconds.",
  points: 200 * hits,
});

/** Every brick, by its character in a level file. */
export const BRICKS: Readonly<Record<BrickCode, BrickKind>> = {
  d: plain("Red"),
  e: plain("Orange"),
  f: plain("Yellow"),
  g: plain("Green"),
  h: plain("Teal"),
  i: plain("Blue"),
  j: plain("Violet"),
  k: plain("Pink"),
  a: tough(1),
  b: { ...tough(2), wearsTo: "a" },
  c: { ...tough(3), wearsTo: "b" },
  v: {
    family: "hidden",
    name: "Hidden brick",
    description: "Unseen until it is struck, and then takes three more hits.",
    points: 400,
    wearsTo: "c",
  },
  x: { ...healing(1), healsTo: "y" },
  y: { ...healing(2), wearsTo: "x", healsTo: "z" },
  z: { ...healing(3), wearsTo: "y" },
  "*": {
    family: "explosive",
    name: "Explosive brick",
    description: "Takes the bricks around it along.",
    points: 200,
    aftermath: "explode",
  },
  "!": {
    family: "growing",
    name: "Growing brick",
    description: "Leaves new bricks in the empty cells around it.",
    points: 200,
    aftermath: "grow",
  },
  "#": {
    family: "wall",
    name: "Wall",
    description: "Only an energy ball breaks it. It need not be cleared.",
    points: 1000,
    isWall: true,
  },
  "@": {
    family: "scatter",
    name: "Scatter wall",
    description: "A wall that sends the ball off in any direction.",
    points: 1000,
    isWall: true,
    scatters: true,
  },
  E: {
    family: "steel",
    name: "Steel",
    description: "Nothing breaks it.",
    points: 0,
    isWall: true,
    stopsEnergy: true,
  },
};

export const BRICK_CODES = Object.keys(BRICKS) as readonly BrickCode[];

export const isBrickCode = (character: string): character is BrickCode => Object.hasOwn(BRICKS, character);

export const mustClear = (code: BrickCode | typeof EMPTY): boolean => code !== EMPTY && !BRICKS[code].isWall;

/** The ordinary hits that remove a brick that must be cleared. */
export function hitsOf(code: BrickCode, bricks = BRICKS): number {
  const { wearsTo } = bricks[code];
  return wearsTo ? 1 + hitsOf(wearsTo, bricks) : 1;
}
