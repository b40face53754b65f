import { InputError } from "../core/errors.ts";
import { insist, insistOnOptions } from "../core/insist.ts";
import { checkSize, type Size } from "./board/board.ts";
import type { Pixels } from "./board/look-alikes.ts";
import { sizeOf } from "./library.ts";
import { type Corners, isConvex, LARGEST_READ_SIDE, type Point } from "./picture/corners.ts";
import { type PictureReading, readBoardIn } from "./picture/read.ts";

export interface PictureOptions {
  readonly size?: Size | string | undefined;
  /** The board's four corners in pixels, clockwise from the top left. */
  readonly corners?: readonly Point[] | undefined;
  /** The finished picture. */
  readonly reference?: Pixels | undefined;
}

const MOST_MEGAPIXELS = 128;

/** Reads the board in a screenshot or a photo. Rejects a picture in which it finds none. */
export async function readPicture(image: Pixels, options: PictureOptions = {}): Promise<PictureReading> {
  const given = insistOnOptions(options, ["size", "corners", "reference"]);
  checkPixels(image, "The image");
  if (given.reference !== undefined) checkPixels(given.reference, "The reference");
  const size = given.size === undefined ? undefined : sizeOf(given.size);
  if (size) checkSize(size, LARGEST_READ_SIDE);
  const corners = given.corners === undefined ? undefined : cornersOf(given.corners, image);
  const reading = readBoardIn(image, { size, corners, reference: given.reference });
  if (!reading) throw new InputError("No board was found in this picture. Give its size and corners.");
  return reading;
}

function checkPixels(image: Pixels, name: string): void {
  const isSide = (side: number): boolean => Number.isInteger(side) && side > 0;
  const hasParts = isSide(image?.width) && isSide(image.height) && typeof image.data?.length === "number";
  insist(hasParts, `${name} must be { width, height, data }, as ImageData is`, image);
  const { width, height, data } = image;
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw new InputError(`${name} is ${width}x${height}, and the limit is ${MOST_MEGAPIXELS} megapixels.`);
  if (data.length !== 4 * width * height)
    throw new InputError(
      `${name} needs ${4 * width * height} bytes of RGBA for ${width}x${height}, but it has ${data.length}.`,
    );
}

function cornersOf(points: readonly Point[], { width, height }: Size): Corners {
  const isPoint = (point: Point): boolean => Number.isFinite(point?.x) && Number.isFinite(point.y);
  const [a, b, c, d] = Array.isArray(points) && points.length === 4 && points.every(isPoint) ? points : [];
  insist(d !== undefined, "The corners must be four of { x, y }", points);
  if (points.some(({ x, y }) => Math.abs(x / width - 0.5) > 1 || Math.abs(y / height - 0.5) > 1))
    throw new InputError(`The corners lie far outside the image, which is ${width}x${height}.`);
  if (!isConvex([a, b, c, d]))
    throw new InputError("The corners must go clockwise round the board, from its top left.");
  return [a, b, c, d];
}
