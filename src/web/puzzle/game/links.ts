import * as v from "valibot";
import { fromBase64, toBase64 } from "../../../core/base64.ts";
import { openPart, sealPart } from "../../../core/envelope.ts";
import { InputError } from "../../../core/errors.ts";
import { hashOf } from "../../../core/routes.ts";
import { countCharacters, quote } from "../../../core/text.ts";
import { formatList, t } from "../../../core/words.ts";
import type { Board } from "../../../puzzle/board/board.ts";
import { TILE_KINDS } from "../../../puzzle/board/labels.ts";
import { checkPlayable } from "../../../puzzle/board/playable.ts";
import { readLinkedBoard, writeLinkedBoard } from "../../../puzzle/notation/linked.ts";
import { PICTURES } from "../pictures/built-in.ts";
import type { Faces } from "./game.stored.ts";
import type { PuzzleModel } from "./model.ts";

export const LONGEST_MESSAGE = 280;
export const MessageSchema = v.pipe(
  v.string(),
  v.check(
    (text) => countCharacters(text) <= LONGEST_MESSAGE,
    `Expected at most ${LONGEST_MESSAGE} characters`,
  ),
);

/** A message is encoded, so that the link does not give it away. */
const MESSAGE = { version: 1, what: "link" } as const;

export function boardLink(board: Board, { tiles, pictureId, message }: Omit<Faces, "preset">): string {
  return hashOf("puzzle", {
    board: writeLinkedBoard(board),
    message: message ? sealPart(toBase64(new TextEncoder().encode(message)), MESSAGE) : undefined,
    picture: tiles === "picture" && pictureId,
    tiles,
  });
}

function readMessage(text: string): string {
  const base64 = openPart(text, MESSAGE);
  try {
    return v.parse(MessageSchema, new TextDecoder("utf-8", { fatal: true }).decode(fromBase64(base64)));
  } catch {
    throw new InputError(t("The message in this link is damaged. Ask for the link to be sent again."));
  }
}

/** The reader of every other notation is large, and a link that Tilecade wrote does without it. */
async function readBoard(text: string): Promise<Board> {
  return readLinkedBoard(text) ?? (await import("../../../puzzle/notation/notation.ts")).parseBoard(text);
}

/** Checks `?board=...&tiles=...`, and gives the way to act on it. */
export async function readBoardLink(query: URLSearchParams): Promise<(model: PuzzleModel) => undefined> {
  const [boardText, tilesText, pictureId] = [query.get("board"), query.get("tiles"), query.get("picture")];
  const tiles = TILE_KINDS.find((known) => known === tilesText);
  if (tilesText !== null && !tiles)
    throw new InputError(
      t("{text} is not a kind of tile. Use {choices}.", {
        text: quote(tilesText),
        choices: formatList(TILE_KINDS, "disjunction"),
      }),
    );
  if (pictureId !== null && !PICTURES.some(({ id }) => id === pictureId))
    throw new InputError(
      t("{text} is not a built-in picture. Use {choices}.", {
        text: quote(pictureId),
        choices: PICTURES.map(({ id }) => id).join(", "),
      }),
    );
  const messageText = query.get("message");
  const message = messageText ? readMessage(messageText) : undefined;
  const board = boardText === null ? undefined : await readBoard(boardText);
  if (board) checkPlayable(board);

  return (model) => {
    const choose = (): void => {
      if (tiles) model.settings.chooseTiles(tiles);
      if (pictureId) model.settings.change({ pictureId });
    };
    if (board) {
      // Numbers or letters belong to this board alone. The player's later games look as they did.
      const labels = tiles && tiles !== "picture" && { tiles, preset: model.settings.presetShowing(tiles) };
      if (!labels) choose();
      model.playBoard(board, { ...model.chosenFaces, ...labels, message });
    } else if (tiles) model.changeSettings(choose);
  };
}
