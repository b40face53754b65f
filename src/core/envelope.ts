/** How files and links say which version of their format they are in. */
import * as v from "valibot";
import { InputError } from "./errors.ts";
import { Count } from "./schemas.ts";
import { t } from "./words.ts";

export const Version = v.pipe(Count, v.minValue(1));

/** What an error is about. */
export type Subject = "link" | "recording" | "backup" | "file";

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

/** A part of a link, after its version and a dot. */
export const sealPart = (part: string, { version }: Envelope): string => `${version}.${part}`;

/** A part that names no version is of the first. */
export function openPart(sealed: string, envelope: Envelope): string {
  const [prefix = "", version = 1] = /^(\d+)\./.exec(sealed) ?? [];
  refuseNewer(Number(version), envelope);
  return sealed.slice(prefix.length);
}
