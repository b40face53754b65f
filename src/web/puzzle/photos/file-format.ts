import { quote } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";

/** Enough of a file for `formatOf`. */
export const HEAD_BYTES = 64;

/** Names lie: a phone's HEIC often arrives as ".jpg". AVIF shares HEIC's container, so it is tried first. */
const SIGNATURES = [
  ["JPEG", /^\xff\xd8\xff/],
  ["PNG", /^\x89PNG/],
  ["GIF", /^GIF8/],
  ["WebP", /^RIFF.{4}WEBP/s],
  ["AVIF", /^.{4}ftyp.*avi[fs]/s],
  ["HEIC", /^.{4}ftyp.*(hei[cmsx]|hev[cx]|m[is]f1)/s],
  ["SVG", /^.{0,3}\s*<(svg|\?xml|!--|!DOCTYPE svg)/is],
] as const;

const JPEG_MARKER = 0xff;
const JPEG_SCAN = 0xda;
export const JPEG_END = [JPEG_MARKER, 0xd9];
const PNG_END = [...new TextEncoder().encode("IEND")];
const VIDEO_START = [...new TextEncoder().encode("ftyp")];

export function formatOf(bytes: Uint8Array): (typeof SIGNATURES)[number][0] | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  return SIGNATURES.find(([, signature]) => signature.test(head))?.[0];
}

/** Says why the browser could not decode the file that begins with `head`, and what to do about it. */
export function explainRefusal(fileName: string, head: Uint8Array): string {
  const name = quote(fileName);
  if (head.length === 0) return t("{name} is empty.", { name });
  const format = formatOf(head);
  if (format === "HEIC") {
    return t(
      "{name} is a HEIC photo, which this browser cannot open. Export it as a JPEG from your photos app, or use Safari.",
      { name },
    );
  }
  return format
    ? t("{name} could not be read: this {format} file is damaged or incomplete. Try another copy.", {
        name,
        format,
      })
    : t("{name} is not a photo that Tilecade can read. Use a JPEG, PNG, WebP, GIF, AVIF or SVG file.", {
        name,
      });
}

/** Whether a file breaks off before the mark of its end. Firefox would decode what there is of it without complaint. */
export function lacksEnd(bytes: Uint8Array): boolean {
  const format = formatOf(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (format === "WebP") return view.getUint32(4, true) > bytes.length;
  if (format === "PNG") return find(bytes, PNG_END, 0) < 0;
  if (format !== "JPEG") return false;
  return find(bytes, JPEG_END, startOfScan(bytes)) < 0;
}

/** A motion photo without the video that follows its picture, which a decoder could take for more of it. */
export function withoutVideo<Bytes extends Uint8Array>(bytes: Bytes): Bytes {
  if (formatOf(bytes) !== "JPEG") return bytes;
  // A video begins with the length of its first box, which is short, and that box's name.
  for (let at = find(bytes, VIDEO_START, startOfScan(bytes)); at >= 0; at = find(bytes, VIDEO_START, at + 1))
    if (bytes.subarray(at - 4, at - 1).every((byte) => byte === 0)) return bytes.subarray(0, at - 4) as Bytes;
  return bytes;
}

/** The segments before a JPEG's picture may hold a thumbnail, with an end of its own. */
function startOfScan(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at] === JPEG_MARKER && bytes[at + 1] !== JPEG_SCAN) {
    at += bytes[at + 1] === JPEG_MARKER ? 1 : 2 + view.getUint16(at + 2);
  }
  return at;
}

function find(bytes: Uint8Array, run: readonly number[], from: number): number {
  const [first = 0] = run;
  for (let at = bytes.indexOf(first, from); at >= 0; at = bytes.indexOf(first, at + 1)) {
    if (run.every((byte, offset) => bytes[at + offset] === byte)) return at;
  }
  return -1;
}

/** A photo is scaled down until its long side is this. */
export const STORED_PIXELS = 3000;
