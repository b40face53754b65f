import type { VNode } from "preact";
import { msg, t } from "../../../core/words.ts";
import type { PlayedGame } from "../../../puzzle/play/game.ts";
import { recordPuzzle } from "../../../replay/puzzle.ts";
import type { FaceProps } from "../../ui/button.tsx";
import { ShareGame } from "../../ui/share-game.tsx";
import type { Faces } from "../game/game.stored.ts";
import { isOwnPhoto } from "../pictures/built-in.ts";

const ABOUT = msg("Your friend gets the same deal, and races a ghost that makes your moves at your pace.");
const WITHOUT_PHOTO = msg(
  "Your photo is not in the link. It stays on this device, and your friend plays with numbers.",
);

interface ShareSolveProps extends Pick<FaceProps, "look"> {
  solve: PlayedGame;
  faces: Faces;
  /** A daily's result, as text. */
  result?: string | undefined;
}

export function ShareSolve({ solve, faces: { tiles, pictureId }, result, look }: ShareSolveProps): VNode {
  const { mode, ranking, day, boards } = solve;
  const isPrivate = tiles === "picture" && isOwnPhoto(pictureId);
  const picture = tiles === "picture" && !isPrivate ? pictureId : undefined;
  return (
    <ShareGame
      look={look}
      recording={recordPuzzle({ mode, ranking, day, tiles, picture, boards })}
      result={result}
      about={isPrivate ? `${t(ABOUT)} ${t(WITHOUT_PHOTO)}` : t(ABOUT)}
    />
  );
}
