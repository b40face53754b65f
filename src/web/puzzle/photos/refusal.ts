import { quote } from "../../../core/text.ts";
import { formatOf } from "./file-format.ts";

/** Says why the browser could not decode the file that begins with `head`, and what to do about it. */
export function explainRefusal(name: string, head: Uint8Array): string {
  if (head.length === 0) return `${quote(name)} is empty.`;
  const format = formatOf(head);
  if (format === "HEIC") {
    return `${quote(name)} is a HEIC photo, which this browser cannot open. Export it as a JPEG from your photos app, or use Safari.`;
  }
  return format
    ? `${quote(name)} could not be read: this ${format} file is damaged or incomplete. Try another copy.`
    : `${quote(name)} is not a photo that Tilecade can read. Use a JPEG, PNG, WebP, GIF or AVIF file.`;
}
