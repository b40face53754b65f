import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

export type FileKind = "recording" | "backup" | "levels" | "photo" | "sent" | "solves" | "trace";

/** A file on its way to the page that opens it. */
export const handed = signal<{ kind: FileKind; file: File } | undefined>(undefined);

/** Calls `take` with a file of this kind, whether it came before the page did or comes while it is shown. */
export function useHandedFile(kind: FileKind, take: (file: File) => void): void {
  const waiting = handed.value;
  useLayoutEffect(() => {
    if (waiting?.kind !== kind) return;
    handed.value = undefined;
    take(waiting.file);
  }, [waiting]);
}
