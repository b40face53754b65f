import { type Message, msg } from "../../core/words.ts";
import type { Method } from "../stages/lines.ts";

/*
 * The path. Progress is stored by step number, so a released step never moves and its board never changes.
 * path.test.ts checks each par: it is the method's own count of moves, or for a `way`, the proved fewest.
 */

export interface StepData {
  readonly board: string;
  /** How many tiles, in the method's order, must be home. All of them, unless given. */
  readonly tiles?: number;
  readonly par: number;
  /** This makes the step a lesson, which is played with the next move ringed. */
  readonly idea?: Message;
  /** A shortest way. Without an `idea`, it makes the step a "Finish in N" problem. */
  readonly way?: string;
}

export interface ChapterData {
  readonly title: Message;
  readonly method: Method;
  readonly steps: readonly StepData[];
}

// biome-ignore format: a table reads best with one step on each line
export const CHAPTER_DATA: readonly ChapterData[] = [
  {
    title: msg("First slides"),
    method: "rows",
    steps: [
      { board: "1 2 3/4 0 6/7 5 8", par: 2, idea: msg("Tap the tile with the blue ring to slide it into the gap. It turns gold when it is home, in its own place.") },
      { board: "1 0 3/4 2 6/7 5 8", par: 3 },
      { board: "0 2 3/1 5 6/4 7 8", par: 4, way: "U2L2", idea: msg("Tiles in line with the gap slide together. Tap the far one to push them all.") },
      { board: "1 2 3/4 6 8/7 5 0", par: 4, idea: msg("Three tiles and the gap can go round like a wheel. Turn 5, 6 and 8 until they are home.") },
      { board: "1 2 3/4 8 5/7 6 0", par: 4 },
      { board: "1 5 2/0 4 3/7 8 6", par: 5, way: "LDLU2" },
      { board: "1 2 3/4 6 8/0 7 5", par: 6, way: "L2DRUL" },
    ],
  },
  {
    title: msg("Carry a tile"),
    method: "rows",
    steps: [
      { board: "3 1 0/8 5 7/6 2 4", tiles: 1, par: 5, idea: msg("1 can only step into the gap. Tap the grey tiles along the dots, to walk the gap round in front of it.") },
      { board: "5 4 6/8 1 7/2 3 0", tiles: 1, par: 7 },
      { board: "0 8 7/5 4 6/3 2 1", tiles: 1, par: 13, idea: msg("Fetch 1 with the gap, then take it home in a zigzag. That way the gap has less far to walk.") },
      { board: "7 15 10 14/4 8 5 11/13 2 9 12/0 1 6 3", tiles: 1, par: 14 },
      { board: "1 13 9 8/11 15 4 10/14 0 2 12/3 7 5 6", tiles: 2, par: 9, idea: msg("1 is finished, so leave it alone. Carry 2 in the same way.") },
      { board: "11 13 10 7/5 3 2 6/1 4 15 0/12 14 8 9", tiles: 2, par: 15 },
      { board: "1 2 3/0 6 8/4 7 5", par: 7, way: "UL2DRUL" },
    ],
  },
  {
    title: msg("Finish a row"),
    method: "rows",
    steps: [
      { board: "1 7 2/6 4 3/0 8 5", tiles: 3, par: 5, idea: msg("A row's last two tiles go in together. With 2 in the corner and 3 under it, they follow the gap in.") },
      { board: "1 8 7/0 2 3/6 5 4", tiles: 3, par: 14, idea: msg("Now line them up yourself. Move 2 to the corner, park 3 under it, and slide both in.") },
      { board: "1 7 8/4 2 5/6 3 0", tiles: 3, par: 13 },
      { board: "1 2 11 8/10 12 4 14/6 5 3 7/13 9 15 0", tiles: 4, par: 16 },
      { board: "1 3 0/8 2 5/4 7 6", par: 8, way: "RURULDLU" },
      { board: "1 3 2/6 5 4/7 0 8", tiles: 3, par: 18, idea: msg("2 and 3 are the wrong way round. Take them out, part them, and line them up again.") },
      { board: "1 3 2/7 0 6/8 4 5", tiles: 3, par: 17 },
      { board: "0 6 1/2 8 5/4 3 7", tiles: 3, par: 19 },
    ],
  },
  {
    title: msg("The last two rows"),
    method: "rows",
    steps: [
      { board: "1 2 3/0 5 6/8 4 7", tiles: 5, par: 8, idea: msg("The last two rows go a column at a time. Move 4 to where 7 belongs, park 7 beside it, and slide both in.") },
      { board: "1 2 3/6 7 8/0 4 5", par: 10 },
      { board: "1 2 3/7 8 0/4 5 6", par: 21, idea: msg("4 and 7 are the wrong way round. Part them and line them up again, as at the end of a row.") },
      { board: "1 2 3/7 6 5/4 0 8", par: 19 },
      { board: "2 3 6/0 1 5/4 7 8", par: 9, way: "L2DR2U2L2" },
      { board: "4 7 0/2 1 8/5 6 3", par: 32, idea: msg("You know it all now: the top row, then 4 and 7, then turn the last three.") },
      { board: "5 7 2/8 4 3/6 0 1", par: 29 },
      { board: "4 0 5/7 6 8/3 1 2", par: 41 },
    ],
  },
  {
    title: msg("Four by four"),
    method: "rows",
    steps: [
      { board: "4 5 12 14/10 11 2 6/9 1 7 13/0 8 3 15", tiles: 4, par: 33, idea: msg("A longer row needs nothing new. Carry 1, carry 2, then bring 3 and 4 in together.") },
      { board: "3 4 12 14/1 2 15 0/10 5 6 9/11 8 13 7", tiles: 4, par: 30 },
      { board: "1 2 3 4/8 9 14 15/10 6 13 7/5 0 12 11", tiles: 8, par: 27, idea: msg("Never touch a finished row. Carry 5, carry 6, then bring 7 and 8 in together.") },
      { board: "1 2 3 4/7 5 9 11/15 10 13 12/0 14 6 8", tiles: 8, par: 34 },
      { board: "1 2 3 4/9 5 7 8/13 6 0 11/14 15 10 12", par: 10, way: "UR2D2LUL2U" },
      { board: "1 2 3 4/5 6 7 8/10 14 12 11/15 9 0 13", par: 31, idea: msg("Two rows are left, so go by columns: 9 and 13, then 10 and 14, then turn the last three.") },
      { board: "1 2 3 4/5 6 7 8/0 12 9 11/10 15 14 13", par: 32 },
      { board: "9 5 6 12/3 8 11 15/7 1 2 4/0 13 10 14", par: 93 },
    ],
  },
  {
    title: msg("Fewer moves"),
    method: "rows",
    steps: [
      { board: "3 1 8/2 0 5/7 4 6", tiles: 3, par: 9, way: "DRUL2DR2U", idea: msg("The method is safe, but seldom shortest. Here 1, 2 and 3 line up as a train, and go in one after another.") },
      { board: "3 1 8/2 6 5/0 4 7", tiles: 3, par: 11, way: "LD2RUL2DR2U" },
      { board: "5 2 3/7 1 4/0 8 6", par: 12, way: "DL2DR2ULDLU2" },
      { board: "1 3 7 6/8 12 2 0/5 14 9 4/11 13 10 15", tiles: 4, par: 12, way: "UR2DLDLURDRU" },
      { board: "1 3 8 4/5 2 11 7/9 6 10 0/13 14 15 12", par: 13, way: "DRDRU2L2DRULU" },
      { board: "2 4 14 15/7 1 8 5/0 3 9 11/6 10 13 12", tiles: 4, par: 15, way: "DLULD2RUL2DR3U" },
      { board: "1 4 5/8 0 2/6 7 3", par: 16, way: "URDLDLU2R2DLDLU2" },
    ],
  },
  {
    title: msg("Fringes"),
    method: "fringes",
    steps: [
      { board: "1 2 3 4/9 0 7 14/12 5 10 8/11 13 15 6", tiles: 7, par: 18, idea: msg("A fringe is a row and then a column. A column goes like a row: carry 5, then bring 9 and 13 in together.") },
      { board: "1 2 3 4/9 15 12 8/5 11 6 14/10 13 7 0", tiles: 7, par: 26 },
      { board: "1 2 3 4/5 11 10 12/9 6 8 7/13 15 0 14", par: 33, idea: msg("Inside the fringe is a small square, which you can solve. Start with its top row: 6, 7 and 8.") },
      { board: "1 2 3 4/5 8 14 7/9 15 10 6/13 12 0 11", par: 31 },
      { board: "1 6 2 3/5 10 7 0/14 11 8 4/9 13 15 12", par: 14, way: "UR3ULD3L2U3" },
      { board: "11 7 0 12/8 5 10 3/6 13 1 2/9 15 4 14", tiles: 7, par: 60 },
      { board: "2 3 15 5/1 10 0 4/12 11 6 9/8 7 14 13", par: 97 },
      { board: "12 10 15 14/4 11 5 9/6 3 0 8/7 2 13 1", par: 118 },
    ],
  },
  {
    title: msg("Five by five"),
    method: "fringes",
    steps: [
      { board: "2 10 9 3 7/23 21 1 6 15/12 0 5 22 19/16 18 11 4 8/13 20 24 14 17", tiles: 5, par: 54, idea: msg("Every size goes the same way. Carry 1, 2 and 3, then bring 4 and 5 in together.") },
      { board: "1 2 3 4 5/11 12 13 24 23/22 21 15 14 0/9 16 17 20 8/7 18 10 19 6", tiles: 9, par: 47 },
      { board: "1 7 2 4 5/11 6 3 8 10/12 0 13 9 14/16 17 18 24 15/21 22 23 20 19", par: 15, way: "RDLDLULULU2RDLU" },
      { board: "6 21 19 13 18/23 12 5 17 3/2 7 20 11 22/15 4 8 10 1/24 16 9 14 0", tiles: 9, par: 105 },
      { board: "1 2 3 4 5/6 12 18 22 24/11 15 7 0 20/16 14 13 8 10/21 23 19 17 9", par: 109 },
      { board: "1 2 3 4 5/6 7 9 15 14/11 13 8 10 0/16 12 17 18 24/21 22 23 20 19", par: 18, way: "DRULDR2URUL2ULDRUL" },
      { board: "21 9 4 1 14/24 13 10 20 11/12 6 7 18 0/23 15 5 3 16/2 8 19 22 17", par: 236 },
    ],
  },
];
