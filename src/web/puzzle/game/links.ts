import * as v from "valibot";
import { fromBase64, toBase64 } from "../../../core/base64.ts";
import { openPart, sealPart } from "../../../core/envelope.ts";
import { InputError } from "../../../core/errors.ts";
import { DaySchema } from "../../../core/schemas.ts";
import { quote } from "../../../core/text.ts";
import type { Board } from "../../../puzzle/board/board.ts";
import { TILE_KINDS } from "../../../puzzle/board/labels.ts";
import { checkPlayable } from "../../../puzzle/board/playable.ts";
import { formatBoard, parseBoard } from "../../../puzzle/notation/notation.ts";
import { PICTURES } from "../pictures/built-in.ts";
import { FIRST_DAILY } from "../results/daily.stored.ts";
import type { Faces } from "./game.stored.ts";
import type { PuzzleModel } from "./model.ts";

/** Checks `?day=...`, and gives the way to play that date's puzzle. Without one it is today's. */
export function readDailyLink(query: URLSearchParams): (model: PuzzleModel) => Promise<void> {
  const day = query.get("day");
  // A date such as February 30 is read as one in March.
  if (day !== null && !(v.is(DaySchema, day) && new Date(day).toJSON()?.startsWith(day)))
    throw new InputError(`${quote(day)} is not a date. Write it as year, month and day: 2026-12-25.`);
  if (day !== null && day < FIRST_DAILY)
    throw new InputError(`There is no daily puzzle before ${FIRST_DAILY}.`);
  return (model) => model.playDaily(day ?? model.services.clock.today());
}

export const LONGEST_MESSAGE = 280;
export const MessageSchema = v.pipe(v.string(), v.maxLength(LONGEST_MESSAGE));

/** A message is encoded, so that the link does not give it away. */
const MESSAGE = { version: 1, what: "This link" };

export function boardLink(board: Board, { tiles, pictureId, message }: Omit<Faces, "preset">): string {
  const parts = [
    `board=${formatBoard(board).replaceAll(" ", ",")}`,
    message && `message=${sealPart(toBase64(new TextEncoder().encode(message)), MESSAGE)}`,
    tiles === "picture" && `picture=${pictureId}`,
    `tiles=${tiles}`,
  ];
  return `#/puzzle?${parts.filter(Boolean).join("&")}`;
}

function readMessage(text: string): string {
  const base64 = openPart(text, MESSAGE);
  try {
    return v.parse(MessageSchema, new TextDecoder("utf-8", { fatal: true }).decode(fromBase64(base64)));
  } catch {
    throw new InputError("The message in this link is damaged. Ask for the link to be sent again.");
  }
}

/** Checks `?board=...&tiles=...`, and gives the way to act on it. */
export function readBoardLink(query: URLSearchParams): (model: PuzzleModel) => undefined {
  const [boardText, tilesText, pictureId] = [query.get("board"), query.get("tiles"), query.get("picture")];
  const tiles = TILE_KINDS.find((known) => known === tilesText);
  if (tilesText !== null && !tiles)
    throw new InputError(`${quote(tilesText)} is not a kind of tile. Use numbers, letters or picture.`);
  if (pictureId !== null && !PICTURES.some(({ id }) => id === pictureId))
    throw new InputError(
      `${quote(pictureId)} is not a built-in picture. Use ${PICTURES.map(({ id }) => id).join(", ")}.`,
    );
  const messageText = query.get("message");
  const message = messageText ? readMessage(messageText) : undefined;
  const board = boardText === null ? undefined : parseBoard(boardText);
  if (board) checkPlayable(board);

  return (model) => {
    const choose = (): void => {
      if (tiles) model.settings.chooseTiles(tiles);
      if (pictureId) model.settings.change({ pictureId });
    };
    if (board) {
      choose();
      model.playBoard(board, { ...model.chosenFaces, message });
    } else if (tiles) model.changeSettings(choose);
  };
}
