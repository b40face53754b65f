import * as v from "valibot";
import { type Envelope, refuseNewer, type Subject, Version } from "./envelope.ts";
import { InputError } from "./errors.ts";
import { printable } from "./text.ts";
import { t } from "./words.ts";

const LONGEST_DETAIL = 160;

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

/** A JSON document, once it fits `schema`. Its `version` is looked at first, as a newer one may fit nothing. */
export function openDocument<Value>(
  document: unknown,
  envelope: Envelope,
  schema: v.GenericSchema<unknown, Value>,
): Value {
  refuseNewer(check(v.object({ version: Version }), document, envelope.what).version, envelope);
  return check(schema, document, envelope.what);
}
