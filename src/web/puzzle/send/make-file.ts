import playerCode from "virtual:sent-player";
import type { Language } from "../../../core/words.ts";
import { drawPart, loadImage, toDataUrl, toJpeg } from "../photos/canvas.ts";
import type { SentPuzzle } from "./sent-file.ts";
import { fileNameOf, roomForPicture, writeSentFile } from "./sent-page.ts";

const LONGEST_SIDE_PIXELS = 1280;
const QUALITY = 0.8;
const SHRINK_STEP = 0.85;

/** A file that needs a browser links back to this Tilecade, if others can reach it. */
export const OWN_SITE = location.protocol === "https:" ? location.origin + location.pathname : undefined;

/** The picture as a `data:` address, as sharp as leaves the file of a board with `cells` under its limit. */
export async function packPicture(url: string, cells: number): Promise<string> {
  const room = roomForPicture(playerCode, cells);
  const image = await loadImage(url);
  for (let scale = LONGEST_SIDE_PIXELS / Math.max(image.width, image.height); ; scale *= SHRINK_STEP) {
    const size = { width: Math.round(image.width * scale), height: Math.round(image.height * scale) };
    const packed = await toDataUrl(await toJpeg(drawPart(image, image, size), QUALITY));
    if (packed.length <= room) return packed;
  }
}

/** `pictureUrl` comes from `packPicture`. This does not wait, as a share sheet opens only straight after a tap. */
export function makeSentFile(puzzle: SentPuzzle, pictureUrl: string | undefined, language: Language): File {
  const html = writeSentFile(puzzle, { ...playerCode, language, pictureUrl, site: OWN_SITE });
  return new File([html], fileNameOf(puzzle.name, language), { type: "text/html" });
}
