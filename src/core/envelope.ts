/** How files and links say which version of their format they are in. */
import * as v from "valibot";
import { InputError } from "./errors.ts";
import { Count, check, type Subject } from "./schemas.ts";
import { t } from "./words.ts";

export const Version = v.pipe(Count, v.minValue(1));

export interface Envelope {
  /** The newest that this Tilecade reads, and the one that it writes. */
  readonly version: number;
  readonly what: Subject;
}

export function refuseNewer(found: number, { version, what }: Envelope): void {
  if (found > version)
    throw new InputError(
      t(
        "{what, select, link {This link is from a newer version of Tilecade.} recording {This recording is from a newer version of Tilecade.} backup {This backup is from a newer version of Tilecade.} other {This file is from a newer version of Tilecade.}} Update Tilecade to open it.",
        { what },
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

/** A part of a link, after its version and a dot. */
export const sealPart = (part: string, { version }: Envelope): string => `${version}.${part}`;

/** A part that names no version is of the first. */
export function openPart(sealed: string, envelope: Envelope): string {
  const [prefix = "", version = 1] = /^(\d+)\./.exec(sealed) ?? [];
  refuseNewer(Number(version), envelope);
  return sealed.slice(prefix.length);
}
