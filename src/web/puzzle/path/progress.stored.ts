import * as v from "valibot";
import { hashOf } from "../../../core/routes.ts";
import { Count } from "../../../core/schemas.ts";
import { countStars, MOST_STARS, nextStep, STEP_COUNT, type Stars } from "../../../puzzle/path/stars.ts";
import { defineCollection } from "../../platform/storage/records.ts";
import type { Store } from "../../platform/storage/store.ts";

/** The best that has been earned on each step of the path, under the step's number. */
export const finishedSteps = defineCollection({
  name: "puzzle-path",
  noun: "path step",
  schema: v.object({ stars: v.pipe(Count, v.minValue(1), v.maxValue(MOST_STARS)) }),
  merge: (here, imported) => (imported.stars > here.stars ? imported : here),
});

export const PATH_HASH = hashOf("puzzle/path");
export const stepHash = (step: number): string => hashOf("puzzle/path", { step });

export async function loadStars(store: Store): Promise<Stars> {
  return new Map((await store.list(finishedSteps)).map(([step, { stars }]) => [Number(step), stars]));
}

interface PathProgress {
  readonly stars: number;
  readonly mostStars: number;
  /** Undefined once every step is finished. */
  readonly nextStep: number | undefined;
}

/** For Home's card, which must not load the steps themselves. */
export async function loadPathProgress(store: Store): Promise<PathProgress> {
  const stars = await loadStars(store);
  return { stars: countStars(stars), mostStars: STEP_COUNT * MOST_STARS, nextStep: nextStep(stars) };
}
