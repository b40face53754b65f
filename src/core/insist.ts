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

/** Checks the options of a public function. One that it does not know is a mistake, and must not pass unnoticed. */
export function insistOnOptions<Options extends object>(
  options: Options,
  known: readonly (keyof Options & string)[],
): Options {
  insist(
    typeof options === "object" && options !== null,
    `The options must be like { ${known[0]}: ... }`,
    options,
  );
  const unknown = Object.keys(options).find((name) => !known.some((each) => each === name));
  if (unknown === undefined) return options;
  throw new InputError(`There is no option ${quote(unknown)}. The options are: ${known.join(", ")}.`);
}
