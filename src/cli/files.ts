import { createReadStream } from "node:fs";
import { InputError, messageOf } from "../core/errors.ts";
import { formatBytes } from "../core/text.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENAMETOOLONG: "the name is too long",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "a file has that name",
  ENOSPC: "the disk is full",
};

/** Why a file could not be read or written, as the end of a sentence. */
export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
}

/** The bytes of a file, or of standard input for "-". Reading stops as soon as the limit is passed. */
export async function readInput(path: string, mostBytes: number): Promise<Uint8Array> {
  const name = path === "-" ? "standard input" : path;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === "-"
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > mostBytes) throw new Error(`it is larger than the limit of ${formatBytes(mostBytes)}`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw new InputError(`Cannot read ${name}: ${causeOf(error)}.`);
  }
  return Buffer.concat(chunks);
}
