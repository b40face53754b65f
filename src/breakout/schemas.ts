import * as v from "valibot";
import { Count, SeedSchema } from "../core/schemas.ts";
import type { ClassicSetup } from "./classic.ts";
import { LevelSchema } from "./level.ts";
import type { LevelSetup } from "./level-state.ts";
import { DIFFICULTIES, type Difficulty } from "./tuning.ts";

export { LevelSchema };

export const DifficultySchema = v.picklist(Object.keys(DIFFICULTIES) as Difficulty[]);

export const ClassicSetupSchema: v.GenericSchema<ClassicSetup> = v.object({ timeLimitSeconds: Count });

export const LevelSetupSchema: v.GenericSchema<LevelSetup> = v.pipe(
  v.object({
    level: LevelSchema,
    difficulty: DifficultySchema,
    seed: SeedSchema,
    lives: v.union([v.literal("unlimited"), v.pipe(Count, v.minValue(1))]),
  }),
  v.check(
    ({ lives, difficulty }) => lives === "unlimited" || lives <= DIFFICULTIES[difficulty].mostLives,
    "More lives than the difficulty allows",
  ),
);
