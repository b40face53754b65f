import { InputError } from "../../core/errors.ts";
import { createRandom, nextBelow } from "../../core/random.ts";
import { type Board, formatSize, type Size } from "../board/board.ts";
import { applySlide, DIRECTIONS, type Direction, OPPOSITE } from "../board/slide.ts";
import { search } from "./search.ts";

/** The farthest that a board can be from a goal with its gap in a corner, by its shorter and longer side. */
const FARTHEST: Readonly<Record<string, number>> = {
  "2x2": 6,
  "2x3": 21,
  "2x4": 36,
  "2x5": 55,
  "2x6": 80,
  "3x3": 31,
  "3x4": 53,
};
/** 4x4 goes to 80, but boards past this are too rare to be met by walking. */
const FARTHEST_FIFTEEN = 66;
/** What is soon proved on any larger board. */
const FARTHEST_LARGER = 30;
const MOST_STEPS = 100_000;
/** A walk must be able to back out of a dead end, but should climb. */
const BACKWARD_ONE_IN = 6;

export function mostMovesToDeal({ width, height }: Size): number {
  const shape = `${Math.min(width, height)}x${Math.max(width, height)}`;
  return FARTHEST[shape] ?? (shape === "4x4" ? FARTHEST_FIFTEEN : FARTHEST_LARGER);
}

/**
 * Deals a board whose shortest way to `goal` has exactly `moves`, by walking away from it and proving each step's
 * distance. Gives undefined if the walk meets none, as it may for the very farthest.
 */
export function dealAtDistance(goal: Board, moves: number, seed: string): Board | undefined {
  const most = mostMovesToDeal(goal);
  if (moves > most)
    throw new InputError(`A ${formatSize(goal)} board can be dealt at most ${most} moves from its goal.`);
  const random = createRandom(seed);
  let here: { board: Board; distance: number; cameBy?: Direction } = { board: goal, distance: 0 };
  for (let step = 0; here.distance < moves; step++) {
    if (step === MOST_STEPS) return undefined;
    const direction = DIRECTIONS[nextBelow(random, DIRECTIONS.length)] as Direction;
    const board = OPPOSITE[direction] !== here.cameBy && applySlide(here.board, { direction, count: 1 });
    if (!board) continue;
    const distance = distanceBeside(board, goal, here.distance);
    if (distance > here.distance || nextBelow(random, BACKWARD_ONE_IN) === 0)
      here = { board, distance, cameBy: direction };
  }
  return here.board;
}

/** A move changes the distance by exactly one, so either bound can settle it before the search ends. */
function distanceBeside(board: Board, goal: Board, neighbours: number): number {
  const steps = search(board, { goal });
  for (;;) {
    const step = steps.next();
    const { stm, lowerBound } = step.done ? step.value : step.value.best;
    if (stm < neighbours) return neighbours - 1;
    if (lowerBound >= neighbours || step.done) return neighbours + 1;
  }
}
