import { InputError } from "../../../core/errors.ts";
import { createRandom, nextBelow } from "../../../core/random.ts";
import { cutText, formatBytes, quote } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import type { Size } from "../../../puzzle/board/board.ts";
import { loadImage, toDataUrl } from "./canvas.ts";
import { WHOLE_PICTURE } from "./crop.ts";
import { withDecoder } from "./decoder.ts";
import { explainRefusal, formatOf, HEAD_BYTES } from "./file-format.ts";
import type { OpenPhoto } from "./gallery.ts";
import { PHOTO_ID_PREFIX } from "./photo-id.ts";
import { LONGEST_NAME, UNNAMED } from "./photos.stored.ts";

const MOST_BYTES = 100 * 1024 * 1024;
/** Decoding takes four bytes a pixel, however small the file. */
const MOST_MEGAPIXELS = 128;
/** An SVG is read on the page's own thread. */
const MOST_SVG_BYTES = 10 * 1024 * 1024;
const SVG_PIXELS = 2400;

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

function measure(blob: Blob): Promise<Size> {
  const url = URL.createObjectURL(blob);
  return loadImage(url).finally(() => URL.revokeObjectURL(url));
}

/** Only the page can draw an SVG. From a `blob:` address, one with HTML labels would lock the canvas. */
async function drawSvg(file: File): Promise<Blob> {
  const image = await loadImage(await toDataUrl(new Blob([file], { type: "image/svg+xml" })));
  const [width, height] = [image.width || 1, image.height || 1];
  const scaled = (side: number): number =>
    Math.max(1, Math.round((side * SVG_PIXELS) / Math.max(width, height)));
  const canvas = new OffscreenCanvas(scaled(width), scaled(height));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Made from the pixels, so that a photo chosen twice is in the gallery once. */
function idOf(thumbnail: Uint8Array, jpeg: Uint8Array): string {
  const random = createRandom(`${jpeg.length}:${thumbnail.join()}`);
  return PHOTO_ID_PREFIX + [0, 1].map(() => nextBelow(random, 2 ** 32).toString(36)).join("");
}

/** Turns a player's file into a photo that is ready to crop. Nothing is stored yet. */
export async function readPhoto(file: File, addedMs: number): Promise<OpenPhoto> {
  const head = await bytesOf(file.slice(0, HEAD_BYTES));
  const isSvg = formatOf(head) === "SVG";
  const mostBytes = isSvg ? MOST_SVG_BYTES : MOST_BYTES;
  if (file.size > mostBytes) {
    throw new InputError(
      t("{name} is too large. The limit for {kind, select, svg {an SVG} other {a photo}} is {size}.", {
        name: quote(file.name),
        kind: isSvg ? "svg" : "photo",
        size: formatBytes(mostBytes),
      }),
    );
  }
  try {
    // Without a type, the browser goes by the bytes.
    const pixels = isSvg ? await drawSvg(file) : file.slice();
    const { width, height } = await measure(pixels);
    if (width * height > MOST_MEGAPIXELS * 1e6) {
      throw new InputError(
        t(
          "{name} is too large: {width} × {height} pixels. The limit is {most, plural, one {# megapixel} other {# megapixels}}, so scale it down first.",
          { name: quote(file.name), width, height, most: MOST_MEGAPIXELS },
        ),
      );
    }
    const decoded = await withDecoder((decoder) => decoder.decode(pixels));
    const [jpeg, thumbnail] = await Promise.all([bytesOf(decoded.jpeg), bytesOf(decoded.thumbnail)]);
    const name = cutText(file.name.replace(/\.\w+$/, ""), LONGEST_NAME).trim() || UNNAMED;
    const photo = { name, addedMs, ...decoded.size, crop: WHOLE_PICTURE, thumbnail };
    return { id: idOf(thumbnail, jpeg), photo, jpeg };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(explainRefusal(file.name, head));
  }
}
