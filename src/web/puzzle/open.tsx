import type { VNode } from "preact";
import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { restoreAttempt, startAttempt } from "../../puzzle/attempt.ts";
import { TILE_KINDS, type TileKind } from "../../puzzle/labels.ts";
import { parseBoard } from "../../puzzle/notation.ts";
import { checkPlayable } from "../../puzzle/playable.ts";
import { forgetQuery, type Route } from "../shell/router.ts";
import { CURRENT, savedGames } from "./game.stored.ts";
import { dealFromSettings, PuzzleModel } from "./model.ts";
import { PuzzleScreen } from "./screen.tsx";
import { settings } from "./settings.stored.ts";

export async function open({ query }: Route): Promise<VNode> {
  // The whole link is checked before anything is changed.
  const tiles = tileKindOf(query.get("tiles"));
  const boardText = query.get("board");
  const linked = boardText === null ? undefined : parseBoard(boardText);
  if (linked) checkPlayable(linked);

  await settings.load();
  if (tiles) settings.change({ tiles });
  const model = linked ? new PuzzleModel(startAttempt(linked), false) : await resumeOrDeal();
  model.save();
  forgetQuery();
  return <PuzzleScreen model={model} />;
}

function tileKindOf(text: string | null): TileKind | undefined {
  const kind = TILE_KINDS.find((known) => known === text);
  if (text !== null && !kind)
    throw new InputError(`${quote(text)} is not a kind of tile. Use numbers, letters or picture.`);
  return kind;
}

async function resumeOrDeal(): Promise<PuzzleModel> {
  const saved = await savedGames.get(CURRENT);
  const attempt = saved && restoreAttempt(saved, saved.elapsedMs);
  return attempt
    ? new PuzzleModel(attempt, saved.isRanked)
    : new PuzzleModel(startAttempt(dealFromSettings()), true);
}
