import { InputError } from "./errors.ts";
import { quote } from "./text.ts";

/** Checks an argument of a public function, whose callers may have no compiler. The error says what was `given`. */
export function insist(holds: boolean, rule: string, given: unknown): void {
  if (holds) return;
  const kind = Array.isArray(given)
    ? "an array"
    : typeof given === "object"
      ? "another object"
      : `a ${typeof given}`;
  const found = given == null ? given : typeof given === "string" ? quote(given) : kind;
  throw new InputError(`${rule}, but it is ${found}.`);
}
