import { expose } from "comlink";
import type { Size } from "../../../puzzle/board/board.ts";
import { type BoardPicture, cutToBoard, drawPart, toJpeg } from "./canvas.ts";
import type { Crop } from "./crop.ts";
import { formatOf, JPEG_END, lacksEnd, STORED_PIXELS, withoutVideo } from "./file-format.ts";

const THUMBNAIL_PIXELS = 360;
const PALE = 225;
const MID_GREY = 128;

function shrink(picture: ImageBitmap | OffscreenCanvas, longSide: number): OffscreenCanvasRenderingContext2D {
  const scale = Math.min(1, longSide / Math.max(picture.width, picture.height));
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  return drawPart(picture, picture, { width: scaled(picture.width), height: scaled(picture.height) });
}

/** What shows through a transparent picture: white, unless the picture would vanish against it. */
function backdropFor(context: OffscreenCanvasRenderingContext2D): string {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  let [light, cover] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(at, at + 4);
    light += Math.min(red, green, blue) * alpha;
    cover += alpha;
  }
  return light > PALE * cover ? "#3a3050" : "#fff";
}

/** A JPEG's missing part comes out mid-grey. It is the bottom, which the camera may have turned to any side. */
function hasMissingEdge(context: OffscreenCanvasRenderingContext2D): boolean {
  const { width, height } = context.canvas;
  return [
    context.getImageData(0, 0, width, 1),
    context.getImageData(0, height - 1, width, 1),
    context.getImageData(0, 0, 1, height),
    context.getImageData(width - 1, 0, 1, height),
  ].some(({ data }) => data.every((byte, at) => at % 4 === 3 || byte === MID_GREY));
}

const decoder = {
  /** Decodes a file upright, and scales it down. What the camera noted, such as the place, is left behind. */
  async decode(file: Blob): Promise<{ jpeg: Blob; thumbnail: Blob; size: Size }> {
    const bytes = withoutVideo(new Uint8Array(await file.arrayBuffer()));
    const isOpenEnded = lacksEnd(bytes);
    if (isOpenEnded && formatOf(bytes) !== "JPEG") throw new Error("The file is incomplete.");
    // Some cameras leave out a JPEG's end marker, though all of the picture is there.
    const whole = new Blob([bytes, Uint8Array.from(isOpenEnded ? JPEG_END : [])]);
    const photo = shrink(await createImageBitmap(whole), STORED_PIXELS);
    if (isOpenEnded && hasMissingEdge(photo)) throw new Error("The file is incomplete.");
    const thumbnail = shrink(photo.canvas, THUMBNAIL_PIXELS);
    const backdrop = backdropFor(thumbnail);
    const { width, height } = photo.canvas;
    for (const context of [photo, thumbnail]) {
      context.globalCompositeOperation = "destination-over";
      context.fillStyle = backdrop;
      context.fillRect(0, 0, width, height);
    }
    return {
      jpeg: await toJpeg(photo, 0.88),
      thumbnail: await toJpeg(thumbnail, 0.8),
      size: { width, height },
    };
  },

  async cut(jpeg: Blob, crop: Crop, board: Size): Promise<BoardPicture> {
    return cutToBoard(await createImageBitmap(jpeg), crop, board);
  },
};

export type Decoder = typeof decoder;
expose(decoder);
