import * as v from "valibot";
import { Count, SeedSchema } from "../core/schemas.ts";
import { isBonusCode } from "./bonuses.ts";
import { EMPTY, isBrickCode } from "./bricks.ts";
import type { ClassicSetup } from "./classic.ts";
import { LEVEL_COLUMNS, LEVEL_ROWS, type Level, LONGEST_LABEL } from "./level.ts";
import type { LevelSetup } from "./level-state.ts";
import { DIFFICULTIES, type Difficulty } from "./tuning.ts";

const Label = v.pipe(v.string(), v.maxLength(LONGEST_LABEL));

const gridOf = (isCode: (character: string) => boolean) =>
  v.pipe(
    v.array(
      v.pipe(
        v.string(),
        v.length(LEVEL_COLUMNS),
        v.check((row) => [...row].every((cell) => cell === EMPTY || isCode(cell)), "Unknown character"),
      ),
    ),
    v.length(LEVEL_ROWS),
  );

export const LevelSchema: v.GenericSchema<Level> = v.object({
  title: Label,
  author: Label,
  bricks: gridOf(isBrickCode),
  bonuses: gridOf(isBonusCode),
});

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
