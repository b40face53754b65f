import type { VNode } from "preact";
import { t } from "../../../core/words.ts";
import { rich } from "../../ui/rich.tsx";

export function Help(): VNode {
  return (
    <>
      <p>
        {t(
          "Put the tiles in order, with the gap at the bottom right. Tap, drag or swipe a tile in the gap's row or column to slide it and all those between. The clock starts with your first move.",
        )}
      </p>
      <p>
        {rich(
          t(
            "<b>Relaxed</b> has plain numbers, and <b>Picture</b> cuts up a picture or your own photo. Press the one in use to change the size. Lessons, the daily puzzle and your history are under More.",
          ),
        )}
      </p>
      <p>
        {rich(
          t(
            "<b>Speed</b> slides tiles as the pointer passes over them, and shows multi-tile moves (MTM), tiles per second (TPS) and averages. There, <kbd>Ctrl+C</kbd> copies the board, and <kbd>Ctrl+V</kbd> takes a board, a scramble, a solution or a SlidySim replay link.",
          ),
        )}
      </p>
      <p>
        {t(
          "With a screen reader, Tab to the board. The arrows then explore it without moving a tile, and Enter slides the tile that you are on.",
        )}
      </p>
    </>
  );
}
