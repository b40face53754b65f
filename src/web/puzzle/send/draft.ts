import { type Signal, signal } from "@preact/signals";

interface Draft {
  readonly text: Signal<string>;
  isSent: boolean;
}

const drafts = new Map<string, Draft>();

/** A message outlives its sheet, which a stray tap closes. It is never filled in for another picture, or once sent. */
export function draftFor(picture: string): Draft {
  const kept = drafts.get(picture);
  const draft = kept && !kept.isSent ? kept : { text: signal(""), isSent: false };
  drafts.set(picture, draft);
  return draft;
}
