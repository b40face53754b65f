import * as v from "valibot";

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A date as `dateKey` writes it. */
export const DaySchema = v.pipe(v.string(), v.isoDate("Expected a date"));

export const LONGEST_SEED = 100;
export const SeedSchema = v.pipe(v.string(), v.maxLength(LONGEST_SEED));

export const InputLogSchema = v.array(v.strictTuple([Count, v.pipe(Count, v.minValue(1))]));

export const HELPED_ENTRY = { helped: v.optional(v.literal(true)) };
