import { once } from "node:events";
import { printable } from "../core/text.ts";

export const EXIT = { done: 0, no: 1, notUnderstood: 2 } as const;

/** Prints one line of results, and waits when the reader is behind. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
}

/** Prints one line of JSON. JSON.stringify leaves some characters as they are that a terminal would obey. */
export async function printJson(value: unknown): Promise<void> {
  const escaped = (character: string): string =>
    printable(character) === character
      ? character
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  await print(JSON.stringify(value).replace(/[^ -~]/g, escaped));
}

export function warn(message: string): void {
  process.stderr.write(`${message.split("\n").map(printable).join("\n")}\n`);
}
