import { createRandom, nextBelow } from "../../core/random.ts";
import { type Message, msg } from "../../core/words.ts";
import { type Board, GAP, solvedBoard, swapTiles } from "../board/board.ts";
import { countTileMoves, type Slide } from "../board/slide.ts";
import { isSolvable } from "../board/solvability.ts";
import { type Grade, gradeOf } from "../stages/grades.ts";
import { type Method, tilesInOrder } from "../stages/lines.ts";
import { taughtWay } from "../stages/method.ts";
import { shortestThrough } from "../stages/shortest.ts";
import { areHome, stagesOf } from "../stages/stages.ts";
import type { Exercise } from "./exercise.ts";

const SIZE = { width: 4, height: 4 };

interface Drill {
  readonly name: Message;
  readonly task: Message;
  readonly method: Method;
  /** How many tiles, in the method's order, are home at the start and at the end. */
  readonly from: number;
  readonly to: number;
}

export const DRILLS = {
  "first-row": { name: msg("First row"), task: msg("Finish the top row."), method: "rows", from: 0, to: 4 },
  "row-end": { name: msg("End of a row"), task: msg("Bring 3 and 4 home."), method: "rows", from: 2, to: 4 },
  "last-two-rows": {
    name: msg("Last two rows"),
    task: msg("Finish the last two rows."),
    method: "rows",
    from: 8,
    to: 15,
  },
  "last-fringe": {
    name: msg("Last fringe"),
    task: msg("Finish the last fringe."),
    method: "fringes",
    from: 7,
    to: 15,
  },
} as const satisfies Record<string, Drill>;

export type DrillId = keyof typeof DRILLS;
export const DRILL_IDS = Object.keys(DRILLS) as DrillId[];

/** A case that went badly, and is to be dealt again. */
export interface Repeat {
  readonly deal: Board;
  /** It comes back once this many tries have been made in all. */
  readonly dueAt: number;
  /** How often in a row it has gone well since. */
  readonly passes: number;
}

export interface DrillRecord {
  readonly tries: number;
  /** The latest is last. */
  readonly recent: readonly Grade[];
  readonly repeats: readonly Repeat[];
}

export const UNTRIED: DrillRecord = { tries: 0, recent: [], repeats: [] };

/** How many other tries come before a case is back: after going badly, and after each pass. Then it is learnt. */
const TRIES_BETWEEN = [2, 5, 12];
export const MOST_RECENT = 10;
const MOST_REPEATS = 20;

/** The case that has been due the longest, or else a fresh one. It is never the one that was just `left`. */
export function dealCase(id: DrillId, { tries, repeats }: DrillRecord, seed: string, left?: Board): Exercise {
  const [due] = repeats
    .filter((repeat) => repeat.dueAt <= tries && !(left && isCase(left)(repeat)))
    .sort((a, b) => a.dueAt - b.dueAt);
  return caseOf(id, due?.deal ?? shuffleStage(DRILLS[id], seed));
}

export function caseOf(id: DrillId, deal: Board): Exercise {
  const { method, to } = DRILLS[id];
  return { deal, method, goal: tilesInOrder(SIZE, method).slice(0, to) };
}

/** Every solvable position with the earlier tiles home, and the drill still to do, is equally likely. */
function shuffleStage({ method, from, to }: Drill, seed: string): Board {
  const order = tilesInOrder(SIZE, method);
  const loose = [...order.slice(from), GAP];
  const random = createRandom(seed);
  for (let board = solvedBoard(SIZE); ; ) {
    for (const [index, tile] of loose.entries())
      board = swapTiles(board, tile, loose[nextBelow(random, index + 1)] ?? tile);
    if (isSolvable(board) && !areHome(board, order.slice(0, to))) return board;
  }
}

export interface Verdict {
  readonly grade: Grade;
  readonly shortest: readonly Slide[];
}

/** A try that took hints has yet to be done alone, however short it was. */
export function judgeTry({ deal, method, goal }: Exercise, moves: number, wasHelped: boolean): Verdict {
  const stage = stagesOf(deal, method).find(({ tiles }) => !areHome(deal, tiles));
  const shortest = stage ? shortestThrough(deal, stage).plan : [];
  const grade = gradeOf(moves, countTileMoves(shortest), taughtWay(deal, method, goal).length);
  return { shortest, grade: wasHelped ? "long" : grade };
}

export const isCase = (deal: Board) => (repeat: Repeat) => repeat.deal.tiles.join() === deal.tiles.join();

export function recordTry(record: DrillRecord, deal: Board, grade: Grade): DrillRecord {
  const tries = record.tries + 1;
  const earlier = record.repeats.find(isCase(deal));
  const passes = grade === "long" ? 0 : (earlier?.passes ?? TRIES_BETWEEN.length) + 1;
  const wait = TRIES_BETWEEN[passes];
  const others = record.repeats.filter((repeat) => repeat !== earlier);
  return {
    tries,
    recent: [...record.recent, grade].slice(-MOST_RECENT),
    repeats:
      wait === undefined ? others : [...others, { deal, passes, dueAt: tries + wait }].slice(-MOST_REPEATS),
  };
}
