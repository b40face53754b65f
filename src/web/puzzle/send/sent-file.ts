import * as v from "valibot";
import { fromBase64 } from "../../../core/base64.ts";
import { openDocument } from "../../../core/check.ts";
import { InputError } from "../../../core/errors.ts";
import { Count } from "../../../core/schemas.ts";
import { quote } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { type Board, checkBoard } from "../../../puzzle/board/board.ts";
import { TILE_KINDS, type TileKind } from "../../../puzzle/board/labels.ts";
import { checkPlayable } from "../../../puzzle/board/playable.ts";
import { MessageSchema } from "../game/links.ts";
import { LONGEST_NAME } from "../photos/photos.stored.ts";

/** What a sent file holds besides its picture. This is a released format: see docs/maintainers/formats.md. */
export interface SentPuzzle {
  readonly board: Board;
  readonly tiles: TileKind;
  /** A built-in picture's. A photo's name stays with its owner. */
  readonly name: string;
  readonly message: string;
  /** The tiles that show their numbers, since they look alike. */
  readonly numbered: readonly number[];
}

export const SENT_VERSION = 1;
/** Mail programs and web hosts add to a page, and a later version may be larger. */
export const MOST_OPENED_BYTES = 5 * 1024 * 1024;

const DataSchema = v.object({
  board: v.object({ width: Count, height: Count, tiles: v.array(Count) }),
  tiles: v.picklist(TILE_KINDS),
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  message: MessageSchema,
  numbered: v.array(Count),
});

/** Picks the data out of the file's text. The file is never parsed as a page, so nothing in it can run. */
export function readSentFile(
  html: string,
  fileName: string,
): { puzzle: SentPuzzle; jpeg?: Uint8Array<ArrayBuffer> } {
  const what = quote(fileName);
  const json = /id="tilecade-puzzle"[^<>]{0,200}>([^<]*)/.exec(html)?.[1];
  if (json === undefined)
    throw new InputError(t("{name} is a web page, but not a puzzle sent from Tilecade.", { name: what }));
  const orCutShort = <Value>(read: () => Value | undefined): Value => {
    try {
      const value = read();
      if (value) return value;
    } catch {
      // The same message serves for a part that is missing and for one that cannot be read.
    }
    throw new InputError(t("{name} is damaged or incomplete. Ask for it to be sent again.", { name: what }));
  };

  const data = orCutShort((): unknown => JSON.parse(json));
  const puzzle = openDocument(data, { version: SENT_VERSION, what: "file" }, DataSchema);
  checkBoard(puzzle.board);
  checkPlayable(puzzle.board);
  if (puzzle.tiles !== "picture") return { puzzle };
  const base64 = /href="data:image\/jpeg;base64,([^"]*)"/.exec(html)?.[1];
  return { puzzle, jpeg: orCutShort(() => (base64 ? fromBase64(base64) : undefined)) };
}
