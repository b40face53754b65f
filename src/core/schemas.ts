import * as v from "valibot";
import { InputError } from "./errors.ts";
import { printable } from "./text.ts";

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A date as `dateKey` writes it. */
export const DaySchema = v.pipe(v.string(), v.isoDate("Expected a date"));

export const LONGEST_SEED = 100;
export const SeedSchema = v.pipe(v.string(), v.maxLength(LONGEST_SEED));

export const InputLogSchema = v.array(v.strictTuple([Count, v.pipe(Count, v.minValue(1))]));

const LONGEST_DETAIL = 160;

/** `value`, once it fits `schema`. `what` names it in the error: "This recording". */
export function check<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown, what: string): Value {
  const checked = v.safeParse(schema, value, { abortEarly: true });
  if (checked.success) return checked.output;
  const [issue] = checked.issues;
  const place = v.getDotPath(issue);
  const detail = `${place ? ` at ${place}` : ""}: ${issue.message}`.slice(0, LONGEST_DETAIL);
  throw new InputError(`${what} is damaged${printable(detail)}.`);
}
