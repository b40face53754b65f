import playerCode from "virtual:sent-player";
import { render } from "preact";
import type { Board } from "../../../puzzle/board/board.ts";
import type { TileLook } from "../board/tiles.tsx";
import { drawPart, loadImage, toDataUrl, toJpeg } from "../photos/canvas.ts";
import { MOST_SENT_BYTES, type SentPuzzle, writeSentFile } from "./sent-file.ts";
import { StillBoard } from "./still-board.tsx";

const LONGEST_SIDE_PIXELS = 1280;
const QUALITY = 0.8;
const SHRINK_STEP = 0.85;
/** Upper bounds: on the page with its longest name and message, and on a tile's share of the still and the data. */
const PAGE_BYTES = 24_000;
const TILE_BYTES = 460;

/** A file links back to this Tilecade, if others can reach it. */
export const OWN_SITE = location.protocol === "https:" ? location.origin + location.pathname : undefined;

export const fileNameOf = (pictureName: string): string =>
  `${pictureName.replaceAll(" ", "-") || "sliding"}-puzzle.html`;

/** The picture as a `data:` address, as sharp as leaves the file of a board with `cells` under its limit. */
export async function packPicture(url: string, cells: number): Promise<string> {
  const codeBytes = new Blob([playerCode.script, playerCode.style]).size;
  const room = MOST_SENT_BYTES - codeBytes - PAGE_BYTES - cells * TILE_BYTES;
  const image = await loadImage(url);
  for (let scale = LONGEST_SIDE_PIXELS / Math.max(image.width, image.height); ; scale *= SHRINK_STEP) {
    const size = { width: Math.round(image.width * scale), height: Math.round(image.height * scale) };
    const packed = await toDataUrl(await toJpeg(drawPart(image, image, size), QUALITY));
    if (packed.length <= room) return packed;
  }
}

function drawStill(board: Board, look: TileLook): string {
  const holder = document.createElement("div");
  render(<StillBoard board={board} look={look} label="The shuffled puzzle" />, holder);
  return holder.innerHTML;
}

/** `pictureUrl` comes from `packPicture`. This does not wait, as a share sheet opens only straight after a tap. */
export function makeSentFile(puzzle: SentPuzzle, pictureUrl: string | undefined): File {
  const look = { kind: puzzle.tiles, pictureUrl, numbered: new Set(puzzle.numbered) };
  const html = writeSentFile(puzzle, { ...playerCode, still: drawStill(puzzle.board, look), site: OWN_SITE });
  return new File([html], fileNameOf(puzzle.name), { type: "text/html" });
}
