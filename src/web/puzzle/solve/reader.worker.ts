import { expose } from "comlink";
import type { Board, Size } from "../../../puzzle/board/board.ts";
import { type Corners, mapCorners } from "../../../puzzle/picture/corners.ts";
import { straighten, toRaster } from "../../../puzzle/picture/raster.ts";
import { type PictureReading, readBoardIn } from "../../../puzzle/picture/read.ts";
import { drawPart, toJpeg } from "../photos/canvas.ts";
import type { Bytes } from "../photos/photos.stored.ts";
import { drawArranged } from "./arrange.ts";

export interface ReadRequest {
  readonly jpeg: Bytes;
  /** The same picture before it was compressed, which blurs the seams. */
  readonly original?: Blob | undefined;
  readonly size?: Size | undefined;
  readonly corners?: Corners | undefined;
  readonly finished?: Bytes | undefined;
  /** An earlier picture of what may be the same puzzle. Put together, it stands in for the finished picture. */
  readonly earlier?: { readonly flat: Bytes; readonly board: Board; readonly goal: Board } | undefined;
}

/** Undefined when no board is found. `flat` is the board alone, seen straight on. */
export type Read = (request: ReadRequest) => Promise<{ reading: PictureReading; flat: Bytes } | undefined>;

const FLAT_PIXELS = 1000;

async function pixelsOf(picture: Bytes | Blob, order?: { board: Board; goal: Board }): Promise<ImageData> {
  const bitmap = await createImageBitmap(new Blob([picture]));
  const context = drawPart(bitmap, bitmap, bitmap);
  if (order) drawArranged(context, bitmap, order.board, order.goal);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}

async function flatten(image: ImageData, { corners, board }: PictureReading): Promise<Bytes> {
  const side = Math.floor(FLAT_PIXELS / Math.max(board.width, board.height));
  const shrink = Math.ceil(Math.max(image.width, image.height) / (2 * FLAT_PIXELS));
  const { width, height, data } = straighten(
    toRaster(image, shrink),
    mapCorners(corners, ({ x, y }) => ({ x: x / shrink, y: y / shrink })),
    { width: board.width * side, height: board.height * side },
  );
  const flat = new ImageData(width, height);
  for (let at = 0; at < flat.data.length; at++)
    flat.data[at] = at % 4 === 3 ? 255 : (data[at - (at >> 2)] ?? 0);
  const bitmap = await createImageBitmap(flat);
  return new Uint8Array(await (await toJpeg(drawPart(bitmap, flat, flat), 0.92)).arrayBuffer());
}

const read: Read = async ({ jpeg, original, size, corners, finished, earlier }) => {
  const image = await pixelsOf(original ?? jpeg);
  const reference = await (earlier ? pixelsOf(earlier.flat, earlier) : finished && pixelsOf(finished));
  const reading = readBoardIn(image, { size, corners, reference });
  return reading && { reading, flat: await flatten(image, reading) };
};

expose(read);
