import { type Message, msg } from "../../core/words.ts";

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
  readonly name: Message;
  readonly description: Message;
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

const plain = (name: Message): BrickKind => ({
  family: "plain",
  name,
  description: msg("Breaks with one hit."),
  points: 100,
});

const tough = (hits: number): BrickKind => ({
  family: "tough",
  name: msg("Tough brick"),
  description: msg("Takes up to three hits."),
  points: 100 * hits,
});

const healing = (hits: number): BrickKind => ({
  family: "healing",
  name: msg("Healing brick"),
  description: msg("Takes up to three hits, and mends one every four seconds."),
  points: 200 * hits,
});

/** Every brick, by its character in a level file. */
export const BRICKS: Readonly<Record<BrickCode, BrickKind>> = {
  d: plain(msg("Red brick")),
  e: plain(msg("Orange brick")),
  f: plain(msg("Yellow brick")),
  g: plain(msg("Green brick")),
  h: plain(msg("Teal brick")),
  i: plain(msg("Blue brick")),
  j: plain(msg("Violet brick")),
  k: plain(msg("Pink brick")),
  a: tough(1),
  b: { ...tough(2), wearsTo: "a" },
  c: { ...tough(3), wearsTo: "b" },
  v: {
    family: "hidden",
    name: msg("Hidden brick"),
    description: msg("Unseen until it is struck, and then takes three more hits."),
    points: 400,
    wearsTo: "c",
  },
  x: { ...healing(1), healsTo: "y" },
  y: { ...healing(2), wearsTo: "x", healsTo: "z" },
  z: { ...healing(3), wearsTo: "y" },
  "*": {
    family: "explosive",
    name: msg("Explosive brick"),
    description: msg("Takes the bricks around it along."),
    points: 200,
    aftermath: "explode",
  },
  "!": {
    family: "growing",
    name: msg("Growing brick"),
    description: msg("Leaves new bricks in the empty cells around it."),
    points: 200,
    aftermath: "grow",
  },
  "#": {
    family: "wall",
    name: msg("brick|Wall"),
    description: msg("Only an energy ball breaks it. It need not be cleared."),
    points: 1000,
    isWall: true,
  },
  "@": {
    family: "scatter",
    name: msg("Scatter wall"),
    description: msg("A wall that sends the ball off in any direction."),
    points: 1000,
    isWall: true,
    scatters: true,
  },
  E: {
    family: "steel",
    name: msg("brick|Steel"),
    description: msg("Nothing breaks it."),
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
