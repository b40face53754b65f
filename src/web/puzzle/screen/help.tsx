import type { VNode } from "preact";

export function Help(): VNode {
  return (
    <>
      <p>
        Put the tiles in order, with the gap at the bottom right. Tap, drag or swipe a tile in the gap's row
        or column to slide it and all those between. The clock starts with your first move.
      </p>
      <p>
        <strong>Relaxed</strong> has plain numbers. <strong>Picture</strong> cuts up a picture or your own
        photo. <strong>Speed</strong> slides tiles as the pointer passes over them, and shows multi-tile moves
        (MTM), tiles per second (TPS) and averages. Sizes and modes are in Settings. The daily puzzle and your
        history are under More.
      </p>
      <p>
        With a screen reader, Tab to the board. The arrows then explore it without moving a tile, and Enter
        slides the tile that you are on.
      </p>
    </>
  );
}
