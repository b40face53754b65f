import { type Message, msg } from "../../core/words.ts";
import type { Board } from "../board/board.ts";
import { play, startAttempt } from "../play/attempt.ts";
import { tipFor } from "./exercise.ts";
import type { Step } from "./path.ts";

/** A lesson this short is over before a second thing could be read. */
const LONGEST_ONE_IDEA_LESSON = 5;

export const ASTRAY = msg("Oops! Follow the blue ring, or press Restart.");

/**
 * What a lesson says in place of the method's own words. Its idea is true only of the ring's first moves,
 * so it is said only on their boards. Off them, a short lesson's pupil would not yet understand the method.
 */
export function ideaOn(step: Step, board: Board): Message | undefined {
  if (!step.idea) return undefined;
  const isShort = step.par <= LONGEST_ONE_IDEA_LESSON;
  let attempt = startAttempt(step.deal, step.goal);
  let tip = tipFor(step, attempt);
  const opening = tip?.why;
  while (tip && attempt.clock.kind !== "solved" && (isShort || tip.why === opening)) {
    if (attempt.board.tiles.join() === board.tiles.join()) return step.idea;
    attempt = play(attempt, tip.slide, 0);
    tip = tipFor(step, attempt);
  }
  return isShort ? ASTRAY : undefined;
}
