import { once } from "node:events";
import { printable } from "../core/text.ts";

export const EXIT = { done: 0, no: 1, notUnderstood: 2 } as const;

/** Prints one line of results, and waits when the reader is behind. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
}

export function warn(message: string): void {
  process.stderr.write(`${message.split("\n").map(printable).join("\n")}\n`);
}
