import * as v from "valibot";

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const InputLogSchema = v.array(v.strictTuple([Count, v.pipe(Count, v.minValue(1))]));
