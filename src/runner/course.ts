import { createRandom, nextBelow } from "../core/random.ts";
import { type Lane, otherLane, type Thing } from "./rules.ts";
import { type Range, stageOf, TUNING } from "./stages.ts";

/** A column holds at most one thing. */
export type Column = { readonly thing: Thing; readonly lane: Lane } | undefined;

/** The columns of one stage. They depend on nothing that the player does, so a seed is the same course for everyone. */
export function createCourse(seed: string, stageNumber: number): Column[] {
  const stage = stageOf(stageNumber);
  const random = createRandom(`${seed}/${stageNumber}`);
  const pick = ([least, most]: Range): number => least + nextBelow(random, most - least + 1);
  const happens = (percent: number): boolean => nextBelow(random, 100) < percent;
  const free = (count: number): Column[] => new Array<Column>(count).fill(undefined);

  const course = free(TUNING.leadIn);
  let owesShield = stageNumber >= TUNING.firstStageWithShield;
  let lane: Lane = happens(50) ? 0 : 1;
  while (course.length < TUNING.stageColumns) {
    for (let left = pick(stage.run); left > 0; left--) course.push({ thing: "obstacle", lane });
    if (happens(stage.swapPercent)) lane = otherLane(lane);

    const gap = free(pick(stage.gap));
    const isShield = owesShield && course.length > TUNING.stageColumns / 2;
    if (isShield || happens(stage.coinPercent)) {
      const place = nextBelow(random, gap.length);
      // A pickup may tempt the ship into the lane of the next obstacle, but leaves it a column to get out again.
      const tempts = place < gap.length - 1 && happens(50);
      gap[place] = { thing: isShield ? "shield" : "coin", lane: tempts ? lane : otherLane(lane) };
      if (isShield) owesShield = false;
    }
    course.push(...gap);
  }
  return course;
}
