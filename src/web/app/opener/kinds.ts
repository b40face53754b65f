import { decodeText } from "../../../core/decode-text.ts";
import { isBusLog } from "../../../lcd/trace/read.ts";
import type { FileKind } from "../../platform/opening.ts";
import { formatOf } from "../../puzzle/photos/file-format.ts";

/** Enough to get past a level set's preamble, or what a mail program puts before a page. */
const HEAD_BYTES = 16 * 1024;

/** In order: a backup or a sent puzzle may quote any of the later ones. */
const SIGNS: readonly (readonly [FileKind, (head: string) => boolean])[] = [
  ["backup", (head) => /^\s*\{\s*"format"\s*:\s*"tilecade-backup"/.test(head)],
  ["recording", (head) => /"format"\s*:\s*"tilecade-recording"/.test(head)],
  ["sent", (head) => /id="tilecade-puzzle"|<!doctype html|<html/i.test(head)],
  ["levels", (head) => /^[ \t]*Level:/im.test(head)],
  ["solves", (head) => /"session\d+"\s*:|^[ "]*No\.[ "]*[;,\t]|csTimer/im.test(head)],
  ["recording", (head) => /[?&]r=/.test(head)],
  ["trace", isBusLog],
  [
    "trace",
    (head) =>
      /^([\d.]+:)?[ \t[{]*((0x)?[\da-f]{2}[ \t,]+){3}|^(.{0,30}\b(0x)?[\da-f]{2}\r?\n){8}/im.test(head) &&
      /\b(0x)?[\da-f][c-d]\b/i.test(head),
  ],
];

/** What a file holds, by how it begins: chat apps rename files, and level sets have no extension. */
export async function kindOf(file: File): Promise<FileKind | undefined> {
  const bytes = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const head = decodeText(bytes);
  const format = formatOf(bytes);
  // A page can begin with a comment, as an SVG can.
  if (format && format !== "SVG") return "photo";
  const kind = SIGNS.find(([, fits]) => fits(head))?.[0];
  const isPicture = format || file.type.startsWith("image/") || /\.(jpe?g|png|hei[cf])$/i.test(file.name);
  return kind ?? (isPicture ? "photo" : undefined);
}
