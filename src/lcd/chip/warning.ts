/** In the order of cause and effect: a mistake may bring on those after it. */
export const WARNING_CODES = [
  // These five show only in the bytes on the bus, so a chip alone does not give them.
  "no-answer",
  "register-byte",
  "wiring",
  "stuck-pin",
  "nibble-order",
  "power-on",
  "busy",
  "half-byte",
  "text-in-glyphs",
  "display-off",
  "off-screen",
  "line-end",
  "utf-8",
  "rom",
] as const;

/** A mistake in how a chip was driven. The message names the cause and the cure. */
export interface Warning {
  readonly code: (typeof WARNING_CODES)[number];
  readonly message: string;
}

export interface Finding extends Warning {
  /** The step that brought it on, counted from 1. */
  readonly step?: number | undefined;
}

/** Counts what a chip's controllers have been sent, so that a finding can say where it arose. */
export interface Progress {
  step: number;
}

const LONGEST_SAMPLE = 16;

/** The start of a text, in quotes, for a message. */
export function sample(text: string): string {
  return `"${text.length > LONGEST_SAMPLE ? `${text.slice(0, LONGEST_SAMPLE).trimEnd()}…` : text}"`;
}
