import { useEffect, useMemo, useState } from "preact/hooks";
import { type Board, solvedBoard } from "../../../puzzle/board/board.ts";
import { jpegBlob } from "../photos/gallery.ts";
import type { Bytes } from "../photos/photos.stored.ts";
import { drawArranged } from "./arrange.ts";

/** The player's own tiles in the order of their numbers, as `Tiles` wants its picture. `flat` shows `board`. */
export function usePieces(flat: Bytes | undefined, board: Board | undefined): string | undefined {
  const [decoded, setDecoded] = useState<{ flat: Bytes; bitmap: ImageBitmap }>();
  useEffect(() => {
    if (flat)
      void createImageBitmap(jpegBlob(flat)).then(
        (bitmap) => setDecoded({ flat, bitmap }),
        () => undefined,
      );
  }, [flat]);
  const bitmap = decoded?.flat === flat ? decoded?.bitmap : undefined;
  // Drawn at once, so that the picture and the board never disagree for a frame.
  return useMemo(() => {
    if (!bitmap || !board) return undefined;
    const canvas = Object.assign(document.createElement("canvas"), {
      width: bitmap.width,
      height: bitmap.height,
    });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (context) drawArranged(context, bitmap, board, solvedBoard(board));
    return canvas.toDataURL("image/jpeg", 0.9);
  }, [bitmap, board?.tiles.join()]);
}
