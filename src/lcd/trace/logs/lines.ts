import { InputError } from "../../../core/errors.ts";

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** The lines that are not blank, trimmed, one at a time. A code fence, copied from a forum with the trace, is blank. */
export function* linesOf(text: string): Generator<Line, void> {
  let number = 0;
  for (const [, content = ""] of text.matchAll(/(.*)(?:\r\n|[\r\n\u2028\u2029]|$)/g)) {
    number++;
    const trimmed = content.trim();
    if (trimmed && !trimmed.startsWith("```")) yield { number, text: trimmed };
  }
}

export function lineError(line: number, message: string): InputError {
  return new InputError(`Line ${line}: ${message}`);
}

/** Milliseconds from a time in seconds, which may have a decimal comma or an exponent. */
export function parseSeconds(text: string): number | undefined {
  if (!/^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d{1,2})?$/i.test(text)) return undefined;
  const ms = Number(text.replace(",", ".")) * 1000;
  return Number.isFinite(ms) ? ms : undefined;
}
