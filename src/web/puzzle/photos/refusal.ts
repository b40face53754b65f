import { quote } from "../../../core/text.ts";

/** Enough of a file for `explainRefusal`. */
export const HEAD_BYTES = 64;

/** Names lie: a phone's HEIC often arrives as ".jpg". AVIF shares HEIC's container, so it is tried first. */
const SIGNATURES = [
  ["JPEG", /^\xff\xd8\xff/],
  ["PNG", /^\x89PNG/],
  ["GIF", /^GIF8/],
  ["WebP", /^RIFF.{4}WEBP/s],
  ["AVIF", /^.{4}ftyp.*avi[fs]/s],
  ["HEIC", /^.{4}ftyp.*(hei[cmsx]|hev[cx]|m[is]f1)/s],
] as const;

/** Says why the browser could not decode the file that begins with `head`, and what to do about it. */
export function explainRefusal(name: string, head: Uint8Array): string {
  if (head.length === 0) return `${quote(name)} is empty.`;
  const text = String.fromCharCode(...head.subarray(0, HEAD_BYTES));
  const format = SIGNATURES.find(([, signature]) => signature.test(text))?.[0];
  if (format === "HEIC") {
    return `${quote(name)} is a HEIC photo, which this browser cannot open. Export it as a JPEG from your photos app, or use Safari.`;
  }
  return format
    ? `${quote(name)} could not be read: this ${format} file is damaged or incomplete. Try another copy.`
    : `${quote(name)} is not a photo that Tilecade can read. Use a JPEG, PNG, WebP, GIF or AVIF file.`;
}
