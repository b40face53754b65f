import * as v from "valibot";
import { Count, HELPED_ENTRY, SeedSchema } from "../../core/schemas.ts";
import { LEVEL_COLUMNS, LEVEL_ROWS, type Level, LONGEST_LABEL, PACE } from "../levels/level.ts";
import { isBonusCode } from "../rules/bonuses.ts";
import { EMPTY, isBrickCode } from "../rules/bricks.ts";
import { type Difficulty, RULES, rulesOf, VERSIONS } from "../rules/rules.ts";
import type { ClassicSetup } from "./classic.ts";
import type { Progress } from "./progress.ts";
import type { LevelSetup } from "./state.ts";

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

export const DifficultySchema = v.picklist(Object.keys(RULES.difficulties) as Difficulty[]);

/** What was stored before there was a second version does not name one. */
const RulesVersion = v.optional(v.picklist(VERSIONS.map(({ version }) => version)), 1);

export const ClassicSetupSchema: v.GenericSchema<unknown, ClassicSetup> = v.object({
  rules: RulesVersion,
  timeLimitSeconds: Count,
  ...HELPED_ENTRY,
});

export const LevelSetupSchema: v.GenericSchema<unknown, LevelSetup> = v.pipe(
  v.object({
    rules: RulesVersion,
    level: LevelSchema,
    difficulty: DifficultySchema,
    seed: SeedSchema,
    pace: v.optional(v.pipe(v.number(), v.minValue(PACE.least), v.maxValue(PACE.most))),
    lives: v.union([v.literal("unlimited"), v.pipe(Count, v.minValue(1))]),
    ...HELPED_ENTRY,
  }),
  v.check(
    ({ rules, lives, difficulty }) =>
      lives === "unlimited" || lives <= rulesOf(rules).difficulties[difficulty].mostLives,
    "More lives than the difficulty allows",
  ),
);

export const ProgressSchema: v.GenericSchema<Progress> = v.object({
  level: Count,
  lives: v.pipe(Count, v.minValue(1)),
  banked: Count,
  ...HELPED_ENTRY,
});
