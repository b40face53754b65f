import { toBase64 } from "../../../core/base64.ts";

/** JSON, with bytes written as `{ "$bytes": base 64 }`. */
export const jsonOf = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) =>
    part instanceof Uint8Array ? { $bytes: toBase64(part) } : part,
  );

/** Two values in an order that does not depend on which came first. */
export const inFixedOrder = <Value>(one: Value, other: Value): [Value, Value] =>
  jsonOf(one) >= jsonOf(other) ? [one, other] : [other, one];

/** The first of "id/2", "id/3" and so on that is free. */
export function numberedId(id: string, taken: ReadonlySet<string>): string {
  let number = 2;
  while (taken.has(`${id}/${number}`)) number++;
  return `${id}/${number}`;
}
