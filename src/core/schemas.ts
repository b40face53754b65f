import * as v from "valibot";
import { InputError } from "./errors.ts";
import { printable } from "./text.ts";
import { t } from "./words.ts";

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A date as `dateKey` writes it. */
export const DaySchema = v.pipe(v.string(), v.isoDate("Expected a date"));

export const LONGEST_SEED = 100;
export const SeedSchema = v.pipe(v.string(), v.maxLength(LONGEST_SEED));

export const InputLogSchema = v.array(v.strictTuple([Count, v.pipe(Count, v.minValue(1))]));

const LONGEST_DETAIL = 160;

/** What an error is about. */
export type Subject = "link" | "recording" | "backup" | "file";

/** `value`, once it fits `schema`. `within` says where in the subject it stands. */
export function check<Value>(
  schema: v.GenericSchema<unknown, Value>,
  value: unknown,
  what: Subject,
  within?: string,
): Value {
  const checked = v.safeParse(schema, value, { abortEarly: true });
  if (checked.success) return checked.output;
  const [issue] = checked.issues;
  const detail = [within, v.getDotPath(issue), issue.message].filter(Boolean).join(": ");
  throw damageTo(what, printable(detail.slice(0, LONGEST_DETAIL)));
}

/** The `detail` is for whoever would mend it, and is not translated. */
export function damageTo(what: Subject, detail: string): InputError {
  return new InputError(
    t(
      "{what, select, link {This link is damaged} recording {This recording is damaged} backup {This backup is damaged} other {This file is damaged}}: {detail}.",
      { what, detail },
    ),
  );
}
