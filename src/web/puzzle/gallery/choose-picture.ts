import { isUnderWay } from "../../../puzzle/play/game.ts";
import type { PuzzleModel } from "../game/model.ts";

/** Another picture is another puzzle. A game that has begun, or holds a message, keeps its own and waits. */
export function choosePicture(model: PuzzleModel, pictureId: string): void {
  const { game, faces } = model;
  const change = (): void => model.settings.change({ preset: "picture", pictureId });
  const isSame = faces.tiles === "picture" && faces.pictureId === pictureId;
  if (!isSame && (isUnderWay(game) || faces.message)) {
    change();
    model.newGame();
  } else model.changeSettings(change);
}
